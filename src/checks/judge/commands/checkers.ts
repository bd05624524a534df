import { runsTests } from '../../runners/test-commands.js';
import type { SimpleCommand } from '../../shell/command-line.js';
import { unwrap } from '../../shell/invocation.js';
import { hasRole } from '../../shell/programs.js';

const CHECKERS = [
  ...['tsc', 'vue-tsc', 'svelte-check', 'eslint', 'biome', 'oxlint', 'prettier', 'stylelint'],
  ...['ruff', 'mypy', 'pyright', 'pyrefly', 'flake8', 'pylint', 'black', 'py_compile'],
  ...['golangci-lint', 'staticcheck', 'shellcheck', 'rubocop', 'phpstan', 'swiftlint', 'actionlint'],
];
const TASK_RUNNERS = [
  ...['npm', 'pnpm', 'yarn', 'bun', 'deno', 'turbo', 'nx', 'vite', 'next', 'astro', 'ng', 'pdm', 'hatch'],
  ...['make', 'just', 'task', 'cmake', 'cargo', 'go', 'dotnet', 'swift', 'mix', 'nix', 'docker', 'flutter', 'dart'],
  ...['gradle', 'gradlew', 'mvn', 'mvnw'],
];
const CHECKING_TASK =
  /(?:^|[:-])(?:build|check|lint|typecheck|verify|validate|compile|assemble|analyze|vet|clippy|fmt|tsc|e2e|ci)(?:$|[:A-Z-])/;

/** Whether the command only tests, builds or lints. Such programs judge the work themselves, and say so by their status. */
export function onlyChecks(commands: SimpleCommand[]): boolean {
  const working = commands.filter((command) => !hasRole(command, 'setup', 'inert') && !isPipedInto(command));
  return working.length > 0 && working.every(isChecker);
}

function isPipedInto(command: SimpleCommand): boolean {
  return command.before === '|' && hasRole(command, 'filter');
}

function isChecker(command: SimpleCommand): boolean {
  const { program, args } = unwrap(command.words);
  if (runsTests(command) || CHECKERS.includes(program)) return true;
  return TASK_RUNNERS.includes(program) && args.some((arg) => CHECKING_TASK.test(arg) || CHECKERS.includes(arg));
}
