import { FILES, MESSAGES, STATE_DIRECTORY } from '../../workspace/state-files.js';
import type { Notice } from '../notices/notice.js';
import { haltOf } from '../progress/halt.js';
import { currentStage, failedSteps, isApplying, phaseOf } from '../progress/phase.js';
import { isVerified } from '../progress/reasons-against.js';
import { obstacleOf } from '../progress/stage-work.js';
import type { RunState, Stage } from '../state.js';
import { type ActionData, type ActionReason, actionFor, sendingOf } from './actions.js';
import { type Decision, type Ending, LOOK } from './decision.js';
import type { Facts } from './facts.js';

/** What a request has to say beyond where the run stands. */
type EndingDetails = Partial<Omit<Ending, 'type' | 'verified'>>;

/** Ends a request. Checks and reviews say nothing of other files than those they saw, so that may need a look. */
export function end(state: RunState | null, facts: Facts, details: EndingDetails = {}): Decision {
  const phase = phaseOf(state);
  const hasPassed = state !== null && phase !== 'idle' && isVerified(state);
  const dependsOnFiles = phase === 'in_review' || (hasPassed && phase !== 'accepted');
  const files = dependsOnFiles ? facts.files : undefined;
  if (files === null) return LOOK;
  const areChecksStale = hasPassed && files?.isFresh === false;
  const isReviewStale = phase === 'in_review' && files !== undefined && files.sinceReview.length > 0;
  const isStale = areChecksStale || isReviewStale;
  return {
    type: 'end',
    ok: true,
    action: isStale ? actionFor('review_due') : actionDue(state),
    ...details,
    verified: hasPassed && !areChecksStale,
    notices: [...(details.notices ?? []), ...(isStale ? [{ kind: 'checks-stale' } as const] : [])],
  };
}

/** The answer to a request for a step, when `run` opened the run. */
export function endWithoutSteps(run: RunState, facts: Facts): Decision {
  return end(run, facts, { ok: failedSteps(run.round).length === 0, notices: [{ kind: 'no-steps' }] });
}

/** A refusal that only the person can get past. */
export function refuse(reason: ActionReason, notice: Notice): Pick<Ending, 'ok' | 'notices' | 'action'> {
  return { ok: false, notices: [notice], action: actionFor(reason) };
}

/** What the state of a run calls for. */
function actionDue(state: RunState | null): ActionData {
  const phase = phaseOf(state);
  if (phase === 'accepted') return actionFor('accepted');
  if (!state || phase === 'idle') return actionFor('no_run');
  if (phase === 'in_review') {
    return sendingOf('review_ready', `${STATE_DIRECTORY}/${FILES.review}`, state.round.review?.attachments);
  }
  if (state.round.hasMismatch) return sendingOf('edits_mismatch', `${STATE_DIRECTORY}/${MESSAGES.refusal}`);
  const stage = currentStage(state.round);
  if (!stage || phase === 'finished') return actionFor('review_due');
  return actionFor(reasonToWork(state, stage), { step: stage.step });
}

/** Its own code is still to be written, or is the whole step and waits for its checks. */
function needsOnlyApply({ step, command, edits }: Stage): boolean {
  return step !== null && (command !== null || !edits?.after || edits.isComplete);
}

function reasonToWork(run: RunState, stage: Stage): ActionReason {
  const halt = haltOf(stage);
  if (halt?.cause === 'command_interrupted') return 'command_interrupted';
  if (halt) return halt.cause === 'interruptions' ? 'interrupted' : 'halted';
  const obstacle = obstacleOf(run, stage);
  switch (obstacle?.kind) {
    case undefined:
      return isApplying(run) && needsOnlyApply(stage) ? 'edits_due' : 'step_open';
    case 'manual-check':
      return 'manual_check';
    case 'unchanged':
      return 'unchanged';
    case 'failure':
      return 'check_failed';
    case 'scope':
      return obstacle.forbidden.length > 0 ? 'forbidden_files' : 'outside_files';
  }
}
