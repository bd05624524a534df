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
    // Node would read these certificates at each of the many starts, and no test uses the network.
    env: { NODE_EXTRA_CA_CERTS: '' },
    server: { deps: { external: [/\/dist\//] } },
  },
});
