// Builds dist/: the CLI, the library, its types, the JSON Schemas and the grammars.
// `npm run build -- code` leaves out the types and the build for browsers, which few tests need.
import { execSync } from 'node:child_process';
import fs from 'node:fs';

const run = (command) => execSync(command, { stdio: 'inherit' });
const remove = (folder) => fs.rmSync(folder, { recursive: true, force: true });

// `npm install --global git+…` prepares the package without its devDependencies.
if (!fs.existsSync('node_modules/rolldown')) run('npm install --global=false --ignore-scripts --include=dev');
const { build } = await import('rolldown');
const { cli, library, documentsForBrowsers, types, DECLARATIONS } = await import('./bundles.js');

fs.mkdirSync('dist', { recursive: true });
// The grammars are slow to compress, and seldom change.
for (const name of fs.readdirSync('dist')) if (name !== 'grammars') remove(`dist/${name}`);
await build([cli, library]);
fs.chmodSync('dist/bin/planrelay.js', 0o755);
await import('./write-schemas.js');
await import('./write-grammars.js');

if (process.argv[2] !== 'code') {
  remove(DECLARATIONS);
  run(`tsc --project tsconfig.build.json --outDir ${DECLARATIONS}`);
  await build([types, documentsForBrowsers]);
  fs.writeFileSync('dist/bin/main.d.ts', 'export declare function main(argv?: string[]): Promise<number>;\n');
}
