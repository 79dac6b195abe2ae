/** The state at the start, and from a save. */
import { z } from 'zod';
import { newWalker } from '../../../world/ground/walker.ts';
import { firstState, isActive, type Layout } from './building/layout.ts';
import type { TowerContent } from './content.ts';
import { SAVE_FORMAT, type Checkpoint, type State } from './state.ts';

const LONG_AGO = -1000;
const table = z.record(z.string(), z.looseObject({}));
const body = z.looseObject({
  x: z.number(),
  y: z.number(),
  z: z.number(),
  heading: z.number(),
  sector: z.string(),
});

/** Enough to refuse what is not a checkpoint. `resumed` takes only the values that fit. */
export const CHECKPOINT = z.strictObject({
  format: z.literal(SAVE_FORMAT),
  name: z.string().max(100),
  state: z.looseObject({
    seconds: z.number(),
    player: body,
    creature: body,
    active: z.record(z.string(), z.string()),
    items: z.record(z.string(), z.int().min(0)),
    notes: z.array(z.string()),
    speech: z.array(z.looseObject({ who: z.string(), line: z.string(), seconds: z.number() })),
    doors: table,
    lamps: table,
    things: table,
    puzzles: table,
  }),
  triggers: z.looseObject({ time: z.number() }),
}) as unknown as z.ZodType<Checkpoint>;

export function newState({ plan, rulebook }: Pick<TowerContent, 'plan' | 'rulebook'>, layout: Layout): State {
  const [first] = plan.sectors;
  const standing = () => ({ ...newWalker(first.x, first.y, first.z, 0), sector: first.id, paced: 0 });
  return {
    ...firstState(layout),
    phase: 'playing',
    ending: '',
    chapter: '',
    objective: '',
    mood: 'silence',
    player: {
      ...standing(),
      pitch: 0,
      gait: 'still',
      stamina: 1,
      isSpent: false,
      taps: 0,
      fear: 0,
      exertion: 0,
      panic: 0,
      pulse: rulebook.player.restingPulse,
      sway: { heading: 0, pitch: 0 },
      isAiming: false,
      isTorchOn: false,
      kickedAt: LONG_AGO,
      firedAt: LONG_AGO,
      freedAt: LONG_AGO,
    },
    creature: {
      ...standing(),
      isPresent: false,
      orders: 'stand',
      marks: [],
      nextMark: 0,
      alertness: 0,
      stage: 'calm',
      doing: 'stand',
      doingSince: 0,
      lead: null,
      seesPlayer: false,
      stunnedUntil: LONG_AGO,
    },
    items: {},
    notes: [],
    puzzles: Object.fromEntries(
      plan.puzzles.map((it) => [
        it.id,
        { slots: it.type === 'fuses' ? it.slots.map(() => '') : [], isSolved: false },
      ]),
    ),
    screen: null,
    scene: null,
    speech: [],
    timesCaught: 0,
  };
}

/** Copies each saved value over a fresh one of its type, so that what the content has lost is dropped. */
function layOver(fresh: object, saved: object): void {
  const into = fresh as Record<string, unknown>;
  for (const [key, value] of Object.entries(saved) as [string, unknown][]) {
    const now = Object.hasOwn(into, key) ? into[key] : undefined;
    if (
      now === null ||
      value === null ||
      typeof now !== typeof value ||
      Array.isArray(now) !== Array.isArray(value)
    )
      continue;
    if (typeof now === 'object' && !Array.isArray(now)) layOver(now, value as object);
    else into[key] = structuredClone(value);
  }
}

/** A checkpoint's state, fitted to content that may have changed since. The player has their breath back. */
export function resumed({ state: saved }: Checkpoint, content: TowerContent, layout: Layout): State {
  const state = newState(content, layout);
  const fresh = structuredClone(state);
  const has = (list: { id: string }[]) => (name: string) => list.some(({ id }) => id === name);
  layOver(state, saved);
  state.items = Object.fromEntries(Object.entries(saved.items).filter(([id]) => has(content.plan.items)(id)));
  state.notes = state.notes.filter(has(content.plan.notes));
  state.creature.marks = state.creature.marks.filter(has(content.plan.marks));
  if (state.creature.nextMark >= state.creature.marks.length && state.creature.orders === 'prowl')
    state.creature.nextMark = 0;
  for (const [place, id] of Object.entries(state.active))
    if (layout.sectors.get(id)?.place !== place) state.active[place] = place;
  for (const id of layout.things.keys()) {
    if (!layout.sectors.has(state.things[id].sector)) state.things[id] = fresh.things[id];
    state.things[id].isVaulted = !isActive(layout.sectors.get(state.things[id].sector)!, state);
  }
  const { stamina, isSpent, fear, exertion, pulse, panic, freedAt } = fresh.player;
  Object.assign(state.player, { stamina, isSpent, fear, exertion, pulse, panic, freedAt });
  return { ...state, phase: 'playing' };
}
