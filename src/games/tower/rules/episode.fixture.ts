import { loadTower } from '../server/content.ts';
import { IDLE, type Command } from './commands.ts';
import { Episode } from './episode.ts';
import type { Happening } from './happenings.ts';
import { EPISODE } from './schema/episode.ts';

export const TOWER = loadTower();

const room = (id: string, x: number, more = {}) => ({
  id,
  kind: 'office',
  look: 'office',
  x,
  y: 10,
  z: 10,
  width: 8,
  depth: 6,
  ...more,
});

/** Three rooms in a row, from west to east, with a door between the first two. The last has a smaller variant. */
export function planOf(more: object = {}) {
  return EPISODE.parse({
    sectors: [
      room('west', 10, { lamps: [{ id: 'lamp', x: 16, y: 13 }] }),
      room('middle', 18),
      room('east', 26, {
        things: [
          { id: 'cup', prop: 'key', x: 33, y: 15, item: 'key' },
          { id: 'ball', prop: 'ball', x: 33, y: 11, onSwap: 'move' },
        ],
      }),
      room('closet', 26, { variantOf: 'east', width: 2 }),
    ],
    portals: [
      { id: 'first', x: 18, y: 13, z: 10 },
      { id: 'second', x: 26, y: 13, z: 10 },
    ],
    doorTypes: [{ id: 'plain', prop: 'door-flat', poses: [{}, { angle: 90 }], seconds: 1.5 }],
    doors: [{ id: 'door', type: 'plain', x: 18.3, y: 13.2, z: 10, heading: 90 }],
    marks: [
      { id: 'start', x: 17, y: 13, z: 10, heading: 90 },
      { id: 'near', x: 23, y: 13, z: 10, heading: 270 },
      { id: 'far', x: 32, y: 13, z: 10, heading: 90 },
    ],
    items: [{ id: 'key', icon: 'key' }],
    cinematics: TOWER.plan.cinematics.filter(({ id }) => id === 'struggle'),
    ...more,
  });
}

export const threeRooms = (more?: object) => new Episode({ ...TOWER, plan: planOf(more) }, { seed: 1 });

/** Plays for some seconds, and gives what happened. */
export function play(
  episode: Episode,
  seconds: number,
  input: Partial<Command> | ((step: number) => Partial<Command>) = {},
): Happening[] {
  for (let step = 0; step < Math.max(1, seconds * 30); step++) {
    const { heading, pitch } = episode.state.player;
    episode.step({ ...IDLE, heading, pitch, ...(typeof input === 'function' ? input(step) : input) });
  }
  return episode.news.splice(0);
}
