/** A job's candidate marker places, packed into a few bytes each. */
import { SIDES, type Position } from '../../layer.ts';

/** Which part of a structure a marker is at. */
const PARTS = ['corner', 'behind', 'inside', 'upstairs', 'top'] as const;

/** Where a marker may be, with what a control description would say of it. `describePlace` words that. */
export interface MarkerPlace extends Position {
  /** The message key of the mapped feature that it is at. */
  feature: string;
  side?: (typeof SIDES)[number];
  part?: (typeof PARTS)[number];
}

/** A cell of a weighted Voronoi diagram: it holds the places whose squared distance, less `weight`, is least. */
export interface PlaceGroup {
  x: number;
  y: number;
  weight: number;
  count: number;
}

export interface PlacePool {
  /** What the packed places are measured from. */
  origin: Position;
  /** Message keys, which places name by number. */
  features: string[];
  groups: PlaceGroup[];
  /** How far apart the markers of one draw must be. */
  gapM: number;
  /** Each group's places in turn. */
  bytes: Uint8Array;
}

/** x, y and z in 16 bits each, then the feature, then the side and the part in four bits each. */
const PLACE_BYTES = 8;
const STEPS_A_METRE = 16;

export function isIndoors({ part }: MarkerPlace): boolean {
  return part === 'inside' || part === 'upstairs' || part === 'top';
}

/** The places must be in the order of their groups, and within 2 km of the first. */
export function packPlaces(places: MarkerPlace[], groups: PlaceGroup[], gapM: number): PlacePool {
  const origin = { x: Math.round(places[0].x), y: Math.round(places[0].y), z: Math.round(places[0].z) };
  const features = [...new Set(places.map(({ feature }) => feature))];
  const view = new DataView(new ArrayBuffer(PLACE_BYTES * places.length));
  for (const [i, { x, y, z, feature, side, part }] of places.entries()) {
    const at = PLACE_BYTES * i;
    view.setInt16(at, Math.round((x - origin.x) * STEPS_A_METRE));
    view.setInt16(at + 2, Math.round((y - origin.y) * STEPS_A_METRE));
    view.setInt16(at + 4, Math.round((z - origin.z) * STEPS_A_METRE));
    view.setUint8(at + 6, features.indexOf(feature));
    view.setUint8(at + 7, (side ? SIDES.indexOf(side) + 1 : 0) | ((part ? PARTS.indexOf(part) + 1 : 0) << 4));
  }
  return { origin, features, groups, gapM, bytes: new Uint8Array(view.buffer) };
}

export function poolSize({ bytes }: PlacePool): number {
  return bytes.length / PLACE_BYTES;
}

export function placeAt({ origin, features, bytes }: PlacePool, index: number): MarkerPlace {
  const at = PLACE_BYTES * index;
  const metres = (from: number) => (((bytes[from] << 24) >> 16) | bytes[from + 1]) / STEPS_A_METRE;
  const place: MarkerPlace = {
    x: origin.x + metres(at),
    y: origin.y + metres(at + 2),
    z: origin.z + metres(at + 4),
    feature: features[bytes[at + 6]],
  };
  const [side, part] = [bytes[at + 7] & 15, bytes[at + 7] >> 4];
  if (side > 0) place.side = SIDES[side - 1];
  if (part > 0) place.part = PARTS[part - 1];
  return place;
}
