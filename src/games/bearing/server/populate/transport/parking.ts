import { distance } from '../../../../../kit/sim/exact-math.ts';
import { balancedGroups } from '../../../../../kit/spatial/index.ts';
import type { MapPoint } from '../../../rules/survey.ts';
import type { Plan } from '../plan.ts';
import { layByAt, type LayBy } from './lay-bys.ts';
import { piecesOf, spreadFrom, type Piece, type RoadNode } from './road-graph.ts';

/** The tutorial's truck is this far from the camp, and the next this far on by road. */
const FIRST_M = { least: 250, most: 500 };
const SECOND_M = { least: 700, most: 1200 };
/** A shorter piece of road is not worth a ride. */
const SHORTEST_PIECE_M = 400;
const LEAST_TRUCKS = 3;
/** A small land gets more trucks than its area would, up to one for this much road. */
const SMALL_LAND = { roadM: 5000, mostTrucks: 8 };
const SAMPLE_EVERY_M = 150;
const APART_M = 500;
const BEYOND_FIRST_M = 200;
/** Standards drop, step by step, where a land has no better. `room` scales the gaps to Guides and trucks. */
const STANDARDS = [
  { needsScenery: true, room: 1, tries: 400 },
  { needsScenery: false, room: 1, tries: 150 },
  { needsScenery: false, room: 0.3, tries: 300 },
];

const outside = (metres: number, { least, most }: typeof FIRST_M) =>
  Math.max(0, least - metres, metres - most);
const offMiddle = (metres: number, { least, most }: typeof FIRST_M) => Math.abs(metres - (least + most) / 2);

/** Chooses where the trucks stand, the tutorial's two first. Each piece of road gets none, or at least two. */
export class Parking {
  readonly layBys: LayBy[] = [];

  constructor(
    private readonly plan: Plan,
    private readonly nodes: RoadNode[],
  ) {
    const pieces = piecesOf(nodes).filter(({ lengthM }) => lengthM >= SHORTEST_PIECE_M);
    const roadM = pieces.reduce((sum, { lengthM }) => sum + lengthM, 0);
    const count = Math.max(
      plan.inProportion(plan.rulebook.tuning.transport.trucks.count, LEAST_TRUCKS),
      Math.min(SMALL_LAND.mostTrucks, Math.floor(roadM / SMALL_LAND.roadM)),
    );
    const shareOf = ({ lengthM }: Piece) => Math.round((count * lengthM) / roadM);
    const home = this.byNearnessToCamp(pieces).find((piece) => this.parkFirstTwo(piece));
    if (home) this.spreadOver(home, Math.max(LEAST_TRUCKS, shareOf(home)), 2);
    for (const piece of pieces)
      if (piece !== home && shareOf(piece) >= 2) this.spreadOver(piece, shareOf(piece), 0);
  }

  /** Of the pieces that pass at the right distance, the longest comes first. */
  private byNearnessToCamp(pieces: Piece[]): Piece[] {
    const { camp } = this.plan.layer;
    const missM = ({ nodes }: Piece) =>
      nodes.reduce((least, node) => Math.min(least, outside(distance(node, camp), FIRST_M)), Infinity);
    const isRoomy = ({ lengthM }: Piece) => Number(lengthM > 2 * SECOND_M.most);
    return pieces
      .map((piece) => ({ piece, missM: missM(piece) - FIRST_M.least * isRoomy(piece) }))
      .sort((a, b) => a.missM - b.missM)
      .map(({ piece }) => piece);
  }

  private parkFirstTwo({ nodes }: Piece): boolean {
    const { camp } = this.plan.layer;
    const first = this.parkWithin(nodes, FIRST_M, (node) => distance(node, camp));
    if (!first) return false;
    const { awayM } = spreadFrom(this.nodes, [first.stop], 2 * SECOND_M.most);
    const onward = nodes.filter(({ id }) => awayM[id] < Infinity);
    if (this.parkWithin(onward, SECOND_M, ({ id }) => awayM[id])) return true;
    this.layBys.pop();
    return false;
  }

  private parkWithin(nodes: RoadNode[], band: typeof FIRST_M, metresTo: (node: RoadNode) => number) {
    const rank = (node: RoadNode) => offMiddle(metresTo(node), band);
    const inBand = nodes.filter((node) => outside(metresTo(node), band) === 0);
    return this.park(inBand, rank) ?? this.park(nodes, rank);
  }

  /** Each truck serves about as much road as the next. `parked` of them are the last in the list already. */
  private spreadOver({ nodes, lengthM }: Piece, count: number, parked: number): void {
    const first = this.layBys.length - parked;
    const samples: [number, number][] = [];
    const everyM = Math.min(SAMPLE_EVERY_M, lengthM / (8 * count));
    let sinceM = 0;
    for (const { x, y, edges } of nodes) {
      for (const edge of edges) sinceM += edge.lengthM / 2;
      for (; sinceM >= everyM; sinceM -= everyM) samples.push([x, y]);
    }
    const sites: MapPoint[] = balancedGroups(samples, count).sites.map(([x, y]) => ({ x, y }));
    for (const layBy of this.layBys.slice(first))
      sites.sort((a, b) => distance(b, layBy) - distance(a, layBy)).pop();
    for (const site of sites) this.park(nodes, (node) => distance(node, site));
    if (this.layBys.length === first + 1) this.layBys.pop();
  }

  /** Parks a truck by the node of the lowest rank that will do. */
  private park(nodes: RoadNode[], rank: (node: RoadNode) => number): LayBy | undefined {
    const { solids, layer, rulebook } = this.plan;
    const { fromGuidesM } = rulebook.tuning.transport.trucks;
    const ranked = lowest(nodes, rank);
    const [first] = this.layBys;
    for (const { needsScenery, room, tries } of STANDARDS) {
      // From the camp, the tutorial's truck must be the one that answers.
      const fromCampM = first ? distance(first, layer.camp) + room * BEYOND_FIRST_M : 0;
      const isApart = (at: MapPoint) =>
        distance(layer.camp, at) >= fromCampM &&
        this.layBys.every((other) => distance(other, at) >= room * APART_M) &&
        layer.guides.every((guide) => distance(guide, at) >= room * fromGuidesM);
      let left = tries;
      for (const node of ranked) {
        if (!isApart(node)) continue;
        if (left-- === 0) break;
        const layBy = layByAt(solids, node, needsScenery);
        if (!layBy || !isApart(layBy)) continue;
        this.layBys.push(layBy);
        return layBy;
      }
    }
    return undefined;
  }
}

const SHORTLIST = 3000;

/** The nodes of lowest rank, in order. Sorting a sample first spares sorting them all. */
function lowest(nodes: RoadNode[], rank: (node: RoadNode) => number): RoadNode[] {
  const stride = Math.ceil(nodes.length / SHORTLIST);
  const sample = Float64Array.from({ length: nodes.length / stride }, (_, i) =>
    rank(nodes[i * stride]),
  ).sort();
  const highest = sample[Math.floor(SHORTLIST / stride)] ?? Infinity;
  return nodes
    .filter((node) => rank(node) <= highest)
    .map((node) => ({ node, rank: rank(node) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ node }) => node);
}
