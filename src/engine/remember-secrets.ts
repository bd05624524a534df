import { saveStateFile } from '../run/store/state-directory.js';
import type { FolderState } from '../run/stored-values.js';
import { quotePath, within } from '../workspace/git/paths.js';
import { listGit, tryGit } from '../workspace/git/run-git.js';
import { learnValues } from '../workspace/secrets/learn-values.js';
import { type Memory, readMemory } from '../workspace/secrets/memory.js';
import { digestOfContent, wasIgnoredIn } from '../workspace/secrets/private-files.js';
import { readPrivateFiles } from '../workspace/secrets/private-text.js';
import { readSecretFiles, type SecretFile } from '../workspace/secrets/read-secret-files.js';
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
export async function rememberSecrets(session: Session, memory: Memory, start: FolderState): Promise<void> {
  const { root } = session;
  const planned = Object.keys(start.unseen ?? {}).filter(within(memory.ignored));
  const known = new Set(memory.contents.map(({ path }) => path));
  const files = readPrivateFiles(root, [...planned, ...memory.ignored]).filter(({ path }) => !known.has(path));
  const own = await withoutTwins(session, files, start.tree);
  await saveMemory(root, {
    values: learnValues(readSecretFiles(root), process.env, memory.values).fingerprints,
    ignored: memory.ignored,
    contents: [...memory.contents, ...own.map(({ path, text }) => ({ path, digest: digestOfContent(text) }))],
  });
}

/** An ignored file may itself be a copy of one of the project's, as `.env` is of `.env.example`. */
async function withoutTwins(session: Session, files: SecretFile[], tree: string): Promise<SecretFile[]> {
  if (files.length === 0) return [];
  const open = new Set(Array.from((await listTree(session.snapshots(), tree)).values(), ({ id }) => id));
  const paths = files.map(({ path }) => `${quotePath(path)}\n`).join('');
  const ids = (await tryGit({ cwd: session.root }, ['hash-object', '--stdin-paths'], paths)).stdout
    .toString()
    .split('\n');
  return files.filter((_, at) => !open.has(ids[at] ?? ''));
}

/** A file that was ignored is not quoted under its new name either. */
export async function rememberRenames(root: string, writes: { path: string; renamedFrom?: string | undefined }[]) {
  const memory = readMemory(root);
  const wasIgnored = wasIgnoredIn(memory);
  const moved = writes.filter(({ renamedFrom }) => renamedFrom && wasIgnored(renamedFrom)).map(({ path }) => path);
  if (moved.length > 0) await saveMemory(root, { ...memory, ignored: [...memory.ignored, ...moved] });
}

function saveMemory(root: string, memory: Memory): Promise<string> {
  return saveStateFile(root, SECRETS_MEMORY, JSON.stringify(memory));
}
