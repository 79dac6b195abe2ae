import { loadCampaign, loadPageContent } from '../server/content.ts';
import { airframeOf } from '../rules/flight/airframe.ts';
import { levelFlight } from '../rules/flight/flight.ts';
import type { Team } from '../rules/sky/teams.ts';
import type { Shown, ShownAircraft } from './session/shown.ts';

export const content = loadPageContent(loadCampaign());

/** A Goshawk at 1000 m, doing 80 m/s. */
export function shown(id: number, team: Team, x: number, y: number, heading = 0): ShownAircraft {
  const entry = { id, kind: 'aircraft', team, callsign: `Test ${id}`, type: 'goshawk', paint: 0 } as const;
  const flight = levelFlight({ x, y, z: 1000 }, heading, 80);
  return {
    id,
    kind: 'aircraft',
    entry,
    flight,
    airframe: airframeOf(content.aircraft[0]),
    health: 1,
    isFiring: false,
    opacity: 1,
  };
}

export const skyOf = (...bodies: Shown[]) => new Map(bodies.map((body) => [body.id, body]));
