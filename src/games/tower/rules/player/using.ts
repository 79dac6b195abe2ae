/** Doors, things, notes and puzzles under the player's hand. */
import { atan2, clamp, distance, length, wrapAngle } from '../../../../kit/sim/exact-math.ts';
import { bearing } from '../building/follower.ts';
import type { Thing } from '../building/layout.ts';
import type { Act } from '../commands.ts';
import type { Episode } from '../episode.ts';
import type { Focus } from '../state.ts';

/** How far from the line of sight, in radians, something can be and still be meant. Near things are wider. */
const AIM = 0.3;
const THING_M = 0.3;
/** Of a thing and a door that are both in line, the thing is meant. */
const DOOR_PENALTY = 0.25;
const HANDLING_DB = 38;
const BLOWN_DB = 92;

const labelOf = ({ label, item, note, puzzle }: Thing) =>
  label ?? (item ? 'take' : note ? 'read' : puzzle && 'examine');

export function focusOf(episode: Episode): Focus | undefined {
  const { state, building, layout, doors } = episode;
  const { player } = state;
  const eyes = episode.eyes();
  let best: Focus | undefined;
  let least = AIM;
  const offer = (focus: Focus, halfWidth: number, penalty: number) => {
    const metres = distance(eyes, focus);
    if (metres > episode.rulebook.player.reachM || Math.abs(focus.z - eyes.z) > 2) return;
    const aside = Math.abs(wrapAngle(bearing(eyes, focus) - player.heading));
    const above = focus.type === 'door' ? 0 : 0.6 * (atan2(focus.z - eyes.z, metres) - player.pitch);
    const off = length(aside, above) - atan2(halfWidth, metres);
    const score = Math.max(off, penalty + off / 100);
    if (score < least) [best, least] = [focus, score];
  };
  for (const id of episode.usables) {
    const { x, y, z, sector, isShown, isVaulted } = state.things[id];
    const plan = layout.things.get(id)!;
    if (
      sector !== player.sector ||
      !isShown ||
      isVaulted ||
      (plan.puzzle && state.puzzles[plan.puzzle].isSolved)
    )
      continue;
    offer({ type: 'thing', id, label: labelOf(plan)!, x, y, z }, THING_M, -Infinity);
  }
  for (const portal of building.portalsOf(player.sector)) {
    const label = portal.door && building.passage(portal) !== 'sealed' && doors.label(portal.door);
    if (!label) continue;
    const z = clamp(eyes.z - 0.5, portal.z, portal.z + portal.height);
    if (Math.abs(player.z - portal.z) < 1)
      offer(
        { type: 'door', id: portal.door!, label, x: portal.x, y: portal.y, z },
        portal.width / 2,
        DOOR_PENALTY,
      );
  }
  return best;
}

export const isUsable = (thing: Thing): boolean => labelOf(thing) !== undefined;

export function use(episode: Episode, { type, id }: Focus): void {
  if (type === 'door') return episode.doors.press(id);
  const { state } = episode;
  const { item, count, note, puzzle } = episode.layout.things.get(id)!;
  const thing = state.things[id];
  thing.uses++;
  episode.sound(note ? 'paper' : item ? 'pickUp' : 'click', thing, HANDLING_DB, 'player');
  if (item) {
    thing.isShown = false;
    episode.give(item, count);
  }
  if (note) state.screen = { type: 'note', id: note };
  else if (puzzle) state.screen = { type: 'puzzle', id: puzzle };
  episode.triggers.raise('used', { thing: id });
}

export function closeScreen({ state, triggers }: Episode): void {
  const { screen, notes } = state;
  state.screen = null;
  if (screen?.type !== 'note' || notes.includes(screen.id)) return;
  notes.push(screen.id);
  triggers.changed('notes');
}

/** A move on the open screen. One that makes no sense there does nothing. */
export function actOnScreen(episode: Episode, act: Act): void {
  const { state, content } = episode;
  if (act.type === 'close') return closeScreen(episode);
  const puzzle =
    state.screen?.type === 'puzzle' && content.plan.puzzles.find(({ id }) => id === state.screen!.id);
  if (!puzzle) return;
  const { slots } = state.puzzles[puzzle.id];
  const judge = (isSolved: boolean) => {
    state.puzzles[puzzle.id].isSolved = isSolved;
    if (isSolved) state.screen = null;
    episode.news.push({ type: 'puzzle', id: puzzle.id, isSolved });
    episode.triggers.raise(isSolved ? 'solved' : 'failed', { puzzle: puzzle.id });
  };
  if (puzzle.type === 'dials' && act.type === 'dial') {
    episode.sound(
      act.code === puzzle.code ? 'unlock' : 'rattle',
      episode.eyes(),
      episode.rulebook.sound.doorDb,
      'player',
    );
    judge(act.code === puzzle.code);
  } else if (puzzle.type === 'fuses' && act.type === 'throw') {
    const isRight = puzzle.slots.every(({ fuse = '' }, i) => slots[i] === fuse);
    if (isRight || slots.some(Boolean))
      episode.sound(
        isRight ? 'powerUp' : 'fuseBlow',
        episode.eyes(),
        BLOWN_DB,
        isRight ? 'building' : 'player',
      );
    else episode.sound('click', episode.eyes(), HANDLING_DB, 'player');
    judge(isRight);
  } else if (puzzle.type === 'fuses' && act.type === 'fit' && act.slot < slots.length) {
    const isFuse =
      content.plan.items.some(({ id, amps }) => id === act.item && amps) && episode.holds(act.item);
    if (act.item && !isFuse) return;
    if (slots[act.slot]) episode.give(slots[act.slot], 1, false);
    if (act.item) episode.give(act.item, -1);
    slots[act.slot] = act.item;
    episode.sound('click', episode.eyes(), HANDLING_DB, 'player');
  }
}
