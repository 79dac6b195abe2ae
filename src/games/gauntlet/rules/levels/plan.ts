/** The choices that make a level: its stretch, its direction and its set pieces. Nothing is built here. */
import { distance, lerp } from '../../../../kit/sim/exact-math.ts';
import { Random } from '../../../../kit/sim/random.ts';
import { fillBudget, type Group } from '../../../../kit/spawn/index.ts';
import { Road, STATION_M } from '../worlds/road.ts';
import type { Atlas, Piece } from './schema.ts';
import { tableOf, type Item } from './tables.ts';

/** A level starts and ends at least this far from the ends of its world's road. */
export const END_M = 200;
/** A stretch whose pieces cannot meet the budget is given up for another, this many times at most. */
const STRETCHES = 16;
/** The track to a far piece leaves the road this far before it, and other pieces keep this far from the track. */
export const TRACK_LEAD_M = 35;
const TRACK_ROOM_M = 20;
const ATTEMPTS = 2500;

export interface Chosen {
  piece: Piece;
  alongM: number;
  /** -1 where its left and right are swapped. */
  side: number;
  items: Item[];
}

export interface Plan {
  world: string;
  road: Road;
  /** Metres along the road. In reverse, the pad's is the smaller. */
  spawnM: number;
  padM: number;
  budget: number;
  chosen: Chosen[];
  isMet: boolean;
}

/** The world of a level, which is counted from 1. After the last world comes the first again. */
export function worldOf({ plan: { worlds, levelsAWorld } }: Atlas, number: number): string {
  return worlds[Math.floor((number - 1) / levelsAWorld) % worlds.length];
}

export function budgetOf({ plan: { budgets, laterGrowth, mostBudget } }: Atlas, number: number): number {
  const listed = Math.min(number, budgets.length);
  return Math.min(mostBudget, budgets[listed - 1] + (number - listed) * laterGrowth);
}

function isTrackCrowded(road: Road, chosen: readonly Chosen[], way: number): boolean {
  const middleOf = ({ alongM, side, piece }: Chosen) => road.at(alongM, side * piece.offM);
  return chosen.some((far) => {
    if (far.piece.offM === 0) return false;
    const [from, to] = [road.at(far.alongM - (far.piece.mirrors ? way : 1) * TRACK_LEAD_M), middleOf(far)];
    const track = [0, 0.2, 0.4, 0.6, 0.8].map((share) => ({
      x: lerp(from.x, to.x, share),
      y: lerp(from.y, to.y, share),
    }));
    return chosen.some(
      (other) =>
        other !== far && track.some((at) => distance(at, middleOf(other)) < other.piece.roomM + TRACK_ROOM_M),
    );
  });
}

/** What is settled beforehand. */
interface Given {
  world?: string;
  road?: Road;
  stretch?: [spawnM: number, padM: number];
}

export function planLevel(atlas: Atlas, seed: number, number: number, given: Given = {}): Plan {
  const { lengthM, quietM, hostileShare, tolerance, spacingM } = atlas.plan;
  const random = new Random(seed, `level ${number}`);
  const { world = worldOf(atlas, number), road = new Road(atlas.worlds[world]) } = given;
  const budget = budgetOf(atlas, number);
  const pieces = (atlas.pieces[world] ?? [])
    .filter(({ fromLevel }) => number >= fromLevel)
    .map((piece) => ({ piece, table: tableOf(piece.all, atlas.squads, number) }));
  const whole = (metres: number) => STATION_M * Math.floor(metres / STATION_M);

  for (let stretch = 1; ; stretch++) {
    const longM = whole(random.between(lengthM[0] + STATION_M, lengthM[1]));
    const fromM = whole(random.between(END_M, road.lengthM - END_M - longM));
    const drawn = random.chance(0.5) ? [fromM, fromM + longM] : [fromM + longM, fromM];
    const [spawnM, padM] = given.stretch ?? drawn;
    const way = Math.sign(padM - spawnM);
    const groups: (Group<Item> & Omit<Chosen, 'items'>)[] = [];
    for (const { piece, table } of pieces) {
      if (piece.direction === (way > 0 ? 'reverse' : 'forward')) continue;
      for (const place of piece.places) {
        const [alongM, side] = [Math.abs(place), place < 0 ? -1 : 1];
        if (way * (alongM - spawnM) < quietM[0] + piece.roomM) continue;
        if (way * (padM - alongM) < quietM[1] + piece.roomM) continue;
        const { x, y } = road.at(alongM, side * piece.offM);
        groups.push({
          piece,
          alongM,
          side,
          table,
          x,
          y,
          radius: piece.roomM,
          weight: piece.weight,
          name: piece.id,
        });
      }
    }
    const { chosen, isMet } = fillBudget(
      groups,
      {
        total: budget,
        valueOf: ({ sort, id }) => (sort === 'prop' ? 0 : atlas.values[id]),
        kindOf: ({ sort }) => sort,
        shares: { enemy: hostileShare },
        tolerance,
        spacing: spacingM,
        largest: lerp(...atlas.plan.largestPiece, random.next() * random.next()),
        attempts: ATTEMPTS,
      },
      random,
    );

    const placed = chosen.map(({ index, items }) => {
      const { piece, alongM, side } = groups[index];
      return { piece, alongM, side, items };
    });
    if ((!isMet || isTrackCrowded(road, placed, way)) && stretch < STRETCHES) continue;
    return {
      world,
      road,
      spawnM,
      padM,
      budget,
      isMet,
      chosen: placed.sort((a, b) => way * (a.alongM - b.alongM)),
    };
  }
}
