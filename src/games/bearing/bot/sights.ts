import { distance } from '../../../kit/sim/exact-math.ts';
import type { Structure } from '../../../world/format/features.ts';
import { boxAround } from '../../../world/format/plane.ts';
import { aimedStructure } from '../../../world/ground/sight.ts';
import type { Field, Player } from '../rules/player.ts';
import { eyeOf, type Gaze } from '../rules/reach.ts';
import { whyNotSurvey } from '../rules/survey.ts';
import { gazeAt } from './way-finding.ts';

const LOOK_WITHIN_M = 700;
const AIM_TOLERANCE = 0.03;
/** No hand aims exactly, so an aim must hold when it is off by this many radians. */
const TREMORS = [0, -0.004, 0.004];

/** The most striking structure that the next mark could use, and a way to look that picks it out. */
export function bestSight(field: Field, player: Player): { structure: Structure; gaze: Gaze } | undefined {
  const { walker } = player;
  const size = (it: Structure) => it.height / Math.max(120, distance(it, walker));
  const structures = field.solids.ground
    .structuresIn(boxAround(walker.x, walker.y, LOOK_WITHIN_M))
    .filter((it) => distance(it, walker) > 30)
    .sort((a, b) => size(b) - size(a));
  const reach = { rangeM: field.tuning.survey.rangeM, toleranceRadians: AIM_TOLERANCE };
  for (const structure of structures) {
    if (whyNotSurvey(field, player, structure)) continue;
    for (const [x, y, z] of field.solids.silhouetteOf(structure).marks.points) {
      const gaze = gazeAt(walker, { x, y, z });
      const holds = TREMORS.every((across) =>
        TREMORS.every(
          (up) =>
            aimedStructure(field.solids, eyeOf(walker), gaze.heading + across, gaze.pitch + up, reach)?.id ===
            structure.id,
        ),
      );
      if (holds) return { structure, gaze };
    }
  }
  return undefined;
}
