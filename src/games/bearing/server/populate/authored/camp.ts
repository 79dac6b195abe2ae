import { distance } from '../../../../../kit/sim/exact-math.ts';
import { pointBy } from '../../../../../world/ground/structures/footprint.ts';
import { CAMP_MIDDLE_M } from '../../../rules/layer.ts';
import type { MapPoint } from '../../../rules/survey.ts';
import { ring } from '../camp-site.ts';
import { CAMP_STRUCTURES, pitchCamp } from '../camp.ts';
import { forgetOverland } from '../guides/overland.ts';
import { raisePillars } from '../surveys/index.ts';
import { bestView } from '../view.ts';
import type { Authoring } from './authoring.ts';
import { radians, suggestion } from './places.ts';

const TENTS_M = 13;
const CLEAR_M = 30;
const SUGGESTED_WITHIN_M = [10, 20, 35, 50, 75, 100, 150];
const STEEPEST = 0.35;

/** The old camp's trig pillars stay, since chains of surveys may pass by them. */
export function moveCamp({ plan, places, wishes }: Authoring): void {
  const { camp: wish } = wishes;
  if (!wish) return;
  const { camp, guides } = plan.layer;
  const { at, facing } = wish.values;
  const [x, y] = pointBy({ ...camp, angle: camp.heading }, 0, CAMP_MIDDLE_M);
  plan.demolish(plan.additions.structures.slice(0, CAMP_STRUCTURES));
  const site = places.outdoors(wish, at ?? { x, y }, 'at');
  const { ground } = plan.solids;
  const holdsTents = (middle: MapPoint) =>
    places.isOutdoors(middle) &&
    [...ring(middle, TENTS_M / 2, 6), ...ring(middle, TENTS_M, 12)].every(
      (edge) =>
        places.isOutdoors(edge) &&
        Math.abs(places.surfaceAt(edge) - places.surfaceAt(middle)) < STEEPEST * distance(edge, middle),
    );
  if (at && !holdsTents(site)) {
    const room = suggestion(site, holdsTents, SUGGESTED_WITHIN_M);
    wish.refuse(`The tents need dry, level, unbuilt ground for ${TENTS_M} m all round.${room}`, 'at');
  }
  if (at) places.vet(wish, site, guides[0], CLEAR_M);
  pitchCamp(plan, {
    ...site,
    heading: facing === undefined ? bestView(ground, site, []).heading : radians(facing),
  });
  raisePillars(plan);
  forgetOverland(plan);
}
