import { existsSync } from 'node:fs';
import path from 'node:path';
import { programOf } from '../../checks/programs/roles.js';
import { readCommandLine, type SimpleCommand } from '../../checks/shell/command-line.js';
import { onlyReads } from './commands.js';

/** Between the paths in a word, as in `--out=/a`, `PATH=/a:/b` and `-I/a`. */
const BETWEEN_PATHS = /[=:\s'"<>]|(?<=^|\s)-[a-zA-Z](?=[/~.])/;
const ABSOLUTE = /^\/(?!dev\/)[\w.-]/;
const FROM_A_VARIABLE = /^(?:~(?:\/|$)|\$\{?(?:HOME|OLDPWD|TMPDIR)\b)/;
const UNFORESEEN = /^\$(?!\{?PWD\b|\(pwd\))|^-$/;
/** They count as read-only, but what they name may be written to, by themselves or by the next command. */
const PASS_PATHS_ON = ['cd', 'pushd', 'tee', 'sort', 'uniq', 'export', ''];

/** What the words of a command would be as paths from the root, following its `cd`. */
export function pathsNamedBy(command: string, workdir: string): string[] {
  return withFolders(command, workdir).flatMap(({ simple, folder }) =>
    [...simple.words, ...simple.writes].flatMap(splitPaths).map((word) => path.posix.join(folder, word, '.')),
  );
}

/** Whether a command may write outside the project, or read the original under another name. */
export function leavesTheProject(command: string, workdir: string): boolean {
  return withFolders(command, workdir).some(({ simple, folder }) => {
    const isOutside = (word: string) =>
      ABSOLUTE.test(word) || FROM_A_VARIABLE.test(word) || `${path.posix.join(folder, word)}/`.startsWith('../');
    const targets = [...simple.writes, ...(entersAFolder(simple) ? [simple.words[1] ?? '~'] : [])];
    if (targets.some((word) => isOutside(word) || UNFORESEEN.test(word))) return true;

    // A program may be anywhere.
    const words = splitPaths(simple.text).slice(simple.text.startsWith('/') ? 1 : 0);
    if (!onlyReads(simple) || PASS_PATHS_ON.includes(programOf(simple))) return words.some(isOutside);
    // A pattern for `grep` may look like a path.
    return words.some((word) => FROM_A_VARIABLE.test(word) || (ABSOLUTE.test(word) && existsSync(word)));
  });
}

function withFolders(command: string, workdir: string): { simple: SimpleCommand; folder: string }[] {
  let current = workdir;
  return readCommandLine(command).map((simple) => {
    const folder = current;
    if (entersAFolder(simple)) current = path.posix.join(folder, simple.words[1] ?? '');
    return { simple, folder };
  });
}

function entersAFolder({ words }: SimpleCommand): boolean {
  return words[0] === 'cd' || words[0] === 'pushd';
}

function splitPaths(word: string): string[] {
  return word.split(BETWEEN_PATHS).filter(Boolean);
}
