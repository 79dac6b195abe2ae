import { pathToFileURL } from 'node:url';
import { buildIfStale, COMMAND } from './building.mjs';
import { install } from './tools.mjs';

// npm passes a signal only to the shell between it and us, which dies of it and would leave the server running.
if (process.env.npm_lifecycle_event === 'start') {
  const shell = process.ppid;
  setInterval(() => process.ppid !== shell && process.kill(process.pid), 200).unref();
}

install();
buildIfStale();
// The server runs in this process, which saves starting another.
process.argv.splice(1, 1, COMMAND, 'serve');
await import(pathToFileURL(COMMAND).href);
