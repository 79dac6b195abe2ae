import { defineConfig } from 'vitest/config';

export default defineConfig({
  // The timeouts only catch hangs: speed is measured by the benchmarks.
  test: {
    include: ['{src,scripts}/**/*.test.ts'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: '100%',
    // Files share their modules, and so their fixtures' worlds, which saves a third of the time.
    isolate: false,
    globalSetup: 'scripts/testing/scratch.ts',
    setupFiles: 'scripts/testing/between-files.ts',
  },
});
