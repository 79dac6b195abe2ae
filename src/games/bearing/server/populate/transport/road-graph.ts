import { NodeHeap } from '../../../../../kit/nav/node-heap.ts';
import { length, lerp } from '../../../../../kit/sim/exact-math.ts';
import type { Line, LineKind } from '../../../../../world/format/features.ts';
import { grownBox } from '../../../../../world/format/plane.ts';
import { owns, tilesIn, type Tile, type TileSource } from '../../../../../world/format/tile.ts';
import type { Ground } from '../../../../../world/ground/ground.ts';
import type { Position } from '../../../rules/layer.ts';
import type { RoadKind } from '../../../rules/transport/state.ts';

/** Longer segments are cut, so that a stop can be nearly anywhere. */
const LONGEST_EDGE_M = 16;
/** Tiles round points to this or coarser, so roads that meet have the very same point. */
const KEYS_PER_M = 64;
/** A tile with cells of this size or less leaves out no kind of road. */
const HOLDS_ALL_ROADS_M = 32;

export interface RoadNode extends Position {
  id: number;
  edges: RoadEdge[];
}

export interface RoadEdge {
  ends: [RoadNode, RoadNode];
  lengthM: number;
  kind: RoadKind;
  width: number;
  isBridge: boolean;
}

export const otherEnd = ({ ends }: RoadEdge, node: RoadNode): RoadNode => ends[ends[0] === node ? 1 : 0];

/** Every point of the land's roads of some kinds. Tunnels are left out, since they exist only on the map. */
export function readRoads(ground: Ground, kinds: readonly LineKind[]): RoadNode[] {
  const { header, tiles } = ground;
  const nodes = new Map<number, RoadNode>();
  const nodeAt = (x: number, y: number, z: number | undefined) => {
    const key = Math.round(y * KEYS_PER_M) * 0x400_0000 + Math.round(x * KEYS_PER_M);
    let node = nodes.get(key);
    if (!node)
      nodes.set(key, (node = { id: nodes.size, x, y, z: z ?? ground.roughHeightAt(x, y), edges: [] }));
    return node;
  };
  const addSegment = ({ points, heights, kind, width, span }: Line, i: number) => {
    const [x, y, toX, toY] = points.slice(2 * i, 2 * i + 4);
    const wholeM = length(toX - x, toY - y);
    const pieces = Math.ceil(wholeM / LONGEST_EDGE_M);
    const at = (share: number) =>
      nodeAt(lerp(x, toX, share), lerp(y, toY, share), heights && lerp(heights[i], heights[i + 1], share));
    for (let piece = 0; piece < pieces; piece++) {
      const ends: RoadEdge['ends'] = [at(piece / pieces), at((piece + 1) / pieces)];
      const edge = { ends, lengthM: wholeM / pieces, kind: kind as RoadKind, width, isBridge: !!span };
      for (const end of ends) end.edges.push(edge);
    }
  };
  const land = { box: { west: 0, south: 0, east: header.widthM, north: header.heightM } };
  for (const tile of tilesWith(tiles, kinds)) {
    for (const line of tile.lines) {
      if (!kinds.includes(line.kind) || line.span === 'tunnel') continue;
      const { points } = line;
      for (let i = 0; 2 * i + 2 < points.length; i++) {
        const [x, y] = [points[2 * i], points[2 * i + 1]];
        if (owns(tile, x, y) && owns(land, x, y) && owns(land, points[2 * i + 2], points[2 * i + 3]))
          addSegment(line, i);
      }
    }
  }
  return [...nodes.values()];
}

/** The finest tiles that may hold such roads. Coarser ones are asked first, since unpacking a tile takes time. */
function* tilesWith(tiles: TileSource, kinds: readonly LineKind[]): Generator<Tile> {
  const { header } = tiles;
  const pending = [tiles.tile(header.levels - 1, 0, 0)!];
  for (let tile = pending.pop(); tile; tile = pending.pop()) {
    if (tile.cellM <= HOLDS_ALL_ROADS_M && !tile.lines.some(({ kind }) => kinds.includes(kind))) continue;
    if (tile.level === 0) yield tile;
    for (const { level, column, row } of tile.level > 0
      ? tilesIn(header, tile.level - 1, grownBox(tile.box, -1))
      : [])
      pending.push(tiles.tile(level, column, row)!);
  }
}

export interface Piece {
  nodes: RoadNode[];
  lengthM: number;
}

/** The parts of the network that no road joins, longest first. */
export function piecesOf(nodes: RoadNode[]): Piece[] {
  const isSeen = new Uint8Array(nodes.length);
  const pieces: Piece[] = [];
  for (const first of nodes) {
    if (isSeen[first.id]) continue;
    isSeen[first.id] = 1;
    const piece = { nodes: [first], lengthM: 0 };
    for (const node of piece.nodes) {
      for (const edge of node.edges) {
        piece.lengthM += edge.lengthM / 2;
        const next = otherEnd(edge, node);
        if (!isSeen[next.id]) piece.nodes.push(next);
        isSeen[next.id] = 1;
      }
    }
    pieces.push(piece);
  }
  return pieces.sort((a, b) => b.lengthM - a.lengthM);
}

export interface Spread {
  /** By node: which of the starts is nearest by road, or -1, and how far it is. */
  nearest: Int32Array;
  awayM: Float64Array;
}

export function spreadFrom(nodes: RoadNode[], starts: RoadNode[], mostM = Infinity): Spread {
  const nearest = new Int32Array(nodes.length).fill(-1);
  const awayM = new Float64Array(nodes.length).fill(Infinity);
  const heap = new NodeHeap();
  const reach = ({ id }: RoadNode, start: number, metres: number) => {
    if (metres >= awayM[id] || metres > mostM) return;
    nearest[id] = start;
    awayM[id] = metres;
    heap.push(id, metres);
  };
  for (const [start, node] of starts.entries()) reach(node, start, 0);
  while (heap.size > 0) {
    const node = nodes[heap.pop()];
    for (const edge of node.edges)
      reach(otherEnd(edge, node), nearest[node.id], awayM[node.id] + edge.lengthM);
  }
  return { nearest, awayM };
}
