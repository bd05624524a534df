import fs from 'node:fs';
import path from 'node:path';
import { localEnvironment } from '../../checks/process/check-environment.js';
import { readCommandLine, type SimpleCommand } from '../../checks/shell/command-line.js';
import { unwrap } from '../../checks/shell/invocation.js';
import type { Check, Plan } from '../../documents/plan/schema.js';
import { matchPaths } from '../../text/paths/path-patterns.js';
import { findAbsentJustRecipe, findAbsentMakeTarget } from './make-target.js';
import type { Absence, Place } from './need.js';
import { findAbsentScript } from './package-script.js';
import { findAbsentProgram } from './program.js';

interface AbsentTool {
  /** The first step that needs it, counted from 1. `null` is Final acceptance. */
  step: number | null;
  command: string;
  message: string;
  hint: string;
}

interface ToolSettings {
  root: string;
  /** The checks' folder, from the root. */
  workdir: string;
  /** Under a wrapper the checks run elsewhere, so nothing is known to be absent. */
  shell?: string;
  env?: Record<string, string>;
}

/** After one of these, the folder or the PATH is unknown, or the author has thought of an absent program. */
const UNSETTLES = /^(?:source|\.|eval|alias|popd|nvm|conda|which|type|hash|command|corepack)$/;
const SETS_UP = /\bPATH\+?=|\bfunction |\(\)\s*[{(]/;
const INSTALLS =
  /\b(?:pip3?|pipx|uv|poetry|npm|pnpm|yarn|go|cargo|gem|make|brew|apt|apt-get|composer|conda) (?:\S+ )?(?:install|sync|ci|i|add|link)\b|\bvenv /;
const EXPECTS_ABSENCE = /not found|missing script|no rule|no such|\b127\b/i;
const PASSES_ON = ['env', 'timeout', 'time', 'nice'];
const MAX_FOLDERS = 8;
const PLAIN_FOLDER = /^[^$`*?~-][^$`*?]*$/;

/**
 * The package scripts, make and just targets and programs that a plan's checks need, that are absent, and that no step
 * provides. It runs nothing, and says nothing where it cannot be sure.
 */
export function findAbsentTools(plan: Plan, { root, workdir, shell, env = {} }: ToolSettings): AbsentTool[] {
  if (shell) return [];
  const place = { root: path.resolve(root), cwd: path.resolve(root, workdir) };
  const checks = [
    ...plan.steps.flatMap(({ verify }, index) => verify.map((check) => ({ ...check, step: index + 1 }))),
    ...plan.finalAcceptance.map((check) => ({ ...check, step: null })),
  ];
  // Windows finds programs by their endings too, and in a bash with a PATH of its own.
  const knowsPrograms = process.platform !== 'win32' && !checks.some(({ command }) => INSTALLS.test(command ?? ''));
  const searchPath = knowsPrograms ? (localEnvironment(place.cwd, env).PATH ?? process.env.PATH) : undefined;
  const found = new Map<string, AbsentTool>();
  for (const { step, ...check } of checks) {
    const absence = findAbsence(check, place, searchPath);
    if (!absence || found.has(absence.message) || isProvided(absence, plan, place)) continue;
    found.set(absence.message, { step, command: check.command ?? '', message: absence.message, hint: absence.hint });
  }
  return [...found.values()];
}

function findAbsence({ command, expected }: Check, start: Place, searchPath: string | undefined): Absence | undefined {
  if (command === null || SETS_UP.test(command) || EXPECTS_ABSENCE.test(expected)) return undefined;
  // A `cd` in parentheses ends with them, so there a command may run in any of the folders so far.
  const mayReturn = command.includes('(');
  let folders = [start.cwd];
  const written: string[] = [];
  for (const simple of readCommandLine(command)) {
    const [program = '', folder = ''] = simple.words;
    if (UNSETTLES.test(program)) return undefined;
    if (program === 'cd' || program === 'pushd') {
      const entered = folders.map((cwd) => path.resolve(cwd, folder));
      const isKnown = PLAIN_FOLDER.test(folder) && isNeeded(simple) && entered.every((cwd) => fs.existsSync(cwd));
      if (!isKnown || folders.length > MAX_FOLDERS) return undefined;
      folders = mayReturn ? [...entered, ...folders] : entered;
    }
    written.push(...folders.flatMap((cwd) => simple.writes.map((file) => path.resolve(cwd, file))));
    const absences = isNeeded(simple) ? folders.map((cwd) => examine(simple.words, { ...start, cwd }, searchPath)) : [];
    const [absence] = absences;
    if (absence && absences.every(Boolean))
      return absence.providers.some((file) => written.includes(file)) ? undefined : absence;
  }
  return undefined;
}

function isNeeded({ before, after, conditionals }: SimpleCommand): boolean {
  return before !== '||' && after !== '||' && conditionals.length === 0;
}

function examine(words: string[], place: Place, searchPath: string | undefined): Absence | undefined {
  const isPassedOn = PASSES_ON.includes(words[0] ?? '') && !words.some((word) => ['-C', '--chdir'].includes(word));
  const inner = words.slice(isPassedOn ? Math.max(0, words.indexOf(unwrap(words).program)) : 0);
  const target =
    findAbsentScript(inner, place) ?? findAbsentMakeTarget(inner, place) ?? findAbsentJustRecipe(inner, place);
  return target ?? (searchPath === undefined ? undefined : findAbsentProgram(words, place, searchPath));
}

function isProvided({ name, providers }: Absence, { steps }: Plan, { root, cwd }: Place): boolean {
  const paths = providers.flatMap((file) =>
    [cwd, root].map((from) => path.relative(from, file).replaceAll(path.sep, '/')),
  );
  const installsIt = (line: string) => line.includes(name) && /install|\badd\b/i.test(line);
  return steps.some(({ files, change }) =>
    files === null ? change.includes(name) : paths.some(matchPaths(files)) || change.split('\n').some(installsIt),
  );
}
