import { fileURLToPath } from 'node:url';
import { build } from 'rolldown';

/** Imports a module by its path under src/, for a script that needs more than the library exports. */
export async function importSource(name) {
  const input = fileURLToPath(new URL(`../src/${name}`, import.meta.url));
  const built = new URL(`../node_modules/.cache/planrelay/source/${name}.mjs`, import.meta.url);
  await build({
    input,
    platform: 'node',
    external: ['zod'],
    output: { file: fileURLToPath(built), codeSplitting: false },
  });
  return import(built);
}
