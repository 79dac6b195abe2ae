/** Something that the server flies. It is carried forward to the player's own time, so what is seen can be hit. */
import { blendRotations, turn } from '../../../../kit/net/body-state.ts';
import { RemoteBody, type ShownBody } from '../../../../kit/net/index.ts';
import { clamp } from '../../../../kit/sim/exact-math.ts';
import { deriveAxes, Flight } from '../../rules/flight/flight.ts';
import { Vector } from '../../rules/flight/vector.ts';
import type { Motion } from '../../rules/motion.ts';

/** A wrong guess at the attitude is eased away over about this long. */
const EASE_MS = 90;
const MOST_CURVED_MS = 500;
const axes = new Flight();

export class Remote {
  private readonly body = new RemoteBody({ jumpDistance: 150, mostExtrapolationMs: 2500 });
  private latest?: Motion & { atMs: number };
  private addedMs = -Infinity;
  private shown?: ShownBody;
  private shownMs = 0;

  hear(atMs: number, motion: Motion): void {
    const [pitch, roll, yaw] = motion.rates;
    Object.assign(axes.attitude, motion.rotation);
    deriveAxes(axes);
    const spin = new Vector().add(axes.right, pitch).add(axes.forward, roll).add(axes.up, -yaw);
    const { latest } = this;
    const pull = new Vector();
    if (latest && atMs > latest.atMs)
      pull.between(latest.velocity, motion.velocity).scale(1000 / (atMs - latest.atMs));
    this.latest = { ...motion, atMs };

    // A remote body coasts straight on, so the long way from then to now is taken round the turn here.
    const aheadMs = clamp(this.shownMs - atMs, 0, MOST_CURVED_MS);
    const seconds = aheadMs / 1000;
    const velocity = new Vector().copy(motion.velocity).add(pull, seconds);
    const position = new Vector()
      .copy(motion.position)
      .add(motion.velocity, seconds / 2)
      .add(velocity, seconds / 2);
    const rotation = { ...motion.rotation };
    turn(rotation, spin, seconds, rotation);
    this.body.add((this.addedMs = Math.max(atMs + aheadMs, this.addedMs + 0.001)), {
      position,
      velocity,
      rotation,
      spin,
    });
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
