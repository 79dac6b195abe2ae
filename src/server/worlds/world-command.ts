import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { InputError } from '../../kit/input-error.ts';
import type { OnProgress } from '../../world/format/land.ts';

const PROGRESS_LINE = /^ *(\d{1,3})% (.+)$/;

/** Runs `trigpoint world ...` and gives its standard output. It fails with the command's own sentence. */
export type WorldCommand = (args: string[], onProgress: OnProgress, signal?: AbortSignal) => Promise<string>;

/**
 * A child process keeps the server answering meanwhile, and takes its memory with it when it ends.
 * `nodeArgs` are what make Node run the `trigpoint` command.
 */
export function worldCommand(nodeArgs: string[]): WorldCommand {
  return async (args, onProgress, signal) => {
    const child = spawn(process.execPath, [...nodeArgs, 'world', ...args], {
      signal,
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    let lastWords = '';
    createInterface(child.stderr).on('line', (line) => {
      const progress = PROGRESS_LINE.exec(line);
      if (progress) onProgress(progress[2], Number(progress[1]) / 100);
      lastWords = progress ? '' : `${lastWords}\n${line}`.trim();
    });
    const [output, [code, killedBy]] = await Promise.all([text(child.stdout), once(child, 'close')]);
    if (code === 0) return output;
    throw new InputError(
      killedBy ? `The work was stopped by ${killedBy}. The machine may be short of memory.` : lastWords,
    );
  };
}
