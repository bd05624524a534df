import type { SimpleCommand } from './command-line.js';
import { hasOption, type Invocation, operandsOf, unwrap } from './invocation.js';

/** A path from the repository root (`.` is the root itself); `null` when it is outside, or cannot be known. */
export type Folder = string | null;

const WORKING_DIRECTORY = /^(?:\$PWD|\$\{PWD\}|\$\(pwd\))(?=\/|$)/;
const STARTS_ELSEWHERE = /^(?:[/~$`]|[A-Za-z]:)/;
/** Something inside the temporary folder, by a name of its own. */
const SCRATCH_PATH = /^\/tmp\/\w[\w.-]*(?:\/|\*?$)/;
const EVERYTHING = /^(?:\.|\*{1,2}|\.\*|\.\[.*)$/;
const FIND_TESTS = ['-name', '-iname', '-path', '-regex', '-empty'];

/** Why a recursive removal goes too far, when it is run in `folder`; or `null`. */
export function findRemovalRisk({ words }: SimpleCommand, folder: Folder): string | null {
  const invocation = unwrap(words);
  for (const target of removalTargets(invocation, words)) {
    const reach = describeReach(target, folder);
    if (reach) return `${invocation.program} removes ${reach}`;
  }
  return null;
}

/** The working folder once the command has run. */
export function folderAfter({ program, args }: Invocation, folder: Folder): Folder {
  return program === 'cd' || program === 'pushd' ? resolve(operandsOf(args)[0] ?? '~', folder) : folder;
}

function removalTargets({ program, args }: Invocation, words: string[]): string[] {
  if (program === 'rimraf' || (program === 'rm' && hasOption(args, '-r', '-R', '--recursive'))) {
    return words.includes('xargs') ? ['$(its input)'] : operandsOf(args);
  }
  if (program !== 'find' || !(args.includes('-delete') || args.includes('rm'))) return [];
  const firstTest = args.findIndex((arg) => arg.startsWith('-'));
  const roots = firstTest > 0 ? args.slice(0, firstTest) : ['.'];
  return hasOption(args, ...FIND_TESTS) && !args.includes('.git') ? roots.map((root) => `${root}/…`) : roots;
}

function describeReach(target: string, folder: Folder): string | null {
  if (SCRATCH_PATH.test(target) && !target.includes('..')) return null;
  const path = resolve(target, folder);
  if (path === null) return `${target}, which may be outside the repository`;
  if (EVERYTHING.test(path)) return 'everything in the repository';
  return path.split('/').includes('.git') ? "the repository's history" : null;
}

function resolve(path: string, folder: Folder): Folder {
  const relative = path.replace(WORKING_DIRECTORY, '.');
  if (folder === null || STARTS_ELSEWHERE.test(relative)) return null;
  const segments: string[] = [];
  for (const segment of `${folder}/${relative}`.split('/')) {
    if (segment === '..' && segments.pop() === undefined) return null;
    if (!['', '.', '..'].includes(segment)) segments.push(segment);
  }
  return segments.join('/') || '.';
}
