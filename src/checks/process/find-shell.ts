import { spawnSync } from 'node:child_process';
import { accessSync, constants } from 'node:fs';
import { delimiter, dirname, isAbsolute, join } from 'node:path';

type ShellInvocation = { file: string; args: string[] };

/** The `bash.exe` in these folders starts WSL, which is another machine with other programs. */
const WSL_FOLDER = /[\\/](?:System32|Sysnative|WindowsApps)$/i;

/** How to run a command as written: in bash, or in the platform's shell where there is none. */
export function shellInvocation(command: string): ShellInvocation {
  const bash = findBash();
  if (bash) return { file: bash, args: ['-c', command] };
  if (process.platform === 'win32') return { file: 'cmd.exe', args: ['/d', '/s', '/c', `"${command}"`] };
  return { file: '/bin/sh', args: ['-c', command] };
}

/** The bash on PATH. On Windows, the one that comes with Git is preferred, and is seldom on PATH. */
export function findBash(platform = process.platform): string | undefined {
  if (platform !== 'win32') return findOnPath('bash')[0];
  return findBashOfGit() ?? findOnPath('bash.exe').find((bash) => !WSL_FOLDER.test(dirname(bash)));
}

/** Git's helpers are in `Git\mingw64\libexec\git-core`, and `Git\bin\bash.exe` puts grep and its kin on PATH. */
function findBashOfGit(): string | undefined {
  const [git] = findOnPath('git.exe');
  const helpers = git && spawnSync(git, ['--exec-path'], { encoding: 'utf8', windowsHide: true }).stdout?.trim();
  return helpers ? [join(helpers, '../../../bin/bash.exe')].find(isExecutable) : undefined;
}

/** Relative entries are passed over, so that a repository cannot supply the program. */
function findOnPath(name: string): string[] {
  const folders = (process.env.PATH ?? '').split(delimiter).filter((folder) => isAbsolute(folder));
  return folders.map((folder) => join(folder, name)).filter(isExecutable);
}

function isExecutable(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}
