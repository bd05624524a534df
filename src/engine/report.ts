import type { Diagnostic } from '../documents/diagnostic.js';
import type { Questions } from '../documents/questions/schema.js';
import type { StepResult } from '../documents/review-request/schema.js';
import { type Action, nextAction } from '../machine/action.js';
import type { CheckRecord } from '../machine/events.js';
import { FILES } from '../machine/files.js';
import {
  activeStage,
  currentStage,
  describeHalt,
  describeRegressions,
  isVerified,
  type Phase,
  phaseOf,
  roundNumber,
} from '../machine/progress.js';
import { stepResultsOf } from '../machine/results.js';
import type { RunState } from '../machine/state.js';
import { type Work, workOf } from '../machine/work.js';
import { saveStateFile } from '../store/state-directory.js';
import { takeSnapshot } from '../workspace/snapshots/snapshot.js';
import { describeWork } from './describe-work.js';
import { isFresh } from './freshness.js';
import type { Risk, RunOptions } from './options.js';
import type { Session } from './session.js';

/** Where a run stands after a call. The CLI prints it with `--json`. */
export interface RunReport {
  contractVersion: 1;
  /** False when the document or the work fell short in this call. */
  ok: boolean;
  phase: Phase;
  /** 0 when no run is open. */
  round: number;
  /** True only when every check of the plan passed, and no file has changed since Final acceptance ran. */
  verified: boolean;
  /** The checks that this call ran. Only one that did not pass has `output`. */
  checks: CheckRecord[];
  steps: StepResult[];
  work: Work | null;
  notices: string[];
  /** The problems in the document that this call read. */
  diagnostics: Diagnostic[];
  /** With `approve_plan`: what needs approval. */
  risks?: Risk[];
  /** With `answer_questions`: what the architect asks. */
  questions?: Questions;
  action: Action;
}

/** What a call has to say beyond the state of the run. */
export type Outcome = Partial<Pick<RunReport, 'ok' | 'notices' | 'diagnostics' | 'risks' | 'questions' | 'action'>>;

/** Ends a call that holds the session. The current step is also saved whole, for when the text must be cut. */
export async function report(session: Session, outcome: Outcome = {}): Promise<RunReport> {
  const result = await reportState(session.root, session.state, session.options, session.checks);
  if (result.work) await saveStateFile(session.root, FILES.step, `${describeWork(result.work, result.steps.length)}\n`);
  const whole = { ...result, ...outcome, notices: [...(outcome.notices ?? []), ...result.notices] };
  if (!whole.verified || session.state?.ended) return whole;
  const store = session.snapshots();
  return (await isFresh(store, activeStage(session.run.round), await takeSnapshot(store))) ? whole : outdated(whole);
}

/** Checks that passed on other files than these verify nothing. */
export function outdated(result: RunReport): RunReport {
  return { ...result, verified: false, notices: [...result.notices, 'Files have changed since the checks ran.'] };
}

/** The report of a state. It writes nothing. */
export async function reportState(
  root: string,
  state: RunState | null,
  options: RunOptions,
  checks: CheckRecord[] = [],
): Promise<RunReport> {
  const phase = phaseOf(state);
  const run = phase === 'idle' ? null : state;
  const stage = run && (phase === 'executing' || phase === 'halted') ? currentStage(run.round) : undefined;
  const mask = maskerFor(root);
  const work = run && stage ? workOf(run, stage) : null;
  if (work?.obstacle?.kind === 'failure') work.obstacle.check = await maskCheck(work.obstacle.check, mask);
  if (work?.halted) work.halted = await mask(work.halted);
  const steps = run ? stepResultsOf(run.round) : [];
  const notices = run ? describeRegressions(run.round) : [];
  // In review there is no `work` to carry the halt.
  const halt = run && phase === 'in_review' ? describeHalt(run.round) : null;
  if (halt) notices.push(await mask(halt));
  return {
    contractVersion: 1,
    ok: true,
    phase,
    round: run ? roundNumber(run) : 0,
    verified: run ? isVerified(run.round) : false,
    checks: await Promise.all(checks.map((check) => maskCheck(check, mask))),
    steps,
    work,
    notices,
    diagnostics: [],
    action: nextAction(state, work, invocationOf(options)),
  };
}

export function invocationOf({ invocation = 'planrelay' }: RunOptions): string {
  return invocation;
}

type Mask = (text: string) => Promise<string>;

/** The secret scanner is slow to load, and a call whose checks pass has no output to mask. */
function maskerFor(root: string): Mask {
  let masker: Promise<{ text: Mask }> | undefined;
  return async (text) => {
    masker ??= import('../secrets/masker.js').then(({ createMasker }) => createMasker({ root }));
    return (await masker).text(text);
  };
}

async function maskCheck(check: CheckRecord, mask: Mask): Promise<CheckRecord> {
  if (check.status === 'PASS' || check.status === 'NOT RUN') return { ...check, output: '' };
  return { ...check, reason: await mask(check.reason), output: await mask(check.output) };
}
