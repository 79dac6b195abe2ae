import { shortHash, storeTile, type StoredTile } from '../../world/format/world.ts';

export interface Asset {
  type: string;
  bytes: Uint8Array;
  gzipped: boolean;
}

/** All that is public, by the hash of its bytes. What was never added here cannot be fetched. */
export class AssetStore {
  private readonly assets = new Map<string, Asset>();
  private readonly sections = new Set<AssetStore>();

  get(hash: string): Asset | undefined {
    let asset = this.assets.get(hash);
    for (const section of this.sections) asset ??= section.get(hash);
    return asset;
  }

  /** Makes public all that is in another store, or is added to it, until it is withdrawn. */
  include(section: AssetStore): void {
    this.sections.add(section);
  }

  withdraw(section: AssetStore): void {
    this.sections.delete(section);
  }

  addGzipped({ hash, gzip }: StoredTile, type = 'application/octet-stream'): string {
    this.assets.set(hash, { type, bytes: gzip, gzipped: true });
    return hash;
  }

  addText(text: string, type: string): string {
    return this.addGzipped(storeTile(Buffer.from(text)), type);
  }

  addJson(value: unknown): string {
    return this.addText(JSON.stringify(value), 'application/json');
  }

  addPicture(bytes: Uint8Array, type: string): string {
    const hash = shortHash(bytes);
    this.assets.set(hash, { type, bytes, gzipped: false });
    return hash;
  }
}
