import { saveStateFile } from '../run/store/state-directory.js';
import type { FolderState } from '../run/stored-values.js';
import { listGit } from '../workspace/git/run-git.js';
import { learnValues } from '../workspace/secrets/learn-values.js';
import { type Memory, readMemory } from '../workspace/secrets/memory.js';
import { digestContents, wasIgnoredIn } from '../workspace/secrets/private-files.js';
import { readSecretFiles } from '../workspace/secrets/read-secret-files.js';
import { changedPaths } from '../workspace/snapshots/diff.js';
import { ignoredAmong, isIgnoreFile, listIgnored } from '../workspace/snapshots/ignore-rules.js';
import { listTree } from '../workspace/snapshots/tree.js';
import { SECRETS_MEMORY } from '../workspace/state-files.js';
import type { Session } from './session.js';

/** What git ignores as a run begins. For work that is done already, also what it ignored at `base`. */
export async function listIgnoredAtStart(session: Session, base: string | undefined): Promise<string[]> {
  const context = { cwd: session.root };
  const ignored = await listIgnored(context);
  if (base === undefined) return ignored;
  const workspace = session.snapshots();
  const { tree } = await session.observer.look();
  if (!(await changedPaths(workspace, base, tree)).some(isIgnoreFile)) return ignored;
  const untracked = await listGit(context, ['ls-files', '-z', '--others', '--exclude-standard']);
  return [...ignored, ...(await ignoredAmong(workspace, await listTree(workspace, base), untracked))];
}

/** Adds the secret values of today to `memory`, and the digests of the ignored files, the planned ones first. */
export async function rememberSecrets(root: string, memory: Memory, { unseen = {} }: FolderState): Promise<void> {
  const wasIgnored = wasIgnoredIn(root, memory);
  const candidates = new Set([...Object.keys(unseen).filter((file) => wasIgnored(file)), ...memory.ignored]);
  for (const { path } of memory.contents) candidates.delete(path);
  await saveMemory(root, {
    values: learnValues(readSecretFiles(root), process.env, memory.values).fingerprints,
    ignored: memory.ignored,
    contents: [...memory.contents, ...digestContents(root, [...candidates])],
  });
}

/** A file that was ignored is not quoted under its new name either. */
export async function rememberRenames(root: string, writes: { path: string; renamedFrom?: string | undefined }[]) {
  const memory = readMemory(root);
  const wasIgnored = wasIgnoredIn(root, memory);
  const moved = writes.filter(({ renamedFrom }) => renamedFrom && wasIgnored(renamedFrom)).map(({ path }) => path);
  if (moved.length > 0) await saveMemory(root, { ...memory, ignored: [...memory.ignored, ...moved] });
}

function saveMemory(root: string, memory: Memory): Promise<string> {
  return saveStateFile(root, SECRETS_MEMORY, JSON.stringify(memory));
}
