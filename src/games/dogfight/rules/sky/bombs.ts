import { GRAVITY, STEP_S } from '../flight/flight.ts';
import { Vector } from '../flight/vector.ts';
import type { Aircraft } from './bodies.ts';
import { harm } from './damage.ts';
import type { Sky } from './sky.ts';
import { canHurt } from './teams.ts';
import { surfaceAt } from './terrain.ts';

const STEPS_BETWEEN_BOMBS = 9;
const BOMB_DAMAGE = 250;
/** The blast fades to nothing this far from a target's edge. */
const BLAST_M = 45;

export interface Bomb {
  by: Aircraft;
  position: Vector;
  velocity: Vector;
}

export function workBombBay(sky: Sky, aircraft: Aircraft, isTriggerHeld: boolean): void {
  if (aircraft.bombWait > 0) aircraft.bombWait--;
  if (!isTriggerHeld || aircraft.bombWait > 0 || aircraft.airframe.type.mounts.length > 0) return;
  aircraft.bombs--;
  aircraft.bombWait = STEPS_BETWEEN_BOMBS;
  const position = new Vector().copy(aircraft.position).add(aircraft.flight.up, -1.5);
  const velocity = new Vector().copy(aircraft.velocity);
  sky.bombs.push({ by: aircraft, position, velocity });
  sky.events.push({
    kind: 'bombDropped',
    id: aircraft.id,
    at: position.toPoint(),
    velocity: velocity.toPoint(),
  });
}

export function stepBombs(sky: Sky): void {
  for (let i = sky.bombs.length - 1; i >= 0; i--) {
    const { by, position, velocity } = sky.bombs[i];
    velocity.z -= GRAVITY * STEP_S;
    position.add(velocity, STEP_S);
    const surface = surfaceAt(sky.terrain, position.x, position.y);
    if (position.z > surface) continue;
    position.z = surface;
    sky.bombs.splice(i, 1);
    sky.events.push({
      kind: 'bombBurst',
      id: by.id,
      at: position.toPoint(),
      surface: surface > 0 ? 'land' : 'sea',
    });
    for (const target of sky.targets) {
      const share = Math.min(1, 1 - (position.distanceTo(target.position) - target.radiusM) / BLAST_M);
      if (share > 0 && target.health > 0 && canHurt(by.team, target.team))
        harm(sky, target, undefined, share * BOMB_DAMAGE, by, position, 'bomb');
    }
  }
}
