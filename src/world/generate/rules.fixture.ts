/** The rules that every island must keep, judged from the finished land alone. Each lists its breaches. */
import {
  COVERS,
  LINE_KINDS,
  ROAD_KINDS,
  SETTLEMENT_KINDS,
  SPOT_KINDS,
  STRUCTURE_KINDS,
} from '../format/features.ts';
import type { Line, Points, Structure } from '../format/features.ts';
import type { Land } from '../format/land.ts';
import { distanceToLine, insideRings, lineLength } from '../format/plane.ts';
import { closedLine } from '../ground/lattice.ts';
import { bilinear } from '../ground/stored-height.ts';
import { footprint, pointBy } from '../ground/structures/footprint.ts';
import { pointOf, spans, valuesAlong } from './polyline.ts';
import { crossings, finder, gapBetween, segmentsOf } from './shapes.fixture.ts';

const STEEPEST = { 'main-road': 0.1, road: 0.13, track: 0.19, path: 0.38 };
const HOMES = [
  'house',
  'townhouse',
  'villa',
  'farmhouse',
  'shop',
  'school',
  'cube-house',
  'tower-house',
  'hotel',
  'taverna',
];
/** These also stand in the fields. */
const HUTS = ['trullo'];

export const heightOf = ({ heights: { values, columns, cellM } }: Land, x: number, y: number) =>
  bilinear(values, columns, x / cellM, y / cellM);
export const linesOf = (land: Land, ...kinds: string[]) =>
  land.lines.filter(({ kind }) => kinds.includes(kind));
export const settlementsOf = ({ places }: Land) =>
  places.filter(({ kind }) => SETTLEMENT_KINDS.some((it) => it === kind));
const roadsOf = (land: Land) => linesOf(land, ...ROAD_KINDS);
const at = (what: string, [x, y]: Points) => `${what} at ${Math.round(x)}, ${Math.round(y)}`;
const endsOf = ({ points }: Line) => [points.slice(0, 2).join(), points.slice(-2).join()];

const outlineOf = (structure: Structure) => ({ structure, points: footprint(structure)[0] });

