import { clamp, distance, smoothstep, TAU } from '../../../../kit/sim/exact-math.ts';
import { Random } from '../../../../kit/sim/random.ts';
import { metresBetween } from '../../../../stage/effects/painter.ts';
import type { Point } from '../../../../stage/effects/particle.ts';
import type { Solids } from '../../../../world/ground/solids.ts';
import type { SeenGuard } from '../../rules/threats/state.ts';
import { findFoothold, findFrameHold } from './footholds.ts';
import { easePoint } from './moment.ts';
import { newPoint, setPoint, type Sketch } from './sketch.ts';

const LEGS = 8;
/** A leg reaches for where the body will be, and lets go once the body is this far from there. */
const STRIDE_M = 1.5;
/** Past this it lets go even while its neighbours are in the air. */
const STRAINED_M = 2.9;
const FIDGET_SECONDS = 0.9;
const FRAME_WITHIN_M = 3;
const UP = { x: 0, y: 0, z: 1 };

type Grip = 'land' | Parameters<typeof findFrameHold>[4];

class Leg {
  readonly foot = newPoint();
  /** The way that its knee points. */
  readonly bend = { ...UP };
  readonly hold = newPoint();
  readonly holdBend = { ...UP };
  readonly lastHold = newPoint();
  readonly heldFor = newPoint();
  grip: Grip = 'land';
  /** From 0, as it lets go, to 1 once it holds. */
  swing = 1;
}

/** A Guard's legs. Each foot stays exactly where it took hold until it steps again. */
export class Legs {
  readonly all = Array.from({ length: LEGS }, () => new Leg());
  private readonly random = new Random(0, 'legs');
  private readonly soon = newPoint();
  private stillSeconds = 0.5;

  constructor(
    private readonly solids: Solids,
    private readonly onHold: (foot: Point) => void,
  ) {}

  /** They shoot out from the body, as when it has just appeared. */
  unfold(body: Point): void {
    easePoint(this.soon, body, 1);
    this.all.forEach((leg, i) => {
      easePoint(leg.foot, body, 1);
      this.step(leg, i, body, 'land');
    });
  }

  update(seconds: number, body: Point, velocity: Point, opening: SeenGuard['opening']): void {
    const { all, soon, random } = this;
    const speed = Math.hypot(velocity.x, velocity.y);
    const swingSeconds = clamp(1.05 / (speed + 0.01), 0.09, 0.3);
    const leadSeconds = swingSeconds + (0.85 * STRIDE_M) / Math.max(speed, 2);
    setPoint(soon, body.x + leadSeconds * velocity.x, body.y + leadSeconds * velocity.y, body.z);
    this.stillSeconds = speed < 0.3 ? this.stillSeconds + seconds : 0;
    const fidgeter = this.stillSeconds > FIDGET_SECONDS ? random.below(LEGS) : -1;
    if (fidgeter >= 0) this.stillSeconds = random.between(0, FIDGET_SECONDS / 2);
    const frame = opening && distance(body, opening) < FRAME_WITHIN_M ? opening : undefined;
    for (let i = 0; i < LEGS; i++) {
      const leg = all[i];
      if (leg.swing < 1) {
        this.swing(leg, seconds / swingSeconds);
        continue;
      }
      const grip = gripFor(i, frame);
      const offM = grip === 'land' ? metresBetween(body, leg.heldFor) : 0;
      const isDue = grip !== leg.grip || offM > STRIDE_M || i === fidgeter;
      const hasSupport = all[(i + 1) % LEGS].swing === 1 && all[(i + LEGS - 1) % LEGS].swing === 1;
      if ((isDue && hasSupport) || offM > STRAINED_M) this.step(leg, i, body, grip, frame);
    }
  }

  /** `reach` is the share of their length that is out. */
  draw(sketch: Sketch, body: Point, reach: number, girth: number): void {
    for (const { foot: held, bend } of this.all) {
      const foot = sketch.between(body, held, reach);
      const spanM = metresBetween(body, foot);
      const lengthM = Math.max(1.04 * spanM, Math.min(6, reach + 1.35 * spanM));
      const archM = Math.sqrt(lengthM * lengthM - spanM * spanM) / 2;
      const knee = sketch.between(body, foot, 0.42);
      const ankle = sketch.between(body, foot, 0.88);
      setPoint(knee, knee.x + archM * bend.x, knee.y + archM * bend.y, knee.z + archM * bend.z);
      const lowM = 0.55 * archM;
      setPoint(ankle, ankle.x + lowM * bend.x, ankle.y + lowM * bend.y, ankle.z + lowM * bend.z);
      // Each bone runs on past its joints, as a shard has no thickness at its ends.
      sketch.shards.add(sketch.between(knee, body, -0.14), sketch.between(knee, body, 1.1), 0.085 * girth);
      sketch.shards.add(sketch.between(knee, ankle, -0.14), sketch.between(knee, ankle, 1.2), 0.075 * girth);
      sketch.shards.add(sketch.between(ankle, foot, -0.14), sketch.between(ankle, foot, 1.05), 0.05 * girth);
      sketch.strokes.dot(knee, 0.11);
    }
  }

  private step(leg: Leg, index: number, body: Point, grip: Grip, frame?: SeenGuard['opening']): void {
    const { random } = this;
    easePoint(leg.lastHold, leg.foot, 1);
    easePoint(leg.heldFor, this.soon, 1);
    leg.grip = grip;
    leg.swing = 0;
    if (grip !== 'land') return findFrameHold(leg.hold, leg.holdBend, frame!, index >> 1, grip);
    const bearing = (TAU * (index + random.between(-0.3, 0.3))) / LEGS;
    findFoothold(leg.hold, this.solids, body, this.soon, bearing, random.between(-1.4, 1.6));
    easePoint(leg.holdBend, UP, 1);
  }

  private swing(leg: Leg, share: number): void {
    const { foot, bend } = leg;
    leg.swing = Math.min(1, leg.swing + share);
    easePoint(bend, leg.holdBend, leg.swing);
    easePoint(foot, leg.lastHold, 1);
    easePoint(foot, leg.hold, smoothstep(0, 1, leg.swing));
    const liftM =
      4 * leg.swing * (1 - leg.swing) * Math.min(0.9, 0.2 + 0.25 * metresBetween(leg.lastHold, leg.hold));
    setPoint(foot, foot.x + liftM * bend.x, foot.y + liftM * bend.y, foot.z + liftM * bend.z);
    if (leg.swing === 1) this.onHold(foot);
  }
}

/** Half of the legs grab the frame, and reach in after the body. The others then brace against the wall outside. */
function gripFor(index: number, frame: SeenGuard['opening']): Grip {
  if (!frame) return 'land';
  if (index % 2 === 0) return frame.depth > 0.7 ? 'inside' : 'edge';
  return frame.depth > 0.1 ? 'outside' : 'land';
}
