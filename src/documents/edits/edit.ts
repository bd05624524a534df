import type { TextFile } from './placing/text-file.js';

/** What an edit makes of a file. */
export type Outcome =
  /** `null` deletes it. */
  | { kind: 'placed'; file: TextFile | null }
  /** `sought` is the text that the file's nearest lines are looked for by. */
  | { kind: 'misfit'; message: string; sought: string[] }
  /** Given this file, the words do not say where the code goes. */
  | { kind: 'unplaced' };

/** One thing that a step's Change asks for. `block` is its text as written. */
export type Edit = { block: string } & (
  | {
      kind: 'change';
      path: string;
      /** The lines that it would write. */
      written: string[];
      place: (file: TextFile | null) => Outcome;
      /** No words state its form. If it is refused, it was meant for a reader, and is no mismatch. */
      isUnstated?: boolean;
      /** It keeps nothing of the file, and so fits whatever someone else has put there. */
      dropsAll?: boolean;
      /** It deletes the file. Of a symbolic link, that is the link alone. */
      deletes?: boolean;
    }
  | { kind: 'rename'; path: string; to: string }
  /** Its form is known, and is wrong whatever the file holds. */
  | { kind: 'refused'; path: string; message: string }
  /** Only a reader can place it. `paths` are the files that it may be meant for. */
  | { kind: 'unplaced'; paths: string[] }
);

/** Gives a file's text, or `null` when there is none. It may throw an error that says why the file cannot be edited. */
export type ReadFile = (path: string) => string | null;

/** Why the repository keeps a step from changing a path that its Files cover, if it does. */
export type Bar = (path: string, step: { files: string[] | null; deletes: boolean }) => string | undefined;

export const UNPLACED: Outcome = { kind: 'unplaced' };

export function placed(file: TextFile | null): Outcome {
  return { kind: 'placed', file };
}

/** The message never quotes the file, which may hold secrets. */
export function misfit(message: string, sought: string[] = []): Outcome {
  return { kind: 'misfit', message, sought };
}

export const NO_SUCH_FILE = misfit('The file does not exist.');
