/** What can be done to the selection. */
import { z } from 'zod';
import type { Desk } from './desk.ts';
import { isKeyed } from './documents/values.ts';
import { formOf, partRule } from './forms/schema.ts';
import { spotsOf, type Entry, type LevelState } from './level-state.ts';
import { freeId, idsIn, within } from './placing.ts';
import type { Source, Spot, Thing } from './plugin.ts';

/** A duplicate lands this far to the south-east of its original. */
const ASIDE_PX = 36;

const SPOT = z.object({ x: z.number(), y: z.number(), z: z.number().optional() });
const COPIES = z.object({
  trigpoint: z.string(),
  things: z.array(
    z.object({
      layer: z.string(),
      value: z.unknown(),
      from: SPOT.optional(),
      words: z.array(z.string().nullable()),
    }),
  ),
});

export type Shift = (by: { x: number; y: number }) => void;

/**
 * Moves a thing from where it is now. A thing with a place moves only that, unless `isWhole`: its lines stay, or
 * follow if they are measured from it. `fresh` gives the thing as it is after a change.
 */
export function shifterOf(state: LevelState, fresh: () => Thing | undefined, isWhole = false): Shift {
  const { at, lines = [] } = fresh()!;
  return ({ x, y }) => {
    const moved = (spot: Spot) => state.snap({ ...spot, x: spot.x + x, y: spot.y + y });
    if (at) fresh()?.move?.(moved(at));
    if (at && !isWhole) return;
    const now = fresh()?.lines;
    lines.forEach(({ points }, line) =>
      points.forEach((point, index) => now?.[line]?.move?.(index, moved(point))),
    );
  };
}

/** Moves all that is selected from where it is now. */
export function selectionShifter(state: LevelState): Shift {
  const movable = () => state.selected.peek().filter(({ layer }) => !state.locked.peek().has(layer.id));
  let latest = movable();
  const shifts = latest.map(({ thing: { id } }) =>
    shifterOf(state, () => latest.find(({ thing }) => thing.id === id)?.thing),
  );
  return (by) => {
    latest = movable();
    for (const shift of shifts) shift(by);
  };
}

export const canRemove = ({ remove, source }: Thing): boolean =>
  remove !== false && Boolean(remove ?? source);
export const canCopy = ({ thing, layer }: Entry): boolean =>
  Boolean((thing.copy ?? thing.source) && (layer.paste ?? layer.list));

/** The point of a line that is selected, or else the things. */
export function removeSelected(desk: Desk): void {
  const { files, say } = desk;
  const state = desk.state.peek();
  const things = state?.selected.peek().map(({ thing }) => thing) ?? [];
  if (!state || things.length === 0) return;
  const point = state.point.peek();
  const removePoint = point && things[0].lines?.[point.line]?.remove;
  if (point ? !removePoint : !things.some(canRemove))
    return desk.tell({ text: say(`editor.cannot.${point ? 'fewer-points' : 'remove'}`) });
  desk.act(say('editor.steps.remove'), () => {
    state.point.value = undefined;
    if (removePoint) return removePoint(point.point);
    // From the end of each list, so that the others keep their places until their turn.
    const order = ({ source }: Thing) => source?.path.join(' ') ?? '';
    things.sort((a, b) => order(b).localeCompare(order(a), 'en', { numeric: true }));
    for (const { remove, source, words = [] } of things.filter(canRemove)) {
      if (!remove) desk.names.dropMessages(source!);
      if (remove) remove();
      else files.set(source!, undefined);
      for (const { key } of words) files.setMessage(key, undefined);
    }
    state.select([]);
  });
}

/** As text for the clipboard, so that it can be pasted into another level or another tab. */
export function copySelected({ state, files, game }: Desk): string | undefined {
  const things = (state.peek()?.selected.peek() ?? []).filter(canCopy).map(({ thing, layer }) => ({
    layer: layer.id,
    value: thing.copy ? thing.copy() : files.get(thing.source!),
    from: spotsOf(thing)[0],
    words: (thing.words ?? []).map(({ key }) => files.message(key) ?? null),
  }));
  return things.length > 0 ? JSON.stringify({ trigpoint: game, things }) : undefined;
}

/** With the first of them at a place, or else a little aside from the originals. */
export function paste(desk: Desk, text: string, to?: Spot): void {
  const state = desk.state.peek();
  const copies = copiesIn(text);
  if (!state || copies?.trigpoint !== desk.game) return desk.tell({ text: desk.say('editor.cannot.paste') });
  const first = copies.things.find(({ from }) => from)?.from;
  const aside = ASIDE_PX * desk.camera.aim.peek().metresPerPixel;
  const by = first && to ? { x: to.x - first.x, y: to.y - first.y } : { x: aside, y: -aside };

  desk.act(desk.say('editor.steps.paste'), () => {
    const made = copies.things.flatMap(({ layer: id, value, from, words }) => {
      const layer = state.level.layers.find((each) => each.id === id);
      const at = from && state.snap({ ...from, x: from.x + by.x, y: from.y + by.y });
      const copy = layer?.paste
        ? layer.paste(value, at, from)
        : layer?.list && append(desk, layer.list, value);
      const fresh = () => (copy ? state.find(copy)?.thing : undefined);
      if (!fresh()) return [];
      if (!layer!.paste) shifterOf(state, fresh, true)(by);
      fresh()!.words?.forEach(({ key }, index) => desk.files.setMessage(key, words[index] ?? undefined));
      return [copy!];
    });
    state.select(made.map((copy) => state.find(copy)!));
  });
}

export function duplicate(desk: Desk): void {
  const text = copySelected(desk);
  if (text) paste(desk, text);
}

function append({ files, names }: Desk, list: Source, value: unknown): Source {
  if (!isKeyed(value) || typeof value.id !== 'string') return files.insert(list, value);
  const rule = formOf(partRule(names.ruleAt(within(list, 0)), value, 'id'), value.id);
  const id = freeId(value.id, [...idsIn(files, list), ...names.taken(rule, list.file)]);
  for (const pattern of rule.messages ?? [])
    names.moveMessages(pattern.replace('*', value.id), pattern.replace('*', id), true);
  return files.insert(list, { ...value, id });
}

function copiesIn(text: string) {
  try {
    return COPIES.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}
