import { Random } from '../../../../kit/sim/random.ts';
import { packControls, unpackControls } from '../flight/controls.ts';
import { STEP_S } from '../flight/flight.ts';
import { steer } from '../flight/instructor.ts';
import { leadOffset } from '../flight/lead.ts';
import { Vector } from '../flight/vector.ts';
import { newSky, ofKind, put, run } from '../sky/sky.fixture.ts';
import { ace } from './trials.fixture.ts';

const LATE_STEPS = 8;
const SHAKE = 0.04;

/**
 * A model of a first go with a mouse, in a Goshawk against a Fury. It points between the foe and the lead marker as
 * they were a quarter of a second ago, with a hand that is 2 degrees out, and never touches throttle or brake.
 */
export function newcomerFight(foeSkill: number, seed: number, aimHelp?: number) {
  const random = new Random(seed, 'newcomer');
  const sky = newSky({ seed });
  const own = put(sky, 0, 0, { aimHelp, throttle: 0.8 });
  const heading = random.between(0, 2 * Math.PI);
  const foe = put(sky, 200, 800, { type: 'fury', team: 'enemy', heading, pilot: ace(foeSkill) });
  const [seen, shake, marker] = [[] as Vector[], new Vector(), new Vector()];
  const log = run(sky, 240, () => {
    leadOffset(own, foe, marker);
    seen.push(new Vector().between(own.position, foe.position).scale(0.3).add(marker, 0.7).normalise());
    if (sky.steps % 15 === 0) shake.set(random.between(-1, 1), random.between(-1, 1), random.between(-1, 1));
    const wanted = new Vector().copy(seen[Math.max(0, seen.length - LATE_STEPS)]).add(shake, SHAKE);
    if (own.position.z < 200) wanted.z = Math.max(wanted.z, 0.1);
    steer(own.flight, own.airframe, wanted, own.controls);
    own.controls.fire = marker.length() < 400 && marker.normalise().distanceTo(own.flight.forward) < 0.15;
    unpackControls(packControls(own.controls), own.controls);
    return own.health === 0 || foe.health === 0;
  });
  const stalls = ofKind(log, 'stalled').filter(({ id }) => id === own.id).length;
  return {
    hasWon: foe.health === 0 && own.health > 0,
    seconds: sky.steps * STEP_S,
    stalls,
    health: own.health,
    ...own.tally,
    log,
  };
}
