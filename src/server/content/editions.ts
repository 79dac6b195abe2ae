import { randomBytes } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { isClipFile, type Trial } from '../../loader/editing.ts';
import { localeOf } from '../../loader/message-files.ts';
import { ContentError, type Fault } from '../../loader/yaml-file.ts';
import type { AssetStore } from '../assets/asset-store.ts';
import type { BuildContent, Edition, Editions } from '../game-server.ts';
import { Refusal } from '../http/refusal.ts';
import { hashOf, writeFolder, type Files } from './content-stack.ts';

const MOST_TRIALS = 12;

/** An edition, with the assets that its pages fetch. */
export interface Printed extends Edition<unknown> {
  content?: string;
  cover?: string;
  /** Its files of messages. */
  messageFiles: string[];
}

/** Every version of one game's content that a room or a page may still be using. */
export class GameEditions implements Editions<unknown> {
  current!: Printed;
  /** A game with no content to load has only its messages and its cover. */
  build: BuildContent<unknown> = () => ({ held: undefined });
  private readonly known = new Map<string, Printed>();

  constructor(
    readonly game: string,
    private readonly scratch: string,
    private readonly assets: AssetStore,
  ) {}

  find(id: string | undefined): Printed | undefined {
    return id === undefined ? this.current : this.known.get(id);
  }

  get(id: string | undefined): Printed {
    const edition = this.find(id);
    if (!edition) throw new Refusal(404, 'old-edition');
    return edition;
  }

  /** What a new match is played on: a trial that is asked for, or else the newest. */
  forNew(id: string | undefined): Printed {
    const asked = this.find(id);
    return asked?.trial ? asked : this.current;
  }

  /** Loads some files. They are copied, so that no later edit can reach a room that is running. */
  async print(files: Files, trial?: Trial): Promise<Printed> {
    // A trial's id cannot be guessed, as it is all that keeps unpublished work private.
    const id = trial ? randomBytes(12).toString('hex') : hashOf(files);
    const known = this.known.get(id);
    if (known) return known;
    const folder = join(this.scratch, id, this.game);
    await writeFolder(folder, files);
    try {
      const { held, page } = await this.build(folder, trial);
      const cover = files.get('cover.jpg');
      for (const [path, bytes] of files)
        if (isClipFile(path)) this.assets.addPicture(bytes, 'model/gltf-binary');
      const edition: Printed = {
        id,
        folder,
        held,
        trial,
        content: page === undefined ? undefined : this.assets.addJson(page),
        cover: cover && this.assets.addPicture(cover, 'image/jpeg'),
        messageFiles: [...files.keys()].map((path) => join(folder, path)).filter(localeOf),
      };
      this.known.set(id, edition);
      await this.dropOldTrials();
      return edition;
    } catch (error) {
      if (!(error instanceof ContentError)) throw error;
      throw new ContentError(faultsWithin(folder, error.faults));
    }
  }

  private async dropOldTrials(): Promise<void> {
    const trials = [...this.known.values()].filter(({ trial }) => trial);
    for (const { id } of trials.slice(0, -MOST_TRIALS)) {
      this.known.delete(id);
      await rm(join(this.scratch, id), { recursive: true, force: true });
    }
  }
}

/** Names files as a designer knows them, and not by where they were copied to. */
export const faultsWithin = (folder: string, faults: Fault[]): Fault[] =>
  faults.map(({ file, line, cause }) => ({
    file: file.replace(folder + sep, '').replaceAll(sep, '/'),
    line,
    cause: cause.replaceAll(folder + sep, ''),
  }));
