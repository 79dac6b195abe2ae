/** Levels that a designer asks for: in any world, from any place, and with a set piece that is sure to be there. */
import { clamp, cos, distance } from '../../../../kit/sim/exact-math.ts';
import { Random } from '../../../../kit/sim/random.ts';
import { resolve } from '../../../../kit/spawn/index.ts';
import { DEGREE } from '../worlds/props.ts';
import { Road } from '../worlds/road.ts';
import { planLevel, type Chosen, type Plan } from './plan.ts';
import type { Atlas, Piece } from './schema.ts';
import { tableOf } from './tables.ts';

/** The drive to a set piece that is being tried, beyond its own room. */
const RUN_UP_M = 120;
/** The spawn and the pad keep this far from a piece's room, and from the ends of the road. */
const CLEAR_M = 20;
const SHORTEST_M = 200;

export interface TrialOrder {
  /** A world's id, `arena` or `test`. */
  world: string;
  number: number;
  seed: number;
  /** A set piece, and one of its places. */
  piece?: { id: string; place: number };
  /** The drive starts on the road nearest to this, towards the piece, or else nearer the heading, in degrees. */
  at?: { x: number; y: number; heading?: number };
}

/** An order as a trial's scenario, such as `gorge/2` or `gorge/2/-1940/toll-bar`. */
export const scenarioOf = ({ world, number, piece }: Omit<TrialOrder, 'seed'>): string =>
  [world, number, ...(piece ? [piece.place, piece.id] : [])].map(encodeURIComponent).join('/');

export function orderOf(scenario: string): Omit<TrialOrder, 'seed' | 'at'> {
  const [world, number = '1', place, id] = scenario.split('/').map(decodeURIComponent);
  return { world, number: Number(number), ...(id && { piece: { id, place: Number(place) } }) };
}

/** A piece at one of its places, as the dice fall for this seed. */
export function chosenAt(atlas: Atlas, piece: Piece, place: number, number: number, seed: number): Chosen {
  const items = resolve(tableOf(piece.all, atlas.squads, number), new Random(seed, piece.id));
  return { piece, alongM: Math.abs(place), side: place < 0 ? -1 : 1, items };
}

/** With no place and no piece, it is the very level that a run with this seed would have. */
export function planTrial(atlas: Atlas, { world, number, seed, piece: tried, at }: TrialOrder): Plan {
  const road = new Road(atlas.worlds[world]);
  const usual = planLevel(atlas, seed, number, { world, road });
  const piece = atlas.pieces[world]?.find(({ id }) => id === tried?.id);
  const sure = piece && chosenAt(atlas, piece, tried!.place, number, seed);
  if (!at && !sure) return usual;

  const station = at && road.nearestTo(at);
  const toPieceM = station && sure ? sure.alongM - station.alongM : Infinity;
  const isBackwards = !station
    ? piece!.direction === 'reverse'
    : (Math.abs(toPieceM) < atlas.plan.lengthM[0]
        ? toPieceM
        : cos((at.heading ?? 0) * DEGREE - station.heading)) < 0;
  const onRoad = (alongM: number) => clamp(alongM, CLEAR_M, road.lengthM - CLEAR_M);
  let way = isBackwards ? -1 : 1;
  const spawnM = onRoad(station?.alongM ?? sure!.alongM - way * (piece!.roomM + RUN_UP_M));
  if (Math.abs(onRoad(spawnM + way * SHORTEST_M) - spawnM) < SHORTEST_M) way = -way;

  const aheadM = (alongM: number) => way * (alongM - spawnM);
  const isOnUsual = aheadM(usual.spawnM) <= 0 && aheadM(usual.padM) >= SHORTEST_M;
  const padM = isOnUsual ? usual.padM : onRoad(spawnM + way * atlas.plan.lengthM[0]);
  const plan = isOnUsual ? usual : planLevel(atlas, seed, number, { world, road, stretch: [spawnM, padM] });
  const middleOf = ({ alongM, side, piece: { offM } }: Chosen) => road.at(alongM, side * offM);
  const givesWay = (it: Chosen) =>
    sure &&
    (it.piece === sure.piece ||
      distance(middleOf(it), middleOf(sure)) < it.piece.roomM + sure.piece.roomM + atlas.plan.spacingM);
  const chosen = [
    ...plan.chosen.filter((it) => aheadM(it.alongM) > it.piece.roomM + CLEAR_M && !givesWay(it)),
    ...(sure && aheadM(sure.alongM) > 0 && aheadM(sure.alongM) < aheadM(padM) ? [sure] : []),
  ];
  return { ...plan, spawnM, chosen: chosen.sort((a, b) => aheadM(a.alongM) - aheadM(b.alongM)) };
}
