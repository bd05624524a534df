import { defineConfig } from 'rolldown';
import license from 'rollup-plugin-license';

// The CLI is bundled because resolving its dependencies file by file costs more than the work itself.
// Dynamic imports become chunks, so that a command loads only what it uses.
const cli = defineConfig({
  input: { planrelay: 'src/hosts/cli/bin.ts', main: 'src/hosts/cli/main.ts' },
  platform: 'node',
  // It finds its fallback programs beside its own files.
  external: ['clipboardy'],
  plugins: [license({ thirdParty: { output: 'dist/bin/THIRD-PARTY-LICENSES.txt' } })],
  output: { dir: 'dist/bin', format: 'esm', minify: true },
});

// A bundler that targets browsers picks a build of one of remark's dependencies that needs `document`, and a Web Worker
// has none. So browsers get the documents with that choice already made.
const documentsForBrowsers = defineConfig({
  input: { documents: 'src/documents.ts' },
  platform: 'browser',
  resolve: { conditionNames: ['worker', 'browser', 'import', 'default'] },
  external: ['zod'],
  plugins: [license({ thirdParty: { output: 'dist/browser/THIRD-PARTY-LICENSES.txt' } })],
  output: { dir: 'dist/browser', format: 'esm', minify: true, keepNames: true },
});

export default [cli, documentsForBrowsers];
