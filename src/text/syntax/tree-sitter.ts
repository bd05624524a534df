import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import type * as TreeSitter from '@vscode/tree-sitter-wasm';
import { packageFile } from '../package-file.js';

let runtime: Promise<typeof TreeSitter> | undefined;
const parsers = new Map<string, Promise<TreeSitter.Parser>>();

/** The parser for a grammar, loaded on first use. There is none where the library was bundled without its files. */
export function loadParser(grammar: string): Promise<TreeSitter.Parser> | undefined {
  const script = packageFile('dist/grammars/tree-sitter.cjs');
  if (!script) return undefined;
  const parser = parsers.get(grammar) ?? createParser(script, grammar);
  parsers.set(grammar, parser);
  return parser;
}

async function createParser(script: string, grammar: string): Promise<TreeSitter.Parser> {
  runtime ??= startRuntime(script);
  const { Parser, Language } = await runtime;
  const code = gunzipSync(readFileSync(path.join(path.dirname(script), `${grammar}.wasm.gz`)));
  return new Parser().setLanguage(await Language.load(code));
}

async function startRuntime(script: string): Promise<typeof TreeSitter> {
  const treeSitter: typeof TreeSitter = createRequire(script)(script);
  await treeSitter.Parser.init();
  return treeSitter;
}
