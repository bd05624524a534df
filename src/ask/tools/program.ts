import fs from 'node:fs';
import path from 'node:path';
import { type Absence, foldersUp, type Place } from './need.js';

const BUILTINS = new Set(
  `. : [ [[ (( alias bg bind break builtin caller cd command compgen complete continue declare dirs disown echo enable eval
  exec exit export false fc fg getopts hash help history jobs kill let local logout mapfile popd printf pushd pwd read
  readarray readonly return set shift shopt source suspend test time times trap true type typeset ulimit umask unalias
  unset wait`.split(/\s+/),
);
const PLAIN_NAME = /^[\w./+-]+$/;
/** Any other path may be what a build writes. */
const KEPT_BY_HAND = /\.(?:sh|bash|py|rb|pl)$|(?:^|\/)(?:gradlew|mvnw)$/;
const BUILD_OUTPUT = /(?:^|\/)(?:build|dist|out|target|tmp)\//;
const INSTALLED = /(?:^|\/)(?:node_modules\/\.bin|\.?venv\/bin|vendor\/bin)\//;
const DEPENDENCY_FILES = [
  'package.json',
  'composer.json',
  'pyproject.toml',
  'setup.py',
  'requirements.txt',
  'requirements-dev.txt',
];

/** A command's program, if it is neither in the shell, nor on `searchPath`, nor at its own path. */
export function findAbsentProgram([name = '']: string[], place: Place, searchPath: string): Absence | undefined {
  if (BUILTINS.has(name) || !PLAIN_NAME.test(name)) return undefined;
  const manifests = foldersUp(place).flatMap((folder) => DEPENDENCY_FILES.map((file) => path.join(folder, file)));
  if (name.includes('/')) {
    const file = path.resolve(place.cwd, name);
    const isInstalled = INSTALLED.test(name);
    if (fs.existsSync(file) || !(isInstalled || (KEPT_BY_HAND.test(name) && !BUILD_OUTPUT.test(name))))
      return undefined;
    const hint = isInstalled ? "Install the project's dependencies." : 'Correct the path, or have a step create it.';
    const providers = isInstalled ? manifests : [file];
    return { name: path.basename(name), providers, message: `The program \`${name}\` does not exist.`, hint };
  }
  const isIn = (folder: string) => fs.existsSync(path.resolve(place.cwd, folder, name));
  if (searchPath.split(path.delimiter).some(isIn)) return undefined;
  const message = `The program \`${name}\` is not on the PATH.`;
  if (foldersUp(place).some((folder) => isIn(path.join(folder, 'node_modules/.bin'))))
    return { name, providers: [], message, hint: `It is in node_modules/.bin: write \`npx ${name}\`.` };
  return { name, providers: manifests, message, hint: 'Install it, or use another command in the check.' };
}
