import type { Check, Plan } from '../documents/plan/schema.js';
import type { Deviation } from '../documents/review-request/schema.js';
import type { Baseline, CheckRecord, Discard, EventOf, Settings } from './events.js';
import type { Halt } from './progress/halt.js';
import type {
  AgentHaltCause,
  Amendment,
  Branch,
  CarriedStep,
  Concern,
  FolderState,
  OwedStep,
  StepName,
  TestRun,
} from './stored-values.js';

/** The trees around a run of checks, and the unseen files after it. */
interface Ran extends Pick<FolderState, 'unseen'> {
  before: string;
  after: string;
}

/** The progress of one step, or of Final acceptance. */
export interface Stage {
  step: number | null;
  /** The tree when the stage became the current one, and when it closed. */
  start: Baseline;
  end: string | null;
  closed: 'done' | 'skipped' | null;
  /** How many stages had closed before it did. Steps that share the folder may close in any order. */
  closedAfter: number;
  /** By position among the stage's checks. A check that did not run has none. */
  results: CheckRecord[];
  /** By the same positions: what their output said of tests that are meant to fail first. */
  testRuns: Record<number, TestRun>;
  /** The last whole run of its checks. */
  ran: Ran | null;
  /** Its checks that no longer succeed after later edits. */
  broken: { index: number; result: CheckRecord }[];
  /** By position among its checks: the person's corrections, each with the failure that led to it. */
  amendments: Record<number, { check: Check; change: Amendment; failure: string }>;
  firstFailedOn: string | null;
  /** Since the last retry. */
  failures: number;
  /** Attempts in a row that started and never ended. */
  unfinished: number;
  /** Set by an agent's turn. Failures and interruptions halt by their count. */
  halt: (Halt & { cause: AgentHaltCause }) | null;
  blocked: { outside: string[]; forbidden: string[] } | null;
  explained: string[];
  hasNote: boolean;
  /** Its checks passed, but none of its files changed. It waits for an excuse. */
  isUnchanged: boolean;
  hasExcuse: boolean;
  /** A file that it lists changed during it. */
  didWork: boolean;
  /** What planrelay wrote of the step's own code, since its last command. `after` is `null` until it is all written. */
  edits: (Omit<EventOf<'edits-started'>, 'type' | 'step'> & { after: FolderState | null }) | null;
  /** The commands of its Change that have succeeded, each with the files that were written before it. */
  executed: { command: string; paths: string[] }[];
  /** The command that follows `edits`, until it succeeds. `failure` is `null` unless it ran to its end. */
  command: { text: string; isStarted: boolean; failure: CheckRecord | null } | null;
  /** It was worked on beside another step. */
  isShared: boolean;
  /** Its work is there, and waits to be verified. */
  isDelivered: boolean;
}

export interface Round {
  plan: Plan;
  /** The steps of `plan` that an earlier round never began, and the checks that unfinished steps have left. */
  carried: CarriedStep[];
  owed: OwedStep[];
  stepwise: boolean;
  /** Of finished work that was given a base. */
  branch: Branch | undefined;
  verdictBefore: EventOf<'round-started'>['verdict'];
  head: EventOf<'round-started'>['head'];
  reflogMark: string | undefined;
  beganInMerge: boolean;
  /** What pulls, merges and rebases have brought in. */
  incoming: { commits: number; paths: string[] };
  start: Baseline;
  /** Milliseconds since 1970; 0 when the log does not say. */
  startedAt: number;
  /** One for each step, then one for Final acceptance. */
  stages: Stage[];
  notes: Deviation[];
  adopted: string[];
  /** The secrets that were masked in stored results. */
  masked: string[];
  /** `failed` is what it showed as failed. `current` is false once the run has moved on. `rebased` is its tree with what git has brought in since. */
  review: (FolderState & { rebased: string; attachments: string[]; failed: Stage['step'][]; current: boolean }) | null;
  /** Every check that has failed, with the files that it ran on. */
  failures: { result: CheckRecord; ran: Ran }[];
  /** Each command of a step's Change that has run to its end, also in a step that was undone or replaced. */
  commandResults: CheckRecord[];
  unreadChecks: number;
  /** Edits did not fit, and nothing has happened since. */
  hasMismatch: boolean;
  /** The steps whose edits last did not fit. */
  mismatched: number[];
  /** Found with Final acceptance: steps whose files did not change, masks in the place of secrets, and earlier rounds. */
  untouched: number[];
  maskedOver: string[];
  brokenRounds: number[];
  /** Found in the scratch copy, for the files that Final acceptance ran on. */
  failedOldTests: EventOf<'old-tests-ran'>['failures'];
  forbidden: string[];
  editedDependencies: string[];
  /** Owed steps whose files are still as they were. */
  unwritten: StepName[];
}

