/** One graph of the whole building, with every variant in it. Doors and swaps only change the costs of its links. */
import { length } from '../../../../kit/sim/exact-math.ts';
import type { Collider } from '../../../../world/ground/collider.ts';
import { strideTo } from '../../../../world/ground/walk.ts';
import type { Place } from '../../../../world/ground/walker.ts';
import { footprintOf, type Props } from '../props.ts';
import type { Spot } from '../state.ts';
import { Indoors, TOWARDS } from './colliders.ts';
import type { Layout, Portal, Sector } from './layout.ts';

/** How far nodes stand from a portal, from the corner of a prop, and from each other on open floor. */
const APPROACH_M = 0.55;
const CORNER_M = 0.45;
const SPACING_M = 2.6;
const LONGEST_EDGE_M = 4.6;
const SAME_LEVEL_M = 0.2;

export interface Edge {
  from: number;
  to: number;
  metres: number;
  /** A link through a portal. Through a door there are two: one to walk, and one that `opens` it on the way. */
  portal?: string;
  opens?: boolean;
}

export interface NavGraph {
  nodes: Spot[];
  edges: Edge[];
  /** The numbers of each sector's nodes, and of each portal's edges. */
  nodesIn: Map<string, number[]>;
  links: Map<string, number[]>;
  /** Openings that furniture keeps anybody from reaching. */
  obstructed: { sector: string; portal: string }[];
}

export const apart = (a: Place, b: Place): number => length(length(b.x - a.x, b.y - a.y), b.z - a.z);

/** Whether a straight walk leads from one place to the other. */
export function isStraightWalk(solids: Indoors, from: Place, to: Place): boolean {
  const z = strideTo(solids, from, to.x, to.y);
  return z !== undefined && Math.abs(z - to.z) < SAME_LEVEL_M;
}

export function navGraphOf(layout: Layout, colliders: Map<string, Collider[]>, props: Props): NavGraph {
  const graph: NavGraph = { nodes: [], edges: [], nodesIn: new Map(), links: new Map(), obstructed: [] };
  const { nodes, edges } = graph;
  const approaches = new Map<string, number>();
  const solids = new Indoors();
  const join = (from: number, to: number, more?: Partial<Edge>) => {
    const metres = apart(nodes[from], nodes[to]);
    edges.push({ from, to, metres, ...more }, { from: to, to: from, metres, ...more });
  };

  for (const sector of layout.sectors.values()) {
    solids.among(colliders.get(sector.id)!);
    const own: number[] = [];
    const add = (place: Place) => {
      const isWithin =
        place.x > sector.west && place.x < sector.east && place.y > sector.south && place.y < sector.north;
      if (!isWithin || !isStraightWalk(solids, place, place)) return undefined;
      own.push(nodes.push({ ...place, sector: sector.id }) - 1);
      return own.at(-1);
    };
    for (const { portal: id, side } of sector.openings) {
      const { kind, x, y, z } = layout.portals.get(id)!;
      if (kind === 'window') continue;
      const node = add({ x: x - APPROACH_M * TOWARDS[side][0], y: y - APPROACH_M * TOWARDS[side][1], z });
      if (node === undefined) graph.obstructed.push({ sector: sector.id, portal: id });
      else approaches.set(`${id} ${sector.id}`, node);
    }
    for (const place of placesIn(sector, props))
      if (own.every((node) => apart(nodes[node], place) > CORNER_M)) add(place);
    graph.nodesIn.set(sector.id, own);
    for (const [i, a] of own.entries()) {
      for (const b of own.slice(0, i)) {
        if (
          apart(nodes[a], nodes[b]) <= LONGEST_EDGE_M &&
          isStraightWalk(solids, nodes[a], nodes[b]) &&
          isStraightWalk(solids, nodes[b], nodes[a])
        )
          join(a, b);
      }
    }
  }

  const ends = (portal: Portal, side: 0 | 1) =>
    portal.sides[side].flatMap((id) => approaches.get(`${portal.id} ${id}`) ?? []);
  for (const portal of layout.portals.values()) {
    const first = edges.length;
    for (const a of ends(portal, 0)) {
      for (const b of ends(portal, 1)) {
        join(a, b, { portal: portal.id });
        if (portal.door) join(a, b, { portal: portal.id, opens: true });
      }
    }
    graph.links.set(
      portal.id,
      Array.from({ length: edges.length - first }, (_, i) => first + i),
    );
  }
  return graph;
}

/** Both ends of each flight, the corners of whatever is in the way, and a loose grid over the floor. */
function* placesIn(sector: Sector, props: Props): Generator<Place> {
  const { z } = sector;
  for (const deck of sector.decks.filter(({ rise }) => rise > 0)) {
    const [east, north] = TOWARDS[deck.towards];
    for (const end of [-1, 1]) {
      yield {
        x: deck.x + deck.width / 2 + end * east * (deck.width / 2 + APPROACH_M),
        y: deck.y + deck.depth / 2 + end * north * (deck.depth / 2 + APPROACH_M),
        z: deck.z + (end > 0 ? deck.rise : 0),
      };
    }
  }
  const rings = [
    ...sector.blocks.map(({ x, y, width, depth }) => [
      x,
      y,
      x + width,
      y,
      x + width,
      y + depth,
      x,
      y + depth,
    ]),
    ...sector.props
      .filter(({ prop }) => props[prop]?.solid)
      .map(({ prop, x, y, heading }) =>
        footprintOf(props[prop], heading).map((value, i) => value + (i % 2 ? y : x)),
      ),
  ];
  for (const ring of rings) {
    for (let i = 0; i < 8; i += 2) {
      const corner = { x: ring[i], y: ring[i + 1], z };
      for (const j of [(i + 2) % 8, (i + 6) % 8]) {
        const side = length(ring[i] - ring[j], ring[i + 1] - ring[j + 1]) || 1;
        corner.x += (CORNER_M * (ring[i] - ring[j])) / side;
        corner.y += (CORNER_M * (ring[i + 1] - ring[j + 1])) / side;
      }
      yield corner;
    }
  }
  const [columns, rows] = [Math.ceil(sector.width / SPACING_M), Math.ceil(sector.depth / SPACING_M)];
  for (let row = 0.5; row < rows; row++) {
    for (let column = 0.5; column < columns; column++)
      yield { x: sector.x + (column * sector.width) / columns, y: sector.y + (row * sector.depth) / rows, z };
  }
}
