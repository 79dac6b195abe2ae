import { buildIfStale } from './building.mjs';
import { install, run } from './tools.mjs';

install();
buildIfStale();
const passed = run('vitest', ['run', '--config', 'vitest.soak.config.ts', ...process.argv.slice(2)]);
process.exit(passed ? 0 : 1);
