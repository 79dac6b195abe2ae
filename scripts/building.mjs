import { createHash } from 'node:crypto';
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DIST, fail, ROOT, run } from './tools.mjs';

export const COMMAND = join(DIST, 'app', 'cli', 'main.js');
const STAMP = join(DIST, '.built-from');
const SETTINGS = ['package-lock.json', 'tsconfig.json', 'tsconfig.build.json', 'vite.config.ts'];

/** Builds the command line, the library and the client. */
export function build() {
  const stamp = sourceStamp();
  console.error('Building...');
  // Only what a build makes is cleared, since TRIGPOINT_DIST may name a folder that holds other things.
  if (existsSync(STAMP)) {
    for (const made of [...readdirSync(join(ROOT, 'src')), '.built-from']) {
      rmSync(join(DIST, made), { recursive: true, force: true });
    }
  }
  const toStderr = { stdio: ['ignore', 2, 2] };
  const built =
    run('tsc', ['-p', 'tsconfig.build.json', '--outDir', DIST], toStderr) &&
    run('vite', ['build'], toStderr) &&
    run('node', [join(DIST, 'app', 'parse-content.js')], toStderr);
  if (!built) fail('The build failed.');
  chmodSync(COMMAND, 0o755);
  writeFileSync(STAMP, stamp);
}

export function buildIfStale() {
  if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== sourceStamp()) build();
}

/** Content is not built, but the browser tests keep their worlds under this stamp. */
function sourceStamp() {
  const sources = ['src', 'content']
    .flatMap((folder) =>
      readdirSync(join(ROOT, folder), { recursive: true }).map((path) => join(folder, path)),
    )
    .filter((path) => !/\.(test|soak|fixture)\.tsx?$/.test(path));
  const hash = createHash('sha256');
  for (const path of [...SETTINGS, ...sources.sort()]) {
    if (statSync(join(ROOT, path)).isFile()) hash.update(path).update(readFileSync(join(ROOT, path)));
  }
  return hash.digest('hex');
}
