import { existsSync } from 'node:fs';
import { readFile, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { decode, encode } from '@msgpack/msgpack';
import type { Logger } from 'pino';
import { z } from 'zod';
import { InputError } from '../../kit/input-error.ts';
import { FALLBACK_LOCALE, localeOf, localesIn, messagesIn } from '../../loader/message-files.ts';
import { ContentError } from '../../loader/yaml-file.ts';
import { writeWholeFile } from '../../world/format/whole-file.ts';
import { AssetStore } from '../assets/asset-store.ts';
import { hashOf, readFolder, stacked, within, writeFolder, type Files } from './content-stack.ts';
import { GameEditions, type Build, type Press, type Printed } from './editions.ts';

const COMMON = 'common';
const PUBLISHED_FORMAT = 1;
const PUBLISHED = z.object({
  format: z.int(),
  files: z.array(z.tuple([z.string(), z.instanceof(Uint8Array)])),
});

export interface ContentFolders {
  /** What the package, or a release, comes with. */
  shipped: string;
  /** The owners' files, which lie over it. */
  own: string;
  /** A file with `own` as it was last published. Without it, `own` is live from the start. */
  published?: string;
  scratch: string;
}

/** The content that players get: the shipped files under those that the owners have published. */
export class LiveContent {
  readonly games = new Map<string, GameEditions>();
  /** Is awaited before an edition is used. */
  onPrinted?: Press['onPrinted'];
  private commonMessages: string[] = [];
  /** By locale and list of files. */
  private readonly catalogues = new Map<string, { hash: string; section: AssetStore }>();

  private constructor(
    readonly folders: ContentFolders,
    private readonly shipped: Files,
    private published: Files,
    private readonly assets: AssetStore,
    private readonly log: Logger,
  ) {}

  static async open(folders: ContentFolders, assets: AssetStore, log: Logger): Promise<LiveContent> {
    const isInPlace = resolve(folders.own) === resolve(folders.shipped);
    const shipped: Files = isInPlace ? new Map() : await readFolder(folders.shipped);
    const published = folders.published
      ? await readPublished(folders.published)
      : await readFolder(folders.own);
    const live = new LiveContent(folders, shipped, published, assets, log);
    await rm(folders.scratch, { recursive: true, force: true });
    live.commonMessages = await live.copyCommon(published);
    return live;
  }

  /** A game's files, with some of the owners' laid over them. */
  filesOf(game: string, own: Files): Files {
    return stacked(within(this.shipped, game), own);
  }

  isShipped(game: string, path: string): boolean {
    return this.shipped.has(`${game}/${path}`);
  }

  /** Loads a game's first edition. */
  async add(game: string, build?: Build): Promise<GameEditions> {
    const editions = new GameEditions(game, {
      scratch: this.folders.scratch,
      assets: this.assets,
      onPrinted: this.onPrinted,
      onDropped: ({ folder }) => this.dropCataloguesOf(folder),
    });
    if (build) editions.build = build;
    editions.current = await this.printPublished(editions, this.published);
    this.games.set(game, editions);
    return editions;
  }

  /** Takes up what another process has published. */
  async refresh(beforeLoading: (game: string, files: Files) => Promise<void>): Promise<void> {
    const published = await readPublished(this.folders.published!);
    if (hashOf(published) === hashOf(this.published)) return;
    const editions = new Map<GameEditions, Printed>();
    for (const [id, game] of this.games) {
      const files = this.filesOf(id, within(published, id));
      if (!game.find(hashOf(files))) await beforeLoading(id, files);
      editions.set(game, await this.printPublished(game, published));
    }
    this.goLive(published, await this.copyCommon(published), editions);
  }

  /** Keeps what is published in a file from now on. */
  async publishTo(file: string): Promise<void> {
    this.folders.published = file;
    await writePublished(file, this.published);
  }

  /** Makes some editions, and the owners' files that they came from, the ones for new rooms. */
  async publish(own: Files, editions: Map<GameEditions, Printed>): Promise<void> {
    const commonMessages = await this.copyCommon(own);
    const files = [...commonMessages, ...[...editions.values()].flatMap(({ messageFiles }) => messageFiles)];
    for (const locale of localesIn(files)) this.catalogue(locale, files);
    if (this.folders.published) await writePublished(this.folders.published, own);
    this.goLive(own, commonMessages, editions);
  }

  /** The messages of the current editions, or with another in its game's place, in the best language on offer. */
  messages(
    choose: (locales: string[]) => string | false,
    edition?: Printed,
  ): { locale: string; asset: string } {
    const editions = Array.from(this.games.values(), (game) =>
      edition && game.find(edition.id) === edition ? edition : game.current,
    );
    const files = [...this.commonMessages, ...editions.flatMap(({ messageFiles }) => messageFiles)];
    const locale = choose(localesIn(files)) || FALLBACK_LOCALE;
    return { locale, asset: this.catalogue(locale, files) };
  }

  private goLive(published: Files, commonMessages: string[], editions: Map<GameEditions, Printed>): void {
    this.published = published;
    this.commonMessages = commonMessages;
    for (const [game, edition] of editions) game.goLive(edition);
  }

  private printPublished(editions: GameEditions, published: Files): Promise<Printed> {
    const { game } = editions;
    const own = within(published, game);
    return editions.print(this.filesOf(game, own)).catch((error: unknown) => {
      if (!(error instanceof ContentError)) throw error;
      const faults = error.faults.map((fault) => ({ ...fault, file: `${game}/${fault.file}` }));
      // Only the editor can mend what an upgrade has outdated, so the server must start.
      if (own.size === 0 || !this.folders.published) throw new ContentError(faults);
      this.log.error(
        { faults },
        'Published content no longer loads. The shipped content is served until it is mended.',
      );
      return editions.print(this.filesOf(game, new Map()));
    });
  }

  private catalogue(locale: string, files: string[]): string {
    const key = [locale, ...files].join('\n');
    if (!this.catalogues.has(key)) {
      const section = new AssetStore();
      this.catalogues.set(key, { hash: section.addJson(messagesIn(files, locale)), section });
      this.assets.include(section);
    }
    return this.catalogues.get(key)!.hash;
  }

  private dropCataloguesOf(folder: string): void {
    for (const [key, { section }] of this.catalogues)
      if (key.includes(folder) && this.catalogues.delete(key)) this.assets.withdraw(section);
  }

  private async copyCommon(own: Files): Promise<string[]> {
    const files = this.filesOf(COMMON, within(own, COMMON));
    const folder = join(this.folders.scratch, hashOf(files), COMMON);
    if (!existsSync(folder)) await writeFolder(folder, files);
    return [...files.keys()].map((path) => join(folder, path)).filter(localeOf);
  }
}

const writePublished = (file: string, files: Files) =>
  writeWholeFile(file, encode({ format: PUBLISHED_FORMAT, files: [...files] }));

async function readPublished(file: string): Promise<Files> {
  if (!existsSync(file)) return new Map();
  const data = await readFile(file)
    .then(decode)
    .catch(() => undefined);
  // A later format may have another shape, and must not be called damaged.
  if ((PUBLISHED.pick({ format: true }).safeParse(data).data?.format ?? 0) > PUBLISHED_FORMAT)
    throw new InputError(`${file} is from a newer Trigpoint. Update Trigpoint to open it.`);
  const stored = PUBLISHED.safeParse(data).data;
  if (!stored)
    throw new InputError(
      `${file} is damaged. Remove it, start the server, and publish again from the editor.`,
    );
  return new Map(stored.files.map(([path, bytes]) => [path, Buffer.from(bytes)]));
}
