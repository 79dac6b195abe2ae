import { distance, lerp } from '../../../../kit/sim/exact-math.ts';
import type { BearingLayer } from '../layer.ts';
import type { MapPoint } from '../survey.ts';
import type { Pylon } from './state.ts';
import type { PylonTuning } from './tuning.ts';

/** Where a player stands still and looks at something else, so that no pylon may reach it. */
export interface Haven extends MapPoint {
  name: string;
  radiusM: number;
}

const CAMP_M = 350;
const STANDING_ROOM_M = 12;
const PLANT_M = 60;
/** About a thing that is used at arm's length. */
const REACH_M = 4;

export function havensOf({ camp, guides, transport, power, views, story }: BearingLayer): Haven[] {
  const haven = (name: string, { x, y }: MapPoint, radiusM = STANDING_ROOM_M) => ({ name, x, y, radiusM });
  return [
    haven('the camp', camp, CAMP_M),
    ...guides.map((guide) => haven(`Guide ${guide.id}`, guide)),
    ...guides.map(({ id, chair }) => haven(`the chair of Guide ${id}`, chair, REACH_M)),
    ...views.benches.map((bench) => haven(`bench ${bench.id}`, bench, REACH_M)),
    ...story.stakes.map((stake) => haven(`flag ${stake.id}`, stake, REACH_M)),
    ...Object.entries(story.tasks).flatMap(([id, { goal }]) =>
      goal.kind === 'visit' ? haven(`the place of task ${id}`, goal.circle, goal.circle.radiusM) : [],
    ),
    ...transport.trucks.map((truck) => haven(`truck ${truck.id}`, truck)),
    ...power.sources.map((source) => haven(`power source ${source.id}`, source, PLANT_M)),
    ...power.sources.flatMap(({ id, pieces }) =>
      pieces.map((piece, i) => haven(`fuse box ${i} of power source ${id}`, piece, REACH_M)),
    ),
  ];
}

/** The gap between a place and the nearest ground that a pylon can ever see or touch, on a chase too. */
export function gapTo(tuning: PylonTuning, pylon: Pylon, place: MapPoint): number {
  const { beat, kind } = pylon;
  if (!beat) return distance(pylon, place) - tuning[kind].rangeM;
  const { rangeM, chaseSpeed, chaseSeconds } = tuning.watchdog;
  const nearestM = beat.points.reduce((least, point, i) => {
    const next = beat.points[i + 1] ?? (beat.isLoop ? beat.points[0] : point);
    const between = { x: lerp(point.x, next.x, 0.5), y: lerp(point.y, next.y, 0.5) };
    return Math.min(least, distance(point, place), distance(between, place));
  }, Infinity);
  return nearestM - rangeM - chaseSpeed * chaseSeconds;
}
