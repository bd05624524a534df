import fs from 'node:fs';
import { defineConfig } from 'rolldown';
import { dts } from 'rolldown-plugin-dts';
import license from 'rollup-plugin-license';

const ENTRIES = ['index', 'documents', 'remark'];
const inputsOf = (pathOf) => Object.fromEntries(ENTRIES.map((name) => [name, pathOf(name)]));

/** Where `tsc` leaves a declaration file for each source file. */
export const DECLARATIONS = 'node_modules/.cache/planrelay/types';

// The CLI is bundled because resolving its dependencies file by file costs more than the work itself.
// Dynamic imports become chunks, so that a command loads only what it uses.
export const cli = defineConfig({
  input: { planrelay: 'src/hosts/cli/bin.ts', main: 'src/hosts/cli/main.ts' },
  platform: 'node',
  // It finds its fallback programs beside its own files.
  external: ['clipboardy'],
  plugins: [license({ thirdParty: { output: 'dist/bin/THIRD-PARTY-LICENSES.txt' } })],
  output: { dir: 'dist/bin', format: 'esm', minify: true },
});

const inlineTemplates = {
  name: 'inline-templates',
  transform: {
    filter: { id: /template-texts\.ts$/ },
    handler: (code) =>
      code.replaceAll(/\bread\('(.+?)'\)/g, (_call, name) =>
        JSON.stringify(fs.readFileSync(`templates/${name}`, 'utf8')),
      ),
  },
};

// remark and zod are hundreds of files, and every import of the library needs them, so they are bundled with it.
export const library = defineConfig({
  input: inputsOf((name) => `src/${name}.ts`),
  platform: 'node',
  external: ['@secretlint/secretlint-rule-preset-recommend', 'cross-spawn', 'simple-git'],
  plugins: [inlineTemplates, license({ thirdParty: { output: 'dist/lib/THIRD-PARTY-LICENSES.txt' } })],
  output: {
    dir: 'dist',
    format: 'esm',
    chunkFileNames: 'lib/[name]-[hash].js',
    comments: false,
    // It finds the package's files from dist/lib.
    codeSplitting: { groups: [{ name: 'package-file', test: /package-file\.ts$/ }] },
  },
});

export const types = defineConfig({
  input: inputsOf((name) => `${DECLARATIONS}/${name}.d.ts`),
  external: /^[@a-z][^:]*$|^node:/,
  checks: { bundlerTimings: false },
  plugins: [dts({ dtsInput: true, tsconfig: false })],
  output: { dir: 'dist', entryFileNames: '[name].d.ts', chunkFileNames: 'lib/[name]-[hash].d.ts' },
});

// A bundler that targets browsers picks a build of one of remark's dependencies that needs `document`, and a Web Worker
// has none. So browsers get the documents with that choice already made.
export const documentsForBrowsers = defineConfig({
  input: { documents: 'src/documents.ts' },
  platform: 'browser',
  resolve: { conditionNames: ['worker', 'browser', 'import', 'default'] },
  external: ['zod'],
  plugins: [license({ thirdParty: { output: 'dist/browser/THIRD-PARTY-LICENSES.txt' } })],
  output: { dir: 'dist/browser', format: 'esm', minify: true, keepNames: true },
});
