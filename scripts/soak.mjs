import { buildIfStale } from './building.mjs';
import { installChromium } from './chromium.mjs';
import { install, run } from './tools.mjs';

install();
buildIfStale();
await installChromium();
const paths = process.argv.slice(2);
const results = [
  run('vitest', ['run', '--config', 'vitest.soak.config.ts', '--passWithNoTests', ...paths]),
  run('playwright', ['test', '--pass-with-no-tests', ...paths], { env: { TRIGPOINT_SOAK: '1' } }),
];
process.exit(results.every(Boolean) ? 0 : 1);
