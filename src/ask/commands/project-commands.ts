import { existsSync } from 'node:fs';
import path from 'node:path';
import type { Config } from '../../run/config/config.js';
import { parentsOf } from '../../workspace/git/paths.js';
import type { Project } from '../project.js';
import { readProjectFile } from '../read-file.js';
import { MANIFESTS, type Offer, type Place } from './manifests.js';

/** How checks are run, as far as it decides which programs they find, and which always run. */
export type CheckSettings = Pick<Config, 'shell' | 'env' | 'checks'>;

const PLAIN_PATH = /^[\w./][\w./-]*$/;
const MAX_MANIFEST_BYTES = 1024 * 1024;
const IS_WINDOWS = process.platform === 'win32';
const PROGRAM_ENDINGS = IS_WINDOWS ? ['.exe', '.cmd', '.bat'] : [''];
const VENV_PYTHONS = ['.venv', 'venv'].map((venv) => `${venv}/${IS_WINDOWS ? 'Scripts/python.exe' : 'bin/python'}`);

/**
 * The project's own test and build commands that can run here, as run from its root: those of the root and of `folder`.
 * Where these have none, those of the top-level folders, as in a repository with `backend/` and `frontend/`.
 * `notes` say what is missing for the others.
 */
export function findProjectCommands(
  project: Project,
  folder: string,
  settings: CheckSettings = {},
): { commands: string[]; notes: string[] } {
  const offers = offersIn(project, ['', folder], settings);
  if (!offers.some((offer) => 'command' in offer)) {
    const topLevel = project.files.map((file) => file.slice(0, Math.max(0, file.indexOf('/'))));
    offers.push(...offersIn(project, topLevel, settings));
  }
  return {
    commands: [...new Set(offers.flatMap((offer) => ('command' in offer ? offer.command : [])))],
    notes: [...new Set(offers.flatMap((offer) => ('note' in offer ? offer.note : [])))],
  };
}

function offersIn(project: Project, folders: string[], settings: CheckSettings): Offer[] {
  const files = new Set(project.files);
  return [...new Set(folders)].flatMap((folder) =>
    MANIFESTS.flatMap(({ names, offers }) =>
      names
        .map((name) => path.posix.join(folder, name))
        .filter((file) => files.has(file))
        .map((file) => readProjectFile(project, file, MAX_MANIFEST_BYTES))
        .flatMap((source) =>
          'reason' in source ? [] : offers(source.unmasked, placeOf(project.root, files, folder, settings)),
        )
        .map((offer) => ('command' in offer ? { command: inFolder(folder, offer.command) } : offer)),
    ),
  );
}

function placeOf(root: string, files: Set<string>, folder: string, { shell, env }: CheckSettings): Place {
  const has = (name: string) => files.has(path.posix.join(folder, name)) || files.has(name);
  // Through a wrapper, checks run somewhere that cannot be seen from here, such as in a container.
  if (shell !== undefined) return { has, isInstalled: () => true, venvPython: undefined, hasNodeModules: true };
  const upwards = ['', ...(folder === '' ? [] : parentsOf(`${folder}/`))].map((_, levels) => '../'.repeat(levels));
  const nearest = (names: string[]) =>
    upwards.flatMap((up) => names.map((name) => up + name)).find((name) => existsSync(path.join(root, folder, name)));
  const searched = (env?.PATH ?? process.env.PATH ?? '').split(path.delimiter).map((each) => path.resolve(root, each));
  return {
    has,
    isInstalled: (program) =>
      searched.some((each) => PROGRAM_ENDINGS.some((ending) => existsSync(path.join(each, program + ending)))),
    venvPython: nearest(VENV_PYTHONS),
    hasNodeModules: nearest(['node_modules']) !== undefined,
  };
}

function inFolder(folder: string, command: string): string {
  if (folder === '') return command;
  return `cd ${PLAIN_PATH.test(folder) ? folder : `'./${folder.replaceAll("'", `'\\''`)}'`} && ${command}`;
}
