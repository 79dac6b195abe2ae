import { atan2, distance } from '../../../../kit/sim/exact-math.ts';
import { pointBy } from '../../../../world/ground/structures/footprint.ts';
import { standingPlaceNear } from '../../../../world/ground/walk.ts';
import { canTouch, type Gaze } from '../reach.ts';
import type { Guide, SeenGuide } from './state.ts';
import type { Mechanic } from '../mechanic.ts';
import type { Play } from '../play.ts';

const KNOWN_WITHIN_M = 600;
const WAKE_BEFORE_GUIDE_M = 2.5;

export class Guides implements Mechanic {
  constructor(private readonly play: Play) {}

  nearby(): SeenGuide[] {
    return this.play.layer.guides
      .filter((guide) => distance(guide, this.play.player.walker) < KNOWN_WITHIN_M)
      .map(({ id, x, y, z, heading, character, look }) => ({ id, x, y, z, heading, character, look }));
  }

  inReach(id: number, gaze: Gaze): Guide | undefined {
    const { field, layer, player } = this.play;
    const guide = layer.guides.at(id);
    return guide && canTouch(field, player.walker, gaze, guide) ? guide : undefined;
  }

  /** The player has spoken to this Guide. */
  meet(guide: Guide): void {
    const { progress } = this.play.player;
    const isFirst = !progress.guidesMet.includes(guide.id);
    if (isFirst) progress.guidesMet.push(guide.id);
    const [x, y] = pointBy({ ...guide, angle: guide.heading }, 0, WAKE_BEFORE_GUIDE_M);
    const at = standingPlaceNear(this.play.field.solids, x, y) ?? guide;
    progress.wakeAt = { x: at.x, y: at.y, z: at.z, heading: atan2(guide.x - at.x, guide.y - at.y) };
    this.play.happen({ type: 'met-guide', guide: guide.id, isFirst });
  }
}
