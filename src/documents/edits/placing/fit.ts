import type { TextFile } from './text-file.js';

/** What an edit makes of a file. */
export type Fit =
  /** `null` deletes it. */
  | { kind: 'placed'; file: TextFile | null }
  /** `sought` is the text that the file's nearest lines are looked for by. */
  | { kind: 'misfit'; message: string; sought: string[] }
  /** Given this file, the words do not say where the code goes. */
  | { kind: 'unplaced' };

export const UNPLACED: Fit = { kind: 'unplaced' };

export function placed(file: TextFile | null): Fit {
  return { kind: 'placed', file };
}

/** The message never quotes the file, which may hold secrets. */
export function misfit(message: string, sought: string[] = []): Fit {
  return { kind: 'misfit', message, sought };
}

export const NO_SUCH_FILE = misfit('The file does not exist.');
