import { printable } from '../../text/printable.js';

/** Prints text that may hold a user's words: no control character reaches the terminal. */
export function print(text: string, stream: NodeJS.WriteStream = process.stdout): void {
  stream.write(printable(text.endsWith('\n') ? text : `${text}\n`));
}

/** JSON.stringify leaves these raw, and a terminal acts on them, as GitHub's runner does on `##[`. */
const RAW_CONTROL = /[\u007f-\u009f\u202a-\u202e\u2066-\u2069]|(?<=##)\[/g;

/** Prints one JSON value and nothing else. */
export function printJson(value: unknown): void {
  const json = JSON.stringify(value, null, 2).replace(
    RAW_CONTROL,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  process.stdout.write(`${json}\n`);
}

/** Whether a person can see a prompt and answer it. */
export function atTerminal(): boolean {
  return Boolean(process.stdin.isTTY && process.stderr.isTTY);
}
