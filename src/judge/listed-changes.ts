import { hasOption, unwrap } from '../shell-syntax/invocation.js';
import type { Evidence } from './evidence.js';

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
