import type { EffectOf, Result } from '../../run/decide/decision.js';
import type { Notice } from '../../run/notices/notice.js';
import { isVerified } from '../../run/progress/reasons-against.js';
import { archivePath } from '../../run/store/archive.js';
import type { Session } from '../session.js';
import { keepUndoneWork } from '../undone-work.js';
import { dropping, saveReply } from './start-round.js';

/** Ends the run as accepted, which archives it. */
export async function accept(session: Session, { message, forced, drops }: EffectOf<'accept'>): Promise<Result> {
  const { id } = session.run;
  await saveReply(session, message);
  const undone = await keepUndoneWork(session);
  await session.record(...dropping(drops), { type: 'run-ended', how: 'accepted', message: message.digest, forced });
  const caveat: Notice[] = session.state && isVerified(session.state) ? [] : [{ kind: 'accepted-unverified' }];
  return { notices: [{ kind: 'accepted', archive: archivePath(id) }, ...caveat, ...undone] };
}
