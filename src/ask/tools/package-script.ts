import fs from 'node:fs';
import path from 'node:path';
import * as z from 'zod';
import { type Absence, foldersUp, offer, type Place, readManifest, shownPath } from './need.js';

const MANAGERS = ['npm', 'pnpm', 'yarn', 'bun'];
const FOLDER_OPTIONS = ['--prefix', '-C', '--dir', '--cwd'];
const HARMLESS_OPTIONS = ['-s', '--silent', '-q', '--quiet'];
/** These choose other packages, or forgive an absent script. npm takes them after the script's name too. */
const WIDENS = /^(?:-w|-ws|-r|-F|--(?:workspaces?|filter|recursive|if-present|prefix))(?:=|$)/;
/** Without `run`, and with Yarn and Bun even with it, another word may be a command of the manager or a program. */
const SURELY_A_SCRIPT = /^(?:test|build|lint|typecheck|type-check|[\w-]+:[\w:-]+)$/;
const PLAIN_NAME = /^[\w:.-]+$/;
const BUILT_IN_SCRIPTS = ['env', 'start', 'restart'];

const manifestSchema = z.object({
  scripts: z.record(z.string(), z.unknown()).default({}),
  workspaces: z.unknown().optional(),
});

/** The script that `npm run x` and its kin ask for, if the nearest package.json lacks it. */
export function findAbsentScript([manager = '', ...args]: string[], start: Place): Absence | undefined {
  if (!MANAGERS.includes(manager)) return undefined;
  const { words, cwd } = readOptions(args, start.cwd);
  const name = findScriptName(manager, words);
  const place = { ...start, cwd };
  if (name === undefined || !fs.existsSync(cwd)) return undefined;

  const folders = foldersUp(place);
  const providers = folders.map((folder) => path.join(folder, 'package.json'));
  const file = providers.find((candidate) => fs.existsSync(candidate));
  if (file === undefined) {
    if (folders.some((folder) => fs.existsSync(path.join(folder, 'package.yaml')))) return undefined;
    const message = `The script \`${name}\` cannot run: the check's folder has no package.json.`;
    return { name, providers, message, hint: 'Start the check with `cd` to the package.' };
  }
  const scripts = readPackage(file)?.scripts;
  if (!scripts || Object.hasOwn(scripts, name)) return undefined;
  const isProgram =
    manager !== 'npm' && folders.some((folder) => fs.existsSync(path.join(folder, 'node_modules/.bin', name)));
  // Yarn finds a script with a colon in its name in any workspace.
  const mayBeShared =
    manager === 'yarn' && name.includes(':') && providers.some((other) => readPackage(other)?.workspaces);
  if (isProgram || mayBeShared) return undefined;
  const message = `\`${shownPath(place, file)}\` has no script \`${name}\`.`;
  return {
    name,
    providers: providers.slice(0, providers.indexOf(file) + 1),
    message,
    hint: offer(Object.keys(scripts), 'scripts'),
  };
}

/** Takes out the options that are understood, up to `--`. */
function readOptions(args: string[], start: string): { words: string[]; cwd: string } {
  const words: string[] = [];
  let cwd = start;
  for (let index = 0; index < args.length && args[index] !== '--'; index += 1) {
    const [option = '', value] = args[index]?.split('=') ?? [];
    if (FOLDER_OPTIONS.includes(option)) cwd = path.resolve(start, value ?? args[++index] ?? '');
    else if (!HARMLESS_OPTIONS.includes(option)) words.push(args[index] ?? '');
  }
  return { words, cwd };
}

function findScriptName(manager: string, words: string[]): string | undefined {
  const [first = '', second = ''] = words;
  const saysRun = first === 'run' || first === 'run-script';
  const name = saysRun ? second : first;
  if (words.some((word) => WIDENS.test(word)) || name.startsWith('-') || !PLAIN_NAME.test(name)) return undefined;
  if (BUILT_IN_SCRIPTS.includes(name) || (manager === 'bun' && !saysRun)) return undefined;
  if (manager === 'npm') return saysRun || name === 'test' ? name : undefined;
  return (manager === 'pnpm' && saysRun) || SURELY_A_SCRIPT.test(name) ? name : undefined;
}

function readPackage(file: string): z.infer<typeof manifestSchema> | undefined {
  try {
    return manifestSchema.parse(JSON.parse(readManifest(file)?.trim() ?? ''));
  } catch {
    return undefined;
  }
}
