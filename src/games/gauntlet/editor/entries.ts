/** What set pieces hold, unpacked onto the land: groups, machines, props and patrols. */
import { ICONS } from '../../../editor/icons.ts';
import { spotOf, within } from '../../../editor/placing.ts';
import type { Layer, Line, Source, Spot, Thing } from '../../../editor/plugin.ts';
import { resolve } from '../../../kit/spawn/index.ts';
import { Random } from '../../../kit/sim/random.ts';
import { isEndless, isKnown } from '../rules/levels/checks.ts';
import { FORMS, type Entry } from '../rules/levels/schema.ts';
import { tableOf } from '../rules/levels/tables.ts';
import type { Desk } from './desk.ts';
import { frameAt, inside, offsetIn, SITE_FRAME, tenths, turnOf, type Frame, type Offset } from './frames.ts';
import { pieceId, placesOf } from './pieces.ts';
import { isSite } from './works.ts';

const MOST_UNPACKED = 14;
const PATROL_WIDTH_M = 5;
const GROUPS = ['all', 'either', 'of'] as const;
const LOOKS = {
  enemy: { colour: '#c8281c', icon: ICONS.target },
  crate: { colour: '#2f68b0', icon: ICONS.box },
  prop: { colour: '#6a625a', icon: ICONS.building },
  group: { colour: '#6b3fb8', icon: ICONS.group },
};

/** A list of entries, and where it lies. */
export interface Holder {
  id: string;
  name: string;
  list: Source;
  frame: Frame;
}

/** For each entry that is shown: the frame of its `at` and its `patrol`, and the list that takes what is added to it. */
export const settings = new WeakMap<Thing, { frame: Frame; takes: Holder }>();

const isOffset = (value: unknown): value is Offset => Array.isArray(value) && spotOf(value) !== undefined;
const offsetsIn = (list: unknown): Offset[] => (Array.isArray(list) && list.every(isOffset) ? list : []);

export function holderInFocus(desk: Desk): Holder | undefined {
  const { world, land } = desk;
  if (isSite(world)) return { id: 'site', name: '', list: within(land, 'all'), frame: SITE_FRAME };
  const focus = desk.focus.value;
  const found = placesOf(desk).find(({ piece, place }) => piece === focus?.piece && place === focus.place);
  return found && holderOf(desk, found);
}

function holderOf(desk: Desk, { value, ...focus }: ReturnType<typeof placesOf>[number]): Holder {
  const frame = frameAt(desk.road.value, value, value.places![focus.place]);
  return { id: pieceId(focus), name: value.id ?? '', list: within(desk.pieces, focus.piece, 'all'), frame };
}

function unpacked(desk: Desk): Holder[] {
  const own = holderInFocus(desk);
  if (!desk.viewing.value.unpackAll) return own ? [own] : [];
  const { west, south, east, north } = desk.editor.inView.value;
  const middleM = desk.road.value.nearestTo({ x: (west + east) / 2, y: (south + north) / 2 }).alongM;
  const near = placesOf(desk)
    .sort((a, b) => Math.abs(a.alongM - middleM) - Math.abs(b.alongM - middleM))
    .slice(0, MOST_UNPACKED)
    .map((place) => holderOf(desk, place));
  return own && !near.some(({ id }) => id === own.id) ? [own, ...near] : near;
}

/** A squad looks like the most dangerous thing that it may hold. */
function sortOf(desk: Desk, entry: Entry): keyof typeof LOOKS {
  const plain = (['enemy', 'crate', 'prop'] as const).find((sort) => sort in entry);
  const { atlas } = desk.sound.value;
  const squad = { squad: entry.squad };
  if (plain || !entry.squad || isEndless(squad, atlas.squads) || !isKnown(squad, atlas))
    return plain ?? 'group';
  const items = resolve(tableOf([squad], atlas.squads, desk.viewing.value.level), new Random(1));
  return (
    (['enemy', 'crate', 'prop'] as const).find((sort) => items.some((it) => it.sort === sort)) ?? 'group'
  );
}

function patrolLines({ files }: Desk, source: Source, frame: Frame, from: Spot): Line[] {
  const list = within(source, 'patrol');
  const points = offsetsIn(files.get(list)).map((offset) => frame.spotOf(offset));
  if (points.length === 0) return [];
  const out: Line = {
    points,
    from,
    hasArrows: true,
    widthM: PATROL_WIDTH_M,
    move: (index, to) => files.set(within(list, index), offsetIn(frame, to)),
    insert: (index, at) => void files.insert(list, offsetIn(frame, at), index),
    remove: (index) => files.set(points.length > 1 ? within(list, index) : list, undefined),
  };
  return points.length > 1
    ? [out, { points: [points.at(-1)!, from], hasArrows: true, isDashed: true }]
    : [out];
}

