/** The tools that shape and paint the land, and lay its road. */
import { z } from 'zod';
import { ICONS } from '../../../editor/icons.ts';
import { choices, within } from '../../../editor/placing.ts';
import type { Spot, Tool } from '../../../editor/plugin.ts';
import { clamp, distance, lerp, smoothstep } from '../../../kit/sim/exact-math.ts';
import type { Desk } from './desk.ts';
import { byRoad, tenths } from './frames.ts';
import { listIn, type RoadPoint, type Stroke } from './land.ts';

/** A dab this near to a like stroke, as a share of the radius, adds to it. That keeps the list short. */
const MERGED_WITHIN = 0.5;
/** A drag lays three dabs to a radius, so each has a share of the brush's strength. */
const DAB_SHARE = 0.5;
const LEAST_STEP_M = 15;
/** An end of a drawn road joins a point that is this near. */
const JOINS_WITHIN_M = 60;
const SIDE_PARTS = ['floor', 'wall', 'water'] as const;
const SIDE_LIMITS = { floor: [8, 400], wall: [0, 300], water: [0, 5000] };

const radius = (metres: number) => z.number().min(5).max(2000).default(metres);
const spotOfPoint = ([x, y]: readonly unknown[]): Spot => ({ x: x as number, y: y as number });

export const toolNamed = ({ word }: Desk, id: string, icon: string) => ({
  id,
  icon,
  title: word(`tool.${id}.title`),
  hint: word(`tool.${id}.hint`),
});

function dab(desk: Desk, brush: Stroke['brush'], at: Spot, radiusM: number, heightM?: number): void {
  const list = within(desk.land, 'strokes');
  const strokes = listIn<Stroke>(desk, 'strokes');
  const index = strokes.findIndex(
    (it) =>
      it.brush === brush &&
      it.radiusM === radiusM &&
      distance(spotOfPoint(it.at), at) < MERGED_WITHIN * radiusM,
  );
  if (index < 0) desk.files.insert(list, { brush, at: [at.x, at.y].map(Math.round), radiusM, heightM });
  else if (heightM !== undefined) {
    const sum = tenths((strokes[index].heightM ?? 0) + heightM);
    desk.files.set(sum === 0 ? within(list, index) : within(list, index, 'heightM'), sum || undefined);
  }
}

/**
 * The road with a drawn line in it. A line that leaves the road and comes back replaces what lay between, and one that
 * leaves it for good replaces all that lay beyond. Nothing, if neither of its ends is at the road.
 */
export function withLine(road: readonly RoadPoint[], drawn: readonly Spot[]): RoadPoint[] | undefined {
  const joined = (spot: Spot) => {
    const awayM = road.map((point) => distance(spotOfPoint(point), spot));
    return Math.min(...awayM) <= JOINS_WITHIN_M ? awayM.indexOf(Math.min(...awayM)) : undefined;
  };
  const [start, end] = [joined(drawn[0]), joined(drawn.at(-1)!)];
  if (start === undefined) return end === undefined ? undefined : withLine(road, drawn.toReversed());
  if (end !== undefined && end < start) return withLine(road, drawn.toReversed());
  if (start === 0 && end === undefined) return [...laid(road[0], drawn.slice(1)).reverse(), ...road];
  if (end === start) return undefined;
  const rest = end === undefined ? [] : road.slice(end);
  return [...road.slice(0, start + 1), ...laid(road[start], drawn.slice(1, end && -1), rest.at(0)), ...rest];
}

