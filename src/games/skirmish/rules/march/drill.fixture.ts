import { Random } from '../../../../kit/sim/random.ts';
import { Field } from '../field/field.ts';
import { randomMap } from '../field/maps.fixture.ts';
import { FORMATION_REACH_M, PRESETS, presetSlots } from '../formations.ts';
import { STEP_S, Units } from '../units.ts';
import { March } from './march.ts';

/** For so long nobody may move or turn at all. */
const STILL_S = 3;
const SPEEDS = [3.6, 3.2, 3.8, 4.2];

/** A field with nobody on it yet, and no combat. */
export function drillGround(fieldOrMap, capacity = 512) {
  const field = fieldOrMap instanceof Field ? fieldOrMap : Field.of(fieldOrMap);
  const units = new Units(field, capacity);
  const march = new March(units);
  const addUnit = (given) => units.add({ kind: 0, team: 0, radiusM: 0.4, speed: 3.5, leewayM: 2, ...given });
  /** Steps until something holds, and gives the seconds that it took, or Infinity. */
  const until = (holds, mostS = 120, onStep?) => {
    for (let step = 1; step * STEP_S <= mostS; step++) {
      march.step();
      onStep?.(step);
      if (holds()) return step * STEP_S;
    }
    return Infinity;
  };
  /** A squad at rest in its slots. The commander is of kind 0, and those ahead of the centre of kind 1. */
  const addSquad = (x, y, heading, shape = presetSlots('line').slice(0, 13), team = 0) => {
    const squad = march.addSquad(x, y, heading);
    const slots = shape.map(({ right, forward, kind }, i) => ({
      right,
      ahead: forward,
      kind: kind ?? (i === 0 ? 0 : forward > 0 ? 1 : 2),
    }));
    for (const { kind } of slots)
      squad.join(addUnit({ kind, team, x: squad.x, y: squad.y, heading, speed: SPEEDS[kind] }));
    squad.setFormation(slots);
    until(() => squad.isSettled);
    return squad;
  };
  const placesOf = (some) =>
    some.map((unit) => [units.x[unit], units.y[unit], units.faceX[unit], units.faceY[unit]]);
  return { field, units, march, addUnit, addSquad, until, placesOf };
}

/** One of the presets, or else any that a player could draw. */
export function randomShape(random) {
  const count = 3 + random.below(14);
  if (random.chance(0.6)) return presetSlots(random.pick(PRESETS)).slice(0, count);
  const [wide, deep] = [random.between(2, FORMATION_REACH_M), random.between(2, FORMATION_REACH_M)];
  const shape = [];
  for (let tries = 0; shape.length < count && tries < 200; tries++) {
    const slot = {
      right: random.between(-wide, wide),
      forward: random.between(-deep, deep),
      kind: random.below(4),
    };
    if (shape.every(({ right, forward }) => Math.hypot(right - slot.right, forward - slot.forward) > 1.1))
      shape.push(slot);
  }
  return shape;
}

/**
 * Orders squads to their goals at once. For each, `ratio` is its time over that of its slowest member, walking alone
 * by the quickest route to the goal, or to its own slot if that is farther.
 */
export function timeMarches({ field, units, march, until, placesOf }, orders, onStep?) {
  const starts = orders.map(({ squad }) => squad.members.map((unit) => units.cell[unit]));
  const routes = orders.map(({ squad, x, y }) =>
    field.paths.secondsAlong(field.paths.route(field.cellAt(squad.x, squad.y), field.cellAt(x, y))),
  );
  for (const { squad, x, y, heading } of orders) squad.moveTo(x, y, heading);
  const lastMoved = orders.map(() => 0);
  const everyone = orders.flatMap(({ squad }) => squad.members);
  let [poses, quietS] = [[], 0];
  const watch = (step) => {
    for (const [i, { squad }] of orders.entries())
      if (squad.members.some((unit) => march.isMoving(unit))) lastMoved[i] = step * STEP_S;
    const before = poses;
    poses = placesOf(everyone).flat();
    quietS = poses.every((value, i) => value === before[i]) ? quietS + STEP_S : 0;
    onStep?.(step);
  };
  const isStill = until(() => quietS >= STILL_S, 150, watch) < Infinity;
  return orders.map(({ squad, x, y }, i) => {
    const walks = squad.members.map(
      (unit, j) =>
        field.paths.secondsAlong(field.paths.route(starts[i][j], units.cell[unit])) / units.speed[unit],
    );
    const slowest = Math.min(...squad.members.map((unit) => units.speed[unit]));
    const walkS = Math.max(routes[i] / slowest, ...walks);
    const offM = Math.max(
      ...squad.members.map((unit) =>
        Math.hypot(units.x[unit] - squad.slotOf(unit).x, units.y[unit] - squad.slotOf(unit).y),
      ),
    );
    return {
      seconds: lastMoved[i],
      walkS,
      ratio: lastMoved[i] / walkS,
      isStill,
      missM: Math.hypot(squad.x - x, squad.y - y),
      offM,
    };
  });
}

/** On a random map, a squad goes somewhere at least 4 m off, and then about-turns and comes back as a second goes the other way. */
export function randomMarches(seed, onStep?) {
  const random = new Random(seed, 'marches');
  const ground = drillGround(randomMap(seed));
  const { field } = ground;
  const pick = () => field.paths.nearestRoom(random.below(field.x.length), 0);
  let [from, to] = [0, 0];
  while (
    !field.paths.canReach(from, to) ||
    Math.hypot(field.x[from] - field.x[to], field.y[from] - field.y[to]) < 4
  )
    [from, to] = [pick(), pick()];
  const anyWay = () => random.between(-Math.PI, Math.PI);
  const order = (squad, cell) => ({
    squad,
    x: field.x[cell],
    y: field.y[cell],
    heading: random.chance(0.3) ? anyWay() : undefined,
  });
  const watch = (leg) => onStep && ((step) => onStep(ground, leg, step));
  const first = ground.addSquad(field.x[from], field.y[from], anyWay(), randomShape(random));
  const out = timeMarches(ground, [order(first, to)], watch(0));
  const second = ground.addSquad(field.x[from], field.y[from], anyWay(), randomShape(random));
  return [...out, ...timeMarches(ground, [order(first, from), order(second, to)], watch(1))];
}
