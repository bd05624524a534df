import type { SimpleCommand } from '../shell/command-line.js';
import { hasOption, unwrap } from '../shell/invocation.js';

/** What a `grep` or `rg` looks for, and where. `texts` is absent unless every alternative of the pattern is plain text. */
export type Search = { texts?: string[]; hasAlternatives: boolean; paths: string[]; args: string[] };

const GIVES_PATTERN = ['-e', '--regexp'];
const TAKES_VALUE = [
  '-A',
  '-B',
  '-C',
  '-m',
  '-f',
  '-g',
  '-t',
  '-T',
  '--glob',
  '--type',
  '--include',
  '--exclude',
  '--exclude-dir',
];
const ALTERNATIVE = /\\?\|/;
const PATTERN_SYNTAX = /[\\^$*+?()[\]{}]/;

export function readSearch({ words }: SimpleCommand): Search {
  const { program, args: all } = unwrap(words);
  const args = program === 'git' ? all.slice(1) : all;
  const follows = (options: string[], index: number) => options.includes(args[index - 1] ?? '');
  const given = args.filter((_, index) => follows(GIVES_PATTERN, index));
  const operands = args.filter(
    (arg, index) => !arg.startsWith('-') && !follows([...GIVES_PATTERN, ...TAKES_VALUE], index),
  );
  const patterns = given.length > 0 ? given : operands.splice(0, 1);
  const isFixed = hasOption(args, '-F', '--fixed-strings');
  const texts = isFixed ? patterns : patterns.flatMap((pattern) => pattern.split(ALTERNATIVE));
  const isPlain = texts.length > 0 && texts.every((text) => text !== '' && (isFixed || !PATTERN_SYNTAX.test(text)));
  return { ...(isPlain && { texts }), hasAlternatives: texts.length > 1, paths: operands, args };
}

/** How often the pattern is in the lines that the search printed, if that can be told. */
export function countOccurrences({ texts, paths, args }: Search, lines: string[]): number | undefined {
  if (hasOption(args, '-o', '--only-matching')) return lines.length;
  if (!texts || hasOption(args, '-v', '-l', '-w')) return undefined;
  const fold = (text: string) => (hasOption(args, '-i', '--ignore-case') ? text.toLowerCase() : text);
  const counts = lines.map((line) => {
    const namesFile = paths.some((path) => line.startsWith(path)) && line.includes(':');
    const content = fold(namesFile ? line.slice(line.indexOf(':') + 1) : line);
    return texts.reduce((sum, text) => sum + content.split(fold(text)).length - 1, 0);
  });
  return counts.includes(0) ? undefined : counts.reduce((sum, count) => sum + count, 0);
}
