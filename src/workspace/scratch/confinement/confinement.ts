/** The folders of a confined command, by their real paths. */
export interface Folders {
  /** The user's project, whose files the command must not reach. */
  original: string;
  /** The only two that it can write to. */
  copy: string;
  temporary: string;
}

/** A way to run a command so that it writes only to a scratch copy, and reaches no network or local service. */
export interface Confinement {
  /** Whether the command sees the copy at the original's path. Otherwise it cannot read that path at all. */
  mountsCopy: boolean;
  /** The program and arguments that go before the command. `workdir` is from the project's root. */
  launcher(folders: Folders, workdir: string): string[];
  /** The same for a trial run, which needs no folder. */
  probe: string[];
}
