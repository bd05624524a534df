import path from 'node:path';

const SPECIAL = /[\\^$.*+?()[\]{}|]/g;
/** An absolute path starts in `-I/app`, `file:///app` and `${A:-/app}`, but not in `@/app` or `$(A)/app`. */
const STARTS_A_PATH = String.raw`(?<=^|[^\w.@~)}\]-]|:-|(?:^|[\s"'])-[a-zA-Z]{1,10})`;

export function mentions(text: string, folder: string): boolean {
  return patternFor(folder).test(text);
}

/** The text with each path into a folder leading into another. */
export function relocate(text: string, folder: string, to: string): string {
  return text.replace(patternFor(folder), () => to);
}

export function isInside(file: string, folder: string): boolean {
  return file === folder || file.startsWith(path.join(folder, path.sep));
}

function patternFor(folder: string): RegExp {
  return new RegExp(`${STARTS_A_PATH}${folder.replace(SPECIAL, '\\$&')}(?![\\w.-])`, 'g');
}
