import { PlanrelayError } from '../../errors.js';
import type { EventOf, RunEvent } from '../events.js';
import { activeStage, failedSteps, roundNumber } from '../progress/phase.js';
import { newStages, type Round, type RunState, type Stage } from '../state.js';
import type { StepName } from '../stored-values.js';
import { applyHeadMove } from './head.js';
import { applyToStage, type StageEvent } from './stage.js';
import { applyUndo } from './undo.js';

/** The state that a log describes; `null` for an empty one. */
export function foldEvents(events: RunEvent[]): RunState | null {
  const [first, second, ...rest] = events;
  if (!first) return null;
  if (first.type !== 'run-started' || second?.type !== 'round-started')
    throw corruptLog('it does not start with a run');
  const state: RunState = {
    id: first.id,
    settings: first.settings,
    base: second.start.tree,
    origin: null,
    head: second.head,
    mixedPaths: [],
    earlierRounds: [],
    round: newRound(second),
    latestReview: null,
    dropped: [],
    replaced: [],
    hasAllPeriods: first.formatVersion >= 3,
    message: second.message,
    messageFiles: [],
    allowedRisks: [],
    writtenByChecks: [],
    checkPeriods: [],
    lastSeen: second.start.tree,
    lastUnseen: second.start.unseen,
    decisions: [],
    discarded: [],
    ended: null,
  };
  noteRoundStart(state, second);
  for (const event of rest) {
    if ('step' in event) applyToStage(state, findStage(state, event), event);
    else applyToRun(state, event);
  }
  return state;
}

export function corruptLog(cause: string): PlanrelayError {
  return new PlanrelayError('CORRUPT_STATE', `the event log in .ai-review is damaged: ${cause}`, {
    hint: 'archive it with `planrelay abort`, which leaves your files as they are, then load the plan again',
  });
}

function findStage({ round }: RunState, { step }: StageEvent): Stage {
  const stage = round.stages.find((each) => each.step === step);
  if (!stage) throw corruptLog(`the plan has no step ${step}`);
  return stage;
}

function applyToRun(state: RunState, event: Exclude<RunEvent, StageEvent>): void {
  switch (event.type) {
    case 'run-started':
      throw corruptLog('it holds two runs');
    case 'upgraded':
      break;
    case 'round-started':
      state.earlierRounds.push(state.round);
      state.round = newRound(event);
      noteRoundStart(state, event);
      break;
    case 'steps-dropped':
      state.dropped.push(...event.steps);
      break;
    case 'edits-refused':
      state.round.mismatched = event.steps ?? [];
      state.round.hasMismatch = true;
      if (state.round.review) state.round.review.current = false;
      break;
    case 'plan-corrected':
      correctRound(state, event);
      noteMessage(state, event);
      break;
    case 'head-moved':
      applyHeadMove(state, event);
      break;
    case 'noted':
      state.round.notes.push({ source: event.source, text: event.text });
      break;
    case 'decided':
      state.decisions.push(event.text);
      break;
    case 'old-tests-ran':
      state.round.failedOldTests = event.failures;
      break;
    case 'reviewed':
      state.latestReview = { id: event.reviewId, concerns: event.concerns ?? [] };
      state.round.review = {
        tree: event.tree,
        unseen: event.unseen,
        rebased: event.tree,
        attachments: event.attachments,
        failed: failedSteps(state.round),
        current: true,
      };
      break;
    case 'run-ended':
      state.ended = { how: event.how, forced: event.forced };
      state.message = event.message ?? '';
      break;
    default:
      applyUndo(state, event);
  }
}

function newRound(event: EventOf<'round-started'>): Round {
  const { plan, stepwise, verdict, head, start, unreadChecks, reflogMark, isMerging = false } = event;
  const stages = newStages(plan, start);
  return {
    plan,
    carried: event.carried ?? [],
    owed: event.owed ?? [],
    stepwise,
    branch: event.branch,
    verdictBefore: verdict,
    head,
    reflogMark,
    beganInMerge: isMerging,
    incoming: { commits: 0, paths: [] },
    start,
    startedAt: event.startedAt ?? 0,
    stages,
    notes: [],
    adopted: [],
    masked: [],
    review: null,
    failures: [],
    commandResults: [],
    unreadChecks,
    hasMismatch: false,
    mismatched: [],
    untouched: [],
    maskedOver: [],
    failedOldTests: [],
    brokenRounds: [],
    forbidden: [],
    editedDependencies: [],
    unwritten: [],
  };
}

function correctRound(state: RunState, event: EventOf<'plan-corrected'>): void {
  const { round, dropped } = state;
  const { plan, kept, unreadChecks, carried = [], owed = round.owed } = event;
  const stages = [...round.stages.slice(0, kept), ...newStages(plan, activeStage(round).start).slice(kept)];
  // A check that could not be read may have been a finished step's.
  const unread = unreadChecks + (kept > 0 ? round.unreadChecks : 0);
  Object.assign(round, { plan, carried, owed, stages, unreadChecks: unread, hasMismatch: false, review: null });
  round.mismatched = [];
  const isReplaced = (name: StepName) => name.round === roundNumber(state) && name.step > kept;
  state.replaced.push(...dropped.filter(isReplaced));
  state.dropped = dropped.filter((name) => !isReplaced(name));
}

function noteRoundStart(state: RunState, event: EventOf<'round-started'>): void {
  const { start, head, uncommitted } = event;
  if (event.stepwise) state.origin ??= { start, head, uncommitted };
  state.head = head;
  state.lastSeen = start.tree;
  state.lastUnseen = start.unseen;
  noteMessage(state, event);
}

function noteMessage(state: RunState, event: EventOf<'round-started' | 'plan-corrected'>): void {
  if (event.messageFile !== null) state.messageFiles.push(event.messageFile);
  state.message = event.message;
  state.allowedRisks.push(...(event.allowedRisks ?? []));
  // Progress on another plan cannot come back, though the files can.
  for (const entry of state.discarded) Object.assign(entry, { progress: null, applied: undefined });
}
