import { onlyChecks } from '../../checks/judge/commands/checkers.js';
import { runsTests } from '../../checks/runners/test-commands.js';
import { isTestFile } from '../../checks/runners/test-files.js';
import { readCommandLine, type SimpleCommand } from '../../checks/shell/command-line.js';
import { hasOption, type Invocation, inlineScriptOf, operandsOf, unwrap } from '../../checks/shell/invocation.js';
import { hasRole } from '../../checks/shell/programs.js';
import { findRisk } from '../../checks/shell/risk.js';
import type { Settings } from '../../run/events.js';

/** What a check does, at most. Any other command may have effects outside a copy. */
export type CommandKind = 'tests' | 'builds' | 'reads';

const READERS = [
  ...['wc', 'sort', 'uniq', 'cut', 'tr', 'jq', 'stat', 'file', 'nl', 'od', 'xxd', 'comm', 'tac', 'pwd', 'basename'],
  ...['dirname', 'readlink', 'realpath', 'md5sum', 'sha1sum', 'sha256sum', 'shasum', 'sed', 'awk', 'cd', 'pushd', ''],
];
/** With these, `find`, `fd`, `sed` and `awk` write files or start programs. */
const ACTS = /^(?:-(?:exec|execdir|ok|delete|fprint\w*)|--exec\S*|--in-place.*)$|\bsystem ?\(/;
const COMPILERS = ['cc', 'c++', 'gcc', 'g++', 'clang', 'clang++', 'rustc', 'javac', 'gofmt'];
/** With no target they build the project. */
const BUILD_TOOLS = ['make', 'gmake', 'ninja', 'cmake', 'meson'];
const HARMLESS_TARGET =
  /^(?:all|clean|setup|\d+|\..*)$|(?:^|[_-])(?:build|compile|tests?|check|lint|typecheck)(?:$|[_-])/;
const TAKES_A_VALUE = ['-C', '-f', '-S', '-B', '-G', '-c', '--build', '--config', '--profile', '--preset', '--mode'];
const INTERPRETERS = ['node', 'tsx', 'bash', 'sh', 'php', 'lua'];
/** They work in a container, as another user, or in an environment that is kept outside the project. */
const WORKS_ELSEWHERE = ['docker', 'docker-compose', 'podman', 'sail', 'sudo', 'nix', 'poetry', 'pipenv', 'hatch'];
const CHANGES_THE_WORLD = /^(?:[\w-]+[:-])?(?:install|deploy|publish|release|push|upload|migrate)(?:$|[:A-Z-])/;
const ACTIVATES_VENV = /(?:^|\/)bin\/activate$/;

/** `undefined` for a command that is not known to be harmless. */
export function kindOfCommand(command: string, { runners = [] }: Pick<Settings, 'runners'>): CommandKind | undefined {
  const commands = readCommandLine(command);
  if (findRisk(command, commands) !== null) return undefined;
  const kinds = commands.map((simple): CommandKind | undefined => {
    const invocation = unwrap(simple.words);
    if (onlyReads(simple)) return 'reads';
    if (reachesFurther(simple, invocation)) return undefined;
    if (runsTests(simple, runners) || startsTestFile(simple, invocation)) return 'tests';
    return onlyChecks([simple]) || builds(invocation) ? 'builds' : undefined;
  });
  if (kinds.includes(undefined)) return undefined;
  return (['tests', 'builds', 'reads'] as const).find((kind) => kinds.includes(kind));
}

export function onlyReads(simple: SimpleCommand): boolean {
  const invocation = unwrap(simple.words);
  const { program, args } = invocation;
  // The commands of an inline script are looked at one by one.
  if (inlineScriptOf(invocation) !== undefined) return true;
  if (program === 'source' || program === '.') return ACTIVATES_VENV.test(args[0] ?? '');
  if (program === 'git' || program === 'trap' || args.some((arg) => ACTS.test(arg))) return false;
  if (program === 'sed' && hasOption(args, '-i')) return false;
  if (program === 'fd' && hasOption(args, '-x', '-X')) return false;
  return READERS.includes(program) || hasRole(simple, 'search', 'comparison', 'question', 'inert', 'listing', 'filter');
}

/** A task runner that tests may be asked for more in the same breath. */
function reachesFurther({ words }: SimpleCommand, { program, args }: Invocation): boolean {
  if ([program, ...words].some((word) => WORKS_ELSEWHERE.includes(word))) return true;
  if (args[0] === 'ci' || args.includes('--install')) return true;
  const values = args.filter((arg, index) => !arg.includes('=') && !TAKES_A_VALUE.includes(args[index - 1] ?? ''));
  const tasks = operandsOf(values);
  if (tasks.some((task) => CHANGES_THE_WORLD.test(task))) return true;
  if (program === 'cmake' && hasOption(args, '-P', '-E')) return true;
  return BUILD_TOOLS.includes(program) && !tasks.every((task) => HARMLESS_TARGET.test(task));
}

/** `./run_tests.sh`, `build/test_add` and `node add.test.mjs`. */
function startsTestFile({ words }: SimpleCommand, { program, args }: Invocation): boolean {
  if (INTERPRETERS.includes(program)) return !hasOption(args, '-e', '-p') && isTestFile(operandsOf(args)[0] ?? '');
  const file = words.find((word) => word.endsWith(`/${program}`));
  return file !== undefined && (isTestFile(file) || isTestFile(`${file}.exe`));
}

function builds({ program, args }: Invocation): boolean {
  return [...COMPILERS, ...BUILD_TOOLS].includes(program) || (program === 'node' && args[0] === '--check');
}
