import { StringDecoder } from 'node:string_decoder';

/** A line that is longer than this is passed on in parts. */
const MAX_HELD_CHARACTERS = 64 * 1024;

/** Passes a stream on in whole lines, so that the listener sees no half of a character, an escape code or a secret. */
export class LineRelay {
  readonly #listener: (text: string) => void;
  readonly #decoder = new StringDecoder();
  #held = '';

  constructor(listener: (text: string) => void) {
    this.#listener = listener;
  }

  add(chunk: Buffer): void {
    this.#held += this.#decoder.write(chunk);
    const linesEnd = this.#held.lastIndexOf('\n') + 1;
    this.#pass(this.#held.length - linesEnd > MAX_HELD_CHARACTERS ? this.#held.length : linesEnd);
  }

  close(): void {
    this.#held += this.#decoder.end();
    this.#pass(this.#held.length);
  }

  #pass(length: number): void {
    const text = this.#held.slice(0, length);
    this.#held = this.#held.slice(length);
    try {
      if (text !== '') this.#listener(text);
    } catch {
      // Thrown from a stream's handler, it would end this process and leave the command without a result.
    }
  }
}
