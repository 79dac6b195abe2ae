/** Keeps a club's map with a world, so that players hold it in place of our own drawing. */
import { gunzipSync } from 'node:zlib';
import { InputError } from '../../kit/input-error.ts';
import { transformBox } from '../format/georeference.ts';
import { grownBox } from '../format/plane.ts';
import { shortHash, storeTile, type World } from '../format/world.ts';
import { landBox } from '../map/draw-map.ts';
import { isEmptyBox, overlap } from '../map/drawing.ts';
import { measure } from '../map/sheet/node-kit.ts';
import type { ClubMap } from './club-map.ts';
import { ClubDrawing } from './draw/club-drawing.ts';
import { onGrid, toPaper, type HeldMap, type Placement } from './placement.ts';
import { decodeClubMap, encodeClubMap } from './stored.ts';

const MARGIN_MM = 2;
/** Titles and legends lie beside the land. What lies farther off than this was left there by mistake. */
const MOST_SURROUND = { share: 0.6, leastMm: 120 };

/** A map ready to print. */
export interface OpenedMap extends HeldMap {
  drawing: ClubDrawing;
}

/**
 * `placement` says where the paper lies in the land's metres. The world gets a new hash, as the same ground
 * with another map is another place to run, so attach the map before populating it.
 */
export function attachClubMap(world: World, map: ClubMap, placement: Placement, contourM?: number): World {
  const land = transformBox(landBox(world.header), toPaper(placement));
  const ink = new ClubDrawing(map, measure).box;
  if (isEmptyBox(overlap(ink, land))) throw new InputError('The map lies wholly outside the land.');
  const side = Math.max(land.east - land.west, land.north - land.south);
  const surround = Math.max(MOST_SURROUND.leastMm, MOST_SURROUND.share * side);
  const paper = overlap(grownBox(ink, MARGIN_MM), grownBox(land, surround));
  const clubMap = {
    ...storeTile(encodeClubMap(map)),
    scale: map.scale,
    ...(contourM && { contourM }),
    placement,
    paper,
    ...(map.grid && { onGrid: onGrid(map) }),
  };
  const hash = shortHash(JSON.stringify([world.header.hash, clubMap.hash, placement]));
  return { ...world, header: { ...world.header, hash }, clubMap };
}

/** Undefined for a world that has only our own map. */
export function openClubMap({ clubMap }: Pick<World, 'clubMap'>): OpenedMap | undefined {
  if (!clubMap) return undefined;
  const { gzip, ...held } = clubMap;
  return { ...held, drawing: new ClubDrawing(decodeClubMap(gunzipSync(gzip)), measure) };
}
