import { join } from 'node:path';
import { within, withoutSlash } from '../git/paths.js';
import { literalPathspecs } from '../git/pathspecs.js';
import { type GitContext, gitFailure, listGit, splitRecords, tryGit } from '../git/run-git.js';
import { isWorkingPath } from '../git/stored-values.js';
import { inspectFiles, isHuge, pathsOfKind, type WorkingFile } from '../git/working-files.js';
import type { Workspace } from '../workspace.js';
import { MODES, parseChanges } from './tree.js';

/** How the working directory differs from an index. */
type Scan = {
  /** New or written to, whether or not the content differs. */
  updated: string[];
  /** Those of them that are new. */
  added: string[];
  removed: string[];
  /** The outermost folders of which the index has no file. */
  bareFolders: string[];
  unseen: { path: string; reason: UnseenReason }[];
};

export type UnseenReason = 'unreadable' | 'huge' | 'repository without a commit';

const CLOSED_FOLDER_WARNING = /^warning: could not open directory '(.+)\/': /gm;

/** Compares the working directory with the index of `context`, reading no file whose times are unchanged. */
export async function scanFiles(workspace: Workspace, context: GitContext): Promise<Scan> {
  const isExcluded = within(workspace.exclude);
  const belongs = (path: string) => isWorkingPath(path) && !isExcluded(path);
  const inspect = (paths: string[]) =>
    inspectFiles(workspace.repository.root, new Set(paths.map(withoutSlash).filter(belongs)));
  // Asked for the outermost paths, git also names empty folders. Only new folders then need a closer look.
  const [modified, outermost] = await Promise.all([listModified(context), listUntracked(context, ['--directory'])]);
  const known = inspect(modified.files);
  const isFolder = (path: string) => path.endsWith('/');
  const newFolders = outermost.paths.filter(isFolder).map(withoutSlash).filter(belongs);
  const bareFolders = [...newFolders, ...pathsOfKind(known, 'folder')];
  const inner = await listUntrackedIn(context, bareFolders);
  const fresh = inspect([
    ...outermost.paths.filter((path) => !isFolder(path)),
    ...inner.paths,
    ...modified.repositories,
  ]);
  const closed = new Set([...outermost.closed, ...inner.closed]);

  const scan: Scan = {
    updated: pathsOfKind(known, 'file', 'link'),
    added: [],
    removed: pathsOfKind(known, 'absent', 'special', 'folder'),
    bareFolders,
    unseen: [...pathsOfKind(known, 'unreadable'), ...closed].map((path) => ({ path, reason: 'unreadable' })),
  };
  for (const file of fresh) {
    const reason = await whyUnseen(workspace, file);
    if (reason) scan.unseen.push({ path: file.path, reason });
    else if (file.kind === 'absent' || file.kind === 'special') scan.removed.push(file.path);
    else scan.added.push(file.path);
  }
  return { ...scan, updated: [...scan.updated, ...scan.added] };
}

async function listModified(context: GitContext) {
  const records = await listGit(context, ['diff-files', '-z', '--raw', '--ignore-submodules=dirty']);
  const modified: Record<'files' | 'repositories', string[]> = { files: [], repositories: [] };
  for (const [path, { mode }] of parseChanges(records)) {
    modified[mode === MODES.repository ? 'repositories' : 'files'].push(path);
  }
  return modified;
}

async function listUntrackedIn(context: GitContext, folders: string[]) {
  if (folders.length === 0) return { paths: [], closed: [] };
  return listUntracked(context, literalPathspecs(folders));
}

async function listUntracked(context: GitContext, options: string[]) {
  const args = ['ls-files', '-z', '--others', '--exclude-standard', ...options];
  const result = await tryGit(context, args);
  if (result.exitCode !== 0) throw gitFailure(args, result);
  const closed = [...result.stderr.matchAll(CLOSED_FOLDER_WARNING)].flatMap(([, folder]) => folder ?? []);
  return { paths: splitRecords(result.stdout), closed };
}

async function whyUnseen({ repository }: Workspace, file: WorkingFile): Promise<UnseenReason | undefined> {
  if (file.kind === 'unreadable') return 'unreadable';
  if (isHuge(file)) return 'huge';
  if (file.kind !== 'folder') return undefined;
  // The only folders that git reports are repositories, and a tree holds one as the id of its commit.
  const nested = { cwd: repository.root, env: { GIT_DIR: join(repository.root, file.path, '.git') } };
  const { exitCode } = await tryGit(nested, ['rev-parse', '--verify', '--quiet', 'HEAD']);
  return exitCode === 0 ? undefined : 'repository without a commit';
}
