import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';

const HEAVY_ON_MEMORY = /\/test\/(?:ask|documents|text|checks\/runners)\//;

/** A worker that has loaded the grammars, or parsed huge texts, pays up to twice as much to start a process. */
class HeavyLast extends BaseSequencer {
  async sort(files) {
    const weightOf = ({ moduleId }) => Number(HEAVY_ON_MEMORY.test(moduleId));
    return (await super.sort(files)).sort((a, b) => weightOf(a) - weightOf(b));
  }
}

export default defineConfig({
  test: {
    include: ['test/**/*.test.{ts,js}'],
    testTimeout: 60_000 * Number(process.env.EFFORT ?? 1),
    hookTimeout: 60_000,
    // Loading the source anew for each file would cost more than the tests.
    isolate: false,
    sequence: { sequencer: HeavyLast },
    experimental: { fsModuleCache: true },
    unstubEnvs: true,
    maxWorkers: '100%',
    // Node would read these certificates, and git this machine's settings, at each of their many starts.
    env: { NODE_EXTRA_CA_CERTS: '', GIT_CONFIG_NOSYSTEM: '1' },
    server: { deps: { external: [/\/dist\//] } },
  },
});
