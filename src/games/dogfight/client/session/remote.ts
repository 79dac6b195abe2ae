/** Something that the server flies. It is carried forward to the player's own time, so what is seen can be hit. */
import { blendRotations, turn } from '../../../../kit/net/body-state.ts';
import { RemoteBody, type ShownBody } from '../../../../kit/net/index.ts';
import { deriveAxes, Flight } from '../../rules/flight/flight.ts';
import { Vector } from '../../rules/flight/vector.ts';
import type { Motion } from '../../rules/motion.ts';

/** A wrong guess at the attitude is eased away over about this long. */
const EASE_MS = 90;
const axes = new Flight();

export class Remote {
  private readonly body = new RemoteBody({ jumpDistance: 150, mostExtrapolationMs: 2500 });
  private latest?: Motion;
  private shown?: ShownBody;
  private shownMs = 0;

  hear(atMs: number, motion: Motion): void {
    const [pitch, roll, yaw] = motion.rates;
    Object.assign(axes.attitude, motion.rotation);
    deriveAxes(axes);
    const spin = new Vector().add(axes.right, pitch).add(axes.forward, roll).add(axes.up, -yaw);
    this.body.add(atMs, { ...motion, spin });
    this.latest = motion;
  }

  pose(flight: Flight, atMs: number): void {
    const shown = (this.shown = this.body.at(atMs, this.shown));
    if (!shown) return;
    const passedMs = Math.max(0, atMs - this.shownMs);
    this.shownMs = atMs;
    turn(flight.attitude, shown.spin, passedMs / 1000, flight.attitude);
    blendRotations(
      flight.attitude,
      shown.rotation,
      shown.hasJumped ? 1 : 1 - Math.exp(-passedMs / EASE_MS),
      flight.attitude,
    );
    flight.position.copy(shown.position);
    flight.velocity.copy(shown.velocity);
    [flight.pitchRate, flight.rollRate, flight.yawRate] = this.latest!.rates;
    flight.vapour = this.latest!.vapour;
    deriveAxes(flight);
  }
}
