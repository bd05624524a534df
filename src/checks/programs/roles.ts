import type { SimpleCommand } from '../shell/command-line.js';
import { hasOption, unwrap } from '../shell/invocation.js';
import { plays, type Role } from './table.js';

const ASKS_FOR_FILE = /^(?:(?:test|\[\[?) -[defsx]|ls(?: -\w+)*|stat) [^-!]/;

export function hasRole(command: SimpleCommand | undefined, ...roles: Role[]): boolean {
  return command !== undefined && plays(unwrap(command.words), ...roles);
}

export function programOf(command: SimpleCommand | undefined): string {
  return unwrap(command?.words ?? []).program;
}

/** Whether its status is an answer, rather than a report that something went wrong. */
export function isProbe(command: SimpleCommand | undefined): boolean {
  return hasRole(command, 'search', 'comparison', 'question');
}

/** `test -f`, `ls` and `stat`, which fail when the file is not there. */
export function asksForFile({ words, negated }: SimpleCommand): boolean {
  return !negated && ASKS_FOR_FILE.test(words.join(' '));
}

/** Whether only its status shows what it found. */
export function isQuiet({ words, writes }: SimpleCommand): boolean {
  return hasOption(unwrap(words).args, '-q', '--quiet', '--silent') || writes.length > 0;
}

/** `wc -l` and `grep -c`. */
export function isCounter(command: SimpleCommand): boolean {
  const { program, args } = unwrap(command.words);
  return program === 'wc' ? hasOption(args, '-l') : hasRole(command, 'search') && hasOption(args, '-c', '--count');
}

/** `exit 1` and `false`: the author's own way to fail the check. */
export function isDeliberateFailure(command: SimpleCommand | undefined): boolean {
  const [program, code] = command?.words ?? [];
  return program === 'false' || ((program === 'exit' || program === 'return') && Number(code) > 0);
}

/** The first command that matters among those that `&&` skips when this one fails. */
export function skippedAfter(command: SimpleCommand, commands: SimpleCommand[]): SimpleCommand | undefined {
  const later = command.after === '&&' ? commands.slice(commands.indexOf(command) + 1) : [];
  return later.find((next) => !next.within.includes(command.pipeline) && !hasRole(next, 'inert'));
}

/** What is written next after the command's pipeline. */
export function successorOf(command: SimpleCommand, commands: SimpleCommand[]): SimpleCommand | undefined {
  const later = commands.slice(commands.indexOf(command) + 1);
  return later.find(({ pipeline, within }) => pipeline !== command.pipeline && !within.includes(command.pipeline));
}
