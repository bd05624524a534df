// Builds dist/: the bundled CLI, the library with its types, the JSON Schemas and the grammars.
import { execSync } from 'node:child_process';
import fs from 'node:fs';

const run = (command) => execSync(command, { stdio: 'inherit' });

// `npm install --global git+…` prepares the package without its devDependencies.
if (!fs.existsSync('node_modules/rolldown')) run('npm install --global=false --ignore-scripts --include=dev');
fs.rmSync('dist', { recursive: true, force: true });
run('rolldown --config --log-level warn');
fs.chmodSync('dist/bin/planrelay.js', 0o755);
fs.writeFileSync('dist/bin/main.d.ts', 'export declare function main(argv?: string[]): Promise<number>;\n');
run('tsc --project tsconfig.build.json');
const { TEMPLATES } = await import('../dist/text/template-texts.js');
fs.writeFileSync('dist/text/template-texts.js', `export const TEMPLATES = ${JSON.stringify(TEMPLATES, null, 2)};\n`);
await import('./write-schemas.js');
await import('./write-grammars.js');
