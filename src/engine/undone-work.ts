import { FILES } from '../machine/files.js';
import { archivePath } from '../store/archive.js';
import { statePath } from '../store/state-directory.js';
import { writePatch } from '../workspace/snapshots/diff.js';
import type { Session } from './session.js';

/** `undo --redo` ends with the run, so what it could still bring back goes to the archive as patches. Says where. */
export async function keepUndoneWork(session: Session): Promise<string[]> {
  const { id, discarded } = session.run;
  const notices: string[] = [];
  for (const [index, { from, to }] of discarded.entries()) {
    const name = `${FILES.rounds}/undone-${index + 1}.patch`;
    await writePatch(session.snapshots(), to, from, statePath(session.root, name), { binary: true });
    notices.push(`To bring back what an undo discarded: git apply ${archivePath(id)}/${name}`);
  }
  return notices;
}