const RULES: Record<string, (land: Land) => string[]> = {
  'roads form one network, joined at shared end points'(land) {
    const roads = roadsOf(land);
    const meeting = new Map<string, Line[]>();
    for (const road of roads)
      for (const end of endsOf(road)) meeting.set(end, [...(meeting.get(end) ?? []), road]);
    const reached = new Set(roads.slice(0, 1));
    for (const road of reached)
      for (const end of endsOf(road)) meeting.get(end)!.forEach((next) => reached.add(next));
    return roads.filter((road) => !reached.has(road)).map(({ points }) => at('cut off', points));
  },

  'roads meet at one height, and cross nowhere else'(land) {
    const roads = roadsOf(land);
    const levels = new Map<string, number>();
    const steps = roads.flatMap((road) =>
      endsOf(road).filter((end, i) => {
        const height = road.heights!.at(-i)!;
        if (!levels.has(end)) levels.set(end, height);
        return Math.abs(levels.get(end)! - height) > 0.001;
      }),
    );
    const touch = (a: Points, b: Points) => [0, 2].some((i) => distanceToLine(b, a[i], a[i + 1]) < 1e-6);
    const loose = crossings(roads, roads).filter(([a, b]) => !touch(a.points, b.points));
    return [...steps, ...loose.map(([a]) => at('crossing', a.points))];
  },

  'roads keep to the gradient of their class'(land) {
    return roadsOf(land).flatMap(({ kind, points, heights }) =>
      spans(points).flatMap((span, i) => {
        const gradient = Math.abs(heights![i + 1] - heights![i]) / span;
        const isEasy = gradient <= 1.06 * STEEPEST[kind as keyof typeof STEEPEST];
        return isEasy ? [] : [at(`${kind} of ${gradient.toFixed(2)}`, points.slice(2 * i))];
      }),
    );
  },

  'roads bend smoothly'(land) {
    return linesOf(land, 'main-road', 'road', 'track').flatMap(({ kind, points }) =>
      spans(points).flatMap((span, i, all) => {
        if (i === 0) return [];
        const [a, b, c] = [i - 1, i, i + 1].map((index) => pointOf(points, index));
        const cosine = ((b.x - a.x) * (c.x - b.x) + (b.y - a.y) * (c.y - b.y)) / (span * all[i - 1]);
        return cosine > Math.SQRT1_2 ? [] : [at(`kink in a ${kind}`, [b.x, b.y])];
      }),
    );
  },

  'roads lie near the ground, and bridge every stream'(land) {
    const onLand = roadsOf(land).filter(({ span }) => !span);
    const aloft = onLand.flatMap(({ points, heights }) =>
      valuesAlong(points, (x, y) => heightOf(land, x, y)).flatMap((ground, i) =>
        ground > 0 && Math.abs(ground - heights![i]) < 7 ? [] : [at('off the ground', points.slice(2 * i))],
      ),
    );
    return [...aloft, ...crossings(onLand, linesOf(land, 'stream')).map(([a]) => at('ford', a.points))];
  },

  'streams run strictly downhill to the sea'(land) {
    const streams = linesOf(land, 'stream');
    const drained = new Set<string>();
    return streams.flatMap((stream) => {
      const heights = valuesAlong(stream.points, (x, y) => heightOf(land, x, y));
      const rises = heights.findIndex((height, i) => i > 0 && height >= heights[i - 1]);
      const drains = heights.at(-1)! <= 0 || drained.has(endsOf(stream)[1]);
      valuesAlong(stream.points, (x, y) => drained.add([x, y].join()));
      if (rises >= 0) return [at('uphill', stream.points.slice(2 * rises))];
      return drains ? [] : [at('dead end', stream.points.slice(-2))];
    });
  },

  'gullies run downhill, and cliffs have their foot on the right'(land) {
    const uphill = linesOf(land, 'gully').filter(({ points }) =>
      valuesAlong(points, (x, y) => heightOf(land, x, y)).some((height, i, all) => height >= all[i - 1]),
    );
    const backwards = segmentsOf(linesOf(land, 'cliff')).filter(({ points }) => {
      const [x, y] = [(points[0] + points[2]) / 2, (points[1] + points[3]) / 2];
      const [east, north] = [points[3] - points[1], points[0] - points[2]].map(
        (it) => (4 * it) / lineLength(points),
      );
      return heightOf(land, x + east, y + north) > heightOf(land, x - east, y - north) - 2;
    });
    return [
      ...uphill.map(({ points }) => at('gully', points)),
      ...backwards.map(({ points }) => at('cliff', points)),
    ];
  },

  'structures stand on dry ground, with the door at its level'(land) {
    const ponds = land.areas.filter(({ cover }) => cover === 'water').flatMap(({ rings }) => rings);
    return land.structures
      .filter((it) => {
        const isWet = valuesAlong(
          footprint(it)[0],
          (x, y) => heightOf(land, x, y) <= 0 || insideRings(ponds, x, y),
        );
        return isWet.includes(true) || Math.abs(heightOf(land, ...pointBy(it, 0, it.depth / 2)) - it.z) > 0.5;
      })
      .map(({ kind, x, y }) => at(kind, [x, y]));
  },

  'structures overlap no other, and no line or spot'(land) {
    const outlines = land.structures.map(outlineOf);
    const others = finder(outlines);
    const lines = finder(segmentsOf(land.lines.filter(({ kind }) => kind !== 'power-line')));
    const spots = finder(land.spots.map(({ kind, x, y }) => ({ kind, points: [x, y, x, y] })));
    return outlines.flatMap(({ structure, points: ring }) =>
      [
        ...others(ring, 1)
          .filter(({ points }) => points !== ring && gapBetween(ring, closedLine(points)) < 0.9)
          .map((it) => it.structure),
        ...lines(ring, 15)
          .filter(({ line, points }) => gapBetween(ring, points) < line.width / 2 + 0.5)
          .map(({ line }) => line),
        ...spots(ring, 2).filter(({ points }) => gapBetween(ring, points) < 2),
      ].map(({ kind }) => at(`${structure.kind} on ${kind}`, ring)),
    );
  },

  'walls, fences, hedges and cliffs leave ways open'(land) {
    const barriers = linesOf(land, 'wall', 'fence', 'hedge', 'cliff');
    return crossings(barriers, roadsOf(land)).map(([a]) => at(a.line.kind, a.points));
  },

  'houses face their streets'(land) {
    const streets = finder(segmentsOf(roadsOf(land)));
    return land.structures
      .filter((house) => {
        if (!HOMES.includes(house.kind)) return false;
        const outlook = [...pointBy(house, 0, house.depth / 2), ...pointBy(house, 0, house.depth / 2 + 10)];
        return !streets(outlook, 4).some(({ line, points }) => gapBetween(outlook, points) < line.width / 2);
      })
      .map(({ kind, x, y }) => at(kind, [x, y]));
  },

  'every settlement has a home and a road'(land) {
    const roads = finder(segmentsOf(linesOf(land, 'main-road', 'road', 'track')));
    const homes = finder(
      land.structures.filter(({ kind }) => [...HOMES, ...HUTS].includes(kind)).map(outlineOf),
    );
    return settlementsOf(land)
      .filter(({ x, y }) => roads([x, y], 5).length === 0 || homes([x, y], 100).length === 0)
      .map(({ kind, x, y }) => at(kind, [x, y]));
  },

  'no name or id is used twice'({ places, lines, structures }) {
    const repeats = (values: (string | number)[]) =>
      values
        .map(String)
        .sort()
        .filter((value, i, all) => value === all[i - 1]);
    const ids = [lines, structures].flatMap((list) => repeats(list.map(({ id }) => id)));
    return [...repeats(places.map(({ name }) => name)), ...ids];
  },

  'the sea surrounds the island'({ heights: { values, columns, rows } }) {
    const rim = (i: number) => [i, (rows - 1) * columns + i, i * columns, (i + 1) * columns - 1];
    const dry = Array.from({ length: columns }, (_, i) => rim(i))
      .flat()
      .filter((cell) => !(values[cell] < 0));
    return [
      ...dry.map((cell) => `land at sample ${cell}`),
      ...(values.every(Number.isFinite) ? [] : ['no height']),
    ];
  },
};

/** The kinds of structure, line, spot and cover that the generator should make, and that a land is without. */
export function lacking({ structures, lines, spots, areas }: Land): string[] {
  const covers = areas.filter(({ rings }) => rings.length > 0).map(({ cover }) => cover);
  const present = new Set([...[...structures, ...lines, ...spots].map(({ kind }) => kind), ...covers]);
  const notMade = ['building', 'tent', 'flagpole', 'railway', 'earth-bank', 'earth-wall'];
  return [...STRUCTURE_KINDS, ...LINE_KINDS, ...SPOT_KINDS, ...COVERS].filter(
    (kind) => !present.has(kind) && !notMade.includes(kind),
  );
}

/** The first few breaches of each rule. */
export function breaches(land: Land): Record<string, string[]> {
  const found = Object.entries(RULES).map(([rule, check]) => [rule, check(land).slice(0, 6)] as const);
  return Object.fromEntries(found.filter(([, faults]) => faults.length > 0));
}
