import { listPaths } from '../../text/list-paths.js';
import type { RunEvent } from '../events.js';
import { haltOf, MAX_ATTEMPTS } from '../halt.js';
import { currentStage, hasFailure, nameOf } from '../progress.js';
import type { RunState, Stage } from '../state.js';
import { obstacleOf } from '../work.js';
import { actionFor } from './actions.js';
import { type AgentAnswer, type Decision, record } from './decision.js';
import { end } from './ending.js';
import { type Facts, performedOf } from './facts.js';
import { requireSameBranch } from './guards.js';
import type { DriveRequest } from './request.js';

/** A step that stays blocked costs no attempts, so the packets are counted too. */
const MAX_PACKETS = MAX_ATTEMPTS + 2;

/** Hands each step to the executor and verifies it, until the round is finished or halts. Then writes the review. */
export function decideDrive(run: RunState, facts: Facts, request: DriveRequest): Decision {
  const [before, last] = [facts.performed.at(-2), facts.performed.at(-1)];
  if (!last) return resume(run, facts, request);
  if (last.type === 'hand-over' && last.answer) return takeAnswer(last.step, last.answer);
  if (last.type === 'serve' && last.request.type === 'review') return endDrive(run, facts);
  if (last.type === 'serve' && before?.type === 'hand-over' && before.answer?.status === 'complete') {
    const hasFailed = hasFailure(last.checks?.filter(({ step }) => step === before.step) ?? []);
    const overclaim = hasFailed ? [`${nameOf(before)}: the agent reported complete, but a check failed.`] : [];
    return record(...[...overclaim, ...before.answer.discrepancies].map(observed));
  }
  const stage = currentStage(run.round);
  return stage && !haltOf(stage) ? work(run, facts, stage) : { type: 'serve', request: { type: 'review' } };
}

/** To call `drive` is the person's decision to try a halted step again. */
function resume(run: RunState, facts: Facts, { decision }: DriveRequest): Decision {
  requireSameBranch(run, facts.branch);
  const events: RunEvent[] = decision ? [{ type: 'decided', text: decision }] : [];
  const stage = currentStage(run.round);
  if (stage) events.push({ type: 'retried', step: stage.step });
  return record(...events);
}

function work(run: RunState, facts: Facts, stage: Stage): Decision {
  const { step } = stage;
  const obstacle = obstacleOf(run, stage);
  if (step === null && obstacle === null) return { type: 'serve', request: { type: 'next' } };
  const packets = performedOf(facts, 'hand-over').filter((effect) => effect.step === step);
  if (packets.length < MAX_PACKETS) return { type: 'hand-over', step };
  const strays = obstacle?.kind === 'scope' ? [...obstacle.forbidden, ...obstacle.outside] : [];
  const cause = strays.length > 0 ? `; changes to these files block it: ${listPaths(strays)}` : '';
  return record({
    type: 'halted',
    step,
    cause: 'no_progress',
    reason: `${MAX_PACKETS} work packets did not finish it${cause}`,
  });
}

function takeAnswer(step: number | null, answer: AgentAnswer): Decision {
  switch (answer.status) {
    case 'failed':
      return record({ type: 'halted', step, cause: 'agent_failed', reason: answer.reason });
    case 'blocked':
    case 'needs_decision': {
      const need = answer.status === 'blocked' ? 'is blocked' : 'needs a decision';
      return record(
        { type: 'noted', source: 'claimed', text: `${nameOf({ step })}: ${answer.claim.text}` },
        {
          type: 'halted',
          step,
          cause: answer.status,
          reason: `the agent ${need}: ${answer.question}`,
          question: answer.question,
        },
      );
    }
    default:
      return { type: 'serve', request: { type: 'next', claim: answer.claim } };
  }
}

/** A failure that the agent then repaired is no shortfall. */
function endDrive(run: RunState, facts: Facts): Decision {
  const ok = !currentStage(run.round);
  const packet = performedOf(facts, 'hand-over').at(-1);
  if (packet?.answer?.status !== 'failed') return end(run, facts, { ok });
  return end(run, facts, { ok, action: actionFor('agent_failed', { step: packet.step }) });
}

function observed(text: string): RunEvent {
  return { type: 'noted', source: 'observed', text };
}
