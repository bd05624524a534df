import fs from 'node:fs';
import path from 'node:path';

const SPECIAL = /[\\^$.*+?()[\]{}|]/g;
/** An absolute path starts in `-I/app`, `file:///app` and `${A:-/app}`, but not in `@/app` or `$(A)/app`. */
const STARTS_A_PATH = String.raw`(?<=^|[^\w.@~)}\]-]|:-|(?:^|[\s"'])-[a-zA-Z]{1,10})`;

/** The folder's real path and, if the shell came there through a link, the path that tools took from `$PWD`. */
export function namesOf(folder: string, shellFolder = process.env.PWD ?? ''): string[] {
  if (!path.isAbsolute(shellFolder) || !fs.existsSync(shellFolder)) return [folder];
  const logical = path.resolve(shellFolder, path.relative(fs.realpathSync(shellFolder), folder));
  const isAlias = logical !== folder && fs.existsSync(logical) && fs.realpathSync(logical) === folder;
  return isAlias ? [folder, logical] : [folder];
}

export function mentions(text: string, names: string[]): boolean {
  return patternFor(names).test(text);
}

/** The text with each path into a folder leading into another. */
export function relocate(text: string, names: string[], to: string): string {
  return text.replace(patternFor(names), () => to);
}

export function isInside(file: string, folder: string): boolean {
  return file === folder || file.startsWith(path.join(folder, path.sep));
}

function patternFor(names: string[]): RegExp {
  const either = names.map((name) => name.replace(SPECIAL, '\\$&')).join('|');
  return new RegExp(`${STARTS_A_PATH}(?:${either})(?![\\w.-])`, 'g');
}
