import type { SimpleCommand } from './command-line.js';
import { hasOption, unwrap } from './invocation.js';

/** The programs whose statuses the judge understands, by what they do. */
const ROLES = {
  /** Exit 1 means "no match", and a higher code an error. */
  search: ['grep', 'egrep', 'fgrep', 'zgrep', 'rg', 'ag', 'ack', 'pgrep', 'git grep'],
  /** Exit 1 means "different", and a higher code an error. */
  comparison: ['diff', 'cmp', 'git diff'],
  /** Exit 1 means "no". */
  question: ['test', '[', '[[', '((', 'false', 'read', 'command', 'which', 'type', 'hash', 'git check-ignore'],
  /** Succeeds whatever the state of the work is. */
  inert: ['true', ':', 'echo', 'printf', 'sleep', 'export', 'set', 'trap', 'exit', 'return', 'continue', 'break'],
  /** Prepares for the command that matters. */
  setup: ['cd', 'pushd', 'source', '.'],
  /** Prints one line for each thing found. */
  listing: ['find', 'fd', 'ls', 'git ls-files', 'git status', 'git log'],
  /** Prints what it would change, and succeeds all the same. */
  formatter: ['gofmt', 'gofumpt', 'goimports'],
  /** May stop reading before its input ends. */
  impatient: ['head', 'grep', 'rg', 'sed', 'awk', 'read'],
  /** Passes on or trims its input, and succeeds whatever that is. */
  filter: ['head', 'tail', 'tee', 'cat'],
};

const ASKS_FOR_FILE = /^(?:(?:test|\[\[?) -[defsx]|ls(?: -\w+)*|stat) [^-!]/;

export function hasRole(command: SimpleCommand | undefined, ...roles: (keyof typeof ROLES)[]): boolean {
  if (!command) return false;
  const { program, args } = unwrap(command.words);
  const name = program === 'git' ? `git ${args[0]}` : program;
  return roles.some((role) => ROLES[role].includes(name));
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
