import type { EventOf } from '../events.js';
import { undoneSteps } from '../owed/steps.js';
import { activeStage } from '../progress/phase.js';
import { type Discarded, newStages, type RunState, reopenFinal } from '../state.js';

/** Keeps the stack of discarded work, and the progress that goes with the files. */
export function applyUndo(
  state: RunState,
  event: EventOf<'undo-started' | 'undo-ended' | 'redo-started' | 'redo-ended'>,
): void {
  const { round, discarded } = state;
  switch (event.type) {
    case 'undo-started': {
      const progress = event.all ? { start: round.start, stages: round.stages, owed: round.owed } : null;
      const { step, edits, executed, command } = activeStage(round);
      const applied = !event.all && (command || executed.length > 0) ? { step, edits, executed, command } : undefined;
      const entry: Discarded = { ...event.discards, progress, applied, underway: true };
      // An undo that was cut short saved all the work and this one only what was left, so that one comes back first.
      const cutShort = discarded.findIndex(({ underway }) => underway);
      discarded.splice(cutShort < 0 ? discarded.length : cutShort, 0, entry);
      if (event.all && state.origin) {
        round.start = state.origin.start;
        round.stages = newStages(round.plan, round.start);
        round.owed = [...round.owed, ...undoneSteps(state, round.start.tree)];
      }
      for (const stage of round.stages) Object.assign(stage, { blocked: null, isUnchanged: false });
      // The step's code is taken back with the rest, and can be written again.
      Object.assign(activeStage(round), { edits: null, executed: [], command: null, isDelivered: false });
      round.hasMismatch = false;
      break;
    }
    case 'undo-ended': {
      const own = discarded.findIndex(({ underway }) => underway);
      if (!event.changedFiles && own >= 0) discarded.splice(own, 1);
      for (const entry of discarded) entry.underway = false;
      break;
    }
    case 'redo-started':
      for (const entry of discarded) entry.underway = false;
      if (event.discards) discarded.splice(-1, 0, { ...event.discards, progress: null, underway: false });
      break;
    case 'redo-ended': {
      const { progress, applied } = discarded.pop() ?? {};
      Object.assign(round, progress);
      if (applied?.step === activeStage(round).step) Object.assign(activeStage(round), applied);
      break;
    }
  }
  reopenFinal(round);
  if (round.review) round.review.current = false;
}

/** Adopted edits stay adopted when a redo brings back earlier progress. */
export function moveUndoneStarts({ discarded, round }: RunState, { undoneStarts }: EventOf<'adopted'>): void {
  for (const [index, { progress }] of discarded.entries()) {
    const moved = undoneStarts?.[index];
    if (!progress || !moved) continue;
    progress.start = moved.roundStart;
    activeStage({ ...round, ...progress }).start = moved.stepStart;
  }
}
