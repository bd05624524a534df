import type { Approval, Effect } from '../run/decide/decision.js';
import type { Risk } from '../run/decide/request.js';
import { activeStage } from '../run/progress/phase.js';
import { runStage } from './checks/run-stage.js';
import { adoptEdits } from './effects/adopt.js';
import { closeStep } from './effects/close-step.js';
import type { CallOptions } from './options.js';
import { type EffectResult, type PerformedEffect, resultsOf } from './serve.js';
import type { Session } from './session.js';
import { trackShown } from './shown/track.js';

/** Performs one effect, and records what came of it. */
export function perform(
  session: Session,
  effect: Exclude<Effect, { type: 'serve' }>,
  earlier: PerformedEffect[],
): Promise<EffectResult> {
  return trackShown(session, effect, () => dispatch(session, effect, earlier));
}

/** What `next` never needs is loaded on demand, for start-up. */
async function dispatch(
  session: Session,
  effect: Exclude<Effect, { type: 'serve' }>,
  earlier: PerformedEffect[],
): Promise<EffectResult> {
  const { observer } = session;
  switch (effect.type) {
    case 'record':
      await session.record(...effect.events);
      return {};
    case 'ask-approval':
      return { approval: await askApproval(session.options, effect.risks) };
    case 'start-run':
      return (await import('./effects/start-round.js')).startRun(session, effect);
    case 'start-round':
      return (await import('./effects/start-round.js')).startRound(session, effect);
    case 'correct-plan':
      return (await import('./effects/start-round.js')).correctRound(session, effect);
    case 'accept':
      return (await import('./effects/accept.js')).accept(session, effect);
    case 'write-refusal':
      return (await import('./effects/write-refusal.js')).writeRefusal(session, effect);
    case 'write-answers':
      return (await import('./effects/write-answers.js')).writeAnswers(session, effect);
    case 'follow-head':
      return (await import('./effects/follow-head.js')).followHead(session, effect);
    case 'adopt':
      await adoptEdits(session, activeStage(session.run.round), (await observer.look()).tree, effect.paths);
      return { notices: [{ kind: 'adopted', paths: [...new Set(session.run.round.adopted)] }] };
    case 'run-checks':
      return runStage(session, effect);
    case 'close-step':
      return closeStep(session, effect);
    case 'prove':
      return (await import('./effects/prove.js')).proveChecks(session, effect);
    case 'try-starting-files':
      return (await import('./effects/prove.js')).tryStartingFiles(session);
    case 'write-review':
      return (await import('./effects/write-review.js')).writeReview(session, effect, resultsOf(earlier).proof);
    case 'place-edits':
      return (await import('./effects/edits.js')).placeEdits(session, effect);
    case 'refuse-edits':
      return (await import('./effects/edits.js')).refuseEdits(session);
    case 'write-edits':
      return (await import('./effects/edits.js')).writeEdits(session, effect);
    case 'execute-command':
      return (await import('./effects/execute-command.js')).executeCommand(session, effect);
    case 'finish-edits':
      return (await import('./effects/edits.js')).finishEdits(session, effect);
    case 'hand-over':
      return (await import('./effects/hand-over.js')).handOver(session, effect, earlier);
  }
}

async function askApproval({ screen, allowRisky = false }: CallOptions, risks: Risk[]): Promise<Approval> {
  const screened = await screen?.(risks);
  if (screened) return screened;
  const isAllowed = risks.length === 0 || (typeof allowRisky === 'function' ? await allowRisky(risks) : allowRisky);
  return isAllowed ? 'approved' : 'waiting';
}
