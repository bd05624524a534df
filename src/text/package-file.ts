import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** The absolute path of a file that planrelay ships. There is none inside another program's bundle. */
export function packageFile(fromRoot: string): string | undefined {
  // A CommonJS bundle has no URL.
  if (!import.meta.url) return undefined;
  // The root is as far from src/text as from dist/lib and dist/bin.
  const file = fileURLToPath(new URL(`../../${fromRoot}`, import.meta.url));
  return existsSync(file) ? file : undefined;
}
