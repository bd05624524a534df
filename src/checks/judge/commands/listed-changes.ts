import type { ClaimOf } from '../../expectations/claim.js';
import { hasOption, unwrap } from '../../shell/invocation.js';
import type { Evidence } from '../evidence.js';
import { doubt, type Objection, quote } from '../objection.js';

const LISTS_CHANGES = ['diff', 'diff-tree', 'diff-index', 'show', 'log'];
/** How git names a changed file in a patch, and under `--name-status`, `--numstat` and `--stat`. */
const CHANGE_LINES = [
  /^diff --git "?\w\/(.+?)"? "?\w\/(.+?)"?$/,
  /^[A-Z]\d*\t([^\t]+)(?:\t(.+))?$/,
  /^[\d-]+\t[\d-]+\t(.+)$/,
  /^ (\S.{0,500}?) +\| +(?:\d+(?: [+-]*)?|Bin\b.*)$/,
];
/** Under `--name-only`. A commit's header has spaces, and no extension at its end. */
const PATH_LINE = /^(\S+|\S.*\.[a-z]\w*)$/;

/** The short and the long form of `git status`. */
const STATUS_LINE = /^(?:[ MADRCTU?]{2} |\t(?:[a-z ]+: +)?)(.+)$/;

/** Earlier steps leave changes of their own, so another file in the list is for a reader. */
export function judgeOnlyChanged({ paths }: ClaimOf<'only-changed'>, evidence: Evidence): Objection[] {
  const { program, args } = unwrap(evidence.commands[0]?.words ?? []);
  const isStatus = program === 'git' && args[0] === 'status';
  if (evidence.commands.length > 1 || evidence.truncated) return doubt('the output may not list every change');
  const listed = isStatus
    ? evidence.stdout.split('\n').flatMap((line) => STATUS_LINE.exec(line)?.[1] ?? [])
    : findListedChanges(evidence);
  const isSame = (change: string, path: string) => change === path || change.endsWith(`/${path}`);
  const other = listed.find((change) => !paths.some((path) => isSame(change, path)));
  if (other !== undefined) return doubt(`git also lists ${quote(other)} as changed`);
  const unlisted = paths.find((path) => !listed.some((change) => isSame(change, path)));
  return unlisted === undefined ? [] : doubt(`git does not list ${quote(unlisted)} as changed`);
}

/** The files that `git diff` and its kin list in the output, from the repository root. */
export function findListedChanges({ commands, stdout }: Evidence): string[] {
  const listers = commands
    .map(({ words }) => unwrap(words))
    .filter(({ program, args }) => program === 'git' && LISTS_CHANGES.includes(args[0] ?? ''));
  if (listers.length === 0) return [];
  const patterns = listers.some(({ args }) => hasOption(args, '--name-only')) ? [PATH_LINE] : CHANGE_LINES;
  return stdout
    .split('\n')
    .flatMap((line) => patterns.flatMap((pattern) => pattern.exec(line)?.slice(1) ?? []))
    .filter(Boolean);
}
