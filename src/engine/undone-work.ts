import { archivePath } from '../run/store/archive.js';
import { makeStateFolder, statePath } from '../run/store/state-directory.js';
import { listPaths } from '../text/paths/list-paths.js';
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
export async function keepUndoneWork(session: Session): Promise<string[]> {
  const { id, discarded } = session.run;
  const workspace = session.snapshots();
  const archive = archivePath(id);
  const notices: string[] = [];
  for (const [index, { from, to }] of discarded.entries()) {
    const name = `${FILES.rounds}/undone-${index + 1}.patch`;
    const patch = async () => {
      if (from === to) return [];
      await writePatch(workspace, to, from, statePath(session.root, name), { binary: true });
      return [`To bring back what an undo discarded: git apply ${archive}/${name}`];
    };
    notices.push(...(await patch().catch(unlessDamaged('What an undo discarded could not be saved as a patch'))));
  }
  const older = await listUnrecordedDiscards(workspace, discarded).catch((error: unknown) => {
    notices.push(...unlessDamaged('What an undo discarded could not be read')(error));
    return [];
  });
  return [...notices, ...(await keepReplacedFiles(session, archive, older))];
}

/** Needs no log, so it also serves a run whose log is damaged. `archive` is where the run is about to go. */
export function keepReplacedFiles(session: Session, archive: string, older: Replaced[] = []): Promise<string[]> {
  const keep = async () => {
    const replaced = [...older, ...(await listReplaced(session.snapshots()))];
    if (replaced.length === 0) return [];
    await makeStateFolder(session.root, FILES.rounds);
    const paths = await rescueFiles(session.snapshots(), replaced, {
      folder: statePath(session.root, KEPT_FOLDER),
      firstCommit: session.state?.origin?.head.commit ?? null,
    });
    if (paths.length === 0) return [];
    const where = `${archive}/${KEPT_FOLDER}/, with ${KEPT_SUFFIX} added to each name`;
    return [`What planrelay overwrote or removed, and exists nowhere else, is in ${where}: ${listPaths(paths)}`];
  };
  return keep().catch(unlessDamaged('The files that planrelay overwrote or removed could not be saved'));
}

/** Ending the run is the way out of damaged snapshots, so only damage may not stop it. Ctrl-C and a full disk do. */
function unlessDamaged(consequence: string): (error: unknown) => string[] {
  return (error) => {
    if (!isDamage(error)) throw error;
    return [`${consequence}. ${error.message}`];
  };
}
