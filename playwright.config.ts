import { defineConfig } from '@playwright/test';
import { systemChromium } from './scripts/chromium.mjs';

export default defineConfig({
  testDir: 'e2e',
  // The timeouts only catch hangs: with no graphics card a frame takes a good part of a second.
  timeout: 300_000,
  expect: { timeout: 30_000 },
  // Most tests wait on game time, so two fit on two cores.
  workers: 2,
  fullyParallel: true,
  // Servers deal markers and seeds at random. `npm test` names any test that needed its second try.
  retries: process.env.CI ? 1 : 0,
  forbidOnly: Boolean(process.env.CI),
  // A test with @soak in its title is long, and is left to `npm run soak`.
  ...(process.env.TRIGPOINT_SOAK ? { grep: /@soak/ } : { grepInvert: /@soak/ }),
  reporter: 'list',
  outputDir: process.env.TRIGPOINT_DIST ? `${process.env.TRIGPOINT_DIST}/test-results` : 'test-results',
  use: {
    viewport: { width: 960, height: 600 },
    actionTimeout: 60_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: systemChromium(),
      args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-background-networking'],
    },
  },
});
