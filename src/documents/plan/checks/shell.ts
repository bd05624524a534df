import { readCommandLine, type SimpleCommand } from '../../../checks/shell/command-line.js';
import { hasOption, operandsOf, unwrap } from '../../../checks/shell/invocation.js';
import { words } from '../../parts/words.js';

const STATE_SETTERS = words(`cd, pushd, popd, source, ., export, unset, set, nvm use, conda activate, mamba activate,
  pyenv activate`);
const COMMITS = words('git add, git commit, git push, git tag, jj commit, jj describe, gh pr create, gh pr merge');
const EDITS = words('mkdir, rm, cp, mv, touch, chmod, git rm, git mv, git checkout, git switch, git stash');
const INSTALLS = words('install, uninstall, add, i, init');
const CHECKERS =
  words(`pytest, unittest, vitest, jest, mocha, rspec, phpunit, ctest, tsc, eslint, mypy, pyright, rubocop,
  ruff check, biome check, golangci-lint, playwright test`);
const TASK_RUNNERS =
  words(`npm, pnpm, yarn, bun, deno, make, just, task, cargo, go, dotnet, swift, flutter, dart, mix, gradle,
  gradlew, mvn, mvnw, pdm, rake, turbo, nx, ng, astro`);
const CHECKING_TASK =
  /(?:^|:)(?:test|lint|(?:type-?)?check|build|verify|vet|clippy|analyze|assemble|compile)(?![a-z_]|.*fix)/;
/** These exit 0 whatever they have to show, unless an option asks for a verdict. */
const REPORTERS = words('grep, rg, git grep, git status, git diff, git log, find, cat, wc, head, tail, curl');
const ASKS_FOR_VERDICT = words('-q, --quiet, --exit-code, --check, --fail');
const BASIC_PATTERNS = ['grep', 'git grep', 'sed'];
const MAY_SET_STATE = /^(?:cd|pushd|popd|source|\.|export|unset|set|nvm|conda|mamba|pyenv)(?: |$)/;
const MAX_SETTER_LENGTH = 300;

/** A command is asked about several times in a row, and plans repeat theirs. */
const knownCalls = new Map<string, SimpleCommand[]>();
const MAX_KNOWN = 200;

export function callsOf(script: string): SimpleCommand[] {
  if (knownCalls.size === MAX_KNOWN) knownCalls.clear();
  const calls = knownCalls.get(script) ?? readCommandLine(script);
  knownCalls.set(script, calls);
  return calls;
}

/** Whether all that the command does is to change its own shell, as `cd` and `export` do. */
export function setsShellState(script: string): boolean {
  if (script.length > MAX_SETTER_LENGTH || !MAY_SET_STATE.test(script) || script.includes('#')) return false;
  return readCommandLine(script).every((command) => command.substituted || calls(command, STATE_SETTERS));
}

export function commits(command: SimpleCommand): boolean {
  return calls(command, COMMITS) && !(command.words.includes('tag') && hasOption(command.words, '-l', '--list'));
}

/** Whether the command does a step's work, instead of checking it. */
export function edits(command: SimpleCommand): boolean {
  const { program, args } = unwrap(command.words);
  return (
    calls(command, EDITS) || (program !== 'git' && INSTALLS.includes(args[0] ?? '')) || command.text.startsWith('cat >')
  );
}

/** Whether a script runs tests, a linter, a type checker or a build. */
export function checksCode(script: string): boolean {
  return callsOf(script).some((command) => {
    const tasks = calls(command, TASK_RUNNERS) ? operandsOf(unwrap(command.words).args).slice(0, 3) : [];
    return calls(command, CHECKERS) || tasks.some((task) => CHECKING_TASK.test(task));
  });
}

/** Whether it is known what each command of a script does. */
export function isFamiliar(script: string): boolean {
  const isKnown = (command: SimpleCommand) =>
    calls(command, [...STATE_SETTERS, ...REPORTERS, ...COMMITS, ...EDITS, 'echo']);
  return callsOf(script).every((command) => isKnown(command) || checksCode(command.text));
}

/** Whether a script only shows something, so that its success proves no claim about what it shows. */
export function onlyReports(script: string): boolean {
  const last = callsOf(script).findLast(({ substituted }) => !substituted);
  if (!last || last.negated || checksCode(script)) return false;
  return calls(last, REPORTERS) && !hasOption(last.words, ...ASKS_FOR_VERDICT);
}

/**
 * A command from a table's cell, where `\|` stands for `|`. In the quoted pattern of a plain grep or sed, `\|` is also
 * the only way to write "or", so there it stays.
 */
export function unescapePipes(script: string): string {
  if (!script.includes('\\|')) return script;
  const piped = script.replace(/"[^"]*"|'[^']*'|\\\|/g, (match) => (match === '\\|' ? '|' : match));
  return readCommandLine(piped).reduce((result, command) => {
    const isBasic = calls(command, BASIC_PATTERNS) && !hasOption(command.words, '-E', '-P', '-F', '--extended-regexp');
    const meant = command.text.replace(/\\{1,2}\|/g, (pipe) => (isBasic ? '\\|' : pipe.slice(1)));
    return result.replace(command.text, () => meant);
  }, piped);
}

function calls({ words: all }: SimpleCommand, names: string[]): boolean {
  const { program, args } = unwrap(all[0] === 'rtk' ? all.slice(1) : all);
  const called = `${[program, ...args.slice(0, 2)].join(' ')} `;
  return names.some((name) => called.startsWith(`${name} `));
}
