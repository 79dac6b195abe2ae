import { install, run } from './tools.mjs';

install();
process.exit(run('tsx', ['e2e/shots/main.ts', ...process.argv.slice(2)]) ? 0 : 1);
