import type { EffectOf, Result } from '../../run/decide/decision.js';
import { isVerified } from '../../run/progress/reasons-against.js';
import { archivePath } from '../../run/store/archive.js';
import type { Session } from '../session.js';
import { keepUndoneWork } from '../undone-work.js';
import { saveReply } from './start-round.js';

/** Ends the run as accepted, which archives it. */
export async function accept(session: Session, { message, forced }: EffectOf<'accept'>): Promise<Result> {
  const { id, round } = session.run;
  await saveReply(session, message);
  const undone = await keepUndoneWork(session);
  await session.record({ type: 'run-ended', how: 'accepted', message: message.digest, forced });
  const caveat = isVerified(round) ? [] : ['The checks alone did not verify it: see the review.'];
  return { notices: [`ACCEPT. The run is archived in ${archivePath(id)}.`, ...caveat, ...undone] };
}
