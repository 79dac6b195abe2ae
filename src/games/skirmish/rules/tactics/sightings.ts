import type { Battle } from '../battle.ts';
import type { Point } from '../squads/manoeuvres.ts';
import { SIGHT_M } from '../wire/reporter.ts';

export interface Sighting extends Point {
  unit: number;
  /** Its row among the classes. */
  kind: number;
  team: number;
}

/** The units around a seat's commander, and all the commanders of its team. */
export function sightingsOf({ seats, units, combat }: Battle, seat: number): Sighting[] {
  const leader = seats.all[seat].company?.leader ?? -1;
  if (leader < 0) return [];
  const { x, y, kind, team, found } = units;
  const near = [...found.subarray(0, units.near(x[leader], y[leader], SIGHT_M))].filter(
    (unit) => combat.isFit[unit],
  );
  const friends = seats
    .companies()
    .flatMap((company) => (company.squad && company.team === team[leader] ? company.leader : []));
  return [...new Set([...near, ...friends])].map((unit) => ({
    unit,
    kind: kind[unit],
    team: team[unit],
    x: x[unit],
    y: y[unit],
  }));
}
