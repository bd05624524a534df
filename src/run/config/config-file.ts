import { existsSync } from 'node:fs';
import path from 'node:path';

export const CONFIG_FILE = 'planrelay.config.json';

/** The nearest config at or above `directory`, looking no higher than the root of its repository. */
export function findConfigFile(directory: string): string | undefined {
  const file = path.resolve(directory, CONFIG_FILE);
  if (existsSync(file)) return file;
  const parent = path.resolve(directory, '..');
  const isTop = parent === path.resolve(directory) || existsSync(path.join(directory, '.git'));
  return isTop ? undefined : findConfigFile(parent);
}
