import type { TeamRunner } from '../runners/team-runner-schema.js';
import { runsTests, tasksIn } from '../runners/test-commands.js';
import { isTestFile } from '../runners/test-files.js';
import type { SimpleCommand } from '../shell/command-line.js';
import { hasOption, type Invocation, operandsOf, unwrap } from '../shell/invocation.js';
import { findListedRisk } from './risky-commands.js';
import { hasRole } from './roles.js';
import { plays } from './table.js';

/**
 * What one simple command is. `works`: it edits files, installs or commits. `formats`: it rewrites files in their
 * style. `prepares`: it changes only its own shell, as `cd` does. `reads`: it changes nothing, apart from saving its output.
 */
export type CommandKind =
  'risky' | 'works' | 'formats' | 'tests' | 'builds' | 'lints' | 'prepares' | 'reads' | 'unknown';

/** The words in the name of a script, target or subcommand, such as `lint:fix`. The first row that fits applies. */
const TASK_WORDS: [CommandKind, string[]][] = [
  ['works', ['install', 'uninstall', 'deploy', 'publish', 'push', 'upload', 'migrate', 'reset', 'seed']],
  ['formats', ['fix']],
  ['tests', ['e2e']],
  ['lints', ['check', 'lint', 'typecheck', 'verify', 'validate', 'analyze', 'vet', 'clippy', 'tsc', 'ci']],
  ['builds', ['build', 'compile', 'assemble']],
  ['formats', ['fmt', 'format']],
  // Such as `test:types`. A script that runs tests is known before this.
  ['lints', ['test']],
];
const BETWEEN_WORDS = /[:-]|(?=[A-Z])/;
/** A script's name comes after `run`, or after `workspace` and its name. */
const TASK_POSITIONS = 4;
const INSTALLS = ['install', 'uninstall', 'add', 'remove', 'rm', 'update', 'upgrade', 'i', 'init', 'create', 'migrate'];
const ONLY_CHECKS_FORMAT = ['--check', '--diff', '--list-different', '--verify-no-changes', '--set-exit-if-changed'];
/** With these, `find`, `fd` and `awk` write files or start programs. */
const ACTS = /^(?:-(?:exec|execdir|ok|delete|fprint\w*)|--exec\S*|--in-place.*)$|\bsystem ?\(/;
const PRINTERS = ['cat', 'echo', 'printf'];

export function kindOf(command: SimpleCommand, teamRunners: TeamRunner[] = []): CommandKind {
  const invocation = unwrap(command.words);
  if (findListedRisk(invocation) !== null) return 'risky';
  if (doesWork(command, invocation)) return 'works';
  if (runsTests(command, teamRunners) || startsTestFile(command, invocation)) return 'tests';
  if (plays(invocation, 'setup') || command.words.length === 0) return 'prepares';
  if (onlyReads(invocation)) return 'reads';
  return kindOfTool(invocation) ?? kindOfTasks(invocation) ?? 'unknown';
}

/** Whether it tests, builds or lints. Such a program judges the work itself, and says so by its exit code. */
export function checksCode(command: SimpleCommand, teamRunners: TeamRunner[] = []): boolean {
  return ['tests', 'builds', 'lints'].includes(kindOf(command, teamRunners));
}

/** Whether a command line tests, builds, lints or formats, and does nothing else that matters. */
export function onlyChecks(commands: SimpleCommand[]): boolean {
  const isPipedInto = (command: SimpleCommand) => command.before === '|' && hasRole(command, 'filter');
  const working = commands.filter((command) => !hasRole(command, 'setup', 'inert') && !isPipedInto(command));
  return working.length > 0 && working.every((command) => checksCode(command) || kindOf(command) === 'formats');
}

function doesWork({ words, writes }: SimpleCommand, invocation: Invocation): boolean {
  const { program, args } = invocation;
  const [subcommand = ''] = args;
  if (plays(invocation, 'editor', 'changer', 'committer'))
    return !(subcommand === 'tag' && hasOption(words, '-l', '--list'));
  if (PRINTERS.includes(program)) return writes.some((file) => !file.startsWith('/dev/'));
  if (program === 'sed' || program === 'perl') return hasOption(args, '-i', '--in-place');
  if (program === 'npm' && (subcommand === 'ci' || (subcommand === 'version' && args.length > 1))) return true;
  if (program.startsWith('create-')) return true;
  return INSTALLS.includes(subcommand) && !onlyReads(invocation);
}

function onlyReads(invocation: Invocation): boolean {
  const { program, args } = invocation;
  if (program === 'trap' || args.some((arg) => ACTS.test(arg))) return false;
  if (program === 'fd' && hasOption(args, '-x', '-X')) return false;
  return plays(invocation, 'search', 'comparison', 'question', 'listing', 'filter', 'reader', 'inert');
}

/** `./run_tests.sh`, `build/test_add` and `node add.test.mjs`. */
function startsTestFile({ words }: SimpleCommand, invocation: Invocation): boolean {
  const { program, args } = invocation;
  if (plays(invocation, 'linter')) return false;
  if (plays(invocation, 'interpreter')) return !hasOption(args, '-e', '-p') && isTestFile(operandsOf(args)[0] ?? '');
  const file = words.find((word) => word.endsWith(`/${program}`));
  return file !== undefined && (isTestFile(file) || isTestFile(`${file}.exe`));
}

function kindOfTool(invocation: Invocation): CommandKind | undefined {
  if (plays(invocation, 'lenient')) return hasOption(invocation.args, '-w') ? 'formats' : 'lints';
  if (plays(invocation, 'formatter')) return kindOfFormatting(invocation);
  if (plays(invocation, 'linter')) return 'lints';
  return plays(invocation, 'compiler') ? 'builds' : undefined;
}

function kindOfFormatting({ args }: Invocation): CommandKind {
  return hasOption(args, ...ONLY_CHECKS_FORMAT) ? 'lints' : 'formats';
}

function kindOfTasks(invocation: Invocation): CommandKind | undefined {
  if (!plays(invocation, 'scriptRunner', 'toolchain', 'buildTool')) return undefined;
  const { args } = invocation;
  const tasks = operandsOf(tasksIn(args)).slice(0, TASK_POSITIONS);
  // As in `pnpm eslint src`.
  const tools = tasks.map((task) => kindOfTool({ program: task, args: args.slice(args.indexOf(task) + 1) }));
  const words = tasks.flatMap((task) => task.split(BETWEEN_WORDS));
  const [named] = TASK_WORDS.find(([, known]) => words.some((word) => known.includes(word))) ?? [];
  const kind = tools.find(Boolean) ?? (named === 'formats' ? kindOfFormatting(invocation) : named);
  return kind ?? (plays(invocation, 'buildTool') && tasks.every(isDefaultTarget) ? 'builds' : undefined);
}

/** Also the number after `-j`, and the folders that `cmake` is given. */
function isDefaultTarget(task: string): boolean {
  return ['all', 'clean', 'setup'].includes(task) || Number(task) > 0 || task.startsWith('.');
}
