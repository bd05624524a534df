import { braceExpand } from 'minimatch';
import { type FileChange, readFileChanges } from '../programs/file-changes.js';
import { programOf } from '../programs/roles.js';
import type { SimpleCommand } from '../shell/command-line.js';
import { hasOption, operandsOf } from '../shell/invocation.js';

/** Where a command line starts. The folders are absolute, with forward slashes. */
export type Start = {
  root: string;
  folder: string;
  variables: Record<string, string | undefined>;
  /** The changes of the project's own script, if the command starts one. */
  follow?: (command: SimpleCommand, folder: string) => ChangedPath[];
};

/** `absolute` may hold globs. It is `null` when only the running command can know it. */
export type ChangedPath = FileChange & { program: string; absolute: string | null };

type Variables = Map<string, string[]>;
/** A `cd`, and the folders that it may lead from and to. */
type Move = { command: SimpleCommand; from: string[]; to: string[] };

/** These stand in a path for a part that cannot be known, and for a name that no file has yet. */
const UNKNOWN = '\0';
const FRESH = '\x01';
const EXPANSION = /^~(?=\/|$)|\$(?:\w+|[$@*]|\{[^}]*\}|\((?:[^()]|\([^()]*\))*\))|`[^`]*`/;
const VARIABLE = /^\$\{?(\w+)(?::?\?[^}]*|:?-([^}$]*))?\}?$/;
const MKTEMP = /^(?:\$\(|`)mktemp\b/;
const ABSOLUTE = /^(?:\/|[A-Za-z]:\/)/;
/** A word with more readings, or a longer one, counts as unknown. That bounds the work. */
const MOST_READINGS = 32;
const LONGEST_PATH = 1000;

/** Every change to a file that a command line names, with its `cd` and its variables followed. */
export function listChangedPaths(commands: SimpleCommand[], start: Start): ChangedPath[] {
  const assigned: Variables = new Map();
  const absent = new Set<string>();
  let moves: Move[] = [];
  return commands.flatMap((command) => {
    moves = moves.filter((move) => move.command.subshells.every((shell) => command.subshells.includes(shell)));
    const folders = moves.at(-1)?.to ?? [start.folder];
    const variables: Variables = new Map([...assigned, ['PWD', folders]]);
    const read = (word: string) => expand(word, variables, start);
    for (const { name, words } of command.loops) variables.set(name, bounded(words.flatMap(read)));
    const locate = (word: string) => read(word).flatMap((path) => folders.map((folder) => resolve(folder, path)));

    for (const { name, words } of command.assignments) assigned.set(name, bounded(words.flatMap(read)));
    const program = programOf(command);
    const [target = '~'] = operandsOf(command.words.slice(1));
    const goesBack = program === 'popd' || command.words.join(' ') === 'cd -';
    if (goesBack || program === 'cd' || program === 'pushd') {
      const to = goesBack ? (moves.at(-1)?.from ?? folders) : bounded(locate(target));
      moves.push({ command, from: folders, to });
    }
    const changes = readFileChanges(command).filter(({ path, effect }) => effect === 'removes' || !absent.delete(path));
    for (const path of testedAbsent(command)) absent.add(path);
    const inScripts = folders
      .filter((folder) => !folder.includes(UNKNOWN))
      .flatMap((folder) => start.follow?.(command, folder) ?? []);
    const named = changes.flatMap((change) =>
      bounded(change.path === '' ? [] : locate(change.path))
        .filter((path) => !path.includes(FRESH))
        .map((path) => ({
          ...change,
          ...(change.entry && { entry: asGlob(read(change.entry)) }),
          program: [...command.groupWrites, ...command.writes].includes(change.path) ? 'a redirection' : program,
          absolute: path.startsWith(UNKNOWN) ? null : asGlob([path]),
        })),
    );
    return [...named, ...inScripts];
  });
}

/** After `test -f x ||` or `[ ! -f x ] &&`, what follows makes `x` and replaces nothing. */
function testedAbsent({ words, after, negated, condition }: SimpleCommand): string[] {
  const [program = '', ...args] = words;
  const saysNot = args[0] === '!' || negated;
  const goesOnIfAbsent = saysNot ? after === '&&' || condition : after === '||';
  const isTest = ['test', '[', '[['].includes(program) && hasOption(args, '-e', '-f');
  return isTest && goesOnIfAbsent ? operandsOf(args) : [];
}

/** Each text that a word may become. */
function expand(word: string, variables: Variables, start: Start): string[] {
  const found = EXPANSION.exec(word);
  if (!found) return word.length > LONGEST_PATH ? [UNKNOWN] : bounded(braceExpand(word));
  const rest = word.slice(found.index + found[0].length);
  const ends = word.length > LONGEST_PATH ? [UNKNOWN] : expand(rest, variables, start);
  const values = valuesOf(found[0] === '~' ? '$HOME' : found[0], variables, start);
  return bounded(values.flatMap((value) => ends.map((end) => `${word.slice(0, found.index)}${value}${end}`)));
}

function valuesOf(expansion: string, variables: Variables, start: Start): string[] {
  if (MKTEMP.test(expansion)) return [`/tmp/${FRESH}`];
  if (expansion === '$$' || expansion === '$RANDOM') return [FRESH];
  if (expansion === '$(git rev-parse --show-toplevel)') return [start.root];
  const [, name = '', fallback = UNKNOWN] = VARIABLE.exec(expansion === '$(pwd)' ? '$PWD' : expansion) ?? [];
  return variables.get(name) ?? [Object.hasOwn(start.variables, name) ? start.variables[name] || fallback : fallback];
}

function resolve(folder: string, path: string): string {
  const whole = ABSOLUTE.test(path) || path.startsWith(UNKNOWN) ? path : `${folder}/${path}`;
  const [first = '', ...names] = whole.split('/');
  const kept: string[] = [];
  for (const name of names) {
    if (name === '..') kept.pop();
    else if (name !== '' && name !== '.') kept.push(name);
  }
  // With a final slash, a link stands for the folder that it leads to.
  const resolved = `${[first, ...kept].join('/')}${path.endsWith('/') || kept.length === 0 ? '/' : ''}`;
  return resolved.length > LONGEST_PATH ? UNKNOWN : resolved;
}

function asGlob([first = '', ...others]: string[]): string {
  return others.length > 0 ? '*' : first.replaceAll(UNKNOWN, '*');
}

function bounded(readings: string[]): string[] {
  const distinct = [...new Set(readings)];
  return distinct.length > MOST_READINGS ? [UNKNOWN] : distinct;
}