/** New points take their sides from the one that they leave, and rise evenly to the one that they join. */
function laid(from: RoadPoint, spots: readonly Spot[], to?: RoadPoint): RoadPoint[] {
  const kept = [spotOfPoint(from)];
  for (const spot of spots)
    if (
      distance(kept.at(-1)!, spot) >= LEAST_STEP_M &&
      !(to && distance(spotOfPoint(to), spot) < LEAST_STEP_M)
    )
      kept.push(spot);
  const line = to ? [...kept, spotOfPoint(to)] : kept;
  let passedM = 0;
  const alongM = line.map((spot, i) => (passedM += distance(line[Math.max(0, i - 1)], spot)));
  return kept
    .map(({ x, y }, i): RoadPoint => {
      const up = tenths(lerp(from[2], (to ?? from)[2], alongM[i] / passedM));
      return [Math.round(x), Math.round(y), up, [...from[3]], [...from[4]]];
    })
    .slice(1);
}

export function brushesOf(desk: Desk): Tool[] {
  const { editor, files, word } = desk;
  const road = within(desk.land, 'road');
  const hill = choices(z.object({ radiusM: radius(40), heightM: z.number().min(0.2).max(200).default(8) }));
  const paint = choices(z.object({ radiusM: radius(20) }));
  const volcano = choices(
    z.object({ radiusM: radius(600), heightM: z.number().min(1).max(2000).default(250) }),
  );
  const valley = choices(
    z.object({
      part: z.enum(SIDE_PARTS).default('floor'),
      radiusM: radius(120),
      byM: z.number().min(1).max(50).default(8),
    }),
  );
  return [
    {
      ...toolNamed(desk, 'road', ICONS.road),
      kind: 'path',
      finish(points) {
        const changed = withLine(listIn<RoadPoint>(desk, 'road'), points);
        if (changed) files.set(road, changed);
        else editor.tell(word('off-road'));
      },
    },
    {
      ...toolNamed(desk, 'valley', ICONS.frame),
      kind: 'brush',
      choices: valley,
      radiusM: () => valley.value.radiusM,
      paint(at, { isReversed }) {
        const { part, radiusM, byM } = valley.value;
        const [side, slot] = [byRoad(desk.road.peek(), at)[0] < 0 ? 3 : 4, SIDE_PARTS.indexOf(part)] as const;
        const [least, most] = SIDE_LIMITS[part];
        for (const [index, point] of listIn<RoadPoint>(desk, 'road').entries()) {
          const share = smoothstep(radiusM, 0.4 * radiusM, distance(spotOfPoint(point), at));
          const metres = Math.round(point[side][slot] + (isReversed ? -1 : 1) * share * byM);
          if (share > 0) files.set(within(road, index, side, slot), clamp(metres, least, most));
        }
      },
    },
    {
      ...toolNamed(desk, 'hill', ICONS.hill),
      kind: 'brush',
      choices: hill,
      radiusM: () => hill.value.radiusM,
      paint(at, { isReversed, isFirst }) {
        const { radiusM, heightM } = hill.value;
        dab(desk, 'hill', at, radiusM, tenths((isReversed ? -1 : 1) * (isFirst ? 1 : DAB_SHARE) * heightM));
      },
    },
    {
      ...toolNamed(desk, 'paint', ICONS.brush),
      kind: 'brush',
      choices: paint,
      radiusM: () => paint.value.radiusM,
      paint(at, { isReversed }) {
        const { radiusM } = paint.value;
        if (!isReversed) return dab(desk, 'paint', at, radiusM);
        const strokes = listIn<Stroke>(desk, 'strokes');
        const kept = strokes.filter(
          (it) => it.brush !== 'paint' || distance(spotOfPoint(it.at), at) > radiusM,
        );
        if (kept.length < strokes.length) files.set(within(desk.land, 'strokes'), kept);
      },
    },
    {
      ...toolNamed(desk, 'volcano', ICONS.up),
      kind: 'place',
      choices: volcano,
      preview: ({ x, y }) => [
        { kind: 'circle', centre: [x, y], radius: volcano.value.radiusM, role: 'edge' },
      ],
      place: ({ x, y }) =>
        files.insert(within(desk.land, 'strokes'), { brush: 'volcano', at: [x, y], ...volcano.value }),
    },
  ];
}
