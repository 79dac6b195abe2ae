import { existsSync } from 'node:fs';
import { cp, readdir, readFile, rename, rm, stat, utimes } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { shortHash } from '../../world/format/world.ts';
import type { Asset } from './asset-store.ts';

const BUILDS_KEPT = 4;
const UNFINISHED = '.part';
const CODE_NAME = /^\w[\w.-]*$/;
const COMPRESSIBLE = ['.js', '.css', '.wasm', '.svg'];

/**
 * The built client, as it was when the server started. A page that is open during an upgrade still fetches
 * its own release's code, so the latest few are copied to the data folder.
 */
export class ClientFiles {
  /** Finds code that only another machine's release has. */
  elsewhere?: (name: string) => Promise<Buffer | undefined>;
  private readonly held = new Map<string, Promise<Asset | undefined>>();

  private constructor(
    readonly folder: string,
    private readonly shelf: string,
    /** Changes with any of the code, since the page names its code by hash. */
    readonly build: string,
    readonly page: string,
  ) {}

  static async open(folder: string, shelf: string): Promise<ClientFiles> {
    const page = await readFile(join(folder, 'index.html'), 'utf8');
    const build = shortHash(page);
    return new ClientFiles(folder, shelf, build, page.replace('THIS_BUILD', build));
  }

  /** A file of this release's code, or of an earlier one's. It is compressed once. */
  async code(name: string): Promise<Asset | undefined> {
    if (!CODE_NAME.test(name)) return undefined;
    if (!this.held.has(name)) this.held.set(name, this.read(name));
    const asset = await this.held.get(name)!.catch(() => undefined);
    if (!asset) this.held.delete(name);
    return asset;
  }

  /** Copies this release's code to the shelf, and drops the oldest. */
  async keep(): Promise<void> {
    const [code, kept] = [join(this.folder, 'code'), join(this.shelf, this.build)];
    if (!existsSync(code)) return;
    if (!existsSync(kept)) {
      const unfinished = `${kept}.${process.pid}${UNFINISHED}`;
      try {
        await cp(code, unfinished, { recursive: true });
        await rename(unfinished, kept);
      } catch (error) {
        await rm(unfinished, { recursive: true, force: true });
        // Another process may share the folder.
        if (!existsSync(kept)) throw error;
      }
    }
    await utimes(kept, new Date(), new Date());
    const dated = (await this.shelved()).map(async (path) => ({ path, at: (await stat(path)).mtimeMs }));
    for (const { path } of (await Promise.all(dated)).sort((a, b) => b.at - a.at).slice(BUILDS_KEPT))
      await rm(path, { recursive: true, force: true });
  }

  private async shelved(): Promise<string[]> {
    return (await readdir(this.shelf).catch(() => [])).map((name) => join(this.shelf, name));
  }

  private async read(name: string): Promise<Asset | undefined> {
    const earlier = (await this.shelved()).filter((path) => !path.endsWith(UNFINISHED));
    const file = [join(this.folder, 'code'), ...earlier].map((path) => join(path, name)).find(existsSync);
    const [bytes, type] = [await (file ? readFile(file) : this.elsewhere?.(name)), extname(name)];
    if (!bytes) return undefined;
    const gzipped = COMPRESSIBLE.includes(type);
    return { type, gzipped, bytes: gzipped ? await promisify(gzip)(bytes) : bytes };
  }
}
