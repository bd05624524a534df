import path from 'node:path';
import * as z from 'zod';
import { plays } from '../../checks/programs/table.js';
import { runsTests } from '../../checks/runners/test-commands.js';
import { isTestFile } from '../../checks/runners/test-files.js';
import type { SimpleCommand } from '../../checks/shell/command-line.js';
import { isShell, operandsOf, unwrap } from '../../checks/shell/invocation.js';
import { allRounds } from '../../run/progress/phase.js';
import type { RunState } from '../../run/state.js';
import { parseJson } from '../../workspace/git/stored-values.js';
import { readText } from './read-texts.js';
import { withFolders } from './scratch/commands.js';
import { isAboutStatus } from './trials.js';

const INTERPRETER = /^(?:python[\d.]*|ruby|perl)$/;
const PACKAGE_MANAGERS = ['npm', 'pnpm', 'yarn', 'bun'];
const manifestSchema = z.object({ scripts: z.record(z.string(), z.string()) });

/**
 * A file is a test by its path, or because a check runs it. With `byStatus`, only a check that takes the file's exit
 * status for its answer counts: one that looks at the output may be looking at the product.
 */
export function matchTests(run: RunState, root: string, { byStatus = false } = {}): (file: string) => boolean {
  const results = allRounds(run).flatMap(({ stages }) => stages.flatMap((stage) => stage.results));
  const checks = results.filter(({ expected }) => !byStatus || isAboutStatus(expected));
  const started = new Set(checks.flatMap(({ command }) => filesRunBy(command ?? '', root, run.settings.workdir)));
  return (file) => isTestFile(file) || started.has(file);
}

/** The scripts that a command starts, also through a script of package.json. */
export function filesRunBy(command: string, root: string, workdir: string): string[] {
  const direct = withFolders(command, workdir);
  const throughScripts = direct.flatMap(({ simple, folder }) => withFolders(scriptOf(simple, root, folder), folder));
  return [...direct, ...throughScripts].flatMap(({ simple, folder }) => {
    const file = fileRunBy(simple);
    return file === undefined ? [] : path.posix.join(folder, file);
  });
}

/** A program that is given arguments is being tried out, and is no test. A shell script is one all the same. */
function fileRunBy(simple: SimpleCommand): string | undefined {
  const invocation = unwrap(simple.words);
  const { program, args } = invocation;
  const own = simple.words.find((word) => word.endsWith(`/${program}`));
  const [file, ...rest] = operandsOf(args);
  if (isShell(program)) return file;
  if (runsTests(simple)) return rest.length === 0 ? (file ?? own) : undefined;
  const isInterpreter = (plays(invocation, 'interpreter') && !plays(invocation, 'linter')) || INTERPRETER.test(program);
  if (isInterpreter) return args.indexOf(file ?? '') === args.length - 1 ? file : undefined;
  return args.length === 0 || program.endsWith('.sh') ? own : undefined;
}

function scriptOf({ words }: SimpleCommand, root: string, folder: string): string {
  const { program, args } = unwrap(words);
  const name = operandsOf(args).find((word) => word !== 'run') ?? '';
  if (!PACKAGE_MANAGERS.includes(program) || !runsTests(`npm run ${name}`)) return '';
  const manifest = parseJson(readText(root, path.posix.join(folder, 'package.json')) ?? '');
  return manifestSchema.safeParse(manifest).data?.scripts[name] ?? '';
}