/** Work that `undo --redo` can bring back, with the progress that `undo --all` cleared. */
export interface Discarded extends Discard {
  progress: Pick<Round, 'start' | 'stages' | 'owed'> | null;
  /** How far a step with a command had got, so that after a redo the command does not run twice. */
  applied?: Pick<Stage, 'step' | 'edits' | 'executed' | 'command'> | undefined;
  /** Still true when the undo was cut short. */
  underway: boolean;
}

export interface RunState {
  id: string;
  settings: Settings;
  /** Where the patch of all rounds together starts. */
  base: string;
  /** The first stepwise round's start: as far back as `undo` reaches. */
  origin: Pick<EventOf<'round-started'>, 'start' | 'head' | 'uncommitted'> | null;
  /** HEAD, as the run last followed it. */
  head: EventOf<'round-started'>['head'];
  /** Files in which what git brought in cannot be told from the work. They block nothing, and `undo` leaves them. */
  mixedPaths: string[];
  earlierRounds: Round[];
  round: Round;
  /** The latest review of any round. One of format 1 has no id. */
  latestReview: { id: string | undefined; concerns: Concern[] } | null;
  /** The steps that the architect gave up. */
  dropped: StepName[];
  /** Those of them whose number a correction has since given to another step. They are no longer in `dropped`. */
  replaced: StepName[];
  /** Whether the log has `checkPeriods` for the whole run, as it does from format 3 on. */
  hasAllPeriods: boolean;
  /** A digest of the architect's latest message. */
  message: string;
  /** Plans and replies that were saved inside the repository. They are no part of the work. */
  messageFiles: string[];
  /** The risky commands that the person has allowed in this run. */
  allowedRisks: string[];
  writtenByChecks: string[];
  /** When its checks ran. A file that was made then is the run's own, also where no snapshot sees it. */
  checkPeriods: [from: number, to: number][];
  /** The tree after the latest checks. */
  lastSeen: string;
  lastUnseen: FolderState['unseen'];
  decisions: string[];
  /** The last one is what `undo --redo` brings back. */
  discarded: Discarded[];
  ended: Pick<EventOf<'run-ended'>, 'how' | 'forced'> | null;
}

/** A stage for each step of the plan and one for Final acceptance, none of them begun. */
export function newStages(plan: Plan, start: Baseline): Stage[] {
  return [...plan.steps.map((_, index) => index + 1), null].map((step) => ({
    step,
    start,
    end: null,
    closed: null,
    closedAfter: 0,
    results: [],
    testRuns: {},
    ran: null,
    firstFailedOn: null,
    failures: 0,
    unfinished: 0,
    halt: null,
    blocked: null,
    explained: [],
    hasNote: false,
    isUnchanged: false,
    hasExcuse: false,
    didWork: false,
    edits: null,
    executed: [],
    command: null,
    isShared: false,
    isDelivered: false,
    broken: [],
    amendments: {},
  }));
}

/** Forgets the results of Final acceptance, which say nothing about a tree that has changed since. */
export function reopenFinal(round: Round): void {
  Object.assign(round.stages.at(-1) ?? {}, { closed: null, end: null, ran: null, results: [] });
  Object.assign(round, { untouched: [], maskedOver: [], brokenRounds: [], failedOldTests: [] });
  Object.assign(round, { forbidden: [], editedDependencies: [], unwritten: [] });
  for (const stage of round.stages) stage.broken = [];
}
