import { posix } from 'node:path';
import { describeMismatches } from '../../documents/edits/describe-mismatches.js';
import type { ReadFile } from '../../documents/edits/edit.js';
import type { PlacedFile } from '../../documents/edits/placement.js';
import type { EffectOf, Result } from '../../run/decide/decision.js';
import type { Notice } from '../../run/notices/notice.js';
import { activeStage } from '../../run/progress/phase.js';
import { fromWorkdir } from '../../run/progress/scope.js';
import { saveStateFile } from '../../run/store/state-directory.js';
import { mapTexts } from '../../text/map-texts.js';
import { commitWrites, prepareWrites } from '../../workspace/gate/edits.js';
import { createMasker } from '../../workspace/secrets/masker.js';
import { MESSAGES } from '../../workspace/state-files.js';
import { placeRunEdits, unwrittenSteps } from '../place-edits.js';
import { rememberRenames } from '../remember-secrets.js';
import type { Session } from '../session.js';

const MOST_NAMED = 5;

/** Places the steps' code in memory, for a decision about the first of them. */
export async function placeEdits(session: Session, { steps }: EffectOf<'place-edits'>): Promise<Result> {
  const { start, executed } = activeStage(session.run.round);
  const fromRoot = executed.length > 0 ? await session.observer.changedSince(start) : [];
  const changed = fromRoot.map((path) => fromWorkdir(session.run, path));
  const wanted = unwrittenSteps(session.run, changed).filter(({ number }) => steps.includes(number));
  const { read, placements, mismatches } = placeRunEdits(session.snapshots(), session.run, wanted);
  const placed = placements.map(({ step, files, command, complete, replacesWhole, sentences }, index) => ({
    step,
    files,
    sentences,
    command,
    isComplete: complete,
    hasMismatch: mismatches.some((mismatch) => mismatch.step === step),
    isThereAlready: index === 0 && files.some((file) => onlyRepeats(file, read)),
    replacesWhole,
  }));
  return { placedSteps: placed };
}

/** An append or an insertion fits a second time. All that it would bring is then lines that the file has. */
function onlyRepeats({ path, text }: PlacedFile, read: ReadFile): boolean {
  const [now, then] = [read(path), text].map((whole) => new Set(whole?.split('\n').map((line) => line.trim())).add(''));
  return text !== null && now?.size === then?.size && [...(then ?? [])].every((line) => now?.has(line));
}

/** Saves the one message for the architect about all that does not fit. */
export async function refuseEdits(session: Session): Promise<Result> {
  const { read, mismatches, unseen } = placeRunEdits(session.snapshots(), session.run);
  const masker = createMasker(session.repository);
  const { settings, round } = session.run;
  // A file that is not there yet may be an ignored one that the plan renames.
  const mayBeRenamed = (path: string) => round.start.unseen !== undefined && read(path) === null;
  const quote = async (text: string, path: string) =>
    mayBeRenamed(path) ? null : masker.quote(text, posix.join(settings.workdir, path));
  const refusal = await describeMismatches(
    mismatches,
    { text: masker.text, quote },
    activeStage(round).executed.at(-1)?.command,
  );
  const current =
    unseen.length > 0 ? await (await import('../shown/send-current.js')).sendCurrentText(session.root, unseen) : '';
  await saveStateFile(session.root, MESSAGES.refusal, refusal + current);
  await session.record({ type: 'edits-refused', steps: [...new Set(mismatches.map(({ step }) => step))] });
  const named = mismatches
    .slice(0, MOST_NAMED)
    .map(({ step, path, message }): Notice => ({ kind: 'edit-mismatch', step, path, message }));
  return { notices: [{ kind: 'edits-refused', count: mismatches.length }, ...(await mapTexts(named, masker.text))] };
}

/** The log names the batch before a file is touched, so that after a kill it is finished and not written twice. */
export async function writeEdits(session: Session, { placed }: EffectOf<'write-edits'>): Promise<Result> {
  const { step, files, isComplete, sentences, command } = placed;
  const fromRoot = (path: string) => posix.join(session.run.settings.workdir, path);
  const writes = files.map(({ path, text, renamedFrom }) => ({
    path: fromRoot(path),
    text,
    renamedFrom: renamedFrom && fromRoot(renamedFrom),
  }));
  await rememberRenames(session.root, writes);
  const batch = writes.length > 0 ? await prepareWrites(session.snapshots(), writes) : null;
  const paths = files.map(({ path }) => path);
  await session.record({
    type: 'edits-started',
    step,
    batch,
    paths,
    isComplete,
    sentences,
    ...(command && { command }),
  });
  await finishEdits(session, { step, batch });
  const wrote = files.filter(({ text }) => text !== null).map(({ path }) => path);
  const removed = files.filter(({ text }) => text === null).map(({ path }) => path);
  return { notices: files.length > 0 ? [{ kind: 'edits-written', step, wrote, removed }] : [] };
}

export async function finishEdits(
  session: Session,
  { step, batch }: Omit<EffectOf<'finish-edits'>, 'type'>,
): Promise<Result> {
  if (batch !== null) {
    session.observer.forgetFiles();
    try {
      await commitWrites(session.snapshots(), batch);
    } catch (error) {
      await session.record({ type: 'edits-ended', step, after: null });
      throw error;
    }
  }
  await session.record({ type: 'edits-ended', step, after: await session.observer.look() });
  return {};
}
