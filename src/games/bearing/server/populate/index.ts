import { atan2 } from '../../../../kit/sim/exact-math.ts';
import { FIRST_ADDED_ID, type StructureKind } from '../../../../world/format/features.ts';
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
    { kind: 'tent', right: -9, ahead: 2, turn: 1.9 },
    { kind: 'tent', right: -8, ahead: -7, turn: 1.2 },
    { kind: 'tent', right: 9.5, ahead: 0, turn: -1.8 },
    { kind: 'flagpole', right: 5.5, ahead: 8, turn: 0 },
  ],
  guide: { right: -1.8, ahead: 1 },
  newcomer: { right: 0, ahead: -6.5 },
} as const;

/** Puts Bearing's layer on a land: the base camp, its Guide and job, and pillars where landmarks are scarce. */
export function populateBearing(world: World): World {
  const land = new Solids(new Ground(openTiles(world)));
  const site = chooseCampSite(land);
  const inCamp = ({ right, ahead }: { right: number; ahead: number }): Position => {
    const [x, y] = pointBy({ ...site, angle: site.heading }, right, ahead);
    return { x, y, z: land.ground.heightAt(x, y) };
  };

  const nearPillars = pillarsForCamp(land, site);
  const pillars = [...nearPillars, ...pillarsForEmptyLand(land.ground.tiles, [site, ...nearPillars])];
  const placed: (Position & { kind: StructureKind; angle: number })[] = [
    ...CAMP_PLAN.structures.map((it) => ({ ...inCamp(it), kind: it.kind, angle: site.heading + it.turn })),
    ...pillars.map((pillar) => ({ ...pillar, kind: 'trig-pillar' as const, angle: 0 })),
  ];
  const structures = placed.map(({ kind, x, y, z, angle }, i) =>
    usualStructure(kind, { id: FIRST_ADDED_ID + i, x, y, z: z + FLOOR_RISE_M, angle }),
  );
  const additions = { areas: [], lines: [], spots: [], structures };
  const layer = { version: LAYER_VERSION, additions, counts: {}, secret: null };
  const withLayer = (it: Layer): World => ({ ...world, layers: { ...world.layers, [LAYER_NAME]: it } });

  const solids = new Solids(new Ground(openTiles(withAdditions(withLayer(layer)))));
  const standing = (place: Position) => standingPlaceNear(solids, place.x, place.y) ?? place;
  const camp = { ...standing(inCamp(CAMP_PLAN.newcomer)), heading: site.heading };
  const post = standing(inCamp(CAMP_PLAN.guide));
  const guide = {
    ...post,
    id: 1,
    character: 'quartermaster',
    look: 7,
    heading: atan2(camp.x - post.x, camp.y - post.y),
  };
  const job = firstJob(solids, guide, camp);
  const jobs = job.places.length > 0 ? [job] : [];
  const secret: BearingLayer = { camp, guides: [guide], jobs };
  return withLayer({
    ...layer,
    counts: { guides: 1, jobs: jobs.length, markers: job.places.length },
    secret,
  });
}
