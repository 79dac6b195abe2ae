import { randomBytes, randomUUID } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { dirname, join, sep } from 'node:path';
import { isClipFile, type Trial } from '../../loader/editing.ts';
import { localeOf } from '../../loader/message-files.ts';
import { ContentError, type Fault } from '../../loader/yaml-file.ts';
import { AssetStore } from '../assets/asset-store.ts';
import { breather } from '../breather.ts';
import type { Edition, Editions, Soon } from '../game-server.ts';
import { Refusal } from '../http/refusal.ts';
import { hashOf, writeFolder, type Files } from './content-stack.ts';

/** Of those that no room has. A page may still be open on one. */
const MOST_IDLE = { trials: 12, published: 6 };

/** A game's `BuildContent`. What it adds to `assets` is public for as long as the edition is kept. */
export type Build = (
  folder: string,
  trial: Trial | undefined,
  assets: AssetStore,
) => Soon<{ held: unknown; page?: unknown }>;

/** All that it takes to load an edition again. */
export interface Manuscript {
  id: string;
  game: string;
  files: Files;
  trial?: Trial;
}

export interface Press {
  scratch: string;
  assets: AssetStore;
  onPrinted?(manuscript: Manuscript): Promise<void>;
  onDropped(edition: Printed): void;
}

/** An edition, with the assets that its pages fetch. */
export interface Printed extends Edition<unknown> {
  content?: string;
  cover?: string;
  /** Its files of messages. */
  messageFiles: string[];
  assets: AssetStore;
}

/** Every version of one game's content that a room or a page may still be using. */
export class GameEditions implements Editions<unknown> {
  current!: Printed;
  /** A game with no content to load has only its messages and its cover. */
  build: Build = () => ({ held: undefined });
  /** The one that was asked for longest ago comes first. */
  private readonly known = new Map<string, Printed>();
  private readonly printing = new Map<string, Promise<Printed>>();
  /** The id that each room has. */
  private readonly held = new Map<object, string>();

  constructor(
    readonly game: string,
    private readonly press: Press,
  ) {}

  find(id: string | undefined): Printed | undefined {
    if (id === undefined) return this.current;
    const edition = this.known.get(id);
    if (edition && this.known.delete(id)) this.known.set(id, edition);
    return edition;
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

  goLive(edition: Printed): void {
    this.current = edition;
    this.dropIdle();
  }

  hold(room: object, id: string): void {
    this.held.set(room, id);
  }

  release(room: object): void {
    this.held.delete(room);
    this.dropIdle();
  }

  /** Loads some files. They are copied, so that no later edit can reach a room that is running. */
  async print(files: Files, trial?: Trial, id = trial ? unguessable() : hashOf(files)): Promise<Printed> {
    const known = this.find(id);
    if (known) return known;
    const manuscript = { id, game: this.game, files, trial };
    const edition = this.printing.get(id) ?? this.load(manuscript).finally(() => this.printing.delete(id));
    this.printing.set(id, edition);
    return edition;
  }

  private async load(manuscript: Manuscript): Promise<Printed> {
    const { id, game, files, trial } = manuscript;
    const folder = join(this.press.scratch, randomUUID(), game);
    const assets = new AssetStore();
    await writeFolder(folder, files);
    try {
      const { held, page } = await this.build(folder, trial, assets);
      await breather();
      const cover = files.get('cover.jpg');
      for (const [path, bytes] of files) if (isClipFile(path)) assets.addPicture(bytes, 'model/gltf-binary');
      const edition: Printed = {
        id,
        folder,
        held,
        trial,
        content: page === undefined ? undefined : assets.addJson(page),
        cover: cover && assets.addPicture(cover, 'image/jpeg'),
        messageFiles: [...files.keys()].map((path) => join(folder, path)).filter(localeOf),
        assets,
      };
      await breather();
      await this.press.onPrinted?.(manuscript);
      this.press.assets.include(assets);
      this.known.set(id, edition);
      this.dropIdle();
      return edition;
    } catch (error) {
      await discard(folder);
      if (!(error instanceof ContentError)) throw error;
      throw new ContentError(faultsWithin(folder, error.faults));
    }
  }

  private dropIdle(): void {
    const inUse = new Set(this.held.values());
    const idle = [...this.known.values()].filter((each) => each !== this.current && !inUse.has(each.id));
    for (const edition of [
      ...idle.filter(({ trial }) => trial).slice(0, -MOST_IDLE.trials),
      ...idle.filter(({ trial }) => !trial).slice(0, -MOST_IDLE.published),
    ]) {
      this.known.delete(edition.id);
      this.press.assets.withdraw(edition.assets);
      this.press.onDropped(edition);
      void discard(edition.folder);
    }
  }
}

/** A trial's id is all that keeps unpublished work private. */
const unguessable = () => randomBytes(12).toString('hex');

/** What cannot be removed now goes with the whole scratch folder. */
const discard = (folder: string) => rm(dirname(folder), { recursive: true, force: true }).catch(() => {});

/** Names files as a designer knows them, and not by where they were copied to. */
export const faultsWithin = (folder: string, faults: Fault[]): Fault[] =>
  faults.map(({ file, line, cause }) => ({
    file: file.replace(folder + sep, '').replaceAll(sep, '/'),
    line,
    cause: cause.replaceAll(folder + sep, ''),
  }));
