import { join } from 'node:path';
import type { World } from '../../src/world/format/world.ts';
import { serveLandscape } from '../landscape/site.ts';
import type {} from './page.ts';

/** Serves the bare map page, with a world that has a club's map. */
export async function serveClubMap({ header, clubMap }: World) {
  const { gzip: _, ...held } = clubMap!;
  const site = await serveLandscape({ header, tiles: [clubMap!] }, join(import.meta.dirname, 'page.ts'));
  return { ...site, manifest: { header, tiles: [], clubMap: held } };
}
