/** What one file's text is to become. `lines` are the lines that it would write. */
type TextChange =
  | { kind: 'create'; lines: string[]; endsWithNewline?: boolean }
  /** `labelled` also has the first line that names the file. It is written where the file has that line already. */
  | { kind: 'overwrite'; lines: string[]; labelled: string[] }
  | { kind: 'append'; lines: string[] }
  | {
      kind: 'replace';
      old: string[];
      lines: string[];
      /** The line that parts `old` from `lines` in a SEARCH/REPLACE block. */
      divider?: string;
      /** The function that `old` stands in, after any class around that. */
      within?: string[];
      isAtEnd?: boolean;
      endsWithNewline?: boolean;
    }
  /** What "Replace every" does to one file. Its one line is the new word. */
  | { kind: 'replace-word'; old: string; lines: string[] }
  /** `shown` is the text that a diff says the file has. */
  | { kind: 'delete'; shown?: string[] };

export type FileEdit = TextChange & {
  path: string;
  block: string;
  /** No words state its form. If it does not fit, it was meant for the executor, and is no problem. */
  isUnstated?: boolean;
  /** Its fence says `verbatim`: every line is meant, whatever it looks like. */
  isVerbatim?: boolean;
  /** Its fence says `verbatim crlf`, which gives a new file those line ends. A paste would not keep the CRs themselves. */
  isCrlf?: boolean;
};

/** An edit that names its file. */
export type PathEdit =
  | FileEdit
  | { kind: 'rename'; path: string; to: string; block: string }
  /** Its form is known, and is wrong whatever the file holds. */
  | { kind: 'refused'; path: string; message: string; block: string };

/** One thing that a step's Change asks for. `block` is its text as written. */
export type Edit =
  | PathEdit
  | { kind: 'replace-every'; old: string; fresh: string; block: string }
  | { kind: 'execute'; command: string; block: string }
  /** Only the executor can place it. `paths` are the files that it may be meant for. */
  | { kind: 'unplaced'; paths: string[]; block: string };

export type EditOf<Kind extends Edit['kind']> = Extract<Edit, { kind: Kind }>;

/** Gives a file's text, or `null` when there is none. It may throw an error that says why the file cannot be edited. */
export type ReadFile = (path: string) => string | null;

/** Why the repository keeps a step from changing a path that its Files cover, if it does. */
export type Bar = (path: string, edit: { kind: PathEdit['kind']; files: string[] | null }) => string | undefined;

/** Whether its author says what it does to which file. */
export function isStated(edit: Edit): edit is PathEdit {
  return 'path' in edit && !('isUnstated' in edit && edit.isUnstated);
}
