import type { EventOf, RunEvent } from '../events.js';
import { hasFailure } from '../progress/phase.js';
import { type RunState, reopenFinal, type Stage } from '../state.js';
import { moveUndoneStarts } from './undo.js';

export type StageEvent = Extract<RunEvent, { step: number | null }>;

const ANSWERS_A_DELIVERY = ['checks-ended', 'blocked', 'found-unchanged', 'step-closed'];

/** Folds an event about one step, or about Final acceptance. */
export function applyToStage(state: RunState, stage: Stage, event: StageEvent): void {
  const { round } = state;
  if (round.review) round.review.current = false;
  if (event.type !== 'retried') round.hasMismatch = false;
  if (ANSWERS_A_DELIVERY.includes(event.type)) stage.isDelivered = false;
  switch (event.type) {
    case 'checks-started':
      Object.assign(stage, { ran: null, blocked: null, isUnchanged: false });
      if (!event.recheck) stage.unfinished += 1;
      if (stage.step === null) reopenFinal(round);
      break;
    case 'check-finished':
      stage.results[event.index] = event.result;
      if (event.tests) stage.testRuns[event.index] = event.tests;
      else delete stage.testRuns[event.index];
      round.masked.push(...event.masked);
      if (hasFailure([event.result])) stage.results.length = event.index + 1;
      if (event.isBroken && event.result.round) round.brokenRounds.push(event.result.round);
      break;
    case 'check-broken':
      stage.broken.push({ index: event.index, result: event.result });
      round.masked.push(...event.masked);
      break;
    case 'checks-ended':
      endChecks(state, stage, event);
      noteWrites(state, event);
      break;
    case 'checks-disturbed':
      stage.unfinished = 0;
      noteWrites(state, event);
      break;
    case 'checks-interrupted':
      noteWrites(state, event);
      break;
    case 'check-amended': {
      const { command = null, expected = '', reason = '' } = stage.results[event.index] ?? {};
      const original = stage.amendments[event.index] ?? { check: { command, expected }, failure: reason };
      stage.amendments[event.index] = { ...original, change: event.change };
      Object.assign(stage, { results: [], ran: null, failures: 0, unfinished: 0, halt: null });
      break;
    }
    case 'step-closed':
      closeStage(state, stage, event);
      break;
    case 'blocked':
      stage.blocked = { outside: event.outside, forbidden: event.forbidden };
      if (stage.step === null && stage.closed === 'done') reopenFinal(round);
      break;
    case 'found-unchanged':
      Object.assign(stage, { blocked: null, isUnchanged: true });
      break;
    case 'claimed':
      // A note on a stray file says nothing of a manual check.
      stage.hasNote ||= event.explains.length === 0;
      stage.hasExcuse ||= event.excusesUnchanged;
      stage.explained = [...stage.explained, ...event.explains];
      round.notes.push({ source: 'claimed', text: event.text });
      break;
    case 'halted': {
      const { step, cause, reason: message, question } = event;
      stage.halt = { step, cause, message, ...(question === undefined ? {} : { question }) };
      break;
    }
    case 'shared':
      stage.isShared = true;
      break;
    case 'delivered':
      stage.isDelivered = true;
      break;
    case 'edits-started': {
      const { batch, paths, isComplete, sentences, command } = event;
      stage.edits = { batch, paths, isComplete, sentences, command, after: null };
      break;
    }
    case 'edits-ended':
      stage.edits = stage.edits && event.after && { ...stage.edits, after: event.after };
      stage.isDelivered = stage.edits?.isComplete ?? false;
      if (stage.edits?.command) stage.command = { text: stage.edits.command, isStarted: false, failure: null };
      break;
    case 'command-started':
    case 'command-retried':
      stage.command &&= { text: stage.command.text, isStarted: event.type === 'command-started', failure: null };
      break;
    case 'command-ended':
      endCommand(state, stage, event);
      if (event.period) state.checkPeriods.push(event.period);
      break;
    case 'retried':
      Object.assign(stage, { failures: 0, unfinished: 0, halt: null });
      break;
    case 'adopted':
      state.base = event.runBase;
      if (state.origin) state.origin.start = event.runStart;
      round.start = event.roundStart;
      round.adopted = [...round.adopted, ...event.paths];
      for (const open of round.stages) if (open === stage || open.closed === null) open.start = event.stepStart;
      moveUndoneStarts(state, event);
      break;
  }
}

function endCommand({ round }: RunState, stage: Stage, { result, masked }: EventOf<'command-ended'>): void {
  round.commandResults.push(result);
  round.masked.push(...masked);
  if (!stage.command) return;
  if (hasFailure([result])) {
    stage.command.failure = result;
    return;
  }
  stage.executed.push({ command: stage.command.text, paths: stage.edits?.paths ?? [] });
  Object.assign(stage, { command: null, edits: null });
}

function endChecks({ round }: RunState, stage: Stage, event: EventOf<'checks-ended'>): void {
  const { recheck, before, after, unseen } = event;
  stage.ran = { before, after, unseen };
  stage.unfinished = 0;
  for (const result of stage.results) if (hasFailure([result])) round.failures.push({ result, ran: stage.ran });
  if (recheck || !hasFailure(stage.results)) return;
  stage.failures += 1;
  stage.firstFailedOn ??= after;
}

function closeStage({ round }: RunState, stage: Stage, event: EventOf<'step-closed'>): void {
  const { how, end, didWork = false, untouched = [], maskedOver = [], forbidden = [], editedDependencies = [] } = event;
  if (stage.closed === null) stage.closedAfter = round.stages.filter(({ closed }) => closed !== null).length;
  Object.assign(stage, { closed: how, end: end.tree, blocked: null, isUnchanged: false, halt: null, unfinished: 0 });
  stage.didWork = didWork;
  // A step that shared the folder may close before an earlier one does.
  const following = round.stepwise
    ? round.stages.filter(({ closed }) => closed === null)
    : round.stages.slice(round.stages.indexOf(stage) + 1);
  for (const next of following) next.start = end;
  if (stage.step === null)
    Object.assign(round, { untouched, maskedOver, forbidden, editedDependencies, unwritten: event.unwritten ?? [] });
}

function noteWrites(state: RunState, event: EventOf<'checks-ended' | 'checks-disturbed' | 'checks-interrupted'>): void {
  state.lastSeen = event.after;
  state.lastUnseen = event.unseen;
  state.writtenByChecks = [...new Set([...state.writtenByChecks, ...event.wrote])];
  if (event.period) state.checkPeriods.push(event.period);
}
