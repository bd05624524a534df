import { filesOf } from '../progress/phase.js';
import { matchPlanPaths } from '../progress/scope.js';
import type { RunState, Stage } from '../state.js';
import type { Decision, PlacedStep } from './decision.js';
import { end } from './ending.js';
import { performedOf, type SeenFacts } from './facts.js';

/** Writes the current step's own code and executes its commands, each once. `undefined` when there is nothing to write, now or any more. */
export function decideEdits(run: RunState, facts: SeenFacts, stage: Stage): Decision | undefined {
  const { step } = stage;
  if (step !== null && stage.command) return { type: 'execute-command', step, command: stage.command.text };
  if (step === null || stage.edits !== null) return undefined;
  const last = facts.performed.at(-1);
  if (last?.type === 'refuse-edits') return end(run, facts, { ok: false });
  const isListed = matchPlanPaths(run, filesOf(run.round.plan, stage) ?? ['**']);
  // After a command, what has changed is the step's own work so far.
  const isTouched = stage.executed.length === 0 && facts.files.sinceStageStart.some(isListed);
  const [own, ...later] = last?.type === 'place-edits' ? (last.placedSteps ?? []) : [];
  if (!own) return { type: 'place-edits', steps: stepsToPlace(run, facts) };

  // Someone has been at these files. Unless the code still fits beside their work, they may have done the step.
  const wouldUndoWork = isTouched && (own.isThereAlready || own.replacesWhole);
  const mayBeDone = wouldUndoWork || (isTouched && (!own.isComplete || own.hasMismatch));
  if (mayBeDone && !wasVerified(facts, step)) return { type: 'serve', request: { type: 'next', step } };
  if (wouldUndoWork) return { type: 'write-edits', placed: asLeftToExecutor(own) };
  if ([own, ...later].some(({ hasMismatch }) => hasMismatch)) return { type: 'refuse-edits' };
  return { type: 'write-edits', placed: own };
}

/** Before the first write every step is placed, and again after an executor's turn. In between, one is enough. */
function stepsToPlace({ round }: RunState, { performed }: SeenFacts): number[] {
  const open = round.stages.flatMap(({ step, closed, edits }) =>
    closed === null && edits === null ? (step ?? []) : [],
  );
  const previous = performed.findLast(({ type }) => type === 'write-edits' || type === 'hand-over');
  return previous?.type === 'write-edits' ? open.slice(0, 1) : open;
}

function wasVerified(facts: SeenFacts, step: number): boolean {
  return performedOf(facts, 'serve').some(({ request }) => request.type === 'next' && request.step === step);
}

function asLeftToExecutor(placed: PlacedStep): PlacedStep {
  return { ...placed, files: [], command: null, isComplete: false };
}

/** Whether the latest placing found no code in a step, which can then go to a second worker as it is. */
export function hasNoCode(facts: SeenFacts, { step }: Stage): boolean {
  const placed = performedOf(facts, 'place-edits').flatMap((effect) => effect.placedSteps ?? []);
  const own = placed.findLast((each) => each.step === step);
  return own?.files.length === 0 && !own.command;
}
