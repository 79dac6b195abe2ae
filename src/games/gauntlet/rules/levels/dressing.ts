/** The props that no set piece asked for: landmarks, scatter, and the tall cover of early levels. */
import { distance, lerp, TAU } from '../../../../kit/sim/exact-math.ts';
import { Random } from '../../../../kit/sim/random.ts';
import { heightAt, holds, sampleAt, slopeAt } from '../worlds/ground.ts';
import { DEGREE } from '../worlds/props.ts';
import { shifted, type Pose } from '../worlds/road.ts';
import type { Site } from './site.ts';

const EDGE_M = 50;
const STEEPEST = { rock: 0.7, built: 0.3 };
const SCREEN = { stepM: 13, reachM: 120, vergeM: 3 };

export function standLandmarks(site: Site): void {
  for (const { prop, at, turn, size } of site.land.landmarks) {
    const pose = site.road.at(...at);
    if (!holds(site.works.terrain, pose.x, pose.y, EDGE_M)) continue;
    site.stand({ ...pose, heading: pose.heading + turn * DEGREE, model: site.model(prop), size });
  }
}

/** The same things lie in the same places in every level, except where something else has taken their room. */
export function scatter(site: Site): void {
  const { land, road, works } = site;
  const { terrain } = works;
  for (const [number, { props, perKm, offM, size: sizes, inLine, wades }] of land.scatter.entries()) {
    const random = new Random(land.seed, `scatter ${number}`);
    for (let passedM = 0; passedM < road.lengthM; passedM += 1000 / perKm) {
      const [along, out, turn, scale] = [random.next(), random.next(), random.next(), random.next()];
      const [id, side] = [random.pick(props), inLine || random.chance(0.5) ? 1 : -1];
      const pose = road.at(passedM + (inLine ? 0 : (1000 * along) / perKm), side * lerp(...offM, out * out));
      const { x, y } = pose;
      if (!holds(terrain, x, y, EDGE_M)) continue;
      const model = site.model(id);
      const size = lerp(...sizes, scale * scale);
      const radiusM = Math.min(model.radiusM * size, inLine ? 1 : 16);
      const isRock = model.lumps.every(({ shape }) => !shape.finish);
      if (works.offRoadM(x, y) < road.halfWidthM + 1.5 + radiusM) continue;
      if (!wades && sampleAt(terrain, terrain.depthM, x, y) > 0) continue;
      if (slopeAt(terrain, x, y, Math.max(3, radiusM)) > STEEPEST[isRock ? 'rock' : 'built']) continue;
      if (site.clearanceAt(x, y, radiusM) < radiusM) continue;
      site.stand({ ...pose, heading: inLine ? pose.heading : TAU * turn, model, size });
    }
  }
}

/** Screens the road from the enemies beside it, and gives somewhere to hide from those on it. */
export function standCover(
  site: Site,
  road: readonly Pose[],
  ids: readonly string[],
  share: number,
  random: Random,
): void {
  const { works, enemies } = site;
  let lastM = -Infinity;
  for (const [i, pose] of road.entries()) {
    const near = enemies.filter((enemy) => distance(enemy, pose) < SCREEN.reachM);
    const passedM = i * distance(road[0], road[1]);
    if (near.length === 0 || passedM - lastM < SCREEN.stepM) continue;
    lastM = passedM;
    const nearest = near.reduce((a, b) => (distance(a, pose) <= distance(b, pose) ? a : b));
    const sides = [-1, 1].map((side) => shifted(pose, side, 0));
    const side = distance(sides[0], nearest) < distance(sides[1], nearest) ? -1 : 1;
    // Most stand on the enemy's side. Those on the other give a way round an enemy that is on the road itself.
    for (const [at, chance] of [
      [side, share],
      [-side, 0.35 * share],
    ]) {
      if (!random.chance(chance)) continue;
      const model = site.model(random.pick(ids));
      const size = random.between(0.9, 1.25);
      const spot = shifted(pose, at * (site.road.halfWidthM + SCREEN.vergeM + random.between(1, 4)), 0);
      const heading = pose.heading + at * random.between(0.1, 0.5) + (random.chance(0.5) ? Math.PI : 0);
      if (
        Math.abs(heightAt(works.terrain, spot.x, spot.y) - pose.z) > 2.5 ||
        site.clearanceAt(spot.x, spot.y, 4) < 4
      )
        continue;
      site.stand({ ...spot, heading, model, size });
    }
  }
}
