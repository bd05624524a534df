import { within } from '../git/paths.js';
import { literalPathspecs } from '../git/pathspecs.js';
import type { Repository } from '../git/repository.js';
import { joinRecords, listGit, runGit } from '../git/run-git.js';
import {
  inOwnObjects,
  inSnapshots,
  makeScratchFolder,
  scratchPath,
  type Workspace,
  withWorkspace,
} from '../workspace.js';

/** A file of a tree. `id` names its content, or the commit of a nested repository. */
export type TreeEntry = { mode: string; id: string };

/** A path and what it has become. */
type TreeChange = [string, TreeEntry & { isFolder: boolean }];

export const MODES = {
  file: '100644',
  executable: '100755',
  link: '120000',
  repository: '160000',
  folder: '040000',
  absent: '000000',
} as const;

const SPACES = / +/;

/** Trees never change, so one call asks git nothing about them twice. Each call finds its repository anew. */
const answers = new WeakMap<Repository, Map<string, Promise<string[]>>>();

function askAboutTrees(workspace: Workspace, args: string[]): Promise<string[]> {
  const known = answers.get(workspace.repository) ?? new Map<string, Promise<string[]>>();
  const question = args.join('\0');
  const answer = known.get(question) ?? withWorkspace(workspace, () => listGit(inSnapshots(workspace), args));
  answers.set(workspace.repository, known.set(question, answer));
  return answer;
}

/** Each file and folder that differs between two trees, with what it is in `to`. */
export async function compareTrees(workspace: Workspace, from: string, to: string): Promise<TreeChange[]> {
  return parseChanges(await askAboutTrees(workspace, ['diff-tree', '-r', '-t', '-z', from, to, '--']));
}

/** The files of a tree that are at or under `paths`, and perhaps others. The root is the empty path. */
export function listFilesUnder(workspace: Workspace, tree: string, paths: string[]): Promise<string[]> {
  const pathspecs = paths.includes('') ? [] : literalPathspecs(paths);
  return askAboutTrees(workspace, ['ls-tree', '-r', '-z', '--name-only', tree, ...pathspecs]);
}

/** Every file of a tree, by path. Sizes, in bytes, come only on request, as git must open each object for them. */
export async function listTree(
  workspace: Workspace,
  tree: string,
  { sizes = false } = {},
): Promise<Map<string, TreeEntry & { size?: number }>> {
  const records = await askAboutTrees(workspace, ['ls-tree', '-r', '-z', ...(sizes ? ['--long'] : []), tree]);
  return new Map(
    records.map((record) => {
      const tab = record.indexOf('\t');
      const [mode = '', , id = '', size] = record.slice(0, tab).split(SPACES);
      return [record.slice(tab + 1), sizes ? { mode, id, size: Number(size) } : { mode, id }];
    }),
  );
}

/** Writes files, with no conversion, into a new scratch folder, and returns it. */
export async function checkOut(workspace: Workspace, entries: [string, TreeEntry][]): Promise<string> {
  const folder = makeScratchFolder(workspace);
  if (entries.length === 0) return folder;
  const env = { GIT_INDEX_FILE: scratchPath(workspace), GIT_WORK_TREE: folder };
  await setEntries(workspace, env, entries);
  await runGit({ ...inSnapshots(workspace, env), cwd: folder }, ['checkout-index', '--all']);
  return folder;
}

/** `onto`, with `paths` (files or folders) as they are in `from`. Those that `from` lacks are removed. */
export function graftTree(
  workspace: Workspace,
  { onto, from, paths }: { onto: string; from: string; paths: string[] },
): Promise<string> {
  return withWorkspace(workspace, async () => {
    const isGrafted = within(paths);
    const changes = onto === from || paths.length === 0 ? [] : await compareTrees(workspace, onto, from);
    const grafted = changes.filter(([path, { isFolder }]) => !isFolder && isGrafted(path));
    return withEntries(workspace, onto, grafted);
  });
}

/** `tree`, with these files put in. One whose mode is `absent` is taken out. */
export async function withEntries(workspace: Workspace, tree: string, entries: [string, TreeEntry][]): Promise<string> {
  if (entries.length === 0) return tree;
  const env = { GIT_INDEX_FILE: scratchPath(workspace) };
  await runGit(inSnapshots(workspace, env), ['read-tree', tree]);
  await setEntries(workspace, env, entries);
  return (await runGit(inOwnObjects(workspace, env), ['write-tree', '--missing-ok'])).trim();
}

/** Reads `--raw -z` output as each path and what it has become. */
export function parseChanges(records: string[]): TreeChange[] {
  const changes: TreeChange[] = [];
  for (let at = 0; at < records.length; at += 2) {
    const [summary = '', path = ''] = records.slice(at, at + 2);
    const [oldMode, mode = '', , id = ''] = summary.split(' ');
    changes.push([path, { mode, id, isFolder: mode === MODES.folder || oldMode === `:${MODES.folder}` }]);
  }
  return changes;
}

/** Puts entries into the index that `env` names. */
async function setEntries(workspace: Workspace, env: Record<string, string>, entries: [string, TreeEntry][]) {
  const records = entries.map(([path, { mode, id }]) => `${mode} ${id}\t${path}`);
  await runGit(inSnapshots(workspace, env), ['update-index', '-z', '--index-info'], joinRecords(records));
}
