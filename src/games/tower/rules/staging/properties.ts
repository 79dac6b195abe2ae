/** The named properties that triggers and scripts can read and set. */
import type { Value } from '../../../../kit/triggers/index.ts';
import { isActive } from '../building/layout.ts';
import type { Episode } from '../episode.ts';

type Holder = Pick<Episode, 'state' | 'layout'>;

/** The rest follow from others, or need an action of their own to keep the building in step. */
export const SETTABLE = [
  'stamina',
  'fear',
  'isTorchOn',
  'heading',
  'isBroken',
  'isJammed',
  'uses',
  'alertness',
];

function recordOf({ state, layout }: Holder, of: string): Record<string, unknown> | undefined {
  if (of === 'player' || of === 'creature') return state[of] as unknown as Record<string, unknown>;
  const sector = layout.sectors.get(of);
  const table = [state.doors, state.lamps, state.things, state.puzzles].find((it) => Object.hasOwn(it, of));
  return (
    (table?.[of] as Record<string, unknown> | undefined) ?? (sector && { isActive: isActive(sector, state) })
  );
}

export function propertyOf(holder: Holder, of: string, name: string): Value | undefined {
  const value = recordOf(holder, of)?.[name];
  return typeof value === 'number' || typeof value === 'string' || typeof value === 'boolean'
    ? value
    : undefined;
}

export function setProperty(episode: Episode, of: string, name: string, to: Value): void {
  if (!SETTABLE.includes(name) || typeof propertyOf(episode, of, name) !== typeof to) return;
  if (name === 'alertness') episode.hunter.senses.setAlertness(Math.min(1, Math.max(0, Number(to))));
  else recordOf(episode, of)![name] = to;
}
