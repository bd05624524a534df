import type { EffectOf, Result } from '../../machine/decide/decision.js';
import { saveRestorePoint } from '../../workspace/restore/restore-point.js';
import { findMaskedOver } from '../checks/masked-over.js';
import type { Session } from '../session.js';

/** Records the end of a stage, with the files as they are now. */
export async function closeStep(session: Session, { step, how, untouched }: EffectOf<'close-step'>): Promise<Result> {
  const now = await session.observer.look();
  // An undo goes back only to where a step of a stepwise round begins.
  const isStart = step !== null && session.run.round.stepwise;
  const point = isStart ? await saveRestorePoint(session.snapshots(), now.tree) : null;
  const lastWord = step === null ? { untouched, maskedOver: await findMaskedOver(session) } : {};
  await session.record({ type: 'step-closed', step, how, end: { ...now, point }, ...lastWord });
  return {};
}
