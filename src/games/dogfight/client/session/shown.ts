import type { Airframe } from '../../rules/flight/airframe.ts';
import type { Flight } from '../../rules/flight/flight.ts';
import type { Entry, News } from '../../rules/protocol.ts';
import type { Fall } from '../../rules/sky/events.ts';

interface Common {
  id: number;
  /** Its pose, velocity and axes as they are to be drawn in this frame. */
  flight: Flight;
  /** From 1 to 0. */
  health: number;
}

/** The player's own has all of its `flight`. Another has the pose, the rates, `sections` and `vapour`. */
export interface ShownAircraft extends Common {
  kind: 'aircraft';
  entry: Extract<Entry, { kind: 'aircraft' }>;
  airframe: Airframe;
  isFiring: boolean;
  fall?: Fall;
  /** Falls from 1 to 0 as it breaks off and flies away. */
  opacity: number;
}

export interface ShownTarget extends Common {
  kind: 'target';
  entry: Extract<Entry, { kind: 'target' }>;
}

export type Shown = ShownAircraft | ShownTarget;

/** `fired` is one shot from a mount. The player's own come at once, not from the server. */
export type Happening = News | { kind: 'fired'; id: number; mount: number };
