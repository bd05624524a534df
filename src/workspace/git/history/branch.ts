import { PlanrelayError } from '../../../errors.js';
import { type Repository, resolveRevision, resolveTree } from '../repository.js';
import { listGit, runGit, tryGit } from '../run-git.js';

const FETCH_HISTORY =
  'Fetch the history with `git fetch --unshallow origin "+refs/heads/*:refs/remotes/origin/*"`, and name the base as in origin/main. In GitHub Actions, give actions/checkout `fetch-depth: 0`.';

/** The commit at which HEAD left `revision`. */
export async function findMergeBase({ root }: Repository, revision: string): Promise<string> {
  const git = async (...args: string[]) => (await tryGit({ cwd: root }, args)).stdout.trim();
  const isShallow = (await git('rev-parse', '--is-shallow-repository')) === 'true';
  const id = await resolveRevision(root, revision);
  if (id === null) {
    const hint = isShallow ? FETCH_HISTORY : await suggestRevision(root, revision);
    throw new PlanrelayError('USAGE', `git knows no revision named "${revision}".`, { hint });
  }
  // Where a shallow history is cut off, a commit seems to have no parent, and a later merge base may lie behind it.
  if (isShallow && (await git('rev-list', '--max-parents=0', `${id}...HEAD`, '--')) !== '') {
    const message = `This clone is shallow, and lacks the commits back to the merge base with "${revision}".`;
    throw new PlanrelayError('USAGE', message, { hint: FETCH_HISTORY });
  }
  const base = await git('merge-base', id, 'HEAD');
  if (base) return base;
  throw new PlanrelayError('USAGE', `HEAD and "${revision}" have no commit in common.`, {
    hint: 'Name the branch that this one was started from.',
  });
}

async function suggestRevision(root: string, revision: string): Promise<string> {
  if (await resolveRevision(root, `origin/${revision}`)) return `Give origin/${revision}.`;
  return 'Name a branch, a tag or a commit, such as main or HEAD~1, and fetch it first if this clone lacks it.';
}

/** The messages of the commits since `base`, oldest first, without those of merges. */
export async function readMessagesSince({ root }: Repository, base: string): Promise<string[]> {
  const args = ['log', '--no-show-signature', '--no-merges', '--reverse', '--encoding=UTF-8', '-z', '--format=%B'];
  return (await listGit({ cwd: root }, [...args, `${base}..HEAD`, '--'])).map((message) => message.trim());
}

/** Whether any file, committed or not, may differ from `base`. */
export async function hasWorkSince(repository: Repository, base: string): Promise<boolean> {
  if ((await resolveTree(repository, base)) !== (await resolveTree(repository))) return true;
  return (await runGit({ cwd: repository.root }, ['status', '--porcelain', '--untracked-files=normal'])) !== '';
}

/** The path that a file had in a commit, as git follows renames. */
export async function findPathAt({ root }: Repository, commit: string, file: string): Promise<string> {
  const args = ['diff-index', '--cached', '--find-renames', '--diff-filter=R', '--name-status', '-z', commit, '--'];
  const fields = await listGit({ cwd: root }, args);
  // Each rename is its status, the old path and the new one.
  return fields.find((_, at) => at % 3 === 1 && fields[at + 1] === file) ?? file;
}

/** The text that a file had in a commit, through any links. `undefined` if it was not there. */
export async function readFileAt({ root }: Repository, commit: string, file: string): Promise<string | undefined> {
  const args = ['cat-file', '--batch=%(objecttype)', '--follow-symlinks'];
  const output = await runGit({ cwd: root }, args, `${commit}:${file}\n`);
  return output.startsWith('blob\n') ? output.slice('blob\n'.length, -1) : undefined;
}
