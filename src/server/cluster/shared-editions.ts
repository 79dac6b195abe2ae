import { randomUUID } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { decode, encode } from '@msgpack/msgpack';
import type { Logger } from 'pino';
import { ContentError } from '../../loader/yaml-file.ts';
import { writeFolder, type Files } from '../content/content-stack.ts';
import type { Manuscript } from '../content/editions.ts';
import type { LiveContent } from '../content/live-content.ts';
import type { CheckFolder } from '../content/workshop.ts';
import type { SharedFiles } from './shared-files.ts';

const FORMAT = 1;
const ID = /^\w{1,64}$/;

type Stored = Omit<Manuscript, 'files'> & { format: number; files: [string, Uint8Array][] };

const nameOf = (id: string) => `editions/${id}`;

/** Lets any process load an edition that another made: a trial, or one from before it started. */
export class SharedEditions {
  private readonly unloadable = new Set<string>();
  private readonly recalling = new Map<string, Promise<void>>();

  constructor(
    private readonly files: SharedFiles,
    private readonly content: LiveContent,
    private readonly checkFolder: CheckFolder,
    private readonly log: Logger,
  ) {
    content.onPrinted = (manuscript) => {
      const stored: Stored = { ...manuscript, format: FORMAT, files: [...manuscript.files] };
      return files.keep([nameOf(manuscript.id)], () =>
        Buffer.from(encode(stored, { ignoreUndefined: true })),
      );
    };
  }

  /** As `SharedFiles` has them. */
  currentNames(): string[] {
    return Array.from(this.content.games.values(), ({ current }) => nameOf(current.id));
  }

  /** Whether this may be an edition that only another process has loaded. */
  lacks(id: unknown): id is string {
    if (typeof id !== 'string' || !ID.test(id) || this.unloadable.has(id)) return false;
    return ![...this.content.games.values()].some((game) => game.find(id));
  }

  async recall(id: string): Promise<void> {
    const recalled = this.recalling.get(id) ?? this.load(id).finally(() => this.recalling.delete(id));
    this.recalling.set(id, recalled);
    await recalled;
  }

  refresh(): Promise<void> {
    return this.content.refresh((game, files) => this.parseAside(game, files));
  }

  /** The checker parses off this thread, so loading what it has seen holds up no room. */
  private async parseAside(game: string, files: Files): Promise<void> {
    const scratch = join(this.content.folders.scratch, randomUUID());
    await writeFolder(join(scratch, game), files);
    await this.checkFolder(game, join(scratch, game)).finally(() =>
      rm(scratch, { recursive: true, force: true }),
    );
  }

  private async load(id: string): Promise<void> {
    const bytes = await this.files.kept(nameOf(id));
    const stored = bytes && (decode(bytes) as Stored);
    const game = stored?.format === FORMAT && this.content.games.get(stored.game);
    if (!stored || !game) return;
    const files = new Map(stored.files.map(([path, file]) => [path, Buffer.from(file)]));
    try {
      await this.parseAside(stored.game, files);
      await game.print(files, stored.trial, id);
    } catch (error) {
      if (!(error instanceof ContentError)) throw error;
      this.unloadable.add(id);
      this.log.warn({ game: stored.game }, "Another release's content does not load. Its pages must reload.");
    }
  }
}
