/**
 * What stands and grows on the land. Everything is in metres: x east and y north of the land's
 * south-west corner, z up. Angles are radians, clockwise from north.
 */

export const COVERS = [
  'rough',
  'meadow',
  'field',
  'orchard',
  'vineyard',
  'parkland',
  'scrub',
  'forest',
  'pines',
  'light-green',
  'middle-green',
  'dark-green',
  'rock',
  'stony',
  'sand',
  'salt',
  'marsh',
  'water',
  'paved',
  'town',
] as const;
export type Cover = (typeof COVERS)[number];

/** Flat x, y pairs. A ring does not repeat its first point. */
export type Points = number[];

/**
 * A patch of cover, painted over the areas before it in the list; unpainted land is `rough`.
 * `water` is inland water: the height grid holds its surface, and the ground digs the bed.
 */
export interface Area {
  cover: Cover;
  /** Filled by the even-odd rule, so holes and further parts may come in any order and winding. */
  rings: Points[];
  /** The direction of the rows in a field, orchard or vineyard. */
  angle?: number;
  /** Out of bounds to an orienteer: but for the roads and paths through it, or those too. It stops no feet. */
  forbidden?: 'off-ways' | 'wholly';
}

/** Ways for wheels and feet, widest class first. */
export const ROAD_KINDS = ['main-road', 'road', 'track', 'path'] as const;
export const LINE_KINDS = [
  ...ROAD_KINDS,
  'railway',
  'runway',
  'pier',
  'stream',
  'gully',
  'wall',
  'fence',
  'hedge',
  'power-line',
  'cliff',
  'earth-bank',
  'earth-wall',
] as const;
export type LineKind = (typeof LINE_KINDS)[number];

/** A stream or gully runs downhill; a cliff or bank has its foot on the right; a power line has a pole at each point. */
export interface Line {
  /** Unique in the land, and shared by the pieces of one line in different tiles. */
  id: number;
  kind: LineKind;
  points: Points;
  width: number;
  /** Where it was surveyed: a barrier's height, a gully's or stream's depth, or the drop of a cliff or bank. */
  height?: number;
  /** The surface's height at each point. With it the way is cut and banked into the terrain; without, draped. */
  heights?: number[];
  /** A bridge is a deck at `heights` that leaves the terrain alone. A tunnel shows only on the map. */
  span?: 'bridge' | 'tunnel';
  name?: string;
  /** In a tile: how far along the whole line this piece starts, so that dashes match across tiles. */
  along?: number;
}

export const SPOT_KINDS = ['boulder', 'tree', 'bush', 'knoll', 'depression', 'spring'] as const;
export type SpotKind = (typeof SPOT_KINDS)[number];

/** A small mapped feature. */
export interface Spot {
  kind: SpotKind;
  x: number;
  y: number;
  /** A boulder's, tree's or bush's height; a knoll's, depression's or spring's width. */
  size: number;
  /** A knoll's height or a depression's depth, where it does not follow from the width. */
  height?: number;
  /** A depression with steep sides. */
  isPit?: true;
}

export const STRUCTURE_KINDS = [
  'building',
  'house',
  'cottage',
  'townhouse',
  'villa',
  'farmhouse',
  'shop',
  'school',
  'town-hall',
  'barn',
  'shed',
  'warehouse',
  'hangar',
  'chapel',
  'church',
  'bell-tower',
  'shrine',
  'windmill',
  'lighthouse',
  'mast',
  'silo',
  'water-tower',
  'chimney',
  'watchtower',
  'lookout',
  'control-tower',
  'ruin',
  'temple',
  'castle',
  'wind-turbine',
  'solar-tower',
  'solar-panel',
  'well',
  'fountain',
  'monument',
  'cairn',
  'sheepfold',
  'trig-pillar',
  'tent',
  'flagpole',
  'cube-house',
  'trullo',
  'tower-house',
  'fisher-hut',
  'mountain-hut',
  'hotel',
  'taverna',
  'market-hall',
  'fuel-station',
  'clock-tower',
  'fire-station',
  'bandstand',
  'wash-house',
  'bathhouse',
  'monastery',
  'domed-church',
  'mosque',
  'minaret',
  'mausoleum',
  'summit-cross',
  'boathouse',
  'harbour-crane',
  'harbour-light',
  'customs-house',
  'olive-press',
  'winery',
  'watermill',
  'granary',
  'dovecote',
  'greenhouse',
  'beehives',
  'haystack',
  'wind-pump',
  'lime-kiln',
  'aqueduct',
  'amphitheatre',
  'triumphal-arch',
  'statue',
  'dolmen',
  'stone-circle',
  'nuraghe',
  'headframe',
  'observatory',
  'radar-dome',
  'satellite-dish',
  'substation',
  'bunker',
] as const;
export type StructureKind = (typeof STRUCTURE_KINDS)[number];

/** The land's own structures have lower ids than those that a game's layer adds. */
export const FIRST_ADDED_ID = 1 << 30;

export interface Structure {
  /** Unique in the world. It also seeds the structure's variations. */
  id: number;
  kind: StructureKind;
  /** The middle of the footprint. */
  x: number;
  y: number;
  /** The ground floor. The ground is levelled to it, so it should be near the terrain at the front door. */
  z: number;
  /** The way the front faces. */
  angle: number;
  /** Along the front. */
  width: number;
  depth: number;
  /** From the ground floor to the very top. */
  height: number;
  /** A real footprint in place of the rectangle: the outer ring, then its courtyards. */
  outline?: Points[];
  /** With an outline: a point on its outer ring where the front door is. */
  door?: [x: number, y: number];
  /** With an outline: it is a canopy or a passage, open from the ground to this far above `z`. */
  clearance?: number;
  name?: string;
}

export const SETTLEMENT_KINDS = ['town', 'village', 'hamlet', 'farm'] as const;
export const PLACE_KINDS = [...SETTLEMENT_KINDS, 'peak', 'cape', 'water', 'locality'] as const;
export type PlaceKind = (typeof PLACE_KINDS)[number];

export interface Place {
  kind: PlaceKind;
  name: string;
  x: number;
  y: number;
}

export interface Features {
  areas: Area[];
  lines: Line[];
  spots: Spot[];
  structures: Structure[];
}

export interface Box {
  west: number;
  south: number;
  east: number;
  north: number;
}
