import { randomInt } from 'node:crypto';
import { basename } from 'node:path';
import obfuscator from 'javascript-obfuscator';
import type { Files } from '../../server/content/content-stack.ts';
import type { OnProgress } from '../../world/format/land.ts';
import { shortHash } from '../../world/format/world.ts';

/** Others' libraries have no secrets of ours, and `vite.config.ts` keeps the large ones in chunks of their own. */
const LIBRARY = /^code\/lib-/;
const CODE_NAME = /[\w.-]+-[\w-]{8}\.js/g;

/** Only what costs a frame nothing is used: control flow is left alone, and so are the names of properties. */
const OPTIONS = {
  identifierNamesGenerator: 'mangled-shuffled',
  stringArray: true,
  stringArrayEncoding: ['base64'],
  stringArrayThreshold: 1,
  stringArrayWrappersCount: 0,
  reservedStrings: [String.raw`^[\w$]+$`],
  ignoreImports: true,
  simplify: false,
} satisfies obfuscator.ObfuscatorOptions;

/** A built client with its names and texts scrambled, differently at each call. */
export function obfuscated(web: Files, onProgress: OnProgress): Files {
  const seed = randomInt(1, 2 ** 31);
  // Chunks name each other in circles, so a name is the hash of what decides the bytes: the old hash and the seed.
  const names = new Map(
    [...web.keys()]
      .filter((path) => path.endsWith('.js'))
      .map((path) => [basename(path), `${shortHash(Buffer.from(`${seed}${path}`))}.js`]),
  );
  const renamed = (text: string) => text.replace(CODE_NAME, (name) => names.get(name) ?? name);
  const isOurs = (path: string) => path.endsWith('.js') && !LIBRARY.test(path);
  const total = [...web].reduce((sum, [path, bytes]) => sum + (isOurs(path) ? bytes.length : 0), 0);
  let done = 0;
  return new Map(
    Array.from(web, ([path, bytes]) => {
      if (!/\.(js|html)$/.test(path)) return [path, bytes];
      let text = renamed(bytes.toString());
      if (isOurs(path)) {
        onProgress('Obfuscating', done / total);
        text = obfuscator.obfuscate(text, { ...OPTIONS, seed }).getObfuscatedCode();
        done += bytes.length;
      }
      return [renamed(path), Buffer.from(text)];
    }),
  );
}
