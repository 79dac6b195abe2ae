import { defineConfig } from 'vitest/config';

export default defineConfig({
  // The timeouts only catch hangs: speed is measured by the benchmarks.
  test: {
    include: ['{src,scripts}/**/*.test.ts'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: '100%',
  },
});
