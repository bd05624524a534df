import type { SimpleCommand } from '../shell/command-line.js';
import { hasOption, type Invocation, operandsOf, unwrap } from '../shell/invocation.js';
import { kindOf } from './kind.js';
import { readSearch } from './searches.js';
import { plays } from './table.js';

/** What a command does to a path that it names. `touches` makes it, adds files to it or sets its mode: no content is lost. */
export type FileChange = {
  effect: 'removes' | 'overwrites' | 'touches';
  /** As written, with its variables and globs. */
  path: string;
  /** It reaches all that a folder holds. */
  isRecursive?: boolean;
  /** Of that, only what has a name like one of these. */
  names?: string[];
  /** If the path is a folder, only the entry of this name is meant. */
  entry?: string;
  /** It counts only outside the repository: a formatter passes over ignored files, and `undo` restores the others. */
  isOnlyOutside?: boolean;
};

type Reader = (args: string[]) => FileChange[];

/** Stands for paths that only the running command will know. */
const FROM_INPUT = '$(its input)';
const FIND_ACTIONS = ['-exec', '-execdir', '-ok'];
const FIND_NEGATIONS = ['!', '-not'];
const CHANGES_ROWS = /\b(?:drop|delete|truncate|update|alter|read|restore)\s/i;
const INLINE_LANGUAGE = /^(?:node|bun|python[\d.]*|ruby|perl|php)$/;
/** In these, `§` is a path in quotes. */
const inline = (...calls: string[]) => new RegExp(calls.join('|').replaceAll('§', `['"]([^'"]+)['"]`), 'g');
const INLINE_REMOVAL = inline(
  String.raw`\b(?:rm|rmdir|rmtree|rm_rf?|unlink|os\.remove|File\.delete)(?:Sync)?[( ]\s*§\s*(?:[,)]|$)`,
  String.raw`Path\(§\)\.unlink`,
);
const INLINE_WRITE = inline(
  String.raw`\b(?:writeFile(?:Sync)?|File\.write|open(?=\([^,()]+, *['"]w))\(\s*§\s*,`,
  String.raw`\b(?:copy|copyfile|copyFile|cp|rename|move)(?:Sync)?\([^,()]+, *§`,
  String.raw`Path\(§\)\.write_`,
);
/** Nearly every program means by these the file that it writes. */
const OUTPUT_OPTIONS = ['-o', '-out', '--out', '--output', '--outfile', '--output-file', '--output-document'];
const SHARED_FOLDER = /^(?:\.|\/tmp)\/?$|^\$/;
const KNOWN_ONLY_LATER = /^(?:`|\$(?!HOME))/;
const IN_PLACE = /^(?:-[0Ealnprsz]*i|--in-place)/;
const CONFIG_WRITES = ['--unset', '--unset-all', '--add', '--replace-all', '--remove-section', '--rename-section'];

const removes = (paths: string[], isRecursive = false) =>
  paths.map((path): FileChange => ({ effect: 'removes', path, isRecursive }));
const overwrites = (paths: string[]) => paths.map((path): FileChange => ({ effect: 'overwrites', path }));
const touches = (paths: string[]) => paths.map((path): FileChange => ({ effect: 'touches', path }));
/** An archive may replace any file of a folder. The working and the temporary folder hold much else. */
const unpacksInto = (folders: string[]) =>
  overwrites(folders.filter((folder) => !SHARED_FOLDER.test(folder))).map((change) => ({
    ...change,
    isRecursive: true,
  }));
const each = (names: string, reader: Reader) => names.split(' ').map((name): [string, Reader] => [name, reader]);

const READERS = new Map<string, Reader>([
  ['rm', (args) => removes(operandsOf(args), hasOption(args, '-r', '-R', '--recursive'))],
  ...each('rimraf del-cli trash', (args) => removes(operandsOf(args), true)),
  ...each('gzip gunzip bzip2 bunzip2 xz unxz', (args) =>
    hasOption(args, '-c', '-k', '-l', '-t', '--stdout', '--keep') ? [] : removes(operandsOf(args)),
  ),
  ['zip', (args) => (hasOption(args, '-m') ? removes(operandsOf(args).slice(1), true) : [])],
  ['unlink', (args) => removes(args)],
  ['mv', (args) => [...removes(splitCopy(args).sources, true), ...readCopy(args)]],
  ['cp', readCopy],
  ['install', readCopy],
  ['ln', (args) => (hasOption(args, '-f', '--force') ? readCopy(args) : touches(operandsOf(args).slice(1)))],
  ['rsync', readRsync],
  ...each('tee truncate sponge patch dos2unix ed', (args) => overwrites(operandsOf(args))),
  ...each('ssh-keygen pg_dump', (args) =>
    hasOption(args, '-l', '-y') ? [] : overwrites(valuesOf(args, '-f', '--file')),
  ),
  ['awk', (args) => (args.includes('inplace') ? overwrites(operandsOf(args).slice(2)) : [])],
  ['dd', (args) => overwrites(valuesOf(args, 'of'))],
  ...each('sed perl', readInPlace),
  ['wget', (args) => overwrites(valuesOf(args, '-O'))],
  [
    'sqlite3',
    (args) =>
      CHANGES_ROWS.test(args.join(' ')) || operandsOf(args).length === 1
        ? overwrites(operandsOf(args).slice(0, 1))
        : [],
  ],
  ['tar', readTar],
  ['unzip', (args) => (hasOption(args, '-o') ? unpacksInto : touches)(valuesOf(args, '-d'))],
  ...each('touch mkdir rmdir chmod chown', (args) => touches(operandsOf(args))),
]);

/** The changes to files that a command's words show. What a program does inside is not seen. */
export function readFileChanges(command: SimpleCommand): FileChange[] {
  const invocation = unwrap(command.words);
  const redirections = overwrites([...command.groupWrites, ...command.writes, ...outputsOf(invocation)]);
  if (invocation.program === 'git') return [...redirections, ...readGitConfig(command.words, invocation.args)];
  if (invocation.program === 'find') return [...redirections, ...readFind(invocation.args)];
  if (command.words.includes('xargs')) return [...redirections, ...readXargs(command, invocation)];
  const changes = [...readProgram(invocation), ...readFormatter(command, invocation)];
  return [...redirections, ...changes.map((change) => inFolderOfEnv(change, command.words, invocation))];
}

function readFormatter(command: SimpleCommand, invocation: Invocation): FileChange[] {
  const { args } = invocation;
  const isFixing = plays(invocation, 'linter') && hasOption(args, '--fix', '--write');
  if (!isFixing && !(plays(invocation, 'formatter') && kindOf(command) === 'formats')) return [];
  const settings = valuesOf(args, '-c', '--config', '--ignore-path');
  const paths = operandsOf(args).filter((path) => !settings.includes(path) && !KNOWN_ONLY_LATER.test(path));
  return overwrites(paths).map((change) => ({ ...change, isRecursive: true, isOnlyOutside: true }));
}

/** `env -C folder` starts its program there. */
function inFolderOfEnv(change: FileChange, words: string[], { args }: Invocation): FileChange {
  const [folder] = words[0] === 'env' ? valuesOf(words.slice(0, words.length - args.length), '-C', '--chdir') : [];
  const isRelative = !/^[/~$]/.test(change.path);
  return folder && isRelative ? { ...change, path: `${folder}/${change.path}` } : change;
}

/** The command that `find` runs on what it finds. */
export function actionOfFind({ program, args }: Invocation): Invocation {
  const action = program === 'find' ? args.findIndex((arg) => FIND_ACTIONS.includes(arg)) : -1;
  return unwrap(action < 0 ? [] : args.slice(action + 1).filter((arg) => arg !== ';' && arg !== '+'));
}

/** To a search, `-o` means something else. A value that is only known later may be a format, and no file. */
function outputsOf(invocation: Invocation): string[] {
  if (plays(invocation, 'search') || ['unzip', 'find'].includes(invocation.program)) return [];
  return valuesOf(invocation.args, ...OUTPUT_OPTIONS).filter((value) => !KNOWN_ONLY_LATER.test(value));
}

function readProgram({ program, args }: Invocation): FileChange[] {
  const code = INLINE_LANGUAGE.test(program) ? args.join(' ') : '';
  const named = (call: RegExp) => Array.from(code.matchAll(call), ([, ...paths]) => paths.join(''));
  const listed = READERS.get(program)?.(args) ?? [];
  return [...listed, ...removes(named(INLINE_REMOVAL), true), ...overwrites(named(INLINE_WRITE))];
}

function readFind(args: string[]): FileChange[] {
  const changes = args.includes('-delete') ? removes(['{}']) : readProgram(actionOfFind({ program: 'find', args }));
  return changes.flatMap((change) => (change.path === '{}' ? onFound(change, args) : change));
}

function onFound({ effect }: FileChange, args: string[]): FileChange[] {
  if (args.includes('-empty')) return [];
  const firstTest = args.findIndex((arg) => arg.startsWith('-') || arg === '(' || arg === '!');
  const roots = firstTest < 0 ? args : args.slice(0, firstTest);
  const names = args.filter(
    (_, at) => ['-name', '-iname'].includes(args[at - 1] ?? '') && !FIND_NEGATIONS.includes(args[at - 2] ?? ''),
  );
  const paths = valuesOf(args, '-path').filter((path) => !FIND_NEGATIONS.includes(args[args.indexOf(path) - 2] ?? ''));
  const picked =
    names.length > 0 ? names : paths.flatMap((path) => path.split('/').findLast((name) => name !== '*') ?? []);
  return (roots.length > 0 ? roots : ['.']).map((path) => ({
    ...{ effect, path, isRecursive: true },
    ...(picked.length > 0 && { names: picked }),
  }));
}

function readXargs({ pipeline }: SimpleCommand, { program, args }: Invocation): FileChange[] {
  const [source] = pipeline;
  const feeder = unwrap(source?.words ?? []);
  return readProgram({ program, args: args.includes('{}') ? args : [...args, '{}'] }).flatMap((change) => {
    if (change.path !== '{}') return change;
    if (feeder.program === 'find') return onFound(change, feeder.args);
    // These pass over what git ignores.
    if (['git', 'rg'].includes(feeder.program) && !hasOption(feeder.args, '-i', '--ignored', '--no-ignore')) return [];
    const paths = source && plays(feeder, 'search') ? readSearch(source).paths : [];
    return paths.length > 0
      ? paths.map((path) => ({ ...change, path, isRecursive: true }))
      : { ...change, path: FROM_INPUT };
  });
}

function splitCopy(args: string[]): { sources: string[]; target: string | undefined } {
  const [folder] = valuesOf(args, '-t', '--target-directory');
  const operands = operandsOf(args);
  if (folder === undefined) return { sources: operands.slice(0, -1), target: operands.at(-1) };
  return { sources: operands.filter((operand) => operand !== folder), target: folder };
}

function readCopy(args: string[]): FileChange[] {
  const { sources, target } = splitCopy(args);
  if (target === undefined) return [];
  if (hasOption(args, '-n', '--no-clobber')) return touches([target]);
  if (hasOption(args, '-T')) return unpacksInto([target]);
  return sources.map((source) => {
    const entry = source.split('/').findLast(Boolean)?.replace('{}', '*') ?? '.';
    return { effect: 'overwrites', path: target, isRecursive: true, entry };
  });
}

/** A source that ends in a slash stands for what it holds. */
function readRsync(args: string[]): FileChange[] {
  const { sources, target = '' } = splitCopy(args);
  if (hasOption(args, '-n', '--dry-run')) return [];
  const moved = args.includes('--remove-source-files') ? removes(sources, true) : [];
  return [...moved, ...readCopy([...sources.map((source) => (source.endsWith('/') ? '.' : source)), target])];
}

function readInPlace(args: string[]): FileChange[] {
  if (!args.some((arg) => IN_PLACE.test(arg))) return [];
  const scripts = valuesOf(args, '-e', '-f', '--expression');
  const operands = operandsOf(args).filter((operand) => operand !== '' && !scripts.includes(operand));
  return overwrites(operands.slice(scripts.length > 0 ? 0 : 1));
}

function readTar(args: string[]): FileChange[] {
  const [mode = '', archive = ''] = args;
  const creates = !mode.startsWith('--') && mode.includes('c') && mode.endsWith('f');
  if (args.includes('--remove-files')) return removes(operandsOf(args.slice(2)), true);
  if (creates) return overwrites([archive]);
  return mode.includes('x') ? unpacksInto(valuesOf(args, '-C', '--directory')) : [];
}

/** A setting can name a hook, or any program for git to run. */
function readGitConfig(words: string[], args: string[]): FileChange[] {
  const [subcommand, first = '', ...rest] = operandsOf(args);
  const reads = ['get', 'list'].includes(first) || args.some((arg) => arg.startsWith('--get'));
  if (subcommand !== 'config' || reads || (rest.length === 0 && !hasOption(args, ...CONFIG_WRITES))) return [];
  const files = valuesOf(args, '-f', '--file');
  if (files.length > 0) return rest.length > 1 ? overwrites(files) : [];
  const [folder = '.'] = valuesOf(words, '-C');
  return overwrites([args.includes('--global') ? '~/.gitconfig' : `${folder}/.git/config`]);
}

/** The values of options, as in `-o file`, `-so file` and `--output=file`. */
function valuesOf(args: string[], ...options: string[]): string[] {
  return args.flatMap((arg, at) => {
    const joined = options.find((option) => arg.startsWith(`${option}=`));
    if (joined) return arg.slice(joined.length + 1);
    const isGiven = (option: string) => arg === option || (hasOption([arg], option) && arg.endsWith(option.slice(1)));
    return options.some(isGiven) ? (args[at + 1] ?? []) : [];
  });
}
