/** What a test runner said about one run. */
export type TestSummary = {
  runner: string;
  passed: number;
  /** With errors, and files that could not be loaded. */
  failed: number;
  skipped: number;
  /** False when the runner does not count single tests, so that the numbers only tell none from some. */
  counted: boolean;
  /** Why someone else might count differently. The numbers can then confirm a claim, but not refute one. */
  caveat?: string;
};

export type Counts = Partial<Omit<TestSummary, 'runner'>>;

/** All that planrelay knows of one test runner, or of one format that several print. */
export type Runner = {
  name: string;
  /** How it is started: a program, perhaps with a subcommand. */
  commands?: string[];
  /** It takes a list of tasks, and runs tests when one of them matches. */
  tasks?: RegExp;
  /** Options that select tests by name, after which it reports the others as skipped. */
  filters?: string[];
  /** An operand, too, selects tests by name. */
  filtersByOperand?: true;
  /** Options under which it runs no test, whatever it then prints. */
  dryRuns?: string[];
  /** The counts of each run in an output. `command` is the check's command, and the scripts that it is seen to run. */
  read: (output: string, command: string) => Counts[];
  /** What it prints in place of a summary when there was nothing to run. */
  nothingRan?: RegExp;
  /** Each matches the trimmed line about one test that ran, with the groups `title` and, unless it passed, `failed`. */
  results?: RegExp[];
  /** It reports on each package or target, and some of those have no tests. */
  reportsParts?: true;
  /** It is a build tool, which also says that no test ran when it was only asked to build. */
  builds?: true;
  /** Where one of these runners has a summary, what looks like this one's is a part of that. */
  yieldsTo?: string[];
  /** What makes it show that tests ran, when it has not. */
  advice?: string;
};

export const SUBTESTS = 'subtests can be counted in more than one way';

/** `✔ adds` and `✖ breaks`, as most runners for JavaScript and PHP list their tests. */
export const TICKED_RESULT = /^(?:[✓✔√]|(?<failed>[✖✕✘×⨯●]|\d+\))) (?!\[expected fail\])(?<title>.+)$/gm;
