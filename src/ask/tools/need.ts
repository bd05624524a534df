import fs from 'node:fs';
import path from 'node:path';

/** What a command needs and does not find. */
export interface Absence {
  /** A step whose words hold this name may add it. */
  name: string;
  /** A step that lists one of these absolute paths may add it. */
  providers: string[];
  message: string;
  hint: string;
}

/** Where a command runs. Both paths are absolute. */
export interface Place {
  root: string;
  cwd: string;
}

const MAX_MANIFEST_BYTES = 1024 * 1024;

/** `cwd` and the folders above it, up to the root. */
export function foldersUp({ root, cwd }: Place): string[] {
  const parent = path.dirname(cwd);
  return cwd === root || parent === cwd ? [cwd] : [cwd, ...foldersUp({ root, cwd: parent })];
}

/** `undefined` for anything that cannot be read quickly, about which nothing is then claimed. */
export function readManifest(file: string): string | undefined {
  try {
    const stats = fs.statSync(file);
    return stats.isFile() && stats.size <= MAX_MANIFEST_BYTES ? fs.readFileSync(file, 'utf8') : undefined;
  } catch {
    return undefined;
  }
}

export function shownPath({ root }: Place, file: string): string {
  return path.relative(root, file).split(path.sep).join('/');
}

export function offer(names: string[], kind: string): string {
  const some = names.slice(0, 12).map((name) => `\`${name}\``);
  const add = 'have a step add it';
  return some.length > 0 ? `Use one of its ${kind} (${some.join(', ')}), or ${add}.` : `Correct the check, or ${add}.`;
}
