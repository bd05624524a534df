import { PlanrelayError } from '../errors.js';
import type { EventOf, RunEvent } from './events.js';
import { applyUndo, moveUndoneStarts } from './fold-undo.js';
import { failedSteps, hasFailure } from './progress.js';
import { newStages, type Round, type RunState, reopenFinal, type Stage } from './state.js';

type StageEvent = Extract<RunEvent, { step: number | null }>;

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
    earlierRounds: [],
    round: newRound(second),
    message: second.message,
    messageFiles: [],
    writtenByChecks: [],
    lastSeen: second.start.tree,
    decisions: [],
    discarded: [],
    ended: null,
  };
  noteRoundStart(state, second);
  for (const event of rest) {
    if ('step' in event) applyToStage(state, event);
    else applyToRun(state, event);
  }
  return state;
}

export function corruptLog(cause: string): PlanrelayError {
  return new PlanrelayError('CORRUPT_STATE', `the event log in .ai-review is damaged: ${cause}`, {
    hint: 'archive it with `planrelay abort`, which leaves your files as they are, then load the plan again',
  });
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
    case 'noted':
      state.round.notes.push({ source: event.source, text: event.text });
      break;
    case 'decided':
      state.decisions.push(event.text);
      break;
    case 'reviewed':
      state.round.review = {
        tree: event.tree,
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

function applyToStage(state: RunState, event: StageEvent): void {
  const { round } = state;
  const position = round.stages.findIndex(({ step }) => step === event.step);
  const stage = round.stages[position];
  if (!stage) throw corruptLog(`the plan has no step ${event.step}`);
  if (round.review) round.review.current = false;
  switch (event.type) {
    case 'checks-started':
      stage.ran = null;
      stage.blocked = null;
      if (!event.recheck) stage.unfinished += 1;
      if (stage.step === null) reopenFinal(round);
      break;
    case 'check-finished':
      stage.results[event.index] = event.result;
      round.masked.push(...event.masked);
      if (hasFailure([event.result])) stage.results.length = event.index + 1;
      break;
    case 'checks-ended':
      endChecks(stage, event);
      noteWrites(state, event);
      break;
    case 'checks-interrupted':
      noteWrites(state, event);
      break;
    case 'step-closed':
      Object.assign(stage, { closed: event.how, end: event.end.tree, blocked: null, halt: null, unfinished: 0 });
      for (const later of round.stages.slice(position + 1)) later.start = event.end;
      break;
    case 'blocked':
      stage.blocked = { outside: event.outside, forbidden: event.forbidden };
      if (stage.step === null && stage.closed === 'done') reopenFinal(round);
      break;
    case 'claimed':
      // A note on a stray file says nothing of a manual check.
      stage.hasClaim ||= event.explains.length === 0;
      stage.explained.push(...event.explains);
      round.notes.push({ source: 'claimed', text: event.text });
      break;
    case 'halted': {
      const { step, cause, reason: message, question } = event;
      stage.halt = { step, cause, message, ...(question === undefined ? {} : { question }) };
      break;
    }
    case 'retried':
      Object.assign(stage, { failures: 0, unfinished: 0, halt: null });
      break;
    case 'adopted':
      state.base = event.runBase;
      if (state.origin) state.origin.start = event.runStart;
      round.start = event.roundStart;
      round.adopted.push(...event.paths);
      stage.start = event.stepStart;
      moveUndoneStarts(state, event);
      break;
  }
}

function newRound({ plan, stepwise, verdict, head, start }: EventOf<'round-started'>): Round {
  const stages = newStages(plan, start);
  return {
    plan,
    stepwise,
    verdictBefore: verdict,
    head,
    start,
    stages,
    notes: [],
    adopted: [],
    masked: [],
    review: null,
  };
}

function noteRoundStart(state: RunState, event: EventOf<'round-started'>): void {
  const { start, head, uncommitted } = event;
  if (event.stepwise) state.origin ??= { start, head, uncommitted };
  if (event.messageFile !== null) state.messageFiles.push(event.messageFile);
  state.message = event.message;
  state.lastSeen = start.tree;
  // Progress on another plan cannot come back, though the files can.
  for (const entry of state.discarded) entry.progress = null;
}

function endChecks(stage: Stage, { recheck, before, after }: EventOf<'checks-ended'>): void {
  stage.ran = { before, after };
  stage.unfinished = 0;
  if (recheck || !hasFailure(stage.results)) return;
  stage.failures += 1;
  stage.firstFailedOn ??= after;
}

function noteWrites(state: RunState, { after, wrote }: { after: string; wrote: string[] }): void {
  state.lastSeen = after;
  state.writtenByChecks = [...new Set([...state.writtenByChecks, ...wrote])];
}
