import { sceneOn } from '../src/games/bearing/client/threats/threats-scene.fixture.ts';
import { tuning } from '../src/games/bearing/rules/rules.fixture.ts';
import { PYLON_KINDS } from '../src/games/bearing/rules/threats/state.ts';
import { testTiles } from '../src/world/format/land.fixture.ts';
import { Ground } from '../src/world/ground/ground.ts';
import { Solids } from '../src/world/ground/solids.ts';
import { usualStructure } from '../src/world/ground/structures/footprint.ts';
import { cpuMs } from './cpu-time.ts';
import type { Row } from './row.ts';

const FRAMES = 3000;
const MIDDLE = { x: 500, y: 500, z: 10 };

const circling = (turn: number, outM: number) => ({
  ...MIDDLE,
  x: MIDDLE.x + outM * Math.sin(turn),
  y: MIDDLE.y + outM * Math.cos(turn),
});

/** The script of one frame: the scene, its effects and its sounds, with a Guard that circles a house. */
function frameMs(pylonCount: number, hasGuard: boolean): number {
  const structures = [usualStructure('house', { id: 1, ...MIDDLE, angle: 0 })];
  const ground = new Ground(testTiles({ widthM: 1024, heightM: 1024, structures }));
  const { eye, moment, frame } = sceneOn({ solids: new Solids(ground), tuning });
  Object.assign(eye, circling(0, 14), { z: 11.7 });
  moment.pylons = Array.from({ length: pylonCount }, (_, id) => {
    const home = circling(2.4 * id, 30 + 16 * id);
    const kind = PYLON_KINDS[id % PYLON_KINDS.length];
    const beat =
      kind === 'watchdog' ? { points: [home, { ...home, x: home.x + 60 }], isLoop: false } : undefined;
    return { id, kind, job: null, ...home, phase: 0, spin: 1, beat };
  });
  const news = Array.from({ length: FRAMES / 6 }, (_, i) => ({
    clock: 6 * i,
    watchers: [],
    guard: {
      ...circling(i / 10, 9),
      z: 12.5,
      heading: 0,
      mode: 'chase',
      visibility: 1,
      track: 1,
      catch: 0.5,
    },
  }));
  const run = (first: number) => {
    for (let i = first; i < first + FRAMES; i++)
      frame(i / 2, hasGuard ? news[Math.floor(i / 12)] : undefined);
  };
  run(0);
  return cpuMs(() => run(FRAMES)) / FRAMES;
}

export default async (): Promise<Row[]> =>
  (
    [
      ['nothing near', 0, false],
      ['a Guard close by', 0, true],
      ['8 pylons', 8, false],
      ['a Guard and 30 pylons', 30, true],
    ] as const
  ).map(([name, pylons, hasGuard]) => ({
    name: `Showing threats, ${name}`,
    value: frameMs(pylons, hasGuard),
    unit: 'ms a frame',
    budget: 0.5,
  }));
