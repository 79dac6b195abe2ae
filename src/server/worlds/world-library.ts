import { existsSync } from 'node:fs';
import { mkdir, readdir, rename, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Logger } from 'pino';
import type { PlaceListing } from '../../loader/manifest.ts';
import type { WorldManifest } from '../../world/format/tile.ts';
import { withAdditions } from '../../world/format/tiler.ts';
import { readWorld } from '../../world/format/world-file.ts';
import { openTiles, type World } from '../../world/format/world.ts';
import type { AssetStore } from '../assets/asset-store.ts';
import type { ServedWorld, Services } from '../game-server.ts';
import type { Database } from '../storage/database.ts';
import { Outage } from '../storage/outage.ts';
import { sketchPlace } from './place-sketch.ts';

interface PublishedWorld extends ServedWorld {
  /** The hash of its `WorldManifest`. */
  manifest: string;
}

/** A listing, with its sketch in place of the sketch's hash. */
type Summary = Omit<PlaceListing, 'sketch'> & { svg: string };

/** Raised when a summary gains a fact, so that remembered ones are made again. */
const SUMMARY_FORMAT = 2;

interface Place {
  listing: PlaceListing;
  read(): Promise<World>;
  opened?: Promise<PublishedWorld>;
}

/** The default world, and every world in a folder. Those are read when a player first asks for them. */
export class WorldLibrary {
  readonly defaultId: string;
  private readonly known = new Map<string, Place>();
  private readonly scanned = new Set<string>();

  constructor(
    private readonly folder: string,
    private readonly assets: AssetStore,
    defaultWorld: World,
  ) {
    this.defaultId = defaultWorld.header.hash;
    this.list(summarise(defaultWorld), async () => defaultWorld);
  }

  places(): PlaceListing[] {
    return [...this.known.values()].map(({ listing }) => listing);
  }

  has(id: string): boolean {
    return this.known.has(id);
  }

  async open(id: string): Promise<PublishedWorld | undefined> {
    const place = this.known.get(id);
    if (!place) return undefined;
    place.opened ??= place.read().then((world) => this.publish(world));
    return place.opened.catch((error: unknown) => {
      place.opened = undefined;
      throw error;
    });
  }

  /** Lists the folder's new worlds. One that cannot be read is reported, and left as it is. */
  async scan(database: Database, log: Logger): Promise<void> {
    await mkdir(this.folder, { recursive: true });
    const files = (await readdir(this.folder)).filter((file) => file.endsWith('.world'));
    for (const file of files.sort()) {
      if (this.scanned.has(file)) continue;
      const path = join(this.folder, file);
      await rememberedSummary(database, file, path).then(
        (summary) => this.list(summary, () => readWorld(path)),
        (error: Error) => (error instanceof Outage ? Promise.reject(error) : log.warn(error.message)),
      );
      this.scanned.add(file);
    }
  }

  /** Moves a world file into the folder. A land that is here already stays as it is. */
  async adopt(path: string): Promise<PlaceListing> {
    const summary = summarise(await readWorld(path));
    const kept = join(this.folder, `${summary.id}.world`);
    if (!existsSync(kept)) await rename(path, kept);
    this.list(summary, () => readWorld(kept));
    return this.known.get(summary.id)!.listing;
  }

  private list({ svg, ...facts }: Summary, read: Place['read']): void {
    if (this.known.has(facts.id)) return;
    this.known.set(facts.id, {
      listing: { ...facts, sketch: this.assets.addText(svg, 'image/svg+xml') },
      read,
    });
  }

  /** The same worlds, but what is published goes into another store. */
  publishingTo(assets: AssetStore): Services['worlds'] {
    return {
      defaultId: this.defaultId,
      open: (id) => this.open(id),
      publish: (world) => this.publish(world, assets),
    };
  }

  publish(world: World, assets = this.assets): PublishedWorld {
    const seen = withAdditions(world);
    const tiles = seen.tiles.map((tile) => assets.addGzipped(tile));
    const club = world.clubMap;
    const clubMap = club && {
      hash: assets.addGzipped(club),
      scale: club.scale,
      placement: club.placement,
      onGrid: club.onGrid,
      paper: club.paper,
    };
    const ownTiles = Object.fromEntries(
      world.tiles.flatMap((tile, i) => (tile === seen.tiles[i] ? [] : [[i, assets.addGzipped(tile)]])),
    );
    const manifest = assets.addJson({
      header: seen.header,
      tiles,
      ownTiles,
      clubMap,
    } satisfies WorldManifest);
    return { id: world.header.hash, world, tiles: openTiles(seen), manifest };
  }
}

function summarise(world: World): Summary {
  const { hash, name, widthM, heightM, projection } = world.header;
  return {
    id: hash,
    name,
    widthM,
    heightM,
    real: projection !== null,
    isClubMap: !!world.clubMap,
    svg: sketchPlace(openTiles(world)),
  };
}

async function rememberedSummary(database: Database, file: string, path: string): Promise<Summary> {
  const { size, mtimeMs } = await stat(path);
  const stamp = `${SUMMARY_FORMAT} ${size} ${mtimeMs}`;
  const row = await database.selectFrom('places').selectAll().where('file', '=', file).executeTakeFirst();
  if (row?.stamp === stamp) return JSON.parse(row.listing) as Summary;
  const summary = summarise(await readWorld(path));
  const fresh = { stamp, listing: JSON.stringify(summary) };
  await database
    .insertInto('places')
    .values({ file, ...fresh })
    .onConflict((conflict) => conflict.column('file').doUpdateSet(fresh))
    .execute();
  return summary;
}
