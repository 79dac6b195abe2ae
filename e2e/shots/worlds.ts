/** The worlds that are photographed. Each is made once, and kept until the code that makes it changes. */
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { loadCampaign } from '../../src/games/dogfight/server/content.ts';

export const ROOT = resolve(import.meta.dirname, '../..');
const MAKERS = ['src/world', 'src/games/bearing/server/populate'];
const MONACO = resolve(ROOT, process.env.TRIGPOINT_DATA ?? '../shared/data', 'places/monaco');

/** Runs the `trigpoint` command from its source. */
export function trigpointFromSource(...args: string[]): void {
  const command = ['--import', 'tsx', join(ROOT, 'src/app/cli/main.ts'), ...args];
  execFileSync(process.execPath, command, { cwd: ROOT, stdio: ['ignore', 'ignore', 'inherit'] });
}

function kept(name: string, ...args: string[]): string {
  const hash = createHash('sha256');
  for (const folder of MAKERS.map((it) => join(ROOT, it))) {
    const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' });
    for (const path of paths.filter((it) => it.endsWith('.ts')).sort())
      hash.update(readFileSync(join(folder, path)));
  }
  const folder = join(ROOT, '.cache/worlds');
  const file = join(folder, `${name}-${hash.digest('hex').slice(0, 12)}.world`);
  mkdirSync(folder, { recursive: true });
  if (!existsSync(file)) trigpointFromSource('world', ...args, '--out', file);
  return file;
}

export const islandFile = (): string => kept('island', 'generate');

export function dogfightIslandFile(): string {
  const { seed, sizeKm } = loadCampaign().rulebook.island;
  return kept(`dogfight-${seed}-${sizeKm}`, 'generate', `--seed=${seed}`, `--size-km=${sizeKm}`);
}

/** Undefined if TRIGPOINT_DATA does not hold its files. */
export function realPlaceFile(): string | undefined {
  if (!existsSync(MONACO)) return undefined;
  return kept('monaco', 'import', `--dem=${MONACO}/N43E007.hgt.zip`, `--osm=${MONACO}/monaco-latest.osm.pbf`);
}
