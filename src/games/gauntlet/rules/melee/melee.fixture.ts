import { SimulatedLink, type LinkConditions } from '../../../../kit/net/index.ts';
import { loadRulebook } from '../../server/content.ts';
import { loadPhysics } from '../battle/battle.ts';
import { IDLE, type Controls, type Machine } from '../battle/types.ts';
import type { Level } from '../levels/level.ts';
import { Melee } from './melee.ts';
import { Mirror } from './mirror.ts';
import type { Pose, Snapshot } from './protocol.ts';
import { Reporter } from './reporter.ts';
import { STEP_MS } from './tether.ts';

await loadPhysics();
export const rulebook = loadRulebook();

/** 300 ms there and back, 100 ms of jitter, and each way a stall of 0.6 s about every 2.5 s. */
export const BAD_LINK: LinkConditions = { delayMs: 150, jitterMs: 50, stallEveryMs: 2500, stallMs: 600 };
export const NO_LAG: LinkConditions = { delayMs: 0 };

export const personOf = (number: number, vehicle = 'brawler') => ({
  number,
  name: null,
  choices: { vehicle },
});

/** Level ground with nothing on it. */
export function plainOf(spawns: [x: number, y: number, heading: number][], more: Partial<Level> = {}): Level {
  const ground = {
    x: -400,
    y: -400,
    cellM: 40,
    columns: 21,
    rows: 21,
    heights: new Float32Array(441),
    grip: 1,
  };
  const places = spawns.map(([x, y, heading]) => ({ x, y, z: 0, heading }));
  return {
    ground,
    solids: [],
    staged: [],
    spawns: places,
    road: places,
    pads: [{ x: 300, y: 300, z: 0, radiusM: 9 }],
    ...more,
  } as Level;
}

/** A server and a page for each vehicle, joined by simulated links, as the room joins them. `ais` fill further seats. */
export function networked(
  arena: Level,
  vehicles: string[],
  link: LinkConditions,
  { seed = 1, ais = 0, minutes = 120, book = rulebook } = {},
) {
  const people = vehicles.map((vehicle, seat) => ({ team: 'all', person: personOf(seat + 1, vehicle) }));
  const places = [...people, ...Array.from({ length: ais }, () => ({ team: 'all' }))];
  const melee = new Melee(book, arena, seed, { options: { minutes, budget: 3000, radar: true }, places });
  const reporter = new Reporter(melee);
  let nowMs = 0;
  const pages = vehicles.map((_, seat) => {
    const up = new SimulatedLink<Pose>({ ...link, seed: seed * 100 + seat });
    const down = new SimulatedLink<Snapshot>({ ...link, seed: seed * 100 + 50 + seat });
    const hooks = { send: (pose: Pose) => void up.send(page.tamper(pose), nowMs) };
    const mirror = new Mirror(rulebook.armoury, arena, reporter.opening(seat), hooks, 0);
    const page = {
      up,
      down,
      mirror,
      fouls: 0,
      tamper: (pose: Pose) => pose,
      own: (): Machine | undefined => mirror.battle.machines.get(mirror.own ?? -1),
    };
    melee.command(seat, ['launch', null, 'lagoon']);
    return page;
  });
  return {
    melee,
    pages,
    /** One step everywhere. Gives the events that each page saw. */
    step: (controlsOf: (seat: number, own: Machine) => Partial<Controls> = () => ({})) => {
      nowMs += STEP_MS;
      for (const [seat, page] of pages.entries())
        for (const pose of page.up.receive(nowMs)) {
          const verdict = melee.judge(seat, pose);
          if (verdict === 'foul') page.fouls++;
          if (verdict !== 'stale') melee.command(seat, verdict === 'fair' ? ['pose', pose] : ['foul']);
        }
      melee.step();
      const snapshot = reporter.stepped();
      return pages.map(({ down, mirror, own }, seat) => {
        if (snapshot) down.send(structuredClone(snapshot), nowMs);
        for (const each of down.receive(nowMs)) mirror.hear(each, nowMs);
        return mirror.step({ ...IDLE, ...(own() && controlsOf(seat, own()!)) }, nowMs);
      });
    },
    free: () => {
      melee.dispose();
      for (const { mirror } of pages) mirror.battle.free();
    },
  };
}
