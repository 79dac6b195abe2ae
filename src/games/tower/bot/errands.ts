/** The episode as somebody would play it who reads everything. Puzzles' answers are what the notes lead to. */
import type { Act } from '../rules/commands.ts';
import type { Episode } from '../rules/episode.ts';

export interface Errand {
  /** A thing to use, or else a sector to walk into. */
  target: string;
  isDone: (episode: Episode) => boolean;
  /** It cannot be done before this trigger has fired. */
  after?: string;
}

const use = (target: string, after?: string): Errand => ({
  target,
  after,
  isDone: ({ state }) => state.things[target].uses > 0,
});
const until = (target: string, trigger: string): Errand => ({
  target,
  isDone: ({ triggers }) => triggers.timesFired(trigger) > 0,
});
const uses = (...things: string[]) => things.map((thing) => use(thing));

const ERRANDS: Errand[] = [
  ...uses(
    'job-sheet',
    'cutting',
    'lift-call',
    'crew-note',
    'minutes',
    'lodge-key',
    'lodge-phone',
    'log',
    'plant-key',
  ),
  until('lobby-sealed', 'no-way-out'),
  ...uses('bin-rounds', 'loads', 'fuse-30', 'fuse-5', 'label', 'fuse-15'),
  until('fuse-box', 'power'),
  until('lift-call', 'lift-called'),
  until('lift-panel', 'lift-leaves'),
  ...uses('kerr-first', 'kerr-last', 'adeyemi', 'tape-player', 'squat-rounds', 'brandt', 'pistol'),
  until('padlock', 'padlock-off'),
  ...uses('night-light', 'raincoat', 'letter', 'music-box-1', 'music-box-2', 'music-box-3', 'register'),
  until('tank-room', 'tanks'),
  ...uses('riser', 'valve-1', 'valve-3'),
  use('roll', 'he-follows'),
];

/** The one after the last that is done, so that the bot can take over from any checkpoint. */
export function errandOf(episode: Episode): Errand | undefined {
  return ERRANDS[ERRANDS.findLastIndex(({ isDone }) => isDone(episode)) + 1];
}

const FUSES = ['fuse-15', '', 'fuse-30', 'fuse-5'];

export function moveOn({ state }: Episode, puzzle: string): Act {
  if (puzzle === 'padlock') return { type: 'dial', code: '2157' };
  const slot = FUSES.findIndex((fuse, i) => state.puzzles[puzzle].slots[i] !== fuse);
  return slot < 0 ? { type: 'throw' } : { type: 'fit', slot, item: FUSES[slot] };
}
