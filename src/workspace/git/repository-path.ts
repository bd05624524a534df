import path from 'node:path';

/** An absolute path as git would name it, empty for the root itself; `null` if it is outside the repository. */
export function repositoryPath(root: string, absolute: string): string | null {
  const relative = path.relative(root, absolute);
  const parts = relative.split(path.sep);
  return parts[0] === '..' || path.isAbsolute(relative) ? null : parts.join('/');
}
