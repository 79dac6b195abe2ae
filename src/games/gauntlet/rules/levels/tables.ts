/** Turns content's entries into the kit's spawn tables, for one level. */
import { cos, sin } from '../../../../kit/sim/exact-math.ts';
import type { Table } from '../../../../kit/spawn/index.ts';
import { DEGREE } from '../worlds/props.ts';
import type { Entry } from './schema.ts';

type Offset = [rightM: number, aheadM: number];

/** Where an entry is within its piece, and what it hands down to its parts. */
interface Setting {
  at: Offset;
  turn: number;
  upM: number;
  size: number;
  patrol: Offset[];
  hasToken: boolean;
  reserve?: string;
}

export interface Item extends Setting {
  sort: 'enemy' | 'crate' | 'prop';
  id: string;
}

const MIDDLE: Setting = { at: [0, 0], turn: 0, upM: 0, size: 1, patrol: [], hasToken: false };

function within({ at, turn }: Setting, [right, ahead]: Offset): Offset {
  return [at[0] + right * cos(turn) + ahead * sin(turn), at[1] - right * sin(turn) + ahead * cos(turn)];
}

export function tableOf(all: Entry[], squads: Record<string, Entry>, level: number): Table<Item> {
  const listOf = (entries: Entry[], setting: Setting) =>
    entries
      .filter(({ fromLevel = 1, toLevel = Infinity }) => level >= fromLevel && level <= toLevel)
      .map((entry) => ({ ...spread(entry, setting), weight: entry.weight }));
  const some = ([least, most]: [number, number], of: Table<Item>[]): Table<Item> => ({
    between: [Math.min(least, of.length), Math.min(most, of.length)],
    of,
  });

  function spread(entry: Entry, outer: Setting): Table<Item> {
    const { at: [right, ahead] = [0, 0], spots = [[0, 0]], turn = 0, up = 0, size = 1 } = entry;
    const copies = spots.map((spot) =>
      one(entry, {
        at: within(outer, [right + spot[0], ahead + spot[1]]),
        turn: outer.turn + turn * DEGREE,
        upM: outer.upM + up,
        size: outer.size * size,
        patrol: entry.patrol?.map((point) => within(outer, point)) ?? outer.patrol,
        hasToken: entry.hasToken ?? outer.hasToken,
        reserve: entry.reserve ?? outer.reserve,
      }),
    );
    return entry.some ? some(entry.some, copies) : { all: copies };
  }

  function one(entry: Entry, setting: Setting): Table<Item> {
    for (const sort of ['enemy', 'crate', 'prop'] as const) {
      const id = entry[sort];
      if (id) return { item: { ...setting, sort, id } };
    }
    if (entry.either) return some([1, 1], listOf(entry.either, setting));
    if (entry.of && entry.between) return some(entry.between, listOf(entry.of, setting));
    return { all: listOf(entry.squad ? [squads[entry.squad]] : (entry.all ?? []), setting) };
  }

  return { all: listOf(all, MIDDLE) };
}
