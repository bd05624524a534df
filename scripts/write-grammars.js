// Copies tree-sitter and its grammars to dist/grammars. Compressed they take 2 MB; as dependencies they would take 28.
import fs from 'node:fs';
import { gzipSync } from 'node:zlib';
import { importSource } from './import-source.js';

const { GRAMMARS } = await importSource('text/syntax/grammars.ts');

const FOLDER = 'dist/grammars';
const FROM_VSCODE = 'node_modules/@vscode/tree-sitter-wasm';
/** That package has no grammar for C, and the one for C++ loses most functions in old C. */
const FROM_C = 'node_modules/tree-sitter-c';

const timeOf = (file) => fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

fs.mkdirSync(FOLDER, { recursive: true });
fs.copyFileSync(`${FROM_VSCODE}/wasm/tree-sitter.js`, `${FOLDER}/tree-sitter.cjs`);
fs.copyFileSync(`${FROM_VSCODE}/wasm/tree-sitter.wasm`, `${FOLDER}/tree-sitter.wasm`);
for (const { name } of GRAMMARS) {
  const source = `${name === 'c' ? FROM_C : `${FROM_VSCODE}/wasm`}/tree-sitter-${name}.wasm`;
  const target = `${FOLDER}/${name}.wasm.gz`;
  if (timeOf(target) <= timeOf(source)) fs.writeFileSync(target, gzipSync(fs.readFileSync(source)));
}

const licenses = [FROM_VSCODE, FROM_C].map(
  (folder) => `${folder.replace('node_modules/', '')}\n\n${fs.readFileSync(`${folder}/LICENSE`, 'utf8')}`,
);
const credit =
  'tree-sitter and its grammars (https://github.com/tree-sitter) are MIT-licensed. They come from these packages.';
fs.writeFileSync(`${FOLDER}/THIRD-PARTY-LICENSES.txt`, [credit, ...licenses].join('\n\n---\n\n'));
