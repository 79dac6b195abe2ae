/** Holds the messages against the source that asks for them, which a clone has and an installation lacks. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Fault } from '../yaml-file.ts';
import { filesUnder } from './shelf.ts';

const SOURCE = /(?<!\.(?:test|soak|fixture))\.tsx?$/;
const PLAIN_KEY = /\bsay\(\s*'([\w-]+(?:\.[\w-]+)+)'/g;

export interface CodeUse {
  /** Keys that are spelt out in full. */
  keys: { key: string; fault: (cause: string) => Fault }[];
  /** Every word, since most keys are put together from parts. */
  words: Set<string>;
}

export const wordsIn = (text: string): string[] =>
  text.match(/[A-Z]?[a-z]+/g)?.map((word) => word.toLowerCase()) ?? [];

export function codeUse(folder: string): CodeUse {
  const use: CodeUse = { keys: [], words: new Set() };
  for (const path of filesUnder(folder).filter((each) => SOURCE.test(each))) {
    const file = join(folder, path);
    const text = readFileSync(file, 'utf8');
    for (const word of wordsIn(text)) use.words.add(word);
    for (const { 1: key, index } of text.matchAll(PLAIN_KEY)) {
      use.keys.push({
        key,
        fault: (cause) => ({ file, line: text.slice(0, index).split('\n').length, cause }),
      });
    }
  }
  return use;
}
