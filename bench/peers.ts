/** The rival libraries, each set up at its best, in a folder called `peers` beside the real files. */
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

const ROOT = resolve(import.meta.dirname, '..');
/** The folder of real files. */
export const DATA = resolve(ROOT, process.env.TRIGPOINT_DATA || '../shared/data');
const PEERS = resolve(DATA, '..', 'peers');

/** Imports a file of the peers' folder, such as `fog.mjs`. If it is absent, says so and gives undefined. */
export async function importPeer<Module>(file: string): Promise<Module | undefined> {
  if (!existsSync(join(PEERS, file))) {
    console.error(`Skipped a peer, as there is no ${join(PEERS, file)}. It belongs beside TRIGPOINT_DATA.`);
    return undefined;
  }
  return (await import(pathToFileURL(join(installedCopy(), file)).href)) as Module;
}

/** The folder may be read-only, so a copy is installed, once for each version of its files. */
function installedCopy(): string {
  const files = readdirSync(PEERS, { withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ name }) => ({ name, bytes: readFileSync(join(PEERS, name)) }));
  const hash = createHash('sha256');
  for (const { name, bytes } of files) hash.update(name).update(bytes);
  const copy = join(ROOT, '.cache', `peers-${hash.digest('hex').slice(0, 12)}`);
  if (existsSync(copy)) return copy;

  console.error('Installing the peers...');
  mkdirSync(join(ROOT, '.cache'), { recursive: true });
  // The copy gets its name only when whole, so an install that is cut short is not mistaken for one.
  const draft = mkdtempSync(`${copy}-`);
  try {
    for (const { name, bytes } of files) writeFileSync(join(draft, name), bytes);
    const install = 'npm install --ignore-scripts --no-audit --no-fund --loglevel=error';
    const { status } = spawnSync(install, { cwd: draft, shell: true, stdio: ['ignore', 2, 2] });
    if (status !== 0) throw new Error(`The packages that ${PEERS} names could not be installed.`);
    if (!existsSync(copy)) renameSync(draft, copy);
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
  return copy;
}
