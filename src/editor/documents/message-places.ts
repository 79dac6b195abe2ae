import { isKeyed, type Steps } from './values.ts';

export const isMessageFile = (path: string): boolean => /^messages\/[^/]+\.[\w-]+\.yaml$/.test(path);
export const isEnglish = (path: string): boolean => isMessageFile(path) && path.endsWith('.en.yaml');

/** Where a message is, or would go, in a file. `depth` counts the parts of its key that the file already has. */
export function placeOfMessage(file: unknown, key: string): { path: Steps; depth: number } {
  const parts = key.split('.');
  const path: string[] = [];
  let depth = 0;
  for (let level = file; isKeyed(level);) {
    const keyed = level;
    // One key of a file may hold several parts, as `a.b` does.
    const name = parts
      .map((_, end) => parts.slice(depth, end + 1).join('.'))
      .findLast((each) => each && Object.hasOwn(keyed, each));
    if (!name) break;
    path.push(name);
    depth += name.split('.').length;
    level = keyed[name];
  }
  return { path: [...path, ...parts.slice(depth)], depth };
}

const listed = new WeakMap<object, string[]>();

export function keysOfMessages(heading: unknown): string[] {
  if (!isKeyed(heading)) return [];
  if (!listed.has(heading)) {
    const keys = Object.entries(heading).flatMap(([name, part]) =>
      isKeyed(part) ? keysOfMessages(part).map((key) => `${name}.${key}`) : name,
    );
    listed.set(heading, keys);
  }
  return listed.get(heading)!;
}
