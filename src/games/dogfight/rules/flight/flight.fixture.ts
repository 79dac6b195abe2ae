import { TYPES } from '../sky/sky.fixture.ts';
import { airframeOf } from './airframe.ts';
import { newControls, type Controls } from './controls.ts';
import { levelFlight, STEPS_PER_SECOND } from './flight.ts';
import { fly } from './fly.ts';

export const typeCalled = (id: string) => TYPES.find((type) => type.id === id)!;

/** One aircraft flying north by itself, with no ground to hit. */
export function alone(id = 'goshawk', { speed = 0, z = 1000 } = {}) {
  const airframe = airframeOf(typeCalled(id));
  const flight = levelFlight({ x: 0, y: 0, z }, 0, speed || airframe.cruiseSpeed);
  const controls = newControls();
  /** Holds the controls, after calling `each` before every step. */
  const hold = (seconds: number, held: Partial<Controls> = {}, each?: () => unknown) => {
    Object.assign(controls, held);
    for (let step = 0; step < seconds * STEPS_PER_SECOND; step++) {
      each?.();
      fly(flight, controls, airframe);
    }
    return flight;
  };
  return { airframe, flight, controls, hold };
}
