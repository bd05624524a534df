import path from 'node:path';

const SPECIAL = /[\\^$.*+?()[\]{}|]/g;

/** Finds an absolute folder in a text, also in `-I/app` and `file:///app`, but not in `@/app` or `/application`. */
function mentionsOf(folder: string): RegExp {
  return new RegExp(`(?<=^|[^\\w.@~)}\\]-]|(?:^|[\\s"'])-[a-zA-Z]+)${folder.replace(SPECIAL, '\\$&')}(?![\\w.-])`, 'g');
}

export function mentions(text: string, folder: string): boolean {
  return text.includes(folder) && mentionsOf(folder).test(text);
}

/** The text with each path into one folder leading into another. */
export function relocate(text: string, from: string, to: string): string {
  return text.replace(mentionsOf(from), () => to);
}

export function isInside(file: string, folder: string): boolean {
  return file === folder || file.startsWith(path.join(folder, path.sep));
}
