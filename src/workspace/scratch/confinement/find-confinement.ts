import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { isInside } from '../mentions.js';
import { bubblewrap } from './bubblewrap.js';
import type { Confinement } from './confinement.js';
import { sandboxExec } from './sandbox-exec.js';

const PROBE_MS = 10_000;

/** The confinement that works on this machine, if one does. Many systems have bubblewrap, and refuse to run it. */
export async function findConfinement(project: string): Promise<Confinement | undefined> {
  const isMac = process.platform === 'darwin';
  const program = findProgram(isMac ? 'sandbox-exec' : 'bwrap', project);
  if (program === undefined) return undefined;
  const confinement = isMac ? sandboxExec(program) : bubblewrap(program);
  const [file = '', ...args] = [...confinement.probe, '/bin/sh', '-c', ':'];
  return new Promise((resolve) => {
    execFile(file, args, { cwd: '/', timeout: PROBE_MS }, (error) => resolve(error ? undefined : confinement));
  });
}

/** `npx` puts the project's own programs on PATH, and the project must not supply its own confinement. */
function findProgram(name: string, project: string): string | undefined {
  return (process.env.PATH ?? '')
    .split(path.delimiter)
    .filter((folder) => path.isAbsolute(folder) && fs.existsSync(path.join(folder, name)))
    .filter((folder) => !isInside(folder, project) && !isInside(fs.realpathSync(folder), project))
    .map((folder) => path.join(folder, name))
    .at(0);
}
