/** Skies for tests and benchmarks. */
import { Random } from '../../../../kit/sim/random.ts';
import { contentPath } from '../../../../loader/content-folder.ts';
import { loadKind } from '../../../../loader/kind-files.ts';
import { AIRCRAFT_KIND } from '../flight/aircraft-kind.ts';
import { STEPS_PER_SECOND } from '../flight/flight.ts';
import type { AircraftSpawn } from './bodies.ts';
import type { SkyEvent } from './events.ts';
import { Sky, type SkyOptions } from './sky.ts';
import type { Terrain } from './terrain.ts';

export const TYPES = loadKind(AIRCRAFT_KIND, contentPath('dogfight')).aircraft;
export const FIGHTERS = TYPES.filter(({ role }) => role === 'fighter');
export const SEA: Terrain = { widthM: 1, heightM: 1, heightAt: () => 0 };

/** 12 km of ridges up to about 700 m high, with slopes of up to 45 degrees, read from a grid as a real island is. */
export function hills(seed: number): Terrain {
  const random = new Random(seed, 'hills');
  const [a, b, c] = [0, 0, 0].map(() => random.between(0, 7));
  const [side, cellM] = [242, 50];
  const heights = new Float32Array(side * side).map((_, i) => {
    const [x, y] = [(i % side) * cellM, Math.floor(i / side) * cellM];
    const shore = Math.max(0, Math.min(1, Math.min(x, y, 12_000 - x, 12_000 - y) / 1500));
    const ridges = 1 - Math.abs(Math.sin(x / 900 + a + Math.sin(y / 1100 + b)));
    return (
      shore *
      (150 + 380 * ridges + 130 * Math.sin(y / 420 + c) * Math.sin(x / 510) + 25 * Math.sin((x + y) / 130))
    );
  });
  return {
    widthM: 12_000,
    heightM: 12_000,
    heightAt(x, y) {
      const column = Math.floor(x / cellM);
      const row = Math.floor(y / cellM);
      const u = x / cellM - column;
      const v = y / cellM - row;
      const i = row * side + column;
      const south = heights[i] + u * (heights[i + 1] - heights[i]);
      return south + v * (heights[i + side] + u * (heights[i + side + 1] - heights[i + side]) - south);
    },
  };
}

export const newSky = (options: Partial<SkyOptions> = {}) =>
  new Sky({ terrain: SEA, types: TYPES, seed: 1, ...options });

/** An allied Goshawk, flying north at 1,000 m, unless told otherwise. */
export function put(sky: Sky, x: number, y: number, more: Partial<AircraftSpawn> & { z?: number } = {}) {
  return sky.add({ type: 'goshawk', team: 'ally', at: { x, y, z: more.z ?? 1000 }, heading: 0, ...more });
}

/** Steps until the time is up or `each` returns true, and gives all the events. */
export function run(sky: Sky, seconds: number, each?: (events: readonly SkyEvent[]) => unknown): SkyEvent[] {
  const log: SkyEvent[] = [];
  for (let step = 0; step < seconds * STEPS_PER_SECOND; step++) {
    const events = sky.step();
    for (const event of events) log.push(event);
    if (each?.(events) === true) break;
  }
  return log;
}

export const ofKind = <Kind extends SkyEvent['kind']>(log: readonly SkyEvent[], kind: Kind) =>
  log.filter((event): event is SkyEvent & { kind: Kind } => event.kind === kind);
