import path from 'node:path';
import { onlyChecks } from '../judge/commands/checkers.js';
import type { Settings } from '../machine/events.js';
import { runsTests } from '../runners/test-commands.js';
import { isTestFile } from '../runners/test-files.js';
import { readCommandLine, type SimpleCommand } from '../shell-syntax/command-line.js';
import { hasOption, type Invocation, inlineScriptOf, operandsOf, unwrap } from '../shell-syntax/invocation.js';
import { hasRole } from '../shell-syntax/programs.js';
import { findRisk } from '../shell-syntax/risk.js';
import { mentions } from '../workspace/scratch/mentions.js';

/** What a check does, at most. Any other command may have effects outside a copy. */
export type CommandKind = 'tests' | 'builds' | 'reads';

const READERS = [
  ...['wc', 'sort', 'uniq', 'cut', 'tr', 'jq', 'stat', 'file', 'nl', 'od', 'xxd', 'comm', 'tac', 'pwd', 'basename'],
  ...['dirname', 'readlink', 'realpath', 'md5sum', 'sha1sum', 'sha256sum', 'shasum', 'sed', 'awk', 'cd', 'pushd', ''],
];
/** With these, `find`, `fd`, `sed` and `awk` write files or start programs. */
const ACTS = /^(?:-(?:exec|execdir|ok|delete|fprint\w*)|--exec\S*|--in-place.*)$|\bsystem ?\(/;
const COMPILERS = ['cc', 'c++', 'gcc', 'g++', 'clang', 'clang++', 'rustc', 'javac'];
const BUILD_TOOLS = ['make', 'gmake', 'ninja', 'cmake', 'meson'];
const BUILD_TARGETS = ['all', 'clean', 'setup', 'compile'];
const INTERPRETERS = ['node', 'tsx', 'bash', 'sh', 'php', 'lua'];
/** They work in a container, as another user, or in an environment that is kept outside the project. */
const WORKS_ELSEWHERE = ['docker', 'docker-compose', 'podman', 'sail', 'sudo', 'nix', 'poetry', 'pipenv', 'hatch'];
const CHANGES_THE_WORLD = /^(?:[\w-]+:)*(?:install|deploy|publish|release|push|upload|migrate)(?:$|[:A-Z])/;
const ACTIVATES_VENV = /(?:^|\/)bin\/activate$/;
/** Between the paths in a word, as in `--out=/a`, `PATH=/a:/b` and `-I/a`. */
const BETWEEN_PATHS = /[=:\s'"<>]|(?<=^|\s)-[a-zA-Z](?=[/~.])/;
const FROM_OUTSIDE = /^(?:\/(?!dev\/)[\w.-]+|~|\$\{?(?:HOME|OLDPWD|TMPDIR)\b)/;

/** `undefined` for a command that is not known to be harmless. */
export function kindOfCommand(command: string, { runners = [] }: Pick<Settings, 'runners'>): CommandKind | undefined {
  const commands = readCommandLine(command);
  if (commands.length === 0 || findRisk(command, commands) !== null) return undefined;
  const kinds = commands.map((simple): CommandKind | undefined => {
    const invocation = unwrap(simple.words);
    if (onlyReads(simple, invocation)) return 'reads';
    if (reachesFurther(simple, invocation)) return undefined;
    if (runsTests(simple, runners) || startsTestFile(simple, invocation)) return 'tests';
    return onlyChecks([simple]) || builds(invocation) ? 'builds' : undefined;
  });
  if (kinds.includes(undefined)) return undefined;
  return (['tests', 'builds', 'reads'] as const).find((kind) => kinds.includes(kind));
}

/** Why a check cannot run in a copy of `root`, if it cannot. */
export function whyNotTried(command: string, settings: Settings, root: string): string | undefined {
  if (settings.shell !== undefined) return 'a `shell` wrapper may not run it in the copy';
  if ([command, ...Object.values(settings.env ?? {})].some((text) => mentions(text, root)))
    return 'an absolute path leads to the original folder';
  if (!kindOfCommand(command, settings)) return 'only tests, builds and read-only commands are tried';
  return leavesTheCopy(command, settings.workdir) ? 'it names a path outside the project' : undefined;
}

/** What the words of a command would be as paths from the root, following its `cd`. */
export function pathsNamedBy(command: string, workdir: string): string[] {
  let folder = workdir;
  return readCommandLine(command).flatMap(({ words, writes }) => {
    const paths = [...words, ...writes].flatMap(splitPaths).map((word) => path.posix.join(folder, word, '.'));
    if (words[0] === 'cd' || words[0] === 'pushd') folder = path.posix.join(folder, words[1] ?? '');
    return paths;
  });
}

function onlyReads(simple: SimpleCommand, invocation: Invocation): boolean {
  const { program, args } = invocation;
  // The commands of an inline script are looked at one by one.
  if (inlineScriptOf(invocation) !== undefined) return true;
  if (program === 'source' || program === '.') return ACTIVATES_VENV.test(args[0] ?? '');
  if (program === 'git' || program === 'trap' || args.some((arg) => ACTS.test(arg))) return false;
  if ((program === 'sed' && hasOption(args, '-i')) || (program === 'fd' && hasOption(args, '-x', '-X'))) return false;
  return READERS.includes(program) || hasRole(simple, 'search', 'comparison', 'question', 'inert', 'listing', 'filter');
}

function reachesFurther({ words }: SimpleCommand, { program, args }: Invocation): boolean {
  if ([program, words[0]].some((name) => WORKS_ELSEWHERE.includes(name ?? ''))) return true;
  const installs = args[0] === 'ci' || args.includes('--install');
  return installs || args.some((arg, index) => CHANGES_THE_WORLD.test(arg) && !args[index - 1]?.startsWith('-'));
}

/** `./run_tests.sh`, `build/test_add` and `node add.test.mjs`. */
function startsTestFile({ words }: SimpleCommand, { program, args }: Invocation): boolean {
  if (INTERPRETERS.includes(program))
    return !hasOption(args, '-e', '-p', '-r') && isTestFile(operandsOf(args)[0] ?? '');
  const file = words.find((word) => word.endsWith(`/${program}`));
  return file !== undefined && (isTestFile(file) || isTestFile(`${file}.exe`));
}

function builds({ program, args }: Invocation): boolean {
  if (COMPILERS.includes(program)) return true;
  if (program === 'node') return args[0] === '--check';
  if (program === 'gofmt') return true;
  const targets = args.filter((arg, index) => !arg.includes('=') && ![arg, args[index - 1]].some(isOption));
  const isHarmless = (target: string) => BUILD_TARGETS.includes(target) || target.startsWith('.') || target === 'build';
  return BUILD_TOOLS.includes(program) && !hasOption(args, '-P', '-E') && targets.every(isHarmless);
}

function isOption(word: string | undefined): boolean {
  return word?.startsWith('-') ?? false;
}

/** A pattern for `grep` may look like an absolute path, and to read one does no harm. A program may be anywhere. */
function leavesTheCopy(command: string, workdir: string): boolean {
  const risky = readCommandLine(command).flatMap((simple) => {
    const invocation = unwrap(simple.words);
    if (simple.words.join(' ') === 'cd') return ['~'];
    const isHarmless =
      onlyReads(simple, invocation) && !['cd', 'pushd', 'tee', 'export', ''].includes(invocation.program);
    const text = simple.text.startsWith('/') ? simple.words.slice(1).join(' ') : simple.text;
    return [...simple.writes, ...(isHarmless ? [] : splitPaths(text))];
  });
  const isAbove = (file: string) => file === '..' || file.startsWith('../');
  return risky.some((word) => FROM_OUTSIDE.test(word)) || pathsNamedBy(command, workdir).some(isAbove);
}

function splitPaths(word: string): string[] {
  return word.split(BETWEEN_PATHS).filter(Boolean);
}
