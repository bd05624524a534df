import { listPaths } from '../../text/paths/list-paths.js';
import type { RunEvent } from '../events.js';
import { haltOf } from '../progress/halt.js';
import { companionsOf, sharersOf } from '../progress/parallel-steps.js';
import { currentStage, nameOf } from '../progress/phase.js';
import { obstacleOf } from '../progress/stage-work.js';
import type { RunState, Stage } from '../state.js';
import { actionFor } from './actions.js';
import { takeAnswers } from './answers.js';
import { decideEdits, hasNoCode } from './apply.js';
import { type Decision, record } from './decision.js';
import { end } from './ending.js';
import { type Facts, hasPerformed, type SeenFacts } from './facts.js';
import { findUnasked, hasPacketsLeft, MAX_PACKETS } from './packets.js';
import type { DriveRequest } from './request.js';

/** Gets each step done, by its own code or by an executor, and verifies it. Then writes the review. */
export function decideDrive(run: RunState, facts: SeenFacts, request: DriveRequest): Decision {
  const last = facts.performed.at(-1);
  if (!hasPerformed(facts, 'record')) return resume(run, request);
  if (last?.type === 'serve' && last.request.type === 'review') return endDrive(run, facts);
  const answering = takeAnswers(run, facts);
  if (answering) return answering;

  const stage = currentStage(run.round);
  const review: Decision = { type: 'serve', request: { type: 'review', prove: request.prove } };
  if (!stage) return review;
  if (haltOf(stage)) return request.workers > 0 ? review : end(run, facts, { ok: false });
  const editing = request.apply ? decideEdits(run, facts, stage) : undefined;
  if (editing) return editing;
  if (needsVerifying(run, facts, request, stage)) return { type: 'serve', request: { type: 'next', step: stage.step } };
  if (request.workers > 0) return haltWithSharer(run, stage) ?? handOver(run, facts, request, stage);
  const obstacle = obstacleOf(run, stage);
  const mayHaveFailedBefore = request.prove && stage.step === null && obstacle?.kind === 'failure';
  if (mayHaveFailedBefore && !hasPerformed(facts, 'try-starting-files')) return { type: 'try-starting-files' };
  return end(run, facts, { ok: obstacle === null });
}

/** To call `drive` is the person's decision to try a halted step again. An executor may call `apply`. */
function resume(run: RunState, { decision, workers }: DriveRequest): Decision {
  const events: RunEvent[] = decision ? [{ type: 'decided', text: decision }] : [];
  const current = currentStage(run.round);
  const begun = run.round.stages.filter((stage) => stage === current || (stage.isShared && stage.closed === null));
  if (workers > 0) for (const { step } of begun) events.push({ type: 'retried', step });
  return record(...events);
}

/** Whether the stage's work may be there, and its checks have not had their say in this request. */
function needsVerifying(run: RunState, { performed }: Facts, { workers }: DriveRequest, stage: Stage): boolean {
  const latest = performed.findLast((effect) => {
    // The other worker may have cleared what blocked both.
    if (effect.type === 'hand-over') return stage.blocked !== null && !effect.steps.includes(stage.step);
    if (effect.type === 'serve') return effect.request.type === 'next' && effect.request.step === stage.step;
    return effect.type === 'write-edits' && effect.placed.step === stage.step;
  });
  if (latest?.type === 'hand-over') return true;
  if (latest) return latest.type === 'write-edits' && latest.placed.isComplete;
  if (stage.isDelivered || (stage.step === null && obstacleOf(run, stage) === null)) return true;
  // With no executor, the call itself says that the step has been worked on.
  return workers === 0 && performed.at(-1)?.type === 'record';
}

function handOver(run: RunState, facts: SeenFacts, request: DriveRequest, stage: Stage): Decision {
  const { step } = stage;
  const obstacle = obstacleOf(run, stage);
  const unasked = findUnasked(run, facts, stage);
  if (unasked) return { type: 'hand-over', steps: [unasked.step] };
  if (!hasPacketsLeft(facts, stage)) {
    const strays = obstacle?.kind === 'scope' ? [...obstacle.forbidden, ...obstacle.outside] : [];
    const cause = strays.length > 0 ? `; changes to these files block it: ${listPaths(strays)}` : '';
    const reason = `${MAX_PACKETS} work packets did not finish it${cause}`;
    return record({ type: 'halted', step, cause: 'no_progress', reason });
  }
  // A change outside both steps is for one worker at a time to sort out.
  const companions = request.workers > 1 && obstacle?.kind !== 'scope' ? companionsOf(run, stage) : [];
  const ready = companions
    .filter((other) => !haltOf(other) && !other.isDelivered && hasPacketsLeft(facts, other))
    .filter((other) => !request.apply || hasNoCode(facts, other));
  return { type: 'hand-over', steps: [stage, ...ready].slice(0, request.workers).map((each) => each.step) };
}

/** What a halted worker left half done may be all that is wrong with this step, and no repair here can mend it. */
function haltWithSharer(run: RunState, stage: Stage): Decision | undefined {
  const halt = sharersOf(run, stage).find((other) => other.halt)?.halt;
  if (!halt || obstacleOf(run, stage) === null) return undefined;
  const { cause, message, question } = halt;
  const reason = `it waits for ${nameOf(halt)}, whose unfinished work is in the same folder: ${message}`;
  return record({ type: 'halted', step: stage.step, cause, reason, ...(question !== undefined && { question }) });
}

/** A failure that the agent then repaired is no shortfall. */
function endDrive(run: RunState, facts: Facts): Decision {
  const stage = currentStage(run.round);
  if (stage?.halt?.cause !== 'agent_failed') return end(run, facts, { ok: !stage });
  return end(run, facts, { ok: false, action: actionFor('agent_failed', { step: stage.step }) });
}
