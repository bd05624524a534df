import type { SimpleCommand } from './command-line.js';
import { hasOption, type Invocation, operandsOf, unwrap } from './invocation.js';

/** A path from the repository root (`.` is the root itself); `null` when it is outside, or cannot be known. */
export type Folder = string | null;

const WORKING_DIRECTORY = /^(?:\$PWD|\$\{PWD\}|\$\(pwd\))(?=\/|$)/;
const STARTS_ELSEWHERE = /^(?:[/~$`]|[A-Za-z]:)/;
/** Something inside the temporary folder, by a name of its own. */
const SCRATCH_PATH = /^\/tmp\/\w[\w.-]*(?:\/|\*?$)/;
const MKTEMP_ASSIGNMENT = /\b(\w+)="?\$\(mktemp\b/g;
const EVERYTHING = /^(?:\.|\*{1,2}|\.\*|\.\[.*)$/;
/** A longer folder counts as unknown, so that a long row of `cd` does not cost ever more. */
const LONGEST_FOLDER = 255;
const FIND_TESTS = ['-name', '-iname', '-path', '-regex', '-empty'];

/** Why a recursive removal goes too far, when it is run in `folder`; or `null`. */
export function findRemovalRisk(command: SimpleCommand, folder: Folder, scratch: string[]): string | null {
  for (const target of removalTargets(command)) {
    const reach = isScratch(target, scratch) ? null : describeReach(target, folder);
    if (reach) return `${unwrap(command.words).program} removes ${reach}`;
  }
  return null;
}

/** The variables that hold a folder from `mktemp`, which is the command's own to remove. */
export function scratchVariables(command: string): string[] {
  return [...command.matchAll(MKTEMP_ASSIGNMENT)].flatMap(([, name]) => [`$${name}`, `\${${name}}`]);
}

/** The working folder once the command has run. */
export function folderAfter({ program, args }: Invocation, folder: Folder): Folder {
  return program === 'cd' || program === 'pushd' ? resolve(operandsOf(args)[0] ?? '~', folder) : folder;
}

function removalTargets({ words, pipeline }: SimpleCommand): string[] {
  const { program, args } = unwrap(words);
  if (program === 'find') return args.includes('-delete') || args.includes('rm') ? foundBy(args) : [];
  if (program !== 'rimraf' && !(program === 'rm' && hasOption(args, '-r', '-R', '--recursive'))) return [];
  if (!words.includes('xargs')) return operandsOf(args);
  const source = unwrap(pipeline[0]?.words ?? []);
  return source.program === 'find' ? foundBy(source.args) : ['$(its input)'];
}

/** A `find` that picks by name yields things inside its roots; any other, the roots themselves. */
function foundBy(args: string[]): string[] {
  const firstTest = args.findIndex((arg) => arg.startsWith('-'));
  const named = firstTest < 0 ? args : args.slice(0, firstTest);
  const roots = named.length > 0 ? named : ['.'];
  return hasOption(args, ...FIND_TESTS) && !args.includes('.git') ? roots.map((root) => `${root}/…`) : roots;
}

function isScratch(target: string, variables: string[]): boolean {
  return !target.includes('..') && (SCRATCH_PATH.test(target) || variables.includes(target.split('/')[0] ?? ''));
}

function describeReach(target: string, folder: Folder): string | null {
  const path = resolve(target, folder);
  if (path === null) return `${target}, which may be outside the repository`;
  if (EVERYTHING.test(path)) return 'everything in the repository';
  return path.split('/').includes('.git') ? "the repository's history" : null;
}

function resolve(path: string, folder: Folder): Folder {
  const relative = path.replace(WORKING_DIRECTORY, '.');
  if (folder === null || folder.length > LONGEST_FOLDER || STARTS_ELSEWHERE.test(relative)) return null;
  const segments: string[] = [];
  for (const segment of `${folder}/${relative}`.split('/')) {
    if (segment === '..' && segments.pop() === undefined) return null;
    if (!['', '.', '..'].includes(segment)) segments.push(segment);
  }
  return segments.join('/') || '.';
}
