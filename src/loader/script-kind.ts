import { z } from 'zod';
import type { ContentKind } from './content-kind.ts';

/** Each file's source, by its path. Content names a function with `referenceTo('script')`. */
export const SCRIPTS: ContentKind<Record<string, string>> = {
  name: 'scripts',
  about: 'JavaScript functions that triggers call by name. They run in [a sandbox](content.md#scripts).',
  files: 'scripts/*.js',
  format: 'script',
  schema: z.record(z.string(), z.string()),
};

/** The functions that content can name: those declared at the start of a line. */
export const functionsIn = (source: string): { name: string; line: number }[] =>
  source.split('\n').flatMap((text, i) => {
    const name = /^function\s+([\w$]+)/.exec(text)?.[1];
    return name ? { name, line: i + 1 } : [];
  });
