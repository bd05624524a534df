const LINE_FEED = 0x0a;
const GAP = '[… output omitted …]\n';

/** Keeps the start and the end of a stream in a fixed amount of memory. */
export class Capture {
  readonly #half: number;
  /** The first half is filled once. The second is a ring, so that no chunk has to stay alive. */
  readonly #bytes: Buffer;
  #length = 0;

  constructor(limit: number) {
    this.#half = limit / 2;
    this.#bytes = Buffer.allocUnsafe(limit);
  }

  get truncated(): boolean {
    return this.#length > this.#bytes.length;
  }

  add(chunk: Buffer): void {
    for (let offset = 0; offset < chunk.length; ) {
      const copied = chunk.copy(this.#bytes, this.#position(), offset);
      offset += copied;
      this.#length += copied;
    }
  }

  /** A line that the gap cuts is left out whole: half of it could pass for another line, or be half a secret. */
  text(): string {
    if (!this.truncated) return this.#bytes.toString('utf8', 0, this.#length);
    const head = this.#bytes.subarray(0, this.#half);
    const oldest = this.#position();
    const tail = Buffer.concat([this.#bytes.subarray(oldest), this.#bytes.subarray(this.#half, oldest)]);
    const firstLineEnd = tail.indexOf(LINE_FEED);
    const end = firstLineEnd < 0 ? '' : tail.toString('utf8', firstLineEnd + 1);
    return head.toString('utf8', 0, head.lastIndexOf(LINE_FEED) + 1) + GAP + end;
  }

  #position(): number {
    return this.#length < this.#half ? this.#length : this.#half + (this.#length % this.#half);
  }
}
