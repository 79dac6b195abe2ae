import type { Guide } from '../guides/state.ts';
import type { Gaze } from '../reach.ts';
import {
  abandonJob,
  markerInReach,
  markersLeft,
  offerOf,
  punch,
  reportTo,
  startJob,
  type Offer,
  type PunchOutcome,
  type Report,
} from './attempt.ts';
import type { Job } from './layer.ts';
import type { Mechanic } from '../mechanic.ts';
import type { Play } from '../play.ts';

export class Jobs implements Mechanic {
  constructor(private readonly play: Play) {}

  offers(guide: Guide): Offer[] {
    return this.play.layer.jobs.filter((job) => job.guide === guide.id).map(offerOf);
  }

  take(job: Job): void {
    const { player, layer, random } = this.play;
    startJob(player, job, layer.guides[job.guide], random);
    this.play.happen({ type: 'job-started', job: job.id });
  }

  punch(gaze: Gaze, number: number): PunchOutcome {
    const { field, player } = this.play;
    const marker = markerInReach(field, player, gaze);
    const outcome = punch(field, player, gaze, number);
    const { attempt } = player.progress;
    if (outcome === 'cleared' && marker && attempt) {
      const { x, y, z } = marker;
      this.play.happen({ type: 'marker-cleared', job: attempt.job, x, y, z, left: markersLeft(attempt) });
    }
    return outcome;
  }

  /** Scores the attempt in hand, if it is this Guide's and is complete. */
  report(guide: Guide): Report | null {
    const report = reportTo(this.play.field, this.play.player, guide);
    if (report)
      this.play.happen({
        type: 'job-finished',
        job: report.attempt.job,
        points: report.points.total,
        isLate: false,
      });
    return report;
  }

  abandon(): void {
    const { attempt } = this.play.player.progress;
    if (!attempt) return;
    abandonJob(this.play.player);
    this.play.happen({ type: 'job-abandoned', job: attempt.job });
  }

  enter(): void {}
}
