import { defineConfig } from 'rolldown';

// The CLI is bundled because resolving its dependencies file by file costs more than the work itself.
// Dynamic imports become chunks, so that a command loads only what it uses.
export default defineConfig({
  input: { planrelay: 'src/cli/main.ts' },
  platform: 'node',
  output: { dir: 'dist/bin', format: 'esm' },
});
