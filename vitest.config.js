import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.{ts,js}'],
    testTimeout: 60_000 * Number(process.env.EFFORT ?? 1),
    hookTimeout: 60_000,
    // Loading the source anew for each file would cost more than the tests.
    isolate: false,
    experimental: { fsModuleCache: true },
    unstubEnvs: true,
    maxWorkers: '100%',
    // Node would read these certificates, and git this machine's settings, at each of their many starts.
    env: { NODE_EXTRA_CA_CERTS: '', GIT_CONFIG_NOSYSTEM: '1' },
    server: { deps: { external: [/\/dist\//] } },
  },
});
