import fs from 'node:fs';
import path from 'node:path';
import { type Absence, foldersUp, offer, type Place, readManifest, shownPath } from './need.js';

const MAKEFILES = ['GNUmakefile', 'makefile', 'Makefile'];
/** A Makefile beside one of these may be written anew. */
const GENERATORS = ['CMakeLists.txt', 'CMakeCache.txt', 'configure', 'configure.ac', 'Makefile.in', 'Makefile.PL'];
const MAKE_RULE = /^([^\t#:=\n][^#:=\n]*):(?!:?=)/gm;
const MAKES_MORE_RULES = /^ *[-s]?include |\$[({]eval |^\$[({]|^\.DEFAULT *:/m;
const HARMLESS_MAKE_OPTION = /^(?:-[skB]+|-j\d*|\d+|--no-print-directory|--silent|\w+=.*)$/;

const JUSTFILES = ['justfile', 'Justfile', '.justfile', 'JUSTFILE'];
const JUST_RECIPE = /^(?:alias +([\w-]+)|@?([\w-]+)[^\n]*?:(?!=))/gm;
const JUST_MORE_RECIPES = /^(?:import|mod|set fallback)\b/m;

const PLAIN_NAME = /^\w[\w-]*$/;

/** The first target of `make` that its Makefile surely lacks. */
export function findAbsentMakeTarget([program, ...args]: string[], place: Place): Absence | undefined {
  const isElsewhere = args[0] === '-C';
  const cwd = isElsewhere ? path.resolve(place.cwd, args[1] ?? '') : place.cwd;
  const goals = args.slice(isElsewhere ? 2 : 0).filter((arg) => !HARMLESS_MAKE_OPTION.test(arg));
  if (program !== 'make' || !goals.every((goal) => PLAIN_NAME.test(goal))) return undefined;
  const entries = listFolder(cwd);
  if (entries.length === 0 || GENERATORS.some((name) => entries.includes(name))) return undefined;

  const makefile = MAKEFILES.find((name) => entries.includes(name));
  const text = makefile ? readManifest(path.join(cwd, makefile))?.replace(/\\\r?\n/g, ' ') : '';
  if (text === undefined || MAKES_MORE_RULES.test(text)) return undefined;
  const targets = [...text.matchAll(MAKE_RULE)].flatMap(([, names = '']) => names.trim().split(/\s+/));
  // Built-in rules make `hello` from `hello.c`.
  const isKnown = (goal: string) =>
    targets.some((target) => mayName(target, goal)) || entries.some((entry) => entry.split('.')[0] === goal);
  const name = goals.find((goal) => !isKnown(goal));
  if (name === undefined) return undefined;
  const providers = [...MAKEFILES, ...GENERATORS, `${name}.c`, `${name}.cpp`].map((file) => path.join(cwd, file));
  const message = makefile
    ? `\`${shownPath(place, path.join(cwd, makefile))}\` has no target \`${name}\`.`
    : `The target \`${name}\` cannot be made: the check's folder has no Makefile.`;
  const offered = new Set(targets.filter((target) => PLAIN_NAME.test(target)));
  return { name, providers, message, hint: offer([...offered], 'targets') };
}

/** The recipe of `just`, if the nearest justfile surely lacks it. Later words may be its arguments. */
export function findAbsentJustRecipe([program, name = '']: string[], place: Place): Absence | undefined {
  if (program !== 'just' || !PLAIN_NAME.test(name)) return undefined;
  const providers = foldersUp(place).flatMap((folder) => JUSTFILES.map((file) => path.join(folder, file)));
  const file = providers.find((candidate) => fs.existsSync(candidate));
  const text = file && readManifest(file);
  if (!file || text === undefined || JUST_MORE_RECIPES.test(text)) return undefined;
  const recipes = [...text.matchAll(JUST_RECIPE)].flatMap(([, alias, recipe]) => alias ?? recipe ?? []);
  if (recipes.includes(name)) return undefined;
  const message = `\`${shownPath(place, file)}\` has no recipe \`${name}\`.`;
  return { name, providers, message, hint: offer(recipes, 'recipes') };
}

/** A target may be a pattern, or hold a variable. */
function mayName(target: string, goal: string): boolean {
  const [prefix = '', suffix] = target.split('%');
  if (target.includes('$')) return goal.startsWith(target.slice(0, target.search(/[$%]/)));
  return suffix === undefined ? target === goal : goal.startsWith(prefix) && goal.endsWith(suffix);
}

function listFolder(folder: string): string[] {
  try {
    return fs.readdirSync(folder);
  } catch {
    return [];
  }
}
