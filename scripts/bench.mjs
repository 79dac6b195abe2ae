import { buildIfStale } from './building.mjs';
import { install, run } from './tools.mjs';

install();
buildIfStale();
process.exit(run('tsx', ['bench/run.ts', ...process.argv.slice(2)]) ? 0 : 1);
