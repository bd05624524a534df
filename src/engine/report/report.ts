import { isDeepStrictEqual } from 'node:util';
import type { Diagnostic } from '../../documents/diagnostic.js';
import type { Questions } from '../../documents/questions/schema.js';
import type { ReviewRequest, StepResult } from '../../documents/review-request/schema.js';
import type { WordedObservation } from '../../review/observations/wordings.js';
import type { Proof, Unnoticed } from '../../review/proof/proof.js';
import { nameOfBranch } from '../../run/decide/guards.js';
import type { Risk } from '../../run/decide/request.js';
import type { CheckRecord } from '../../run/events.js';
import type { Notice } from '../../run/notices/notice.js';
import { withText } from '../../run/notices/notice.js';
import type { ReasonAgainst } from '../../run/notices/standing.js';
import type { Debt } from '../../run/owed/debts.js';
import type { Halt } from '../../run/progress/halt.js';
import { currentStage, hasPlan, isApplying, type Phase, phaseOf, roundNumber } from '../../run/progress/phase.js';
import { type Work, workOf } from '../../run/progress/stage-work.js';
import type { RunState } from '../../run/state.js';
import { saveStateFile } from '../../run/store/state-directory.js';
import { asHalted, viewOf } from '../../run/view.js';
import { describeWork } from '../../run/wording/describe-work.js';
import { wordAction } from '../../run/wording/instructions.js';
import { mapTexts } from '../../text/map-texts.js';
import { FILES } from '../../workspace/state-files.js';
import type { CallOptions } from '../options.js';
import { type Served, serve, withNoticesFirst } from '../serve.js';
import type { Session } from '../session.js';
import { type Action, completeAction } from './action.js';
import { maskCheck, maskerFor, maskHalt, maskWork } from './mask.js';
import { type Notices, noticesOf } from './notices.js';

/** Where a run stands after a call. The CLI prints it with `--json`. */
export interface RunReport extends Notices {
  contractVersion: 1;
  /** False when the document or the work fell short in this call. */
  ok: boolean;
  phase: Phase;
  /** 0 when no run is open. */
  round: number;
  /** True only when the work was done, every check passed, and no file has changed since. */
  verified: boolean;
  /** What keeps it from being verified, apart from checks that did not pass. They are among the notices too. */
  reasonsAgainst: (ReasonAgainst & { text: string })[];
  /** Of the round's checks so far: those that fail, and those that only the reviewer can judge. */
  counts: { failed: number; needReview: number };
  /** The checks that this call ran. Only one that did not pass has `output`. */
  checks: CheckRecord[];
  steps: StepResult[];
  /** The steps of any round that the run still owes. */
  owed: Debt[];
  work: Work | null;
  /** The problems in the document that this call read. */
  diagnostics: Diagnostic[];
  /** With `approve_plan`: what needs approval. */
  risks?: Risk[];
  /** With `answer_questions`: what the architect asks. */
  questions?: Questions;
  /** Present while a step waits for a person. */
  halt?: Halt;
  /** Once the round has a review: its id. A verdict that names another is refused. */
  reviewId?: string;
  /** With a review that this call wrote: whether each step's passing checks fail without the change. */
  proof?: Proof[];
  /** With `proof`: the added lines that were broken in a copy while the checks still passed. */
  unnoticed?: Unnoticed[];
  action: Action;
}

/** The review that a call wrote. */
export interface WrittenReview {
  review: ReviewRequest;
  markdown: string;
  /** What the review says that planrelay observed, as data. */
  observations: WordedObservation[];
}

/** What a report is made from, beside the ending. */
export interface ReportSource {
  root: string;
  readonly state: RunState | null;
  options: CallOptions;
}

/** Ends a call that changed the run by itself, such as an undo, with where the run now stands. */
export async function report(session: Session, { notices = [] }: { notices?: Notice[] } = {}): Promise<RunReport> {
  session.observer.forget();
  const ending = await serve(session, { type: 'status' });
  return reportAndSave(session, withNoticesFirst(notices, ending));
}

/** The report of a writer. The current step is also saved whole, for when the text must be cut. */
export async function reportAndSave(
  session: Session,
  ending: Served,
  diagnostics: Diagnostic[] = [],
): Promise<RunReport> {
  const result = await reportOf(session, ending);
  if (result.work) await saveStateFile(session.root, FILES.step, `${describeWork(result.work, result.steps.length)}\n`);
  return { ...result, diagnostics };
}

/** The report of an ending. It writes nothing. A run that has ended has no say in a call that starts the next job. */
export async function reportOf(
  { root, state, options }: ReportSource,
  ending: Served,
  isAboutRun = !state?.ended || ending.action.reason === 'accepted',
): Promise<RunReport> {
  const { checks, proof: tried } = ending.results;
  const phase = phaseOf(state);
  const run = phase === 'idle' ? null : state;
  const stage =
    run && isAboutRun && (phase === 'executing' || phase === 'halted') ? currentStage(run.round) : undefined;
  const mask = maskerFor(root);
  const work = run && stage ? await maskWork(workOf(run, stage), mask) : null;
  const view = run && isAboutRun ? viewOf(run) : null;
  const reasons = await mapTexts(view?.reasonsAgainst ?? [], mask);
  const standing = [...(await mapTexts(view?.warnings ?? [], mask)), ...reasons];
  // An effect may have found one of these too.
  const notices = [
    ...ending.notices.filter((notice) => !standing.some((each) => isDeepStrictEqual(each, notice))),
    ...standing,
  ];
  const halt = view?.halt && (await maskHalt(view.halt, mask));
  // In review there is no `work` to carry the halt.
  if (halt && !work) notices.push(asHalted(halt));
  if (halt?.question !== undefined) notices.push({ kind: 'agent-asks' });
  const { ok, verified, risks, questions } = ending;
  const { invocation = 'planrelay', means = 'shell' } = options;
  const onward = run && isApplying(run) ? 'apply' : 'next';
  // The review of a branch asks for a fix plan that holds its code.
  const asksForCode = run && (run.round.hasMismatch || !hasPlan(run.round));
  const wasApplied = options.isApplying || onward === 'apply' || asksForCode;
  const taker = wasApplied ? 'apply' : 'load';
  const home = nameOfBranch(run?.head.branch ?? null);
  const reviewId = view?.reviewId;
  const action = wordAction(ending.action, { means, invocation, files: work?.files, home, onward, taker });
  return {
    contractVersion: 1,
    ok,
    phase,
    round: run ? roundNumber(run) : 0,
    verified,
    reasonsAgainst: reasons.map(withText),
    counts: view?.counts ?? { failed: 0, needReview: 0 },
    checks: await Promise.all(checks.map((check) => maskCheck(check, mask))),
    steps: view?.round.steps ?? [],
    owed: view?.owed ?? [],
    work,
    ...noticesOf(notices.map(withText)),
    diagnostics: [],
    ...(risks && { risks }),
    ...(questions && { questions }),
    ...(halt && { halt }),
    ...(reviewId && { reviewId }),
    ...(tried && { proof: tried.proof, unnoticed: tried.brokenLines?.unnoticed ?? [] }),
    action: await completeAction(action, ending, work, root),
  };
}
