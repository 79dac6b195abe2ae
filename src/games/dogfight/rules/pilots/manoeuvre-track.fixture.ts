/** Each manoeuvre as a Goshawk flies it, for tests and for the picture in the manual. */
import { copyFlight, type Flight } from '../flight/flight.ts';
import { newSky, put, run } from '../sky/sky.fixture.ts';
import type { ManoeuvreName } from './manoeuvres.ts';

export const START_HEIGHT_M = 1500;
const SLOW_ENTRY: ManoeuvreName[] = ['diveAndZoom', 'spiralDive', 'splitS'];

/** The state after every step, from level flight northwards, with the attacker on the `side` (1 is right). */
export function trackOf(name: ManoeuvreName, type = 'goshawk', side = 1): Flight[] {
  const sky = newSky();
  const throttle = SLOW_ENTRY.includes(name) ? 0.3 : 0.7;
  const aircraft = put(sky, 0, 0, {
    type,
    z: START_HEIGHT_M,
    throttle,
    pilot: { skill: 8, task: { kind: 'dogfight' } },
  });
  const { evasion } = aircraft.pilot!;
  evasion.begin(aircraft, name, side);
  const track = [copyFlight(aircraft.flight)];
  run(sky, 60, () => {
    track.push(copyFlight(aircraft.flight));
    return !evasion.name;
  });
  return track;
}
