/** The tall cover of early levels. It lets an enemy see the route only in glimpses, too short to take aim. */
import { atan2, cos, distance, lerp, sin } from '../../../../kit/sim/exact-math.ts';
import type { Random } from '../../../../kit/sim/random.ts';
import type { Vec3 } from '../battle/vector.ts';
import { heightAt, sampleAt, slopeAt } from '../worlds/ground.ts';
import type { Prop } from '../worlds/props.ts';
import { shifted, STATION_M, type Pose } from '../worlds/road.ts';
import type { Site } from './site.ts';

const SIGHT = { reachM: 170, stepM: 6, eyeM: 1.8, bodyM: 1.2 };
/** The longest glimpse, with all of the cover and with the least. */
const GLIMPSE_M = [4, 70];
/** Every cover prop hides at least this much, lengthways from its middle and upwards. */
const SCREEN = { halfM: 3.4, tallM: 4.5 };
/** Where a screen is tried, as shares of the way from the enemy. The nearer it is, the more road it hides. */
const SHARES = [0.4, 0.3, 0.5, 0.2, 0.6, 0.12, 0.7, 0.8, 0.07];
/** An enemy is left this much room, so that it can be seen and fought. */
const YARD_M = 6;
const REFUGE = { stepM: 56, vergeM: 7 };

const between = (from: Vec3, to: Vec3, share: number): Vec3 => ({
  x: lerp(from.x, to.x, share),
  y: lerp(from.y, to.y, share),
  z: lerp(from.z, to.z, share),
});

function hides({ x, y, z, heading, size }: Prop, from: Vec3, to: Vec3): boolean {
  const [east, north] = [sin(heading), cos(heading)];
  const [start, end] = [from, to].map((at) => (at.x - x) * north - (at.y - y) * east);
  if (start * end >= 0) return false;
  const at = between(from, to, start / (start - end));
  return (
    Math.abs((at.x - x) * east + (at.y - y) * north) < size * SCREEN.halfM && at.z < z + size * SCREEN.tallM
  );
}

/** `share` is how much cover there is, from 0 to 1. */
export function standCover(
  site: Site,
  road: readonly Pose[],
  route: readonly Vec3[],
  ids: readonly string[],
  share: number,
  random: Random,
): void {
  if (share === 0) return;
  const { works } = site;
  const { terrain } = works;
  const screens: Prop[] = [];
  const stand = (at: Vec3, heading: number) => {
    const prop = { ...at, heading, model: site.model(random.pick(ids)), size: random.between(1, 1.35) };
    const fits =
      [-1.3, 0, 1.3].every((end) => {
        const { x, y } = shifted(prop, 0, end * prop.size * SCREEN.halfM);
        return works.offRoadM(x, y) > site.road.halfWidthM + 1;
      }) &&
      site.clearanceAt(at.x, at.y, 2) === 2 &&
      slopeAt(terrain, at.x, at.y) < 0.6 &&
      sampleAt(terrain, terrain.depthM, at.x, at.y) < 2 &&
      site.stand(prop);
    if (fits) screens.push(site.props[site.props.length - 1]);
    return fits;
  };
  const isOpen = (from: Vec3, to: Vec3) => {
    const steps = distance(from, to) / SIGHT.stepM;
    for (let step = 1; step < steps; step++) {
      const { x, y, z } = between(from, to, step / steps);
      if (heightAt(terrain, x, y) > z) return false;
    }
    return !screens.some((screen) => hides(screen, from, to));
  };

  for (const enemy of site.enemies.filter(({ patrol }) => patrol.length === 0)) {
    const eye = { ...enemy, z: enemy.z + SIGHT.eyeM };
    let seenM = 0;
    for (const [i, place] of route.entries()) {
      const body = { ...place, z: place.z + SIGHT.bodyM };
      const awayM = distance(eye, body);
      seenM = awayM < SIGHT.reachM && isOpen(eye, body) ? seenM + STATION_M : 0;
      if (seenM <= lerp(GLIMPSE_M[1], GLIMPSE_M[0], share)) continue;
      const broadside = atan2(body.x - eye.x, body.y - eye.y) + Math.PI / 2;
      // Where a screen cannot stand across the line of sight, it may still fit along the verge.
      const way = road[i].heading;
      const isScreened = SHARES.some((out) => {
        const at = between(eye, body, out);
        if (out * awayM < YARD_M || at.z > heightAt(terrain, at.x, at.y) + SCREEN.tallM) return false;
        return [broadside, way].some((heading) =>
          [0, -3, 3].some((asideM) => stand(shifted({ ...at, heading }, 0, asideM), heading)),
        );
      });
      if (isScreened && !isOpen(eye, body)) seenM = 0;
    }
  }

  // What patrols cannot be screened, so there are refuges beside its beat.
  const beats = site.enemies.flatMap(({ patrol }) => patrol);
  road.forEach((pose, i) => {
    const count = (i * STATION_M) / REFUGE.stepM;
    if (
      count % 1 !== 0 ||
      !random.chance(share) ||
      !beats.some((at) => distance(at, pose) < SIGHT.reachM / 2)
    )
      return;
    const side = count % 2 ? 1 : -1;
    stand(shifted(pose, side * (site.road.halfWidthM + REFUGE.vergeM), 0), pose.heading + side * 0.9);
  });
}
