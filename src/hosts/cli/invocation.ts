import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const NAME = 'planrelay';
const SAFE_IN_A_SHELL = /^[\w@%+=:,./-]+$/;
const PACKAGE_BINARIES = path.join('node_modules', '.bin');

/** The shortest command that starts this very planrelay again, from a new shell in the current folder. */
export function findInvocation(): string {
  // The bundle's chunks lie beside the program, which need not be the one that was started: it may import `main`.
  const script = realpathSync(fileURLToPath(new URL('planrelay.js', import.meta.url)));
  const leadsHere = (file: string): boolean => existsSync(file) && realpathSync(file) === script;
  // npx and npm scripts put folders on PATH that the next shell will not have.
  const lasting = (process.env.PATH ?? '').split(path.delimiter).filter((folder) => !folder.endsWith(PACKAGE_BINARIES));
  if (lasting.some((folder) => leadsHere(path.join(folder, NAME)))) return NAME;
  if (ancestorsOf(process.cwd()).some((folder) => leadsHere(path.join(folder, PACKAGE_BINARIES, NAME))))
    return `npx ${NAME}`;
  const portable = script.split(path.sep).join('/');
  return `node ${SAFE_IN_A_SHELL.test(portable) ? portable : `'${portable.replaceAll("'", "'\\''")}'`}`;
}

/** Makes the commands that a hint names in backticks work on this machine. */
export function withInvocation(hint: string): string {
  return hint.replaceAll(`\`${NAME} `, () => `\`${findInvocation()} `);
}

function ancestorsOf(folder: string): string[] {
  const parent = path.dirname(folder);
  return parent === folder ? [folder] : [folder, ...ancestorsOf(parent)];
}
