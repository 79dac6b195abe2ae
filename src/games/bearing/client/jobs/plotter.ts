import { distance } from '../../../../kit/sim/exact-math.ts';
import { SAME_STAND_M, type PlotOutcome } from '../../rules/jobs/finder.ts';
import type { MapPoint } from '../../rules/survey.ts';
import type { Activity, Usable } from '../activity.ts';
import type { Game } from '../game.ts';
import type { Instruments } from './instruments.ts';
import { letterOf } from './labels.ts';

/** The server's bearing may be a degree from the one last shown. */
const SPARE_DEGREES = 1;
const TONES = { fixed: 'good', 'one-line': 'plain' } as const;

/** Takes the direction finder's bearings, and asks the player where each was taken. */
export class Plotter {
  private stood: MapPoint | undefined;

  constructor(
    private readonly game: Game,
    private readonly instruments: Instruments,
  ) {}

  /** Whatever another activity has in reach comes first. */
  usable(asker: Activity): Usable | undefined {
    const { session, say, activities } = this.game;
    const { walker, progress } = session.player;
    const beam = session.field.tuning.jobs.finder.beamDegrees - SPARE_DEGREES;
    const onBeam = this.instruments.peaks.peek().filter(({ off }) => Math.abs(off) < beam);
    const stand =
      this.stood && distance(this.stood, walker) <= SAME_STAND_M
        ? progress.attempt?.stands.at(-1)
        : undefined;
    const peak = onBeam.find(({ signal }) => !stand?.at || stand.bearings[signal] === null);
    if (!peak || activities.some((activity) => activity !== asker && activity.usable?.())) return undefined;
    return {
      prompt: say('bearing.finder.take', { letter: letterOf(peak.signal) }),
      use: () => void this.takeBearing(peak.signal),
    };
  }

  async markStand(at: MapPoint): Promise<void> {
    const { session, hands, sounds } = this.game;
    sounds.play('mark');
    const outcome = await session.act('markStand', at);
    if (!outcome || !hands.isOn('plotting')) return this.tell(outcome);
    hands.show({ name: 'plotting', outcome });
    sounds.play(outcome === 'fixed' ? 'good' : outcome === 'one-line' ? 'pencil' : 'refusal');
  }

  private async takeBearing(signal: number): Promise<void> {
    const { session, hands, sounds, gaze } = this.game;
    const screen = hands.screen.peek();
    const { x, y } = session.player.walker;
    sounds.play('latch');
    const outcome = await session.act('takeBearing', { signal, gaze });
    if (outcome !== 'unplaced') return this.tell(outcome);
    this.stood = { x, y };
    if (hands.screen.peek() === screen) hands.show({ name: 'plotting' });
  }

  private tell(outcome: PlotOutcome | undefined): void {
    const tone = outcome === 'fixed' || outcome === 'one-line' ? TONES[outcome] : 'bad';
    this.game.hands.notify(tone, outcome ? `finder.outcome.${outcome}` : 'no-answer');
  }
}
