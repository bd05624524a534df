import type { MaybeReviewReport } from '../../engine/commands/build-review.js';
import type { RunOptions } from '../../engine/options.js';

/** What one call of a tool works with. `cwd` is the root of its repository. */
export interface Call extends RunOptions {
  cwd: string;
  invocation: string;
}

/** How a call on a run ended. */
export interface CallResult {
  report: MaybeReviewReport;
  /** What the person may now decide. Without it, or with a client that cannot ask, the report is the answer. */
  question?: Question | undefined;
}

/** A decision that is the person's alone. */
export interface Question {
  message: string;
  /** The first is the one that changes least. */
  choices: Choice[];
  /** For a client that cannot ask: readies the same decision for a terminal, and says what to do there. */
  atTerminal(call: Call): Promise<string>;
}

export interface Choice {
  label: string;
  /** What the person must write beside it, if anything. */
  needs?: string;
  /** Without it, the choice changes nothing. */
  act?: (call: Call, text: string) => Promise<MaybeReviewReport>;
}
