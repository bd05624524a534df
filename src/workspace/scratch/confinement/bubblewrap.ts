import fs from 'node:fs';
import path from 'node:path';
import { isInside } from '../mentions.js';
import type { Confinement, Folders } from './confinement.js';

const ISOLATION = [
  ...['--unshare-user', '--unshare-net', '--unshare-pid', '--unshare-ipc', '--cap-drop', 'ALL'],
  ...['--die-with-parent', '--new-session', '--ro-bind', '/', '/', '--dev', '/dev', '--proc', '/proc'],
];
/** Services keep their sockets here, so the command gets empty ones. */
const EMPTIED = ['/run', '/var/tmp'];
const SOCKET_ROW = /^\w+:(?: +\w+){6} (\/.*)$/gm;

/** Linux. The whole disk is read-only, and the copy is mounted over the project, so every path to it leads there. */
export function bubblewrap(program: string): Confinement {
  const emptied = EMPTIED.filter((folder) => realPathOf(folder) === folder);
  const probe = [program, ...ISOLATION, ...emptied.flatMap((folder) => ['--tmpfs', folder])];
  return { mountsCopy: true, probe, launcher: (folders, workdir) => [...probe, ...mount(folders, workdir)] };
}

function mount({ original, copy, temporary }: Folders, workdir: string): string[] {
  const kept = [...findToolsInRun(), ...findUsedInTemporary(original)];
  const isVisible = (file: string) =>
    !isInside(file, original) && (isInAny(file, kept) || !isInAny(file, [...EMPTIED, '/tmp', '/dev']));
  const sockets = listSockets().filter(isVisible);
  return [
    ...['--bind', temporary, '/tmp', '--setenv', 'TMPDIR', '/tmp'],
    ...kept.flatMap(keepReadable),
    ...['--bind', copy, original, '--bind', copy, copy],
    // A socket takes connections on a read-only disk too.
    ...sockets.flatMap((socket) => ['--ro-bind', '/dev/null', socket]),
    ...['--chdir', path.join(original, workdir)],
  ];
}

/** NixOS and fnm keep their programs under /run. */
function findToolsInRun(): string[] {
  const folders = pathsIn(process.env.PATH).filter((folder) => isInside(folder, '/run') && fs.existsSync(folder));
  return [...new Set(folders)];
}

/** The folders right under /tmp that hold the project, or something that a variable names, such as a toolchain. */
function findUsedInTemporary(original: string): string[] {
  const used = [original, process.execPath, ...Object.values(process.env).flatMap(pathsIn)];
  const outermost = ['/tmp', '/var/tmp'].flatMap((parent) =>
    used
      .filter((file) => file !== parent && isInside(file, parent))
      .map((file) => path.join(parent, path.relative(parent, file).split(path.sep)[0] ?? '')),
  );
  return [...new Set(outermost)].filter((folder) => realPathOf(folder) === folder && fs.statSync(folder).isDirectory());
}

function keepReadable(folder: string): string[] {
  const real = fs.realpathSync(folder);
  return real === folder ? ['--ro-bind', folder, folder] : ['--symlink', real, folder];
}

/** Those that have a file. The others belong to the network, which the command does not share. */
function listSockets(): string[] {
  const rows = fs.readFileSync('/proc/net/unix', 'utf8').matchAll(SOCKET_ROW);
  const files = Array.from(rows, ([, file = '']) => realPathOf(file) ?? []);
  return [...new Set(files.flat())];
}

function pathsIn(variable = ''): string[] {
  return variable
    .split(path.delimiter)
    .filter((part) => path.isAbsolute(part))
    .map((part) => path.resolve(part));
}

function isInAny(file: string, folders: string[]): boolean {
  return folders.some((folder) => isInside(file, folder));
}

function realPathOf(file: string): string | undefined {
  return fs.existsSync(file) ? fs.realpathSync(file) : undefined;
}
