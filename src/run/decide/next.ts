import { PlanrelayError } from '../../errors.js';
import { listPaths } from '../../text/paths/list-paths.js';
import type { RunEvent } from '../events.js';
import { owedChecks } from '../owed/debts.js';
import { haltOf, isAboutCommand } from '../progress/halt.js';
import { matchSharers } from '../progress/parallel-steps.js';
import { activeStage, awaitsNote, currentStage, hasFailure, nameOf, stageOf } from '../progress/phase.js';
import { scopeIn } from '../progress/scope.js';
import { ranOn } from '../progress/unseen-changes.js';
import type { RunState, Stage } from '../state.js';
import type { Amendment } from '../stored-values.js';
import { close, listsNoneOf } from './closing.js';
import { type Decision, record } from './decision.js';
import { end } from './ending.js';
import { type FileFacts, hasPerformed, hasRecorded, type SeenFacts } from './facts.js';
import type { ExecutorNote, NextRequest } from './request.js';

/** Verifies the current step and moves on if it holds. After the last step it runs Final acceptance. */
export function decideNext(run: RunState, facts: SeenFacts, request: NextRequest): Decision {
  const last = facts.performed.at(-1);
  if (last?.type === 'run-checks' && !last.recheck) return judgeAttempt(run, facts, stageOf(run.round, last.step));
  const active = activeStage(run.round);
  if (last?.type === 'close-step') {
    return currentStage(run.round)?.step === null ? attempt(run, facts, active) : end(run, facts);
  }
  const stage = request.step === undefined ? active : stageOf(run.round, request.step);
  return clearTheWay(run, facts, request, stage) ?? attempt(run, facts, stage);
}

/** What comes before the checks: the person's decisions, the executor's words, and the scope. */
function clearTheWay(run: RunState, facts: SeenFacts, request: NextRequest, stage: Stage): Decision | undefined {
  const { step } = stage;
  if (request.adopt?.length && !hasPerformed(facts, 'adopt')) return { type: 'adopt', paths: request.adopt };
  if (request.amendment && !hasRecorded(facts, 'check-amended')) return record(amended(run, stage, request.amendment));
  const corrected = run.round.stages.find(awaitsRecheck);
  if (corrected) return { type: 'run-checks', step: corrected.step, recheck: true };
  const trespass = findTrespass(run, facts.files, stage);
  if (request.note && !hasRecorded(facts, 'claimed')) return record(claimed(stage, request.note, trespass.outside));

  const isBlocked = trespass.outside.length + trespass.forbidden.length > 0;
  // `review` closes Final acceptance without asking about scope.
  const isFinished = stage.closed === 'done' && !isBlocked && facts.files.isFresh;
  if (isFinished || stage.closed === 'skipped') return end(run, facts);

  const halt = haltOf(stage);
  const mayGoOn = request.retry || (request.attended && halt?.cause === 'interruptions');
  if (halt && mayGoOn) return record({ type: isAboutCommand(halt) ? 'command-retried' : 'retried', step });
  // The step is not ready for its checks: `apply` goes on with the command.
  if (hasRecorded(facts, 'command-retried')) return end(run, facts);
  if (request.skip) return { ...close(run, facts.files, stage, 'skipped'), notices: [{ kind: 'step-skipped', step }] };
  if (halt || hasRecorded(facts, 'blocked')) return end(run, facts, { ok: false });
  return isBlocked ? record({ type: 'blocked', step, ...trespass }) : undefined;
}

function attempt(run: RunState, facts: SeenFacts, stage: Stage): Decision {
  const hasPassed = ranOn(stage, facts.files.now) && !hasFailure(stage.results);
  return hasPassed ? judgeAttempt(run, facts, stage) : { type: 'run-checks', step: stage.step, recheck: false };
}

function judgeAttempt(run: RunState, facts: SeenFacts, stage: Stage): Decision {
  if (hasFailure(stage.results) || awaitsNote(run.round.plan, stage)) return end(run, facts, { ok: false });
  // What planrelay wrote of a step is not the part that was left to the executor.
  const isPartlyApplied = stage.edits?.isComplete === false && stage.edits.paths.length + stage.executed.length > 0;
  const work = isPartlyApplied ? facts.files.sinceEdits : facts.files.sinceStageStart;
  const needsExcuse = stage.step !== null && !stage.hasExcuse && listsNoneOf(run, stage, work);
  if (!needsExcuse) return close(run, facts.files, stage, 'done');
  if (hasRecorded(facts, 'found-unchanged')) return end(run, facts, { ok: false });
  return record({ type: 'found-unchanged', step: stage.step });
}

function findTrespass(run: RunState, files: FileFacts, stage: Stage): NonNullable<Stage['blocked']> {
  const written = new Set(run.writtenByChecks);
  const changedAgain = new Set(files.sinceChecks);
  const mixedPaths = new Set(run.mixedPaths);
  const explained = new Set(stage.explained);
  const isAnothers = matchSharers(run, stage);
  // Scope is a matter of the diff, which has no ignored files.
  const isSeen = (path: string) => !(files.now.unseen?.[path] ?? stage.start.unseen?.[path]);
  // A file that a check wrote is the executor's doing only if it has changed again since.
  const own = files.sinceStageStart
    .filter((path) => !written.has(path) || changedAgain.has(path))
    .filter((path) => isSeen(path) && !isAnothers(path) && !mixedPaths.has(path));
  const scopeOf = scopeIn(run, stage, []);
  return {
    outside: own.filter((path) => scopeOf(path) === 'outside' && !explained.has(path)),
    forbidden: own.filter((path) => scopeOf(path) === 'forbidden'),
  };
}

function claimed(stage: Stage, note: ExecutorNote, outside: string[]): RunEvent {
  const named = new Set(note.explains === 'all' ? outside : note.explains);
  const explains = outside.filter((path) => named.has(path));
  const about = explains.length > 0 ? ` (on changing ${listPaths(explains)})` : '';
  const { excusesUnchanged } = note;
  return {
    type: 'claimed',
    step: stage.step,
    text: `${nameOf(stage)}${about}: ${note.text}`,
    explains,
    excusesUnchanged,
  };
}

/** A finished step whose check failed in `review --recheck`, and was then corrected. */
function awaitsRecheck({ step, closed, ran, amendments }: Stage): boolean {
  return step !== null && closed === 'done' && ran === null && Object.keys(amendments).length > 0;
}

function amended(run: RunState, stage: Stage, change: Amendment): RunEvent {
  const finished = run.round.stages.filter(({ closed }) => closed === 'done');
  const { step, results } = [stage, ...finished].find((each) => hasFailure(each.results)) ?? stage;
  const index = results.findIndex((result) => hasFailure([result]));
  if (index >= 0) return { type: 'check-amended', step, index, change };
  const owed = owedChecks(run).find(({ result }) => result);
  if (owed) return { type: 'check-amended', step: null, index: owed.index, change };
  throw new PlanrelayError(
    'USAGE',
    `no check of ${nameOf({ step })} has failed, so there is none to correct or waive`,
    {
      hint: 'run `planrelay next` first',
    },
  );
}
