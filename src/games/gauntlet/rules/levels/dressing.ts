/** The props that no set piece asked for: landmarks and scatter. */
import { lerp, TAU } from '../../../../kit/sim/exact-math.ts';
import { Random } from '../../../../kit/sim/random.ts';
import { holds, sampleAt, slopeAt } from '../worlds/ground.ts';
import { DEGREE } from '../worlds/props.ts';
import type { Site } from './site.ts';

const EDGE_M = 50;
const STEEPEST = { rock: 0.7, built: 0.3 };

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
