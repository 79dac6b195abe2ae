import { clamp, cos, sin } from '../../../../kit/sim/exact-math.ts';
import { requireFinite, requirePositive } from '../../../../kit/sim/arguments.ts';
import { levelSpeed, type Airframe } from '../flight/airframe.ts';
import { DEFAULT_THROTTLE, newControls } from '../flight/controls.ts';
import { levelFlight } from '../flight/flight.ts';
import { Vector } from '../flight/vector.ts';
import type { Aircraft, AircraftSpawn, Target, TargetSpawn, Turret } from './bodies.ts';
import { surfaceAt, type Terrain } from './terrain.ts';

/** Two degrees. */
const DEFAULT_AIM_HELP = 0.035;
const GUNNER_RANGE_M = 380;
const CLEARANCE_M = 120;
/** A new aircraft has this much clear air ahead. */
const CLEAR_RUN_M = 800;

const newTally = () => ({ shots: 0, hits: 0, kills: 0, assists: 0 });
const newTurret = (calibreMm: number, rangeM: number): Turret => ({
  calibreMm,
  rangeM,
  quarry: 0,
  wait: 0,
  rounds: 0,
});

export function newAircraft(
  id: number,
  airframe: Airframe,
  spawn: AircraftSpawn,
  terrain: Terrain,
): Aircraft {
  const { heading, toughness = 1, isArmed = true } = spawn;
  const { x, y } = spawn.at;
  let { z } = spawn.at;
  const throttle = clamp(spawn.throttle ?? DEFAULT_THROTTLE, 0, 1);
  for (const [name, value] of Object.entries({ x, y, z, heading, throttle })) requireFinite(name, value);
  requirePositive('toughness', toughness);
  for (let m = 0; m <= CLEAR_RUN_M; m += 50)
    z = Math.max(z, surfaceAt(terrain, x + m * sin(heading), y + m * cos(heading)) + CLEARANCE_M);
  const speed = Math.max(levelSpeed(airframe, throttle), 1.6 * airframe.stallSpeed);
  const flight = levelFlight({ x, y, z }, heading, speed, throttle);
  return {
    kind: 'aircraft',
    id,
    team: spawn.team,
    position: flight.position,
    velocity: flight.velocity,
    radiusM: airframe.radiusM,
    hitPoints: airframe.hitPoints * toughness,
    health: 1,
    tally: newTally(),
    wounds: [],
    turrets: isArmed
      ? airframe.type.gunners.map(({ calibreMm }) => newTurret(calibreMm, GUNNER_RANGE_M))
      : [],
    gunnerSkill: 5,
    airframe,
    flight,
    controls: newControls(throttle),
    pilot: undefined,
    aimHelp: spawn.aimHelp ?? DEFAULT_AIM_HELP,
    isArmed,
    isFiring: false,
    clearSteps: 0,
    bombs: airframe.type.bombs,
    bombWait: 0,
    fall: undefined,
    fuse: 0,
  };
}

export function newTarget(id: number, spawn: TargetSpawn, terrain: Terrain): Target {
  const { at, radiusM, hitPoints, guns, heading = 0, speed = 0 } = spawn;
  for (const [name, value] of Object.entries({ x: at.x, y: at.y, heading, speed }))
    requireFinite(name, value);
  requirePositive('radiusM', radiusM);
  requirePositive('hitPoints', hitPoints);
  return {
    kind: 'target',
    id,
    team: spawn.team,
    position: new Vector(at.x, at.y, surfaceAt(terrain, at.x, at.y)),
    velocity: new Vector(),
    radiusM,
    hitPoints,
    health: 1,
    tally: newTally(),
    wounds: [],
    turrets: guns ? Array.from({ length: guns.count }, () => newTurret(guns.calibreMm, guns.rangeM)) : [],
    gunnerSkill: clamp(guns?.skill ?? 1, 1, 10),
    model: spawn.model,
    heading,
    path: spawn.path ?? [],
    speed,
    loops: spawn.loops ?? false,
    waypoint: 0,
  };
}
