import { type Dirent, existsSync, lstatSync, readdirSync } from 'node:fs';
import path from 'node:path';
import type { Repository } from './git/repository.js';
import { listGit } from './git/run-git.js';
import { INSTALL_FOLDERS } from './tool-folders.js';

/** How long after a package's manifest its installer may still write its files. */
const INSTALL_MS = 120_000;
/** Enough to show what happened. */
const MOST = 100;
/** Where Composer, Go, Cargo and Bundler install, if git ignores it. */
const VENDOR = /^vendor(?:\/|$)/;
/** What they write there besides packages. */
const VENDOR_RECORDS = /^vendor\/(?:autoload\.php|modules\.txt|composer\/|bin\/|bundle\/(?!.*\/gems\/))/;
/** npm, pnpm and Yarn write one of these into `node_modules` at each install. */
const INSTALL_RECORDS = ['.package-lock.json', '.modules.yaml', '.yarn-integrity', '.yarn-state.yml'];
/** A package or a folder in it, but no bare scope. */
const NPM_PACKAGE = /^[^@.]|^@.+\//;

/** Tells a file that was written while the work went on from one that was not, by its time in milliseconds. */
type IsNew = (time: number) => boolean;

/** The files of installed, ignored dependencies that were written at a time that `isNew`, and not by an installer.
 * A folder stands for a file that was deleted from it. */
export async function findEditedDependencies({ root }: Repository, isNew: IsNew): Promise<string[]> {
  const ignored = await listGit({ cwd: root }, [
    'ls-files',
    '-z',
    '--others',
    '--ignored',
    '--exclude-standard',
    '--directory',
  ]);
  const folders = ignored.filter((entry) => entry.endsWith('/')).map((entry) => entry.slice(0, -1));
  const edited: string[] = [];
  for (const folder of folders.filter((each) => VENDOR.test(each) || holdsDependencies(path.join(root, each)))) {
    for (const file of listEdited(root, folder, isNew, 0)) {
      if (edited.push(file) === MOST) return edited;
    }
  }
  return edited;
}

function holdsDependencies(folder: string): boolean {
  return INSTALL_FOLDERS.includes(path.basename(folder)) || existsSync(path.join(folder, 'pyvenv.cfg'));
}

/** `installedAt` is when the package that holds the folder was last installed. */
function* listEdited(root: string, folder: string, isNew: IsNew, installedAt: number): Generator<string> {
  const all = listFolder(path.join(root, folder));
  const entries = all.filter(({ name }) => !isCache(name));
  const timeOf = (name: string) => statOf(root, folder, name)?.mtimeMs ?? 0;
  const { mtimeMs: changedAt = 0, birthtimeMs: createdAt = 0 } = statOf(root, folder) ?? {};
  const manifests = entries.filter(({ name }) => isManifest(name)).map(({ name }) => timeOf(name));
  // A manifest that is new alone was edited, not installed.
  const isInstalled = manifests.length > 0 && entries.every((entry) => !entry.isFile() || isNew(timeOf(entry.name)));
  const own = isInstalled || folder.endsWith('/site-packages') ? Math.max(...manifests.filter(isNew)) : 0;
  const latest = Math.max(installedAt, own, isVendorPackage(folder) && isNew(createdAt) ? createdAt : 0);
  const isAfterInstall = (time: number) => isNew(time) && time > latest + INSTALL_MS;
  if (isAfterInstall(changedAt) && hasLostFile(root, folder, all, isNew)) yield `${folder}/`;
  for (const entry of entries) {
    const file = `${folder}/${entry.name}`;
    if (entry.isDirectory()) yield* listEdited(root, file, isNew, latest);
    else if (entry.isFile() && isInPackage(file) && isAfterInstall(timeOf(entry.name))) yield file;
  }
}

/**
 * A package's folder that has changed, though nothing in it has, has lost a file. Not so after an installer has run,
 * which prunes nested packages, nor in Python, where that is mostly a cleared `__pycache__`.
 */
function hasLostFile(root: string, folder: string, entries: Dirent[], isNew: IsNew): boolean {
  const [above = '', ...below] = folder.split('node_modules/');
  const isPackage = below.length > 0 ? NPM_PACKAGE.test(below.at(-1) ?? '') : isVendorPackage(folder);
  const hasChanged = (...parts: string[]) => isNew(statOf(root, ...parts)?.ctimeMs ?? 0);
  const hasInstalled = below.length > 0 && INSTALL_RECORDS.some((name) => hasChanged(above, 'node_modules', name));
  return isPackage && !hasInstalled && !entries.some(({ name }) => hasChanged(folder, name));
}

function isVendorPackage(file: string): boolean {
  return file.startsWith('vendor/') && !VENDOR_RECORDS.test(`${file}/`);
}

function statOf(...parts: string[]) {
  return lstatSync(path.join(...parts), { throwIfNoEntry: false });
}

/** A folder that cannot be read could not be edited either. */
function listFolder(folder: string) {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

function isManifest(name: string): boolean {
  return name === 'package.json' || name.endsWith('.dist-info');
}

/** Tools keep caches and records beside the packages, under names with a dot. pnpm keeps the packages themselves there. */
function isCache(name: string): boolean {
  return name === '__pycache__' || (name.startsWith('.') && name !== '.pnpm');
}

/** A virtual environment also has scripts and settings, and pnpm a copy of its lockfile. */
function isInPackage(file: string): boolean {
  const parts = file.split('/');
  if (isVendorPackage(file)) return true;
  return (parts.includes('node_modules') && parts.at(-2) !== '.pnpm') || parts.includes('site-packages');
}
