import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { PACKAGE_FOLDER } from '../../src/loader/content-folder.ts';

export const BUILT_COMMAND = resolve(PACKAGE_FOLDER, process.env.TRIGPOINT_DIST || 'dist', 'app/cli/main.js');

/** Runs a Node server with all its threads on the first core, until it prints its address. It needs Linux. */
export async function serveOnOneCore(args: string[]) {
  const child = spawn('taskset', ['--cpu-list', '0', process.execPath, ...args], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  process.once('exit', () => child.kill('SIGKILL'));
  let url: string | undefined;
  for await (const line of createInterface(child.stdout)) if ((url = /http:\S+/.exec(line)?.[0])) break;
  if (!url) throw new Error('The server did not start.');
  child.stdout.resume();
  const read = (file: string) => readFileSync(`/proc/${child.pid}/${file}`, 'utf8');
  return {
    url,
    pid: child.pid!,
    /** Its own and the kernel's on its behalf, with that of the processes that it runs. */
    cpuMs: () => cpuMsOf(child.pid!),
    peakMB: () => Number(/VmHWM:\s*(\d+)/.exec(read('status'))![1]) / 1000,
    async stop(): Promise<void> {
      child.kill('SIGTERM');
      await once(child, 'exit');
    },
  };
}

function cpuMsOf(pid: number): number {
  let ticks = 0;
  for (const other of readdirSync('/proc').filter(Number)) {
    try {
      const fields = readFileSync(`/proc/${other}/stat`, 'utf8').split(') ')[1].split(' ').map(Number);
      if (Number(other) === pid || fields[1] === pid)
        ticks += fields[11] + fields[12] + fields[13] + fields[14];
    } catch {
      // It has just ended.
    }
  }
  return 10 * ticks;
}
