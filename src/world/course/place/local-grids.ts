/** The EPSG table is too large for a browser, so this is for Node alone. */
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolveCrs } from '../../import/elevation/crs.ts';
import type { NamedGrid } from './readings.ts';
import { degreesOf, type Site } from './site.ts';

interface Entry {
  code: string;
  kind: string;
  name: string;
  bbox: [north: number, west: number, south: number, east: number] | null;
}

/** Every grid that is meant for the place where a land lies. */
export function gridsUsedAt(site: Site): NamedGrid[] {
  if (!site.projection) return [];
  const [longitude, latitude] = degreesOf(site).toDegrees(site.widthM / 2, site.heightM / 2);
  const table = readFileSync(createRequire(import.meta.url).resolve('epsg-index/all.json'), 'utf8');
  return Object.values(JSON.parse(table) as Record<string, Entry>).flatMap(({ code, kind, name, bbox }) => {
    if (kind !== 'CRS-PROJCRS' || !bbox) return [];
    const [north, west, south, east] = bbox;
    const isWithin =
      west < east ? longitude >= west && longitude <= east : longitude >= west || longitude <= east;
    const crs =
      isWithin && latitude >= south && latitude <= north ? resolveCrs({ epsg: Number(code) }) : undefined;
    return crs && !crs.isAdrift ? { name: `EPSG:${code} (${name})`, definition: crs.definition } : [];
  });
}
