import type { Happening } from '../../rules/happenings.ts';
import type { Hands } from '../hands.ts';
import type { Session } from '../session.ts';

const WARNING_SECONDS = 60;
/** News that can wait is told once the player has been walking, with nothing else to read, for this long. */
const QUIET_SECONDS = 2;

/** Tells the player what befalls their jobs without their asking. */
export class JobNews {
  private readonly withWork = new Set<number>();
  /** When the attempt was started whose score last came over the link. One scored as the link dropped does not. */
  private reported: number | undefined;
  private left: number | null = null;
  private quietSeconds = 0;

  constructor(
    private readonly session: Session,
    private readonly hands: Hands,
  ) {
    this.reported = session.player.progress.lastReport?.attempt.startedAt;
  }

  hear(happening: Happening): void {
    if (happening.type === 'new-work') for (const guide of happening.guides) this.withWork.add(guide);
    else if (happening.type === 'job-finished')
      this.reported = this.session.player.progress.lastReport?.attempt.startedAt;
    else if (happening.type === 'job-late') this.hands.notify('bad', 'job.late', {}, 'alarmClock');
  }

  /** `left` is how many seconds the attempt in hand has left. */
  update(seconds: number, left: number | null): void {
    const { hands, withWork } = this;
    const { lastReport, newWork } = this.session.player.progress;
    if (left !== null && left <= WARNING_SECONDS && (this.left ?? 0) > WARNING_SECONDS)
      hands.notify('plain', 'job.last-minute');
    this.left = left;
    this.quietSeconds = hands.isOn('walking') && !hands.notice.peek() ? this.quietSeconds + seconds : 0;
    if (this.quietSeconds < QUIET_SECONDS) return;
    if (lastReport && lastReport.attempt.startedAt !== this.reported) {
      this.reported = lastReport.attempt.startedAt;
      hands.notify('good', 'job.scored-unseen', { points: lastReport.points.total });
    } else if (withWork.size > 0) {
      const count = newWork.filter(({ guide }) => withWork.has(guide)).length;
      withWork.clear();
      if (count > 0) hands.notify('good', 'job.new-work', { count });
    }
  }
}
