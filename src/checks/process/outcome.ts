/** What bash reported between two commands: after a failure, and at the start and the end of a shell. */
export type TraceEvent = {
  /**
   * `entry`: the first command of a subshell is next. `end` and `subshell-end`: that shell is exiting.
   * `job`: a background job had ended with this status by then.
   */
  kind: 'between' | 'entry' | 'end' | 'subshell-end' | 'job';
  /** `$?` */
  status: number;
  /** `PIPESTATUS` */
  statuses: number[];
  /** The simple commands on either side, as bash prints them. */
  previous: string;
  next: string;
};

/** What happened when a command ran. Its output is plain text, without escape codes. */
export type Outcome = {
  exitCode: number | null;
  signal: string | null;
  timedOut: boolean;
  startError: string | null;
  stdout: string;
  stderr: string;
  /** The middle of the output is missing. */
  truncated: boolean;
  /** `null` when the statuses inside the command were not seen. */
  trace: TraceEvent[] | null;
};
