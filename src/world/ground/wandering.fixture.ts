/** Checks by random play. Each returns what went wrong, and how many cases it really tried. */
import type { Random } from '../../kit/sim/random.ts';
import { entryInto } from './collider.ts';
import type { Solids } from './solids.ts';
import { blueprintOf } from './structures/blueprint.ts';
import type { Point3 } from './structures/shapes.ts';
import { allStructures, busyPlace, command, hold, RUN_CAP, walkerAt, walkTo } from './walk.fixture.ts';
import {
  canStep,
  footingAt,
  isAtRest,
  newWalker,
  standingPlaceNear,
  STEP_SECONDS,
  walk,
  type WalkCommand,
  type Walker,
} from './walk.ts';
import { BODY_HEIGHT_M, RUN_SPEED } from './walker.ts';

const LONGEST_STEP_M = 1.03 * RUN_SPEED * RUN_CAP * STEP_SECONDS;

/** Wanderers start anywhere at all, in the sea, outdoors, in rooms and over roofs. None may be in anything, leap, or end up stuck. */
export function wander(solids: Solids, random: Random, wanderers: number, steps: number) {
  const faults: object[] = [];
  const mediums = new Set<string>();
  for (let count = 0; count < wanderers; count++) {
    const walker = startingWalker(solids, random);
    if (!walker) continue;
    const commands = whims(random);
    for (let step = 0; step < steps; step++) {
      const { x, y, struggle } = walker;
      walk(walker, commands.next().value, solids, RUN_CAP);
      mediums.add(walker.medium);
      const mayBeFreed = step === 0 || struggle > 2 / STEP_SECONDS;
      const hasLeapt = !mayBeFreed && Math.hypot(walker.x - x, walker.y - y) > LONGEST_STEP_M;
      if (hasLeapt || isInSomething(walker, solids)) faults.push({ hasLeapt, ...walker });
    }
    const getsAway = (turn: number) => {
      const end = hold({ ...walker }, solids, 1.5, { forward: 1, heading: turn / 2 }).at(-1)!;
      return Math.hypot(end.x - walker.x, end.y - walker.y, end.z - walker.z) > 0.5;
    };
    if (![...Array(13).keys()].some(getsAway)) faults.push({ isStuck: true, ...walker });
    hold(walker, solids, 1, {});
    if (walker.medium === 'ground' && !isAtRest(walker)) faults.push({ isRestless: true, ...walker });
  }
  return { faults, mediums };
}

/** Walks or runs each step that `canStep` allows. */
export function keepPromises(solids: Solids, random: Random, tries: number) {
  const structures = allStructures(solids);
  const broken: number[][] = [];
  let promised = 0;
  for (let count = 0; count < tries; count++) {
    const [x, y] = busyPlace(solids, random, structures);
    const [bearing, lengthM] = [random.between(0, 7), random.between(0.5, 3)];
    const [toX, toY] = [x + lengthM * Math.sin(bearing), y + lengthM * Math.cos(bearing)];
    if (!canStep(solids, x, y, toX, toY)) continue;
    promised++;
    const goal = [toX, toY, footingAt(solids, toX, toY)];
    if (!walkTo(walkerAt(solids, x, y), solids, goal, 20, random.chance(0.5))) broken.push([x, y, toX, toY]);
  }
  return { broken, promised };
}

function startingWalker(solids: Solids, random: Random): Walker | undefined {
  const structures = allStructures(solids);
  if (random.chance(0.2)) {
    const places = Array.from({ length: random.pick([1, 40]) }, () =>
      walkerAt(solids, ...busyPlace(solids, random, structures)),
    );
    return { ...places.reduce((lowest, place) => (place.z < lowest.z ? place : lowest)), medium: 'air' };
  }
  if (random.chance(0.4)) {
    const place = standingPlaceNear(solids, ...busyPlace(solids, random, structures));
    return place && newWalker(place.x, place.y, place.z, 0);
  }
  const structure = random.pick(structures);
  const { route } = blueprintOf(structure, solids.ground.header.climate);
  const [x, y, z] =
    route.length > 0 && random.chance(0.8) ? random.pick(route) : [0, 0, structure.height + 3];
  return { ...newWalker(structure.x + x, structure.y + y, structure.z + z, 0), medium: 'air' };
}

/** A restless player, who keeps to each whim for a moment. */
export function* whims(random: Random): Generator<WalkCommand, never> {
  for (;;) {
    const whim = command({
      heading: random.between(-4, 4),
      pitch: random.between(-1.2, 1),
      forward: random.pick([1, 1, 1, 0, -1]),
      right: random.pick([0, 0, 0, 1, -0.5]),
      run: random.chance(0.7),
      jump: random.chance(0.3),
      stance: random.pick(['stand', 'stand', 'stand', 'stand', 'crouch', 'prone']),
    });
    for (let steps = 1 + random.below(40); steps > 0; steps--) yield whim;
  }
}

/** Whether any of a sample of points in a walker's body is underground or in a collider. */
function isInSomething({ x, y, z, stance }: Walker, solids: Solids): boolean {
  if (z < solids.ground.heightAt(x, y) - 1e-6) return true;
  const { colliders } = solids.near(x, y);
  const meets = (from: Point3, to: Point3) =>
    colliders.some((collider) => entryInto(collider, from, to) <= 1);
  const top = z + BODY_HEIGHT_M[stance] - 0.01;
  if (meets([x, y, z + 0.01], [x, y, top])) return true;
  // Off its axis the body may brush a slope, which is judged where it is nearest.
  const [low, high] = [z + 0.8, top - 0.45];
  return (
    low < high &&
    [0, 1, 2, 3, 4, 5].some((turn) => {
      const [sideX, sideY] = [x + 0.28 * Math.sin(turn), y + 0.28 * Math.cos(turn)];
      return meets([sideX, sideY, low], [sideX, sideY, high]);
    })
  );
}
