import path from 'node:path';
import * as z from 'zod';
import { parseJson } from '../../workspace/git/stored-values.js';
import { readStart } from '../../workspace/secrets/read-secret-files.js';
import { type Invocation, isShell, operandsOf } from '../shell/invocation.js';

const MANAGERS = ['npm', 'pnpm', 'yarn', 'bun'];
const manifestSchema = z.object({ scripts: z.record(z.string(), z.string()) });
const MAKE_RULE = /^([\w ./-]+):(?!:?=)(.*)((?:\r?\n\t.*)*)/gm;
/** Each line of a recipe has a shell of its own. */
const RECIPE_LINE = /\n\t[@+-]*(.*)/g;

/** The shell code that the project keeps for a command that runs in `folder`: a package's script, a recipe or a file. */
export function readProjectScript({ program, args }: Invocation, folder: string, [written = '']: string[]): string {
  const read = (file: string) => Buffer.from(readStart(path.resolve(folder, file)), 'latin1').toString();
  const operands = operandsOf(args);
  if (written.endsWith('.sh')) return read(written);
  if (isShell(program)) return args.includes('-n') ? '' : read(operands[0] ?? '');
  if (program === 'make') return args.includes('-n') ? '' : recipesOf(read('Makefile'), operands);
  if (!MANAGERS.includes(program)) return '';
  const [name = '', ...rest] = ['run', 'run-script'].includes(args[0] ?? '') ? args.slice(1) : args;
  const scripts = new Map(
    Object.entries(manifestSchema.safeParse(parseJson(read('package.json'))).data?.scripts ?? {}),
  );
  // Without such a script, the name is that of an installed program.
  if (!scripts.has(name)) return [name, ...rest].join(' ');
  return [`pre${name}`, name, `post${name}`].map((each) => `(${scripts.get(each) ?? ':'}\n)`).join('\n');
}

function recipesOf(makefile: string, goals: string[]): string {
  const rules = [...makefile.matchAll(MAKE_RULE)].filter(([, names = '']) =>
    names.split(' ').some((name) => goals.includes(name)),
  );
  const needed = (names: string) => (names.match(/[\w-]+/g) ?? []).join(' ');
  return rules
    .map(([, , names = '', recipe = '']) => `make ${needed(names)}${recipe.replace(RECIPE_LINE, '\n($1\n)')}`)
    .join('\n');
}
