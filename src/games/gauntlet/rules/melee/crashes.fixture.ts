import type { LinkConditions } from '../../../../kit/net/index.ts';
import { clamp, sin } from '../../../../kit/sim/exact-math.ts';
import { createBattle } from '../battle/battle.ts';
import { IDLE, type Controls, type Machine } from '../battle/types.ts';
import { direction, dot, headingOf, minus, plus, scaled, size, vec } from '../battle/vector.ts';
import { networked, plainOf, rulebook } from './melee.fixture.ts';

interface Party {
  vehicle: string;
  heading: number;
  speed: number;
  /** How far to its right it passes the meeting point. */
  asideM?: number;
}

const party = (vehicle: string, speed: number, heading = 0, asideM = 0): Party => ({
  vehicle,
  speed,
  heading,
  asideM,
});

export const CRASHES: Record<string, [Party, Party]> = {
  'into the side of one that stands': [party('brawler', 20), party('brawler', 0, Math.PI / 2)],
  'into the tail of one that stands': [party('scout', 24), party('marksman', 0)],
  'heavy into light': [party('juggernaut', 16), party('scout', 0, Math.PI / 2)],
  'head on': [party('brawler', 16), party('brawler', 16, Math.PI)],
  'head on, heavy and light': [party('juggernaut', 15), party('scout', 15, Math.PI)],
  glancing: [party('brawler', 16), party('marksman', 16, Math.PI, 2)],
  'from behind': [party('scout', 24), party('brawler', 8)],
};

const [START_TICKS, RUN_UP_SECONDS, TICKS] = [30, 6, 400];
const PLAIN = plainOf([
  [-200, -200, 0],
  [200, 200, 0],
]);
/** Nothing breaks, so that every throw is seen to its end. */
const { armoury } = rulebook;
const book = { ...rulebook, armoury: { ...armoury, tuning: { ...armoury.tuning, crashDamage: 1e-6 } } };

/** Holds a line and a speed, lifts off when it is knocked, and notes how fast it is thrown. */
function driverOf({ heading, speed, asideM = 0 }: Party) {
  const [along, right] = [direction(heading), direction(heading + Math.PI / 2)];
  let [before, isHit] = [vec(), false];
  const driver = {
    start: { ...plus(scaled(right, asideM), along, -speed * RUN_UP_SECONDS), heading },
    /** Its top speed after the knock, leaving out whatever it kept of its own way forwards. */
    thrown: 0,
    drive({ position, velocity, rotation }: Machine, tick: number): Partial<Controls> {
      isHit ||= tick > 3 * START_TICKS && size(minus(velocity, before)) > 0.8;
      before = { ...velocity };
      const nose = direction(headingOf(rotation));
      const kept = clamp(dot(velocity, nose), 0, speed);
      if (isHit) driver.thrown = Math.max(driver.thrown, size(plus(velocity, nose, -kept)));
      if (isHit || speed === 0 || tick < START_TICKS) return {};
      const steer = -0.1 * (dot(position, right) - asideM) - 2 * sin(headingOf(rotation) - heading);
      return { throttle: speed - dot(velocity, along), steer };
    },
  };
  return driver;
}

/**
 * How fast each can be thrown when both are in one physics world. Two that close at 30 m/s move a metre in a step, and
 * where in the step they touch changes a glancing blow by a third, so this is the most over several such phases.
 */
export function crashWithoutLag(parties: Party[], phases = 6): number[] {
  const crashes = Array.from({ length: phases }, (_, phase) => crashInOneWorld(parties, phase / phases));
  return parties.map((_, i) => Math.max(...crashes.map((thrown) => thrown[i])));
}

function crashInOneWorld(parties: Party[], backM: number): number[] {
  const battle = createBattle(book.armoury, { ...PLAIN, seed: 1 });
  const drivers = parties.map(driverOf);
  drivers[0].start.y -= backM;
  const machines = drivers.map(({ start }, team) =>
    battle.add({ design: armoury.designs[parties[team].vehicle], team, at: start, heading: start.heading }),
  );
  for (let tick = 0; tick < TICKS; tick++) {
    machines.forEach((machine, i) =>
      battle.control(machine.id, { ...IDLE, ...drivers[i].drive(machine, tick) }),
    );
    battle.step();
  }
  battle.free();
  return drivers.map(({ thrown }) => thrown);
}

/** How fast each is thrown on its own page. */
export function crashOver(link: LinkConditions, parties: Party[], seed: number) {
  const game = networked(
    PLAIN,
    parties.map(({ vehicle }) => vehicle),
    link,
    { seed, book },
  );
  const drivers = parties.map(driverOf);
  game.melee.fighters.forEach((fighter, seat) => (fighter.returnsTo = drivers[seat].start));
  for (let tick = 0; tick < TICKS; tick++) game.step((seat, own) => drivers[seat].drive(own, tick));
  const fouls = game.pages[0].fouls + game.pages[1].fouls;
  game.free();
  return { thrown: drivers.map(({ thrown }) => thrown), fouls };
}

/** Below a walking pace nothing has been thrown, and a ratio would be only noise. */
const LEAST_THROW = 2;

/** The worst of the two vehicles. */
export const throwRatio = (thrown: number[], truth: number[]): number =>
  Math.max(...thrown.map((speed, i) => speed / Math.max(LEAST_THROW, truth[i])));
