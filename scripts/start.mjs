import { pathToFileURL } from 'node:url';
import { buildIfStale, COMMAND } from './building.mjs';
import { install } from './tools.mjs';

install();
buildIfStale();
// The server runs in this process, which saves a start and lets signals reach it.
process.argv.splice(1, 1, COMMAND, 'serve');
await import(pathToFileURL(COMMAND).href);
