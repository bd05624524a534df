import type { Notice } from '../run/notices/notice.js';
import { archivePath } from '../run/store/archive.js';
import { makeStateFolder, statePath } from '../run/store/state-directory.js';
import { isDamage } from '../workspace/failures.js';
import { KEPT_SUFFIX, listReplaced, type Replaced, rescueFiles } from '../workspace/gate/rescue.js';
import { listUnrecordedDiscards } from '../workspace/restore/redo-plan.js';
import { writePatch } from '../workspace/snapshots/diff.js';
import { FILES } from '../workspace/state-files.js';
import type { Session } from './session.js';

const KEPT_FOLDER = `${FILES.rounds}/kept`;

/**
 * `undo --redo` ends with the run, so what it could still bring back goes to the archive as patches, and all that
 * planrelay replaced and that exists nowhere else as plain files. Says where. If this throws, the run must stay open.
 */
export async function keepUndoneWork(session: Session): Promise<Notice[]> {
  const { id, discarded } = session.run;
  const workspace = session.snapshots();
  const archive = archivePath(id);
  const notices: Notice[] = [];
  for (const [index, { from, to }] of discarded.entries()) {
    const name = `${FILES.rounds}/undone-${index + 1}.patch`;
    const patch = async (): Promise<Notice[]> => {
      if (from === to) return [];
      await writePatch(workspace, to, from, statePath(session.root, name), { binary: true });
      return [{ kind: 'undone-patch-kept', patch: `${archive}/${name}` }];
    };
    notices.push(...(await patch().catch(unlessDamaged('patch'))));
  }
  const older = await listUnrecordedDiscards(workspace, discarded).catch((error: unknown) => {
    notices.push(...unlessDamaged('discarded')(error));
    return [];
  });
  return [...notices, ...(await keepReplacedFiles(session, archive, older))];
}

/** Needs no log, so it also serves a run whose log is damaged. `archive` is where the run is about to go. */
export function keepReplacedFiles(session: Session, archive: string, older: Replaced[] = []): Promise<Notice[]> {
  const keep = async (): Promise<Notice[]> => {
    const replaced = [...older, ...(await listReplaced(session.snapshots()))];
    if (replaced.length === 0) return [];
    await makeStateFolder(session.root, FILES.rounds);
    const paths = await rescueFiles(session.snapshots(), replaced, {
      folder: statePath(session.root, KEPT_FOLDER),
      firstCommit: session.state?.origin?.head.commit ?? null,
    });
    if (paths.length === 0) return [];
    return [{ kind: 'replaced-files-kept', folder: `${archive}/${KEPT_FOLDER}`, suffix: KEPT_SUFFIX, paths }];
  };
  return keep().catch(unlessDamaged('replaced'));
}

/** Ending the run is the way out of damaged snapshots, so only damage may not stop it. Ctrl-C and a full disk do. */
function unlessDamaged(what: Extract<Notice, { kind: 'not-kept' }>['what']): (error: unknown) => Notice[] {
  return (error) => {
    if (!isDamage(error)) throw error;
    return [{ kind: 'not-kept', what, cause: error.message }];
  };
}
