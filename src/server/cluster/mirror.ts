import { existsSync } from 'node:fs';
import { copyFile, mkdir, readFile, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Logger } from 'pino';
import { z } from 'zod';
import { filesUnder } from '../../loader/check/shelf.ts';
import { writeWholeFile } from '../../world/format/whole-file.ts';
import { shortHash } from '../../world/format/world.ts';
import { ABSENT, type SharedFiles } from './shared-files.ts';

const FOLDERS = ['worlds', 'terrains', 'content'];
const PUBLISHED = 'published.content';
const MIRRORED = /^((worlds|terrains)\/[^/]+\.world|content\/.+(?<!\.part)|published\.content)$/;
const LEDGER_FILE = 'shared-files.json';

/** Each file as it was when it last matched the database's. `stamp` spares reading it again. */
const LEDGER = z.object({
  format: z.literal(1),
  files: z.record(z.string(), z.object({ stamp: z.string(), version: z.string() })),
});
type Entry = z.infer<typeof LEDGER>['files'][string];

/** Keeps a data folder's worlds and content the same as the database's. One process may use it at a time. */
export class Mirror {
  constructor(
    private readonly folder: string,
    private readonly shared: SharedFiles,
    private readonly log: Logger,
  ) {}

  /**
   * A file that only this folder has is shared, and so is content that was edited by hand. Any other change
   * counts only if it is the server's own work, so a damaged or emptied folder is mended and spreads no harm.
   */
  async level(isOwnWork = false): Promise<void> {
    const [ledger, theirs] = [await this.readLedger(), await this.shared.versions()];
    const after: Record<string, Entry> = {};
    for (const path of new Set([...this.paths(), ...theirs.keys()])) {
      if (!MIRRORED.test(path) || path.split(/[/\\]/).includes('..')) continue;
      const file = join(this.folder, path);
      const [last, there] = [ledger[path] as Entry | undefined, theirs.get(path)];
      const here = (after[path] = await entryOf(file, last));
      if (here.version === there) continue;
      const isGone = here.version === ABSENT;
      const mayLead = isOwnWork || (!isGone && path.startsWith('content/'));
      if (there === undefined || (there === last?.version && mayLead)) {
        await this.shared.write(path, isGone ? undefined : await readFile(file));
        continue;
      }
      if (!isGone && here.version !== last?.version) await this.setAside(path, here.version);
      const bytes = await this.shared.read(path);
      await (bytes ? writeWholeFile(file, bytes) : rm(file, { force: true }));
      after[path] = { stamp: await stampOf(file), version: there };
    }
    if (JSON.stringify(after) !== JSON.stringify(ledger))
      await writeWholeFile(join(this.folder, LEDGER_FILE), JSON.stringify({ format: 1, files: after }));
  }

  private paths(): string[] {
    const present = (name: string) => existsSync(join(this.folder, name));
    const under = (name: string) => filesUnder(join(this.folder, name)).map((path) => `${name}/${path}`);
    return [...FOLDERS.filter(present).flatMap(under), ...[PUBLISHED].filter(present)];
  }

  /** Without one, the database's files win, and any that differ are set aside. */
  private readLedger(): Promise<Record<string, Entry>> {
    return readFile(join(this.folder, LEDGER_FILE), 'utf8')
      .then((text) => LEDGER.parse(JSON.parse(text)).files)
      .catch(() => ({}));
  }

  private async setAside(path: string, version: string): Promise<void> {
    const aside = join(this.folder, 'set-aside', version, path);
    await mkdir(dirname(aside), { recursive: true });
    await copyFile(join(this.folder, path), aside);
    this.log.warn({ path, aside }, "A file differed from the other processes' and has been set aside.");
  }
}

async function stampOf(file: string): Promise<string> {
  if (!existsSync(file)) return ABSENT;
  const { size, mtimeMs, ino } = await stat(file);
  return `${size} ${mtimeMs} ${ino}`;
}

async function entryOf(file: string, last: Entry | undefined): Promise<Entry> {
  const stamp = await stampOf(file);
  if (stamp === last?.stamp) return last;
  return { stamp, version: stamp === ABSENT ? ABSENT : shortHash(await readFile(file)) };
}
