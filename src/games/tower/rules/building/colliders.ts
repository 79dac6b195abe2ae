/** What stops feet and sight indoors, in the form that the shared walk function takes. */
import type { Box } from '../../../../world/format/features.ts';
import type { LandHeader } from '../../../../world/format/land.ts';
import { levelPlane, prismCollider, type Collider } from '../../../../world/ground/collider.ts';
import { Ground } from '../../../../world/ground/ground.ts';
import { Solids, type Cell } from '../../../../world/ground/solids.ts';
import { propColliders, type Props } from '../props.ts';
import { SITE_M } from '../schema/building.ts';
import { SIDES, type Side } from '../schema/names.ts';
import { WALL_M, type Portal, type Sector } from './layout.ts';

const SLAB_M = 0.15;
export const TOWARDS: Record<Side, [east: number, north: number]> = {
  north: [0, 1],
  east: [1, 0],
  south: [0, -1],
  west: [-1, 0],
};

const NO_LAND: LandHeader = {
  name: '',
  hash: '',
  widthM: SITE_M,
  heightM: SITE_M,
  cellM: 4,
  levels: 0,
  seaLevel: null,
  climate: 'temperate',
  seed: 0,
  projection: null,
  credits: [],
  places: [],
  landKm2: 0,
  counts: { buildings: 0, roads: 0, structureKinds: 0, settlements: 0 },
};

/** Solids with no land under them: only the colliders that it was last given. */
export class Indoors extends Solids {
  private readonly cell: Cell = { colliders: [], climbs: [], scenery: [], decks: [], cliffs: [] };

  constructor() {
    super(new Ground({ header: NO_LAND, tile: () => undefined }));
  }

  among(colliders: Collider[]): this {
    this.cell.colliders = colliders;
    return this;
  }

  override near(): Cell {
    return this.cell;
  }
}

const ringOf = ({ west, south, east, north }: Box) => [west, south, east, south, east, north, west, north];
const boxOfRectangle = ({
  x,
  y,
  width,
  depth,
}: {
  x: number;
  y: number;
  width: number;
  depth: number;
}): Box => ({ west: x, south: y, east: x + width, north: y + depth });

const block = (box: Box, bottom: number, top: number, opaque = true): Collider =>
  prismCollider([0, 0, 0], [ringOf(box)], levelPlane(bottom), levelPlane(top), opaque);

export function collidersOf(sector: Sector, props: Props): Collider[] {
  const top = sector.z + sector.height;
  return [
    block(sector, sector.z - SLAB_M, sector.z),
    block(sector, top, top + SLAB_M, sector.parapet === undefined),
    ...SIDES.flatMap((side) => wallOf(sector, side)),
    ...sector.decks.map(deckCollider),
    ...sector.blocks.map((it) =>
      block(boxOfRectangle(it), sector.z, sector.z + (it.height ?? sector.height)),
    ),
    ...sector.props.flatMap(({ prop, x, y, z, heading }) =>
      props[prop] ? propColliders(props[prop], [x, y, z], heading) : [],
    ),
  ];
}

/** What fills a portal while it is shut, glazed or bricked up. */
export function plugOf({ axis, x, y, z, width, height }: Portal, opaque: boolean): Collider {
  const [halfX, halfY] = axis === 'x' ? [WALL_M, width / 2] : [width / 2, WALL_M];
  return block(
    { west: x - halfX, south: y - halfY, east: x + halfX, north: y + halfY },
    z,
    z + height,
    opaque,
  );
}

/** Cut into upright strips at the edges of its openings, which may lie one above another. */
function wallOf(sector: Sector, side: Side): Collider[] {
  const runsNorth = side === 'east' || side === 'west';
  const near = side === 'east' || side === 'north' ? sector[side] - WALL_M : sector[side];
  const piece = (from: number, to: number, bottom: number, top: number) =>
    block(
      runsNorth
        ? { west: near, east: near + WALL_M, south: from, north: to }
        : { south: near, north: near + WALL_M, west: from, east: to },
      bottom,
      top,
    );
  const openings = sector.openings.filter((it) => it.side === side).sort((a, b) => a.bottom - b.bottom);
  const ends = runsNorth ? [sector.south, sector.north] : [sector.west, sector.east];
  const cuts = [...new Set([...ends, ...openings.flatMap(({ from, to }) => [from, to])])].sort(
    (a, b) => a - b,
  );
  return cuts.slice(1).flatMap((to, i) => {
    const from = cuts[i];
    const pieces: Collider[] = [];
    let bottom = sector.z;
    for (const opening of openings.filter((it) => it.from < to && it.to > from)) {
      if (opening.bottom > bottom) pieces.push(piece(from, to, bottom, opening.bottom));
      bottom = Math.max(bottom, opening.top);
    }
    const top = sector.z + sector.height;
    return top > bottom ? [...pieces, piece(from, to, bottom, top)] : pieces;
  });
}

/** A flight is a ramp, so that stairs are smooth. */
function deckCollider(deck: Sector['decks'][number]): Collider {
  const box = boxOfRectangle(deck);
  const [east, north] = TOWARDS[deck.towards];
  const [perX, perY] = [(east * deck.rise) / deck.width, (north * deck.rise) / deck.depth];
  const z = deck.z + deck.rise / 2 - perX * (deck.x + deck.width / 2) - perY * (deck.y + deck.depth / 2);
  return prismCollider([0, 0, 0], [ringOf(box)], { z: z - SLAB_M, perX, perY }, { z, perX, perY }, true);
}
