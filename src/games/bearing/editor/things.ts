/** Makes things of what the land has and what the layers wish, for any sort that is known by id. */
import { ICONS } from '../../../editor/icons.ts';
import { spotOf } from '../../../editor/placing.ts';
import type { Layer, Line, Spot, Thing } from '../../../editor/plugin.ts';
import { LAST_AUTHORED_ID } from '../rules/authored.ts';
import { FIRST_AUTHORED_ID, withId } from '../rules/ids.ts';
import type { Sheet } from '../rules/sheet.ts';
import { COLOURS, type Desk } from './desk.ts';
import { degreesOf, placeOf } from './places.ts';
import { isEachSame, thingId, type Sort, type Wish } from './wishes.ts';

/** One thing: on the bare land, as the server last made it, and as it is wished now. Any of the three may be missing. */
export interface Known<Of extends Sort, Base> {
  id: number;
  plain?: Base;
  proved?: Base;
  wish: Wish<Of>;
}

export type Look = Partial<Thing> & { linesOnceSelected?: Line[] };

export interface Kind<Of extends Sort, Base> {
  sort: Of;
  icon: string;
  isDetail?: boolean;
  list?: (sheet: Sheet) => readonly Base[];
  /** Those below this id are the tutorial's. */
  lasting?: number;
  /** With it, they are listed as the server last made them. On a large land, those that no layer names are a crowd. */
  middleOf?: (base: Base) => Spot;
  thing: (known: Known<Of, Base>) => Look;
  /** Makes a copy's wish fit its new place. */
  pasted?: (copy: Wish<Of>, at: Spot, from: Spot) => Wish<Of>;
}

const NO_WISH = {};
const MOST_LISTED = 150;

export function layerOf<Of extends Sort, Base extends { id: number }>(
  desk: Desk,
  kind: Kind<Of, Base>,
): Layer {
  const { word, wishes, proofs, plain: bare } = desk;
  const { sort, icon, list = () => [], middleOf, pasted } = kind;
  const isCrowd = middleOf && list(bare).length > MOST_LISTED;
  const made = new Map<number, { from: unknown[]; thing: Thing }>();

  const thingOf = (id: number): Thing => {
    const wish = (wishes.all(sort).get(id) ?? NO_WISH) as Wish<Of>;
    const [plain, proved] = [withId(list(bare), id), withId(list(proofs.sheet.value), id)];
    const from = [wish, proved, proofs.refused.value, wishes.file];
    if (!isEachSame(from, made.get(id)?.from ?? []))
      made.set(id, { from, thing: dressed(desk, kind, { id, plain, proved, wish }) });
    return made.get(id)!.thing;
  };
  const crowds = new WeakMap<readonly Base[], ReturnType<NonNullable<Layer['crowd']>>>();
  const crowd = () => {
    const all = list(proofs.sheet.value);
    if (!crowds.has(all)) {
      const middles = all.map(middleOf!);
      const thing = (index: number) =>
        wishes.all(sort).has(all[index].id) ? undefined : thingOf(all[index].id);
      const find = (words: string, most: number) => {
        const isWanted = words.includes(':')
          ? (index: number) => thingId(sort, all[index].id) === words
          : (index: number) => isFound(thing(index), words);
        return [...all.keys()].filter(isWanted).slice(0, most);
      };
      crowds.set(all, { x: middles.map(({ x }) => x), y: middles.map(({ y }) => y), thing, find });
    }
    return crowds.get(all);
  };
  return {
    id: sort,
    title: word(`layer.${sort}`),
    colour: COLOURS[sort],
    icon,
    isDetail: kind.isDetail,
    things() {
      const own = isCrowd ? [] : list(middleOf ? proofs.sheet.value : bare).map(({ id }) => id);
      return [...new Set([...own, ...wishes.all(sort).keys()])].map(thingOf);
    },
    ...(isCrowd && { crowd }),
    ...(pasted && {
      paste: (copy, at, from) =>
        at && from && wishes.add(sort, pasted(copy as Wish<Of>, placeOf(at), from), list(bare)),
    }),
  };
}

const isFound = (thing: Thing | undefined, words: string) =>
  thing &&
  words
    .toLowerCase()
    .split(/\s+/)
    .every((each) => `${thing.label} ${thing.note}`.toLowerCase().includes(each));

function dressed<Of extends Sort, Base>(desk: Desk, kind: Kind<Of, Base>, known: Known<Of, Base>): Thing {
  const { editor, word, wishes, proofs } = desk;
  const { sort, lasting = 0 } = kind;
  const { id, plain, wish } = known;
  const isAdded = !plain && id >= FIRST_AUTHORED_ID && id <= LAST_AUTHORED_ID;
  const revert = (title: string) => ({ title: word(title), run: () => wishes.revert(sort, id) });
  const refusals = proofs.refused.value.filter(({ path }) => path[0] === sort && Number(path[1]) === id);
  const named = { id: thingId(sort, id), label: word(`thing.${sort}`, { id: String(id) }) };
  const { linesOnceSelected: more, ...own }: Look = wish.remove
    ? { note: word('removed'), actions: [revert('restore')], remove: false }
    : { source: wishes.sourceOf(sort, id), ...kind.thing(known) };
  const isChanged = wish !== NO_WISH && !isAdded && !wish.remove;
  return {
    ...named,
    remove: id >= lasting && (() => wishes.remove(sort, id, isAdded)),
    ...own,
    omits: ['remove', ...(own.omits ?? [])],
    // The selection is read only when lines are drawn, so that selecting makes no thing anew.
    get lines() {
      const isSelected = more && editor.selected.value.some((thing) => thing.id === named.id);
      return isSelected ? [...(own.lines ?? []), ...more] : own.lines;
    },
    ...(refusals.length > 0 && { colour: COLOURS.refused, icon: ICONS.warning }),
    facts: () => [
      ...refusals.map(({ cause }) => [word('refused'), cause] as const),
      ...(own.facts?.() ?? []),
    ],
    actions: [...(own.actions ?? []), ...(isChanged ? [revert('revert')] : [])],
  };
}

type Stood = Spot & { heading?: number };

/** The handles of a thing that has `at`, and perhaps `facing`. */
export function handlesOf(
  { wishes }: Desk,
  sort: Sort,
  { id, plain, proved, wish }: Omit<Known<Sort, Stood>, 'wish'> & { wish: { at?: object; facing?: number } },
  turns = true,
): Pick<Thing, 'at' | 'move' | 'heading' | 'turn'> {
  // A place in degrees is where the server has put it.
  const base = wish.at ? proved : (plain ?? proved);
  const at = spotOf(wish.at) ?? (base && { x: base.x, y: base.y });
  return {
    at,
    move: (to) => wishes.set(sort, id, { at: placeOf(to) }),
    ...(turns && {
      heading: wish.facing ?? degreesOf(base?.heading ?? 0),
      turn: (facing) => wishes.set(sort, id, { facing: facingOf(facing) }),
    }),
  };
}

export const facingOf = (degrees: number): number => ((Math.round(degrees) % 360) + 360) % 360;
