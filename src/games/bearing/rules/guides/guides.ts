import { atan2, distance } from '../../../../kit/sim/exact-math.ts';
import { pointBy } from '../../../../world/ground/structures/footprint.ts';
import { standingPlaceNear } from '../../../../world/ground/walk.ts';
import { forgetRemoved, withId } from '../ids.ts';
import type { Mechanic } from '../mechanic.ts';
import type { Play } from '../play.ts';
import { canTouch, type Gaze } from '../reach.ts';
import { Shortlist } from '../shortlist.ts';
import { seatTarget } from './chair.ts';
import type { Guide, Meeting, SeenGuide } from './state.ts';

const WAKE_BEFORE_GUIDE_M = 2.5;

export class Guides implements Mechanic {
  private readonly about: Shortlist<Guide>;

  constructor(private readonly play: Play) {
    this.about = new Shortlist(play.layer.guides, () => play.field.tuning.guides.existM);
  }

  /** An author may have moved Guides since the player's map was marked. */
  enter(): void {
    const { hints, guidePosts } = this.play.player.progress;
    for (const record of [hints, guidePosts]) forgetRemoved(record, this.play.layer.guides);
    for (const { id, x, y, z, character, hint } of this.play.layer.guides) {
      if (id in hints) hints[id] = hint;
      if (id in guidePosts) guidePosts[id] = { x, y, z, character };
    }
  }

  step(): void {
    const { field, layer, player } = this.play;
    if (player.progress.chairInHand === null) return;
    const owner = withId(layer.guides, player.progress.chairInHand);
    if (!owner || distance(owner, player.walker) > field.tuning.guides.chair.carryM) this.leaveChair();
  }

  nearby(): SeenGuide[] {
    const { field, player } = this.play;
    const { existM, chair: chairs } = field.tuning.guides;
    return this.about
      .around(player.walker)
      .filter((guide) => distance(guide, player.walker) < existM)
      .map(({ id, x, y, z, heading, character, look, setting, chair }) => {
        const seen = { id, x, y, z, heading, character, look, setting };
        return this.isChairHidden(id) && distance(chair, player.walker) < chairs.showM
          ? { ...seen, chair }
          : seen;
      });
  }

  inReach(id: number, gaze: Gaze): Guide | undefined {
    const { field, layer, player } = this.play;
    const guide = withId(layer.guides, id);
    return guide && canTouch(field, player.walker, gaze, guide) ? guide : undefined;
  }

  /** The player has spoken to this Guide, who takes their chair if it has been brought. */
  meet(guide: Guide): Meeting {
    const { progress } = this.play.player;
    const { id, x, y, z, character } = guide;
    const isFirst = !progress.guidesMet.includes(id);
    if (isFirst) progress.guidesMet.push(id);
    progress.guidePosts[id] = { x, y, z, character };
    delete progress.hints[id];
    const before = pointBy({ x, y, angle: guide.heading }, 0, WAKE_BEFORE_GUIDE_M);
    const at = standingPlaceNear(this.play.field.solids, ...before) ?? guide;
    progress.wakeAt = { x: at.x, y: at.y, z: at.z, heading: atan2(x - at.x, y - at.y) };
    this.play.happen({ type: 'met-guide', guide: id, isFirst });
    return { isFirst, hinted: this.hint(...guide.neighbours), chair: this.offerChair(id) };
  }

  /** Puts hints on the player's map. Answers which were new: there is none for a Guide who has been met. */
  hint(...ids: number[]): number[] {
    const { hints, guidesMet } = this.play.player.progress;
    const guides = ids.filter((id) => !(id in hints) && !guidesMet.includes(id));
    for (const id of guides) hints[id] = withId(this.play.layer.guides, id)!.hint;
    if (guides.length > 0) this.play.happen({ type: 'hinted', guides });
    return guides;
  }

  takeChair(id: number, gaze: Gaze): boolean {
    const { field, layer, player } = this.play;
    const chair = withId(layer.guides, id)?.chair;
    if (!chair || !this.isChairHidden(id) || !canTouch(field, player.walker, gaze, seatTarget(chair)))
      return false;
    this.leaveChair();
    player.progress.chairInHand = id;
    this.play.happen({ type: 'chair-found', guide: id });
    return true;
  }

  /** The chair in hand goes back to its hiding place, so that it can never be lost. */
  private leaveChair(): void {
    const { progress } = this.play.player;
    if (progress.chairInHand === null) return;
    this.play.happen({ type: 'chair-left', guide: progress.chairInHand });
    progress.chairInHand = null;
  }

  private offerChair(id: number): Meeting['chair'] {
    const { progress } = this.play.player;
    if (progress.guidesSeated.includes(id)) return 'seated';
    if (progress.chairInHand !== id) return progress.chairInHand === null ? 'missing' : 'wrong';
    progress.chairInHand = null;
    progress.guidesSeated.push(id);
    this.play.happen({ type: 'chair-returned', guide: id });
    return 'returned';
  }

  private isChairHidden(id: number): boolean {
    const { chairInHand, guidesSeated } = this.play.player.progress;
    return chairInHand !== id && !guidesSeated.includes(id);
  }
}