/** A thing for each of an entry's spots, and then its parts, as they lie at the first. */
function thingsOf(desk: Desk, holder: Holder, source: Source, frame: Frame): Thing[] {
  const { files, word } = desk;
  const entry = files.get<Entry>(source);
  if (typeof entry !== 'object' || entry === null) return [];
  const at: Offset = isOffset(entry.at) ? entry.at : [0, 0];
  const spots = offsetsIn(entry.spots);
  const offsets =
    spots.length > 0 ? spots.map(([right, ahead]): Offset => [at[0] + right, at[1] + ahead]) : [at];
  const { turn = 0, up, reserve } = entry;
  const [form = 'all', sort] = [FORMS.find((each) => each in entry), sortOf(desk, entry)];
  const name = entry[form];
  // A machine faces the driver who is coming.
  const facing = sort === 'enemy' || sort === 'crate' ? 180 : 0;
  const inner = inside(frame, offsets[0], turn);
  // The group takes over its place, so that nothing moves.
  const { at: _, weight, ...own } = entry;
  const patrol = entry.patrol?.map(([right, ahead]) => [right - at[0], ahead - at[1]].map(tenths));
  const groupings = GROUPS.map((key) => ({
    title: word(`group.${key}`),
    run: () =>
      files.set(source, {
        between: key === 'of' ? [0, 1] : undefined,
        at,
        weight,
        [key]: [{ ...own, patrol }],
      }),
  }));
  const unpatrol = { title: word('no-patrol'), run: () => files.set(within(source, 'patrol'), undefined) };
  const things = offsets.map((offset, index): Thing => {
    const spot = frame.spotOf(offset);
    const ownSpot = within(source, 'spots', index);
    const thing: Thing = {
      id: [holder.id, ...source.path.slice(holder.list.path.length), index].join(':'),
      label: typeof name === 'string' ? name : word(`thing.${form}`),
      note: [holder.name, up && word('up', { metres: up }), reserve && word('reserve', { name: reserve })]
        .filter(Boolean)
        .join(', '),
      ...LOOKS[sort],
      source,
      omits: [
        ...FORMS.filter((each) => each !== form),
        ...GROUPS,
        ...(form === 'of' ? [] : ['between']),
        'patrol',
      ],
      actions: [...groupings, ...(entry.patrol ? [unpatrol] : [])],
      at: spot,
      move(to) {
        const [right, ahead] = offsetIn(frame, to);
        if (spots.length > 0) files.set(ownSpot, [right - at[0], ahead - at[1]].map(tenths));
        else files.set(within(source, 'at'), [right, ahead]);
      },
      heading: frame.headingAt(offset) + frame.side * turn + facing,
      turn: (to) =>
        files.set(
          within(source, 'turn'),
          turnOf(frame.side * (to - facing - frame.headingAt(offset))) || undefined,
        ),
      lines: index === 0 ? patrolLines(desk, source, frame, spot) : [],
      remove: () => files.set(spots.length > 1 ? ownSpot : source, undefined),
      copy: () => ({ ...entry, at: offset, spots: undefined, some: undefined }),
    };
    const key = GROUPS.find((each) => each === form);
    const around = key && {
      ...holder,
      id: thing.id.replace(/:\d+$/, `:${key}`),
      list: within(source, key),
      frame: inner,
    };
    const beside = {
      ...holder,
      id: thing.id.replace(/:\d+:\d+$/, ''),
      list: { ...source, path: source.path.slice(0, -1) },
      frame,
    };
    settings.set(thing, { frame, takes: around ?? beside });
    return thing;
  });
  const parts = GROUPS.flatMap((key) =>
    [entry[key] ?? []]
      .flat()
      .flatMap((_, index) => thingsOf(desk, holder, within(source, key, index), inner)),
  );
  // A group's pin lies over that of a part at its middle.
  return [...parts, ...things];
}

/** Puts an entry in the selected group, beside the selected entry, or in the piece in focus. Any patrol moves along with it. */
export function addEntry(desk: Desk, entry: Entry, spot: Spot, heading?: number): string | void {
  const holder = settings.get(desk.editor.selected.peek()[0])?.takes ?? holderInFocus(desk);
  if (!holder) return desk.editor.tell(desk.word('no-piece'));
  const { frame } = holder;
  const [at, was = at] = [offsetIn(frame, spot), entry.at];
  const patrol = entry.patrol?.map(([right, ahead]) =>
    [right + at[0] - was[0], ahead + at[1] - was[1]].map(tenths),
  );
  const facing = sortOf(desk, entry) === 'prop' ? 0 : 180;
  const turn =
    heading === undefined ? entry.turn : turnOf(frame.side * (heading - facing - frame.headingAt(at)));
  const { path } = desk.files.insert(holder.list, { ...entry, at, turn, patrol });
  return [holder.id, path.at(-1), 0].join(':');
}

export const entryLayer = (desk: Desk): Layer => ({
  id: 'entries',
  title: desk.word('layer.entries'),
  ...LOOKS.enemy,
  things: () =>
    unpacked(desk).flatMap((holder) =>
      [desk.files.get(holder.list) ?? []]
        .flat()
        .flatMap((_, i) => thingsOf(desk, holder, within(holder.list, i), holder.frame)),
    ),
  paste: (copy, at) => at && addEntry(desk, copy as Entry, at),
});
