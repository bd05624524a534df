import { plays } from '../programs/table.js';
import { readCommandLine, type SimpleCommand } from '../shell/command-line.js';
import { type Invocation, operandsOf, unwrap } from '../shell/invocation.js';
import { KNOWN_RUNNERS } from './known-runners.js';
import type { Runner } from './runner.js';
import type { TeamRunner } from './team-runner-schema.js';
import { isTestFile } from './test-files.js';

/** A command that runs tests. `runner` is `undefined` for a script, which may start any. */
export type TestCommand = { command: SimpleCommand; runner: Runner | undefined; args: string[] };

const TEST_TASK = /^(?:[\w@/.-]+:|--targets?=)?(?:tests?|spec)(?:[:_-].*)?$/;
const PREPARES_OR_LINTS =
  /[:_-](?:types?|type-?check|tsc|lint|format|fmt|build|compile|size|setup|data|db|deps|clean)$/;
/** These start a program that is named somewhere among their arguments. */
const LAUNCHER =
  /^(?:node|php|ruby|python[\d.]*|py|pnpm|yarn|bun|uv|pdm|pipenv|hatch|rye|pixi|conda|mise|fvm|coverage|c8|nyc|dotenvx?|xvfb-run|docker|docker-compose|podman|sail|sudo)$/;
const INTERPRETER = /^(?:python[\d.]*|ruby|perl)$/;
const OTHER_SUBCOMMANDS = ['add', 'install', 'i', 'ci', 'remove', 'why', 'ls', 'list', 'view', 'info', 'pip', 'build'];
/** What follows these is a folder, a package or something that is left out. */
const TAKES_A_NAME = ['-C', '-f', '-x', '-p', '-pl', '-w', '--exclude-task', '--filter', '--mode', '--env', '-scheme'];
const PACKAGE_MANAGERS = ['npm', 'pnpm', 'yarn', 'bun', 'deno'];
const RUNS_SCRIPT = ['run', 'run-script', 'task'];
const ONLY_INFORMS = ['--version', '--help'];
const TOX_TEST_ENVIRONMENT = /^(?:py|test|unit)/;
/** A program comes early in a real command; this keeps a very long one cheap. */
const MAX_LAUNCHER_WORDS = 20;
/** Each way to start a runner: a program, and perhaps a word after it. */
const STARTS = KNOWN_RUNNERS.flatMap((runner) =>
  (runner.commands ?? []).map((command) => {
    const [name, word] = command.split(' ');
    return { runner, programs: [name, `${name}.js`], word };
  }),
);

/** Whether a command, or any part of a command line, starts a test runner or a script that is named for tests. */
export function runsTests(command: string | SimpleCommand, teamRunners: TeamRunner[] = []): boolean {
  return findTestCommands(typeof command === 'string' ? readCommandLine(command) : [command], teamRunners).length > 0;
}

export function findTestCommands(commands: SimpleCommand[], teamRunners: TeamRunner[]): TestCommand[] {
  return commands.flatMap((command): TestCommand[] => {
    if (command.words.some((word) => ONLY_INFORMS.includes(word))) return [];
    const invocations = invocationsIn(command.words);
    for (const invocation of invocations) {
      const runner = STARTS.find((start) => isStartedBy(start, invocation))?.runner;
      if (runner) return [{ command, runner, args: invocation.args }];
    }
    const script = invocations.find(
      (one) => runsTestTask(one) || loadsTestFile(one) || teamRunners.some((own) => startsOwn(own, one)),
    );
    return script ? [{ command, runner: undefined, args: script.args }] : [];
  });
}

/** The program itself, and those that it may launch. */
function invocationsIn(words: string[]): Invocation[] {
  const own = unwrap(words);
  const { program, args } = own;
  const isLauncher = LAUNCHER.test(program) && !OTHER_SUBCOMMANDS.includes(operandsOf(args)[0] ?? '');
  const starts = args.slice(0, MAX_LAUNCHER_WORDS).flatMap((_, index) => {
    return isLauncher || (args[index - 1] === '--' && args.slice(0, index).includes('run')) ? [index] : [];
  });
  return [own, ...starts.map((index) => unwrap(args.slice(index)))];
}

function isStartedBy({ runner: { tasks }, programs, word }: (typeof STARTS)[number], { program, args }: Invocation) {
  if (!programs.includes(program)) return false;
  if (tasks) return tasksIn(args).some((task) => tasks.test(task));
  // rustup takes `+nightly` before the subcommand, and Rails has `test:models`.
  const subcommand = operandsOf(args)
    .find((operand) => !operand.startsWith('+'))
    ?.split(':')[0];
  return word === undefined || word === subcommand || (word.startsWith('-') && args.includes(word));
}

function runsTestTask(invocation: Invocation): boolean {
  const { program, args } = invocation;
  if (program === 'tox') return !args.includes('-e') || args.some((arg) => TOX_TEST_ENVIRONMENT.test(arg));
  if (!plays(invocation, 'scriptRunner') || OTHER_SUBCOMMANDS.includes(operandsOf(args)[0] ?? '')) return false;
  if (program === 'npm' && args[0] === 't') return true;
  // In `pnpm eslint src test`, the word is a folder.
  const isScriptFirst = PACKAGE_MANAGERS.includes(program) && !args[0]?.startsWith('workspace');
  const tasks = tasksIn(args);
  const named = isScriptFirst
    ? operandsOf(tasks)
        .filter((word) => !RUNS_SCRIPT.includes(word))
        .slice(0, 1)
    : tasks;
  return named.some((task) => TEST_TASK.test(task) && !PREPARES_OR_LINTS.test(task));
}

/** In these languages a file only defines its tests, and without a runner none of them runs. */
function loadsTestFile({ program, args }: Invocation): boolean {
  const script = operandsOf(args).find((word) => word.includes('.'));
  return INTERPRETER.test(program) && !args.includes('-c') && isTestFile(script?.split('/').at(-1) ?? '');
}

function startsOwn({ command }: TeamRunner, { program, args }: Invocation): boolean {
  if (command === undefined) return false;
  const own = unwrap(command.trim().split(/\s+/));
  return program === own.program && own.args.every((word, index) => word === args[index]);
}

/** The arguments that may name a task. */
export function tasksIn(args: string[]): string[] {
  const end = args.indexOf('--');
  return args.slice(0, end < 0 ? undefined : end).filter((_, index) => !TAKES_A_NAME.includes(args[index - 1] ?? ''));
}
