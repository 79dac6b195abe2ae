import { newControls, type Controls } from '../flight/controls.ts';
import type { Aircraft } from '../sky/bodies.ts';
import type { SkyEvent } from '../sky/events.ts';
import type { Sky } from '../sky/sky.ts';
import type { Task } from './task.ts';

export interface PilotOptions {
  /** From 1 to 10. Anything beyond, as after a shift for difficulty, counts as the nearer end. */
  skill: number;
  task: Task;
}

/** Flies one aircraft. It changes nothing in the sky, so one can be run from outside for a person's aircraft. */
export class Pilot {
  task: Task;
  readonly skill: { level: number };
  constructor(
    readonly sky: Sky,
    readonly aircraft: Aircraft,
    options: PilotOptions,
    readonly controls = newControls(),
  ) {
    this.task = options.task;
    this.skill = { level: options.skill };
  }
  setTask(task: Task): void {
    this.task = task;
  }
  hasLeft(): boolean {
    return false;
  }
  /** Call it once before each step. */
  fly(_events?: SkyEvent[]): Controls {
    return this.controls;
  }
}
