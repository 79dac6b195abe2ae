/** What a town or village has besides houses: a square, and by the sea a pier. */
import { distance, TAU } from '../../../kit/sim/exact-math.ts';
import type { StructureKind } from '../../format/features.ts';
import { STRUCTURE_TYPES } from '../../ground/structures/catalogue.ts';
import { pointBy } from '../../ground/structures/footprint.ts';
import type { Draft } from '../draft.ts';
import { cornersOf } from '../plots.ts';
import { evened, headingAt, stepped, valuesAlong, type Point } from '../polyline.ts';
import { ROAD_CLASSES } from '../roads/classes.ts';
import type { Network } from '../roads/network.ts';
import { levelAround } from '../terrain/earthworks.ts';
import type { Settlement } from './settlements.ts';

const PIER_HEIGHT_M = 1.4;
const PIER_WIDTH_M = 5;
/** A pier starts this far inland, where a road can reach it. */
const PIER_ROOT_M = 22;

/** Paves a square beside the street, with its church at the back, on the most level ground near the middle. */
export function laySquare(draft: Draft, network: Network, settlement: Settlement): boolean {
  const { ground, toStream } = draft.terrain;
  const isTown = settlement.kind === 'town';
  const [width, depth] = isTown ? [36, 28] : [26, 18];
  const behindM = STRUCTURE_TYPES.church.depth + 2;
  const options = network.within(settlement, 0.6 * settlement.radius).flatMap((point) =>
    [1, -1].flatMap((side) => {
      const { way, index } = point;
      const away = headingAt(way.points, index) + (side * Math.PI) / 2;
      const kerb = stepped(point, away, ROAD_CLASSES[way.kind].width / 2);
      const middle = stepped(kerb, away, (depth + behindM) / 2 + 1.5);
      const grounds = { ...middle, angle: away + Math.PI, width, depth: depth + behindM };
      const z = way.heights[index];
      const uneven = Math.max(...valuesAlong(cornersOf(grounds), (x, y) => Math.abs(ground.at(x, y) - z)));
      const isDry = toStream.at(middle.x, middle.y) > 50 && draft.terrain.toSea.at(middle.x, middle.y) > 45;
      if (!isDry || uneven > 5 || !draft.plots.fits(grounds, 0)) return [];
      return [{ grounds, z, cost: uneven + distance(point, settlement) / 25 }];
    }),
  );
  if (options.length === 0) return false;
  const { grounds, z } = options.reduce((best, option) => (option.cost < best.cost ? option : best));
  levelAround(ground, grounds.x, grounds.y, grounds.depth / 2, 16, z);
  const at = (right: number, ahead: number): Point => {
    const [x, y] = pointBy(grounds, right, behindM / 2 + ahead);
    return { x, y };
  };
  const put = (kind: StructureKind, point: Point, turn = 0) =>
    draft.build(kind, { ...point, angle: grounds.angle + turn, gap: 1 });
  const worship = draft.localKind('church', settlement);
  const church = put(worship, at(0, -(depth + STRUCTURE_TYPES[worship].depth) / 2 - 1));
  if (isTown || worship === 'mosque')
    put(draft.localKind('bell-tower', settlement), at(isTown ? -13 : -10.6, -depth / 2 - 4));
  put(isTown ? 'monument' : 'fountain', at(isTown ? -7 : 0, 0));
  if (isTown) {
    put(settlement.harbour ? 'statue' : 'fountain', at(7, 0));
    const halls: StructureKind[] = ['town-hall', 'market-hall'];
    for (const side of [1, -1]) {
      const beside = at(side * (width / 2 + STRUCTURE_TYPES[halls[0]].depth / 2), -2);
      const hall = put(halls[0], beside, (-side * Math.PI) / 2);
      if (!hall) continue;
      network.reserve(hall);
      halls.shift();
    }
  }
  network.reserve(grounds);
  draft.areas.push({ cover: 'paved', rings: [cornersOf({ ...grounds, ...at(0, 1.5), depth: depth + 5 })] });
  return church !== undefined;
}

/** Runs a pier out from the nearest low shore that has open water before it. Returns where it starts. */
export function buildPier(draft: Draft, network: Network, settlement: Settlement): Point | undefined {
  const { ground } = draft.terrain;
  const heightAt = ({ x, y }: Point) => ground.at(x, y);
  const lengthsM = settlement.kind === 'town' ? [75, 45, 26] : [40, 26];
  const options = Array.from({ length: 24 }, (_, i) => (TAU * i) / 24).flatMap((angle) => {
    let awayM = 0;
    while (awayM < 220 && heightAt(stepped(settlement, angle, awayM)) > 0) awayM += 4;
    const shore = stepped(settlement, angle, awayM);
    const [east, north] = draft.terrain.shore.gradientAt(shore.x, shore.y, 24);
    const out = headingAt([east, north, 0, 0], 0);
    const lengthM = lengthsM.find((metres) =>
      [0.4, 0.7, 1, 1.5].every((share) => heightAt(stepped(shore, out, share * metres)) < -0.2),
    );
    const root = stepped(shore, out, -PIER_ROOT_M);
    return lengthM && heightAt(root) > 0.5 && heightAt(root) < 4.5
      ? [{ root, out, lengthM, cost: awayM - 2 * lengthM }]
      : [];
  });
  for (const { root, out, lengthM } of options.sort((a, b) => a.cost - b.cost).slice(0, 3)) {
    const start = network.reach('road', root, 6000);
    if (!start) continue;
    const end = stepped(root, out, lengthM + PIER_ROOT_M);
    const points = evened([start.x, start.y, end.x, end.y], 8);
    const top = start.way.heights[start.index];
    const heights = valuesAlong(points, (x, y) =>
      Math.max(PIER_HEIGHT_M, ground.at(x, y) + 0.1, top - 0.15 * distance(start, { x, y })),
    );
    heights[0] = top;
    start.way.junctions.add(start.index);
    draft.addLine({ kind: 'pier', points, heights, width: PIER_WIDTH_M }, 'way');
    return start;
  }
  return undefined;
}
