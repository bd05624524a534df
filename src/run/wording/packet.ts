import type { WorkPacket } from '../../documents/work-packet/schema.js';
import { printableLine } from '../../text/printable.js';
import { sharersOf } from '../progress/parallel-steps.js';
import { filesOf, stageOf } from '../progress/phase.js';
import type { Obstacle, Work } from '../progress/stage-work.js';
import type { RunState } from '../state.js';
import { describeApplied, describeObstacle } from './describe-work.js';

const ADVICE: Record<Obstacle['kind'], string> = {
  failure: 'Fix the cause. Do not weaken a test to make it pass.',
  scope:
    'If you made a change that the plan forbids or the step does not need, take back your own lines by hand. If the step needs a file outside its list, name that file in your Summary and say why. If you did not make the change, leave it and answer blocked.',
  unchanged: 'Make the change. If it is there already, say so in your Summary.',
  'manual-check': 'Do the manual check and say what you saw under Validation.',
};

/** All that a fresh agent needs for one step. After a failure it is a repair packet. */
export function packetOf(run: RunState, work: Work, timeBudgetSeconds: number): WorkPacket {
  const { round, earlierRounds, decisions } = run;
  const { plan, stages } = round;
  const done = plan.steps
    .filter((_, index) => stages[index]?.closed === 'done')
    .map(({ title }) => `- ${printableLine(title)}`);
  const firstPlan = earlierRounds[0]?.plan;
  const known = [
    work.context,
    firstPlan && `This round repairs earlier work, whose goal was: ${firstPlan.goal}`,
    done.length > 0 && `Steps that are already done:\n\n${done.join('\n')}`,
    ...describeApplied(work),
    ...decisions.map((decision) => `The person decided: ${decision}`),
  ];
  return {
    step: work.step,
    title: printableLine(work.title),
    objective: plan.goal,
    allowedScope: work.change,
    excludedScope: [...work.doNot, 'Any other step of the plan', ...describeSharing(run, work)],
    files: work.files,
    knownDecisions: known.filter(Boolean).join('\n\n'),
    deliverable:
      'The change under Allowed scope, made in the working directory, so that the required validation holds.',
    validation: work.verify,
    stopConditions: work.stopConditions,
    timeBudgetSeconds,
    ...(work.obstacle && {
      failure: `${describeObstacle(work, work.obstacle, plan.steps.length)}\n\n${ADVICE[work.obstacle.kind]}`,
    }),
  };
}

function describeSharing(run: RunState, { step }: Work): string[] {
  const files = sharersOf(run, stageOf(run.round, step)).flatMap((other) => filesOf(run.round.plan, other) ?? []);
  if (files.length === 0) return [];
  return [
    `The files that another worker owns, and may be editing in this folder: ${files.map(printableLine).join(', ')}`,
    "Any change to git's state, such as add, commit, stash or checkout",
  ];
}
