import type { Excerpt } from './placing/nearest.js';

export interface PlacedFile {
  path: string;
  /** `null` deletes the file. */
  text: string | null;
  /** The file whose mode it takes. That one is listed too, as deleted or with its new text. */
  renamedFrom?: string;
}

/** An edit in a known form that is refused, or does not fit its file. */
export interface Problem {
  /** Empty when the edit names no file. */
  path: string;
  /** It never quotes the file. */
  message: string;
  /** The edit as written. */
  block: string;
  /** The file's real lines that are most like the edit's, and all its text. Neither is masked. */
  nearest: (Excerpt & { fileText: string }) | null;
}

/** Code that only the executor can place, or commands that someone has to run. */
export interface UnplacedCode {
  /** The files that it may be meant for. */
  paths: string[];
  block: string;
}

/** What follows a step's next command. Its edits are placed when their turn comes, so this is a forecast. */
interface AfterCommand {
  /** The next command, and those after it. */
  commands: string[];
  files: PlacedFile[];
  /** The edits, as written, that do not fit before the commands have run. */
  waiting: string[];
}

/** A step's edits, up to its next command. */
export interface Placement {
  /** Each file for which all the code was placed. */
  files: PlacedFile[];
  problems: Problem[];
  unplaced: UnplacedCode[];
  /** What to execute once the files are written. There is none unless all before it was placed. */
  command: string | null;
  later: AfterCommand;
  /** Nothing is left to do: every fence of code was placed, and every entry of the step's Files got an edit. */
  complete: boolean;
  /** An edit replaces all of a file. */
  replacesWhole: boolean;
  /** The step's prose that nobody acts on. */
  sentences: string[];
}
