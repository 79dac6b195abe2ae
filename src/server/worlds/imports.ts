import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { basename, parse, sep } from 'node:path';
import { InputError } from '../../kit/input-error.ts';
import type { Refused } from '../../kit/net/protocol.ts';
import type { PlaceListing } from '../../loader/manifest.ts';
import type { ImportReport } from '../../world/import/report.ts';
import { Refusal } from '../http/refusal.ts';
import type { WorldCommand } from './world-command.ts';
import type { WorldLibrary } from './world-library.ts';

export type ImportJob =
  | { state: 'idle' }
  | { state: 'running'; stage: string; done: number }
  | { state: 'done'; place: PlaceListing; report: ImportReport }
  | { state: 'failed'; refused: Refused };

export interface Upload {
  /** Paths, each under the name that it was sent with: an SRTM tile's name is its position. */
  files: string[];
  /** Options of `trigpoint world import`, such as `--crs=EPSG:27700`. */
  flags: string[];
}

/** Turns uploaded files into a world, one upload at a time. */
export class Imports {
  job: ImportJob = { state: 'idle' };
  private running?: { cancel: AbortController; ended: Promise<void> };

  constructor(
    private readonly folder: string,
    private readonly worlds: Pick<WorldLibrary, 'adopt'>,
    private readonly command: WorldCommand,
  ) {}

  /** Resolves when `receive` has put the files into the folder it is given. The work goes on, as `job`. */
  async begin(receive: (folder: string) => Promise<Upload>): Promise<void> {
    if (this.running) throw new Refusal(409, 'import-running');
    const cancel = new AbortController();
    const cancelled = new Promise<never>((_, reject) => cancel.signal.addEventListener('abort', reject));
    this.job = { state: 'running', stage: '', done: 0 };
    const received = (async () => {
      await mkdir(this.folder, { recursive: true });
      const inbox = await mkdtemp(this.folder + sep);
      return { inbox, upload: await Promise.race([receive(inbox), cancelled]) };
    })();
    cancelled.catch(() => {});
    const ended = received
      .then(({ inbox, upload }) => this.make(inbox, upload, cancel.signal))
      .catch((error: Error): ImportJob => (cancel.signal.aborted ? { state: 'idle' } : this.failure(error)))
      .then(async (outcome) => {
        await this.clear().catch(() => {});
        this.job = outcome;
        this.running = undefined;
      });
    this.running = { cancel, ended };
    await received.catch(async (error: unknown) => {
      await ended;
      if (!cancel.signal.aborted) throw error;
    });
  }

  /** The job as an owner sees it, which with several processes may be another's. */
  async latest(): Promise<ImportJob> {
    return this.job;
  }

  /** An owner's `stop`. */
  cancel(): Promise<void> {
    return this.stop();
  }

  /** Gives up any import in hand, forgets the last, and clears away whatever a crash left. */
  async stop(): Promise<void> {
    this.running?.cancel.abort();
    await (this.running?.ended ?? this.clear());
    if (!this.running) this.job = { state: 'idle' };
  }

  private async make(inbox: string, { files, flags }: Upload, signal: AbortSignal): Promise<ImportJob> {
    const out = `${inbox}.world`;
    try {
      const output = await this.command(
        ['import', ...(await fileFlags(files)), ...flags, `--out=${out}`, '--json'],
        (stage, done) => (this.job = { state: 'running', stage: stage.replaceAll(inbox + sep, ''), done }),
        signal,
      );
      const report = JSON.parse(output) as ImportReport;
      report.notes = report.notes.map((note) => note.replaceAll(inbox + sep, ''));
      return { state: 'done', report, place: await this.worlds.adopt(out) };
    } catch (error) {
      // People know their files by name, not by where the server put them.
      throw error instanceof InputError ? new InputError(error.message.replaceAll(inbox + sep, '')) : error;
    }
  }

  private failure(thrown: Error): ImportJob {
    const { error, values } =
      thrown instanceof Refusal ? thrown : { error: 'import-failed', values: { cause: thrown.message } };
    return { state: 'failed', refused: { error, values } };
  }

  private clear(): Promise<void> {
    return rm(this.folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** Sorts files by what is in them. A file such as `hills.prj` goes along with `hills.asc`. */
async function fileFlags(files: string[]): Promise<string[]> {
  const { kindOfFile } = await import('../../world/import/file-kind.ts');
  const kinds = await Promise.all(files.map(kindOfFile));
  const [elevation, osm, maps, others] = ['elevation', 'osm', 'map', undefined].map((kind) =>
    files.filter((_, i) => kinds[i] === kind),
  );
  const stray = others.find(
    (file) => !elevation.some((dem) => basename(file).startsWith(`${parse(dem).name}.`)),
  );
  if (stray) throw new Refusal(400, 'unknown-file', { name: basename(stray) });
  if (maps.length > 1) throw new Refusal(400, 'many-maps');
  if (elevation.length + maps.length === 0) throw new Refusal(400, 'no-elevation');
  if (osm.length > 1) throw new Refusal(400, 'many-extracts');
  return [
    ...elevation.map((file) => `--dem=${file}`),
    ...osm.map((file) => `--osm=${file}`),
    ...maps.map((file) => `--map=${file}`),
  ];
}
