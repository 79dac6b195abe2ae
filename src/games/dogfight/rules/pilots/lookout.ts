/** Whom a pilot fights, and who is fighting them. */
import { hashUnit } from '../../../../kit/sim/random.ts';
import { STEPS_PER_SECOND } from '../flight/flight.ts';
import { Vector, type Point } from '../flight/vector.ts';
import type { Aircraft, Body } from '../sky/bodies.ts';
import { FOES_OF, HUNTERS_OF } from '../sky/neighbours.ts';
import { attacks } from '../sky/teams.ts';
import type { Pilot } from './pilot.ts';

const DANGER_M = 420;
/** The cosine of the widest angle at which an aircraft counts as pointing at another. */
const POINTING = 0.92;
const NEAR_M = 450;
/** An escort goes for what comes this close to its ward. */
const ESCORT_REACH_M = 900;
/** A fight is followed this many times as far as it would be begun. */
const CHASE_SHARE = 1.35;
/** More than this many on one person is no fun, so the rest look for someone else. */
const MOST_ON_A_PERSON = 2;

const line = new Vector();

export const hasGuns = ({ airframe, isArmed }: Aircraft): boolean =>
  isArmed && airframe.type.mounts.length > 0;

/** The nearest foe who is pointing at the pilot from anywhere but ahead, if the pilot notices them. */
export function spotAttacker({ sky, aircraft, skill, random }: Pilot): Aircraft | undefined {
  const near = sky.neighbours();
  const count = near.gather(aircraft.position, DANGER_M, HUNTERS_OF.get(aircraft.team)!);
  let attacker: Aircraft | undefined;
  let least = Infinity;
  for (let i = 0; i < count; i++) {
    const other = near.body(near.found[i]);
    if (other === aircraft || other.kind !== 'aircraft' || other.health === 0) continue;
    const range = line.between(other.position, aircraft.position).length();
    const isPointing = line.dot(other.flight.forward) > POINTING * range;
    if (range >= least || !isPointing || line.dot(aircraft.flight.forward) < -0.4 * range || !hasGuns(other))
      continue;
    least = range;
    attacker = other;
  }
  if (!attacker) return undefined;
  const wound = aircraft.wounds.at(-1);
  const isHit = wound !== undefined && sky.steps - wound.step < STEPS_PER_SECOND;
  const chance = isHit ? skill.noticesHits : attacker.isFiring ? skill.noticesFire : skill.noticesApproach;
  return random.chance(chance) ? attacker : undefined;
}

/** What the task would have the pilot attack now. */
export function chooseQuarry(pilot: Pilot): Body | undefined {
  const { task, sky, aircraft } = pilot;
  if (task.kind === 'strike') return sky.find(task.target);
  if (!hasGuns(aircraft)) return undefined;
  if (task.kind === 'dogfight') return nearestFight(pilot);
  if (task.kind === 'patrol') {
    const centre = line.copy(task.centre);
    centre.z = aircraft.position.z;
    return bestWithin(pilot, centre, task.radiusM) ?? avenged(pilot);
  }
  if (task.kind === 'escort') {
    const ward = sky.find(task.target);
    return ward && bestWithin(pilot, ward.position, ESCORT_REACH_M, ward);
  }
  return task.kind === 'waypoints' ? avenged(pilot) : undefined;
}

/** Looks further and further, as the near sky is quicker to search. */
function nearestFight(pilot: Pilot): Aircraft | undefined {
  const { position } = pilot.aircraft;
  return (
    bestWithin(pilot, position, NEAR_M) ??
    bestWithin(pilot, position, 3 * NEAR_M) ??
    bestWithin(pilot, position, 1e9)
  );
}

/** Whoever last attacked, while they stay close. */
function avenged({ sky, aircraft, attacker }: Pilot): Aircraft | undefined {
  if (!attacker || !sky.find(attacker.id)?.health || !attacks(aircraft.team, attacker.team)) return undefined;
  return aircraft.position.distanceTo(attacker.position) < CHASE_SHARE * NEAR_M ? attacker : undefined;
}

const toOther = new Vector();

function bestWithin(pilot: Pilot, centre: Point, radiusM: number, ward?: Body): Aircraft | undefined {
  const { sky, aircraft, quarry } = pilot;
  const near = sky.neighbours();
  const count = near.gather(centre, radiusM * CHASE_SHARE, FOES_OF.get(aircraft.team)!);
  let best: Aircraft | undefined;
  let least = Infinity;
  for (let i = 0; i < count; i++) {
    const other = near.body(near.found[i]);
    if (other === aircraft || other === ward || other.kind !== 'aircraft' || other.health === 0) continue;
    if (other.pilot?.task.kind === 'leave') continue;
    if (other !== quarry && other.position.distanceTo(centre) > radiusM) continue;
    const range = toOther.between(aircraft.position, other.position).length();
    // A turn costs as much as 250 m. Each pilot has likes of their own, so that a wing spreads out.
    let cost = range + 250 * (1 - toOther.dot(aircraft.flight.forward) / (range + 1));
    cost *= 1 + 0.6 * hashUnit(aircraft.id, other.id, 0);
    if (other === quarry) cost *= 0.55;
    if (other === pilot.attacker) cost *= 0.6;
    if (ward && other.pilot?.quarry === ward) cost *= 0.3;
    if (!other.pilot && othersAfter(pilot, other) >= MOST_ON_A_PERSON) cost *= 5;
    if (cost >= least) continue;
    least = cost;
    best = other;
  }
  return best;
}

function othersAfter(pilot: Pilot, quarry: Aircraft): number {
  let count = 0;
  for (const other of pilot.sky.aircraft)
    if (other.pilot?.quarry === quarry && other !== pilot.aircraft && other.health > 0) count++;
  return count;
}
