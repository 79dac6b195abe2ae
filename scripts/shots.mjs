import { build } from './building.mjs';
import { install, run } from './tools.mjs';

install();
build();
process.exit(run('tsx', ['e2e/shots/main.ts', ...process.argv.slice(2)]) ? 0 : 1);
