import type { SimpleCommand } from '../shell/command-line.js';
import { hasOption, operandsOf, unwrap } from '../shell/invocation.js';
import type { Evidence } from './evidence.js';
import { doubt, fail, type Objection, quote } from './objection.js';

/** With these, git sees new files too, or is asked about something other than the working tree's files. */
const SEES_ENOUGH = ['--untracked', '--no-index', '--cached', '--staged'];
const REVISION = /^(?:HEAD.*|@.*|origin\/.+|main|master|[0-9a-f]{7,40})$/;
const RANGE = /\w\.\.\.?\w/;
const UP_TO_WILDCARD = /^.*[*?\]]/;

/** The work's files that git does not track yet, and what `git diff --check` would say of them. */
export type NewFiles = { untracked: string[]; flaws: { path: string; message: string }[] };

/** `git grep` and `git diff` look only at files that git tracks. */
export function skipsNewFiles({ words }: SimpleCommand): boolean {
  const { program, args } = unwrap(words);
  const isGrepOrDiff = program === 'git' && (args[0] === 'grep' || args[0] === 'diff');
  return (
    isGrepOrDiff && !hasOption(args, ...SEES_ENOUGH) && !(args[0] === 'diff' && args.some((arg) => RANGE.test(arg)))
  );
}

/** "No match" and "no changes" say nothing of the work's new files, if git never looked at them. */
export function findOverlookedFiles(evidence: Evidence, { untracked, flaws }: NewFiles): Objection[] {
  for (const command of evidence.commands.filter(skipsNewFiles)) {
    const [subcommand, ...args] = unwrap(command.words).args;
    const isGrep = subcommand === 'grep';
    const paths = pathsOf(args, isGrep);
    const isCovered = (path: string) => paths.length === 0 || paths.some((named) => mayCover(named, path));
    const flaw = hasOption(args, '--check') ? flaws.find(({ path }) => isCovered(path)) : undefined;
    if (flaw) return fail(`\`git diff --check\` skips a new file, in which it would report ${quote(flaw.message)}`);
    if (!(isGrep ? foundNothing(command, evidence) : showsNoChange(args, evidence))) continue;
    const file = untracked.find(isCovered);
    const advice = isGrep ? 'add --untracked' : 'use `git status`';
    if (file) return doubt(`\`git ${subcommand}\` does not see the new file ${quote(file)}; ${advice}`);
  }
  return [];
}

function foundNothing(search: SimpleCommand, { failures }: Evidence): boolean {
  return failures.some(({ command, inverted }) => command === search && !inverted);
}

function showsNoChange(args: string[], { claims, exitCode, stdout }: Evidence): boolean {
  if (hasOption(args, '--check')) return false;
  const isAsked = claims.some(({ kind }) => kind === 'no-changes' || kind === 'no-output' || kind === 'matches');
  return (isAsked && stdout.trim() === '') || (exitCode === 0 && hasOption(args, '--exit-code', '--quiet'));
}

/** Paths that exclude files, and revisions, narrow nothing down here. */
function pathsOf(args: string[], isGrep: boolean): string[] {
  const named = args.includes('--')
    ? args.slice(args.indexOf('--') + 1)
    : operandsOf(args)
        .slice(isGrep ? 1 : 0)
        .filter((word) => !REVISION.test(word));
  return named.filter((path) => !path.startsWith(':'));
}

/** The command may have changed folder, so a path counts wherever it fits. */
function mayCover(named: string, file: string): boolean {
  const path = named.replace(/^(?:\.\.?(?:\/|$))+|\/$/g, '');
  if (path === '' || path.includes('$')) return true;
  const ending = path.replace(UP_TO_WILDCARD, '');
  return ending === path ? `/${file}/`.includes(`/${path}/`) : file.endsWith(ending);
}
