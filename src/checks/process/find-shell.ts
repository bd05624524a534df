import { accessSync, constants } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';

export type ShellInvocation = { file: string; args: string[] };

/** How to run a command as written: in bash, or in the platform's shell where there is none. */
export function shellInvocation(command: string): ShellInvocation {
  const bash = findBash();
  if (bash) return { file: bash, args: ['-c', command] };
  if (process.platform === 'win32') return { file: 'cmd.exe', args: ['/d', '/s', '/c', `"${command}"`] };
  return { file: '/bin/sh', args: ['-c', command] };
}

/** The bash on PATH. Relative entries are passed over, so that a repository cannot supply the shell. */
export function findBash(): string | undefined {
  const name = process.platform === 'win32' ? 'bash.exe' : 'bash';
  const folders = (process.env.PATH ?? '').split(delimiter).filter((folder) => isAbsolute(folder));
  return folders.map((folder) => join(folder, name)).find(isExecutable);
}

function isExecutable(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}
