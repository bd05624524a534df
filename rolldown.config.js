import { defineConfig } from 'rolldown';
import license from 'rollup-plugin-license';

// The CLI is bundled because resolving its dependencies file by file costs more than the work itself.
// Dynamic imports become chunks, so that a command loads only what it uses.
export default defineConfig({
  input: { planrelay: 'src/cli/main.ts' },
  platform: 'node',
  // It finds its fallback programs beside its own files.
  external: ['clipboardy'],
  plugins: [license({ thirdParty: { output: 'dist/bin/THIRD-PARTY-LICENSES.txt' } })],
  output: { dir: 'dist/bin', format: 'esm', minify: true },
});
