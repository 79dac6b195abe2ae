import { atan2 } from '../../../../kit/sim/exact-math.ts';
import { pointBy } from '../../../../world/ground/structures/footprint.ts';
import { standingPlaceNear } from '../../../../world/ground/walk.ts';
import type { Position, Station } from '../../rules/layer.ts';
import { chooseCampSite } from './camp-site.ts';
import { pillarsFor } from './surveys/pillars.ts';
import type { Plan } from './plan.ts';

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

/** They are the first that are built. */
export const CAMP_STRUCTURES = CAMP_PLAN.structures.length;

/** The tents, where a newcomer stands, and where the first Guide does. */
export function pitchCamp(plan: Plan, site: Station = chooseCampSite(plan.solids)): void {
  const land = plan.solids;
  const inCamp = ({ right, ahead }: { right: number; ahead: number }): Position => {
    const [x, y] = pointBy({ ...site, angle: site.heading }, right, ahead);
    return { x, y, z: land.ground.heightAt(x, y) };
  };
  for (const it of CAMP_PLAN.structures) plan.build(it.kind, inCamp(it), site.heading + it.turn);

  const pitched = plan.solids;
  const standing = (place: Position) => standingPlaceNear(pitched, place.x, place.y) ?? place;
  const camp = (plan.layer.camp = { ...standing(inCamp(CAMP_PLAN.newcomer)), heading: site.heading });
  const post = standing(inCamp(CAMP_PLAN.guide));
  plan.firstPost = { ...post, heading: atan2(camp.x - post.x, camp.y - post.y) };
  for (const pillar of pillarsFor(pitched, camp)) plan.build('trig-pillar', pillar);
}
