import { basename } from 'node:path';
import { withoutSlash } from '../git/paths.js';
import { type GitContext, gitFailure, joinRecords, listGit, splitRecords, tryGit } from '../git/run-git.js';
import type { Workspace } from '../workspace.js';
import { checkOut, type TreeEntry } from './tree.js';

/** An ignored path, the file that ignores it, and the line of that file. */
type IgnoreMatch = { path: string; file: string; rule: string };

const FIELDS_PER_MATCH = 4;
const NONE_IGNORED = 1;

/** The ignored files that are not in the index. A folder that a rule ignores as a whole stands for its files. */
export async function listIgnored(context: GitContext): Promise<string[]> {
  const args = ['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory'];
  const paths = await listGit(context, args);
  // git also names a folder that merely holds only ignored files, just before them. A new file there is not ignored.
  return paths.filter((path, at) => !(path.endsWith('/') && paths[at + 1]?.startsWith(path))).map(withoutSlash);
}

/** Those of `paths` that a rule ignores, tracked or not. None may lie under a link. */
export async function matchIgnoreRules(context: GitContext, paths: string[]): Promise<IgnoreMatch[]> {
  if (paths.length === 0) return [];
  // `./` keeps a leading colon from being read as pathspec magic; this command refuses `:(literal)`.
  const input = joinRecords(paths.map((path) => `./${path}`));
  const args = ['check-ignore', '--no-index', '--verbose', '--non-matching', '-z', '--stdin'];
  const result = await tryGit(context, args, input);
  if (result.exitCode !== 0 && result.exitCode !== NONE_IGNORED) throw gitFailure(args, result);
  const fields = splitRecords(result.stdout);
  return paths.flatMap((path, at) => {
    const [file = '', , rule = ''] = fields.slice(at * FIELDS_PER_MATCH, (at + 1) * FIELDS_PER_MATCH);
    return rule === '' || rule.startsWith('!') ? [] : [{ path, file, rule }];
  });
}

/** Those of `paths` that would be ignored if the project's `.gitignore` files were the ones among `files`. */
export async function ignoredAmong(
  workspace: Workspace,
  files: Map<string, TreeEntry>,
  paths: string[],
): Promise<string[]> {
  if (paths.length === 0) return [];
  const folder = await checkOut(
    workspace,
    [...files].filter(([path]) => isIgnoreFile(path)),
  );
  const context = { cwd: folder, env: { GIT_DIR: workspace.repository.gitDirectory, GIT_WORK_TREE: folder } };
  return (await matchIgnoreRules(context, paths)).map(({ path }) => path);
}

export function isIgnoreFile(path: string): boolean {
  return basename(path) === '.gitignore';
}
