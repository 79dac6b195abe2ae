import { basename } from 'node:path';
import { Script } from 'node:vm';
import { ContentError, readText, type Source } from './yaml-file.ts';

/** The source is compiled to find its slips, and never run here. A path into it ends with a line. */
export function readScript(file: string): Source {
  const source = readText(file);
  try {
    // oxlint-disable-next-line no-new -- Making it is what compiles it.
    new Script(`'use strict';${source}`, { filename: 'script' });
  } catch (error) {
    const { message, stack = '' } = error as Error;
    throw new ContentError([
      { file, line: Number(/^script:(\d+)/.exec(stack)?.[1] ?? 1), cause: `${message}.` },
    ]);
  }
  return {
    value: { [`scripts/${basename(file)}`]: source },
    fault: ([, line = 1], cause) => ({ file, line: Number(line), cause }),
  };
}
