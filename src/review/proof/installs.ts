import fs from 'node:fs';
import path from 'node:path';
import { localEnvironment } from '../../checks/process/check-environment.js';
import { runProcess } from '../../checks/process/run-process.js';
import { hasRole, programOf } from '../../checks/programs/roles.js';
import { readCommandLine } from '../../checks/shell/command-line.js';
import { inspectFile, listEntries } from '../../workspace/git/working-files.js';
import { mentions, namesOf } from '../../workspace/scratch/mentions.js';

/** How pip, uv, Poetry and setuptools point an environment at a project's folder. */
const EDITABLE_INSTALL = /\.(?:pth|egg-link)$|^_.*editable.*\.py$/;
const OTHER_LANGUAGES = ['node', 'npm', 'pnpm', 'yarn', 'bun', 'deno', 'vitest', 'jest', 'tsc', 'cargo', 'go', 'cd'];
const PRINT_SEARCH_PATH = 'import sys; print("\\n".join(sys.path))';
const PROBE_SECONDS = 5;

export function mayStartPython(command: string): boolean {
  return readCommandLine(command).some(
    (simple) => !OTHER_LANGUAGES.includes(programOf(simple)) && !hasRole(simple, 'filter', 'search', 'inert'),
  );
}

/** Whether the Python that a check in `cwd` gets imports from `root`, wherever it is started. */
export async function hasEditableInstall(
  root: string,
  { cwd, env, signal }: { cwd: string; env: Record<string, string>; signal: AbortSignal },
): Promise<boolean> {
  const probe = { file: 'python3', args: ['-B', '-c', PRINT_SEARCH_PATH], timeoutSeconds: PROBE_SECONDS };
  const { stdout } = await runProcess({ ...probe, cwd, env: localEnvironment(cwd, env), signal });
  const folders = stdout.split('\n').filter(path.isAbsolute);
  return folders.some((folder) =>
    listEntries(folder, '')
      ?.filter((entry) => entry.isFile() && EDITABLE_INSTALL.test(entry.name))
      .some(({ name }) => mentions(fs.readFileSync(path.join(folder, name), 'utf8'), namesOf(root))),
  );
}

/** A changed file that is also among the dependencies, as after `pip install .`. There it is not taken back. */
export function findInstalledChange(root: string, changed: string[], dependencies: string[]): string | undefined {
  const names = new Set(changed.map((file) => path.basename(file)));
  const suspects = dependencies.filter((file) => names.has(path.basename(file)));
  return changed.find((file) => {
    const own = inspectFile(root, file);
    if (own.kind !== 'file' || own.size === 0) return false;
    return suspects
      .filter((other) => path.basename(other) === path.basename(file) && fs.statSync(other).size === own.size)
      .some((other) => fs.readFileSync(other).equals(fs.readFileSync(path.join(root, file))));
  });
}
