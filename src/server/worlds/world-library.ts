import { mkdir, readdir, rename, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Logger } from 'pino';
import type { PlaceListing } from '../../loader/manifest.ts';
import type { WorldManifest } from '../../world/format/tile.ts';
import { withAdditions } from '../../world/format/tiler.ts';
import { readWorld } from '../../world/format/world-file.ts';
import { openTiles, type World } from '../../world/format/world.ts';
import type { AssetStore } from '../assets/asset-store.ts';
import type { ServedWorld } from '../game-server.ts';
import type { Database } from '../storage/database.ts';

interface PublishedWorld extends ServedWorld {
  /** The hash of its `WorldManifest`. */
  manifest: string;
}

interface Place {
  listing: PlaceListing;
  read(): Promise<World>;
  opened?: Promise<PublishedWorld>;
}

/** The default world, and every world in a folder. Those are read when a player first asks for them. */
export class WorldLibrary {
  readonly defaultId: string;
  private readonly known = new Map<string, Place>();

  constructor(
    private readonly folder: string,
    private readonly assets: AssetStore,
    defaultWorld: World,
  ) {
    this.defaultId = defaultWorld.header.hash;
    this.known.set(this.defaultId, { listing: listingOf(defaultWorld), read: async () => defaultWorld });
  }

  places(): PlaceListing[] {
    return [...this.known.values()].map(({ listing }) => listing);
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

  /** Lists the folder's worlds. One that cannot be read is reported, and left as it is. */
  async scan(database: Database, log: Logger): Promise<void> {
    await mkdir(this.folder, { recursive: true });
    const files = (await readdir(this.folder)).filter((file) => file.endsWith('.world'));
    for (const file of files.sort()) {
      const path = join(this.folder, file);
      await rememberedListing(database, file, path).then(
        (listing) => this.list(listing, path),
        ({ message }: Error) => log.warn(message),
      );
    }
  }

  /** Moves a world file into the folder. A land that is here already stays as it is. */
  async adopt(path: string): Promise<PlaceListing> {
    const listing = listingOf(await readWorld(path));
    if (!this.known.has(listing.id)) {
      const kept = join(this.folder, `${listing.id}.world`);
      await rename(path, kept);
      this.list(listing, kept);
    }
    return this.known.get(listing.id)!.listing;
  }

  private list(listing: PlaceListing, path: string): void {
    if (!this.known.has(listing.id)) this.known.set(listing.id, { listing, read: () => readWorld(path) });
  }

  private publish(world: World): PublishedWorld {
    const seen = withAdditions(world);
    const tiles = seen.tiles.map((tile) => this.assets.addGzipped(tile));
    const manifest = this.assets.addJson({ header: seen.header, tiles } satisfies WorldManifest);
    return { id: world.header.hash, world, tiles: openTiles(seen), manifest };
  }
}

function listingOf({ header: { hash, name, widthM, heightM, projection } }: World): PlaceListing {
  return { id: hash, name, widthM, heightM, real: projection !== null };
}

async function rememberedListing(database: Database, file: string, path: string): Promise<PlaceListing> {
  const { size, mtimeMs } = await stat(path);
  const stamp = `${size} ${mtimeMs}`;
  const row = await database.selectFrom('places').selectAll().where('file', '=', file).executeTakeFirst();
  if (row?.stamp === stamp) return JSON.parse(row.listing) as PlaceListing;
  const listing = listingOf(await readWorld(path));
  const fresh = { stamp, listing: JSON.stringify(listing) };
  await database
    .insertInto('places')
    .values({ file, ...fresh })
    .onConflict((conflict) => conflict.column('file').doUpdateSet(fresh))
    .execute();
  return listing;
}
