import { atan2 } from '../../../../kit/sim/exact-math.ts';
import { FIRST_ADDED_ID, type Structure, type StructureKind } from '../../../../world/format/features.ts';
import { withAdditions } from '../../../../world/format/tiler.ts';
import { openTiles, type Layer, type World } from '../../../../world/format/world.ts';
import { FLOOR_RISE_M } from '../../../../world/ground/fine-detail.ts';
import { Ground } from '../../../../world/ground/ground.ts';
import { Solids } from '../../../../world/ground/solids.ts';
import { pointBy, usualStructure } from '../../../../world/ground/structures/footprint.ts';
import { standingPlaceNear } from '../../../../world/ground/walk.ts';
import { LAYER_NAME, LAYER_VERSION, type BearingLayer, type Position } from '../../rules/layer.ts';
import { chooseCampSite } from './camp-site.ts';
import { firstJob } from './first-job.ts';
import { pillarsForCamp, pillarsForEmptyLand } from './pillars.ts';

/** In metres right of and ahead of the camp's middle, which faces its view. The tents frame that view. */
const CAMP_PLAN = {
  structures: [
    { kind: 'tent', right: -9, ahead: -3, turn: 1.7 },
    { kind: 'tent', right: -7, ahead: -10, turn: 0.9 },
    { kind: 'tent', right: 10.5, ahead: 2, turn: -1.9 },
    { kind: 'flagpole', right: 6.5, ahead: 8, turn: 0 },
  ],
  guide: { right: 2.6, ahead: 2 },
  newcomer: { right: 0, ahead: -5 },
} as const;

/** Puts Bearing's layer on a land: the base camp, its Guide and job, and pillars where landmarks are scarce. */
export function populateBearing(world: World): World {
  const structures: Structure[] = [];
  const additions = { areas: [], lines: [], spots: [], structures };
  const withLayer = (counts: Layer['counts'], secret: BearingLayer | null): World => ({
    ...world,
    layers: { ...world.layers, [LAYER_NAME]: { version: LAYER_VERSION, additions, counts, secret } },
  });
  const asBuilt = () => new Solids(new Ground(openTiles(withAdditions(withLayer({}, null)))));
  const build = (kind: StructureKind, { x, y, z }: Position, angle = 0) =>
    structures.push(
      usualStructure(kind, { id: FIRST_ADDED_ID + structures.length, x, y, z: z + FLOOR_RISE_M, angle }),
    );

  const land = asBuilt();
  const site = chooseCampSite(land);
  const inCamp = ({ right, ahead }: { right: number; ahead: number }): Position => {
    const [x, y] = pointBy({ ...site, angle: site.heading }, right, ahead);
    return { x, y, z: land.ground.heightAt(x, y) };
  };
  for (const it of CAMP_PLAN.structures) build(it.kind, inCamp(it), site.heading + it.turn);

  const pitched = asBuilt();
  const standing = (place: Position) => standingPlaceNear(pitched, place.x, place.y) ?? place;
  const camp = { ...standing(inCamp(CAMP_PLAN.newcomer)), heading: site.heading };
  const post = standing(inCamp(CAMP_PLAN.guide));
  const heading = atan2(camp.x - post.x, camp.y - post.y);
  const guide = { ...post, heading, id: 1, character: 'quartermaster', look: 7 };

  for (const pillar of pillarsForCamp(pitched, camp)) build('trig-pillar', pillar);
  for (const pillar of pillarsForEmptyLand(land.ground.tiles, structures)) build('trig-pillar', pillar);

  const job = firstJob(asBuilt(), guide, camp);
  const jobs = job.places.length > 0 ? [job] : [];
  return withLayer(
    { guides: 1, jobs: jobs.length, markers: job.places.length },
    { camp, guides: [guide], jobs },
  );
}
