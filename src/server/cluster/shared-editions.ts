import { decode, encode } from '@msgpack/msgpack';
import type { Logger } from 'pino';
import { ContentError } from '../../loader/yaml-file.ts';
import type { Manuscript } from '../content/editions.ts';
import type { LiveContent } from '../content/live-content.ts';
import type { SharedFiles } from './shared-files.ts';

const FORMAT = 1;
const ID = /^\w{1,64}$/;

type Stored = Omit<Manuscript, 'files'> & { format: number; files: [string, Uint8Array][] };

const nameOf = (id: string) => `editions/${id}`;

/** Lets any process load an edition that another made: a trial, or one from before it started. */
export class SharedEditions {
  private readonly unloadable = new Set<string>();

  constructor(
    private readonly files: SharedFiles,
    private readonly content: LiveContent,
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

  /** Loads an edition unless it is here already, or there is none such. */
  async recall(id: unknown): Promise<void> {
    const { games } = this.content;
    if (typeof id !== 'string' || !ID.test(id) || this.unloadable.has(id)) return;
    if ([...games.values()].some((game) => game.find(id))) return;
    const bytes = await this.files.kept(nameOf(id));
    const stored = bytes && (decode(bytes) as Stored);
    if (stored?.format !== FORMAT) return;
    const files = new Map(stored.files.map(([path, file]) => [path, Buffer.from(file)]));
    try {
      await games.get(stored.game)?.print(files, stored.trial, id);
    } catch (error) {
      if (!(error instanceof ContentError)) throw error;
      this.unloadable.add(id);
      this.log.warn({ game: stored.game }, "Another release's content does not load. Its pages must reload.");
    }
  }
}
