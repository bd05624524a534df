import { failedSteps, isVerified, nameOf } from '../../machine/progress.js';
import type { Round } from '../../machine/state.js';
import { archivePath } from '../../store/archive.js';
import { listPaths } from '../../text/list-paths.js';
import { changedPaths } from '../../workspace/snapshots/diff.js';
import { takeSnapshot } from '../../workspace/snapshots/snapshot.js';
import { invocationOf, type Outcome } from '../report.js';
import type { Session } from '../session.js';
import { keepUndoneWork } from '../undone-work.js';
import type { Message } from './message.js';
import { refuse } from './refusal.js';
import { saveReply } from './start-round.js';

type Review = NonNullable<Round['review']>;

/** Ends the run on an ACCEPT, unless that verdict was given on other files than these, or over a failure. */
export async function accept(session: Session, message: Message, review: Review, force: boolean): Promise<Outcome> {
  const { id, round } = session.run;
  const store = session.snapshots(message.file);
  const edited = await changedPaths(store, review.tree, await takeSnapshot(store));
  const failed = [...new Set([...review.failed, ...failedSteps(round)])].map((step) => nameOf({ step }));
  const invocation = invocationOf(session.options);
  if (!force && edited.length > 0) {
    const command = `${invocation} review`;
    const notice = `ACCEPT is refused: these files changed after the review: ${listPaths(edited)}. The person may overrule that with --force.`;
    return refuse(notice, `build a new review for the architect: ${command}`, command);
  }
  if (!force && failed.length > 0) {
    const notice = `ACCEPT is refused: ${failed.join(' and ')} failed.`;
    return refuse(
      notice,
      'ask the architect for a fix plan or, to accept the failure, load the verdict again with --force',
    );
  }
  await saveReply(session, message);
  const undone = await keepUndoneWork(session);
  await session.record({
    type: 'run-ended',
    how: 'accepted',
    message: message.digest,
    forced: edited.length + failed.length > 0,
  });
  const caveat = isVerified(round) ? [] : ['Not every check of the plan passed: see the review.'];
  return { notices: [`ACCEPT. The run is archived in ${archivePath(id)}.`, ...caveat, ...undone] };
}
