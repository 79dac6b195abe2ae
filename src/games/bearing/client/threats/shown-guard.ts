import { Color } from 'three';
import { clamp, distance, smoothstep, wrapAngle } from '../../../../kit/sim/exact-math.ts';
import { metresBetween } from '../../../../stage/effects/painter.ts';
import type { Effect, Point } from '../../../../stage/effects/particle.ts';
import { clearLine } from '../../../../world/ground/sight.ts';
import type { GuardMode, SeenGuard } from '../../rules/threats/state.ts';
import { foreseen, foreseenCatch } from './foresight.ts';
import { drawHead, drawRays, type Head } from './guard-head.ts';
import { HeatLens } from './heat-lens.ts';
import { Legs } from './legs.ts';
import { easePoint, easing, type Moment, type Theatre } from './moment.ts';
import { INK, newPoint, setPoint, TINTS } from './sketch.ts';
import { Tether } from './tether.ts';

const MOODS: Record<GuardMode, Color> = {
  wander: new Color('#5b2bff'),
  search: new Color('#ffa21f'),
  chase: TINTS.guard,
};
/** Each of its looks fades out between two distances. Flashes fade in as the legs' share of the picture dwindles. */
const NEAR_M = [18, 34];
const FLASHES_M = [45, 90];
/** Legs are put away beyond this, where finding them footholds would shape fine ground for nothing. */
const LEGS_M = [130, 155];
const DUST_WITHIN_M = 40;
/** No walk covers this in a frame. */
const LEAP_M = 15;
const TETHER_OUT_M = 1.3;
/** Its size in a door or window. */
const SQUEEZED = 0.78;
const LOOK_EVERY_SECONDS = 0.2;

/** The Guard in the landscape. */
export class ShownGuard {
  readonly head: Head = { ...newPoint(), heading: 0, pitch: 0, size: 0, track: 0, catch: 0, stare: 0 };
  readonly lens = new HeatLens();
  readonly legs: Legs;
  readonly tether = new Tether();
  /** As it was told of at the moment shown. */
  state: SeenGuard | undefined;
  private readonly target = newPoint();
  readonly body = newPoint();
  private readonly velocity = newPoint();
  private readonly tint = MOODS.wander.clone();
  private aura: Effect | undefined;
  private lamp: Effect | undefined;
  /** From 0 while something solid hides it from the eye, to 1. */
  private plainness = 0.5;
  private isPlain = false;
  private lookAgainIn = 0;
  private awayM = Infinity;
  private hasLegs = false;
  private gatheredAt = -1;
  private isGathering = false;
  private strodeM = 0.5;

  constructor(private readonly theatre: Theatre) {
    this.legs = new Legs(theatre.field.solids, (foot) => this.takeHold(foot));
  }

  update(moment: Moment): void {
    const { head, body, target } = this;
    const before = this.state;
    const state = (this.state = this.theatre.playback.guard(target));
    if (!state) return before && this.vanish();
    const gathered = this.gather(state);
    if (!before || (this.isGathering && gathered === 0) || distance(body, target) > LEAP_M)
      this.appear(state);
    this.isGathering = gathered > 0;
    this.move(state, moment);
    this.look(state, moment);
    const size = state.opening?.depth ? SQUEEZED : 1 - 0.75 * gathered ** 2;
    head.size += easing(7, moment.seconds) * (size - head.size);
    this.draw(state, moment, gathered);
  }

  private appear({ heading }: SeenGuard): void {
    const { head, body, target, tint } = this;
    const { effects, engine } = this.theatre;
    if (this.aura) effects.spawn('warp', { ...body }, { tint });
    else this.tether.hangFrom(target);
    easePoint(body, target, 1);
    setPoint(this.velocity, 0, 0, 0);
    effects.spawn('warp', { ...body }, { tint });
    engine.play(this.aura ? 'warp-lands' : 'guard-arrives', { at: head });
    easePoint(Object.assign(head, { heading, size: 0 }), target, 1);
    this.aura ??= effects.spawn('guard', body, { tint });
    this.lamp ??= effects.spawn('guard-lamp', head, { tint });
    this.hasLegs = false;
  }

  private vanish(): void {
    this.theatre.effects.spawn('warp', { ...this.body }, { tint: this.tint });
    this.aura!.isStopped = this.lamp!.isStopped = true;
    this.aura = this.lamp = undefined;
    this.isGathering = this.lens.object.visible = false;
    this.head.track = this.head.catch = this.head.stare = 0;
  }

  /** How far it is through gathering itself for a warp, which shows at both ends. */
  private gather({ warp }: SeenGuard): number {
    const { playback, effects, engine, sketch } = this.theatre;
    if (!warp || playback.clock >= warp.landsAt) return 0;
    const share = clamp((playback.clock - warp.startedAt) / (warp.landsAt - warp.startedAt), 0.01, 1);
    if (this.gatheredAt !== warp.startedAt) {
      this.gatheredAt = warp.startedAt;
      for (const at of [warp.from, warp.to]) {
        effects.spawn('warp-gathers', at, { tint: this.tint });
        engine.play('warp-gathers', { at });
      }
    }
    // A line is let down from the sky to where it will land.
    const { x, y, z } = warp.to;
    const low = sketch.point(x, y, z + 60 * (1 - smoothstep(0, 0.5, share)));
    const high = sketch.point(x, y, z + 70);
    sketch.strokes.ink('veil', INK, 0.7).line(low, high, 0.2 + 0.4 * share, 0.7, 0);
    sketch.strokes.ink('beam', this.tint, 1).line(low, high, 0.05 + 0.15 * share, 0.3, 0);
    sketch.strokes.ink('glow', this.tint, 1).dot(low, 0.4 + 1.2 * share);
    return share;
  }

  private move({ opening }: SeenGuard, { seconds, eye }: Moment): void {
    const { head, body, target, velocity } = this;
    const { x, y } = body;
    easePoint(body, target, easing(14, seconds));
    if (seconds > 0) {
      const now = this.theatre.sketch.point((body.x - x) / seconds, (body.y - y) / seconds, 0);
      easePoint(velocity, now, easing(10, seconds));
    }
    // It goes in heaves, as its legs haul it.
    this.strodeM += Math.hypot(body.x - x, body.y - y);
    const speed = Math.hypot(velocity.x, velocity.y);
    const vigour = opening?.depth ? 0 : Math.min(1, speed / 3);
    const heave = (0.2 * vigour * Math.sin(2.2 * this.strodeM)) / (speed + 0.01);
    const bobM = 0.1 * vigour * Math.cos(2.2 * this.strodeM);
    setPoint(head, body.x + heave * velocity.x, body.y + heave * velocity.y, body.z + bobM);
    this.awayM = metresBetween(head, eye);
    if (this.awayM < LEGS_M[1] && !this.hasLegs) this.legs.unfold(body);
    this.hasLegs = this.awayM < LEGS_M[1];
    if (this.hasLegs) this.legs.update(seconds, body, velocity, opening);
  }

  /** It looks at the player if it sees them, and otherwise peers from side to side. Meters are never shown late. */
  private look(state: SeenGuard, moment: Moment): void {
    const { seconds, clockSeconds, eye, live } = moment;
    const { head } = this;
    const tuning = this.theatre.field.tuning.threats.guard;
    const latest = live?.guard ?? state;
    const ease = easing(8, seconds);
    const isWatching = latest.visibility > 0;
    const sweep = state.mode === 'chase' ? 0 : state.action === 'follow-path' ? 0.35 : 0.55;
    const glance = sweep * clamp(1.6 * Math.sin(1.3 * clockSeconds), -1, 1);
    const heading = isWatching ? Math.atan2(eye.x - head.x, eye.y - head.y) : state.heading + glance;
    head.heading += ease * wrapAngle(heading - head.heading);
    head.pitch += ease * ((isWatching ? Math.atan2(eye.z - head.z, distance(eye, head)) : -0.2) - head.pitch);
    head.track += ease * (foreseen(moment, latest.track, tuning.track.gain * latest.visibility) - head.track);
    head.catch += ease * (foreseenCatch(moment, tuning, latest) - head.catch);
    head.stare += ease * (Math.sqrt(latest.visibility) - head.stare);
    this.tint.lerp(MOODS[latest.mode], ease);
  }

  private draw(
    { opening }: SeenGuard,
    { seconds, clockSeconds: time, eye, isCalm }: Moment,
    gathered: number,
  ): void {
    const { head, tint, awayM, tether } = this;
    const { sketch } = this.theatre;
    const near = smoothstep(NEAR_M[1], NEAR_M[0], awayM);
    const foot = sketch.point(head.x, head.y, head.z + 0.3);
    if (opening) {
      const [east, north] = [Math.sin(opening.outward), Math.cos(opening.outward)];
      const outM = (head.x - opening.x) * east + (head.y - opening.y) * north;
      const shortM = smoothstep(4, 2, distance(head, opening)) * Math.max(0, TETHER_OUT_M - outM);
      setPoint(foot, foot.x + shortM * east, foot.y + shortM * north, foot.z);
    }
    tether.update(seconds, time, foot);
    tether.draw(sketch, head, tint, time, awayM);
    sketch.shards.lit(tint, 0.3);
    sketch.strokes.ink('glow', tint, 0.9);
    const reach = smoothstep(LEGS_M[1], LEGS_M[0], awayM) * (1 - smoothstep(0.15, 0.9, gathered));
    if (this.hasLegs && reach > 0) this.legs.draw(sketch, head, reach, Math.max(1, awayM / 20));
    drawHead(sketch, head, tint, time);
    drawRays(sketch, head, tint, time, eye);
    // Close by, the lens fills the picture, and must be gentler.
    const strength = (0.25 + 0.75 * smoothstep(2, 8, awayM)) * (1 + gathered);
    const bending = near && near * strength * this.plainnessFrom(eye, seconds);
    this.lens.show(head, 2.3 + gathered, bending, isCalm ? 0 : time);
    const { parameters } = this.aura!;
    parameters.near = near;
    parameters.far = smoothstep(FLASHES_M[0], FLASHES_M[1], awayM);
    parameters.flashSize = awayM / 80;
  }

  private plainnessFrom(eye: Point, seconds: number): number {
    if ((this.lookAgainIn -= seconds) < 0) {
      const { x, y, z } = this.body;
      this.lookAgainIn = LOOK_EVERY_SECONDS;
      this.isPlain = clearLine(this.theatre.field.solids, [eye.x, eye.y, eye.z], [x, y, z]);
    }
    return (this.plainness += easing(8, seconds) * (Number(this.isPlain) - this.plainness));
  }

  private takeHold({ x, y, z }: Point): void {
    if (this.awayM > DUST_WITHIN_M) return;
    const at = { x, y, z };
    this.theatre.effects.spawn('claw', at);
    this.theatre.engine.play('claw', { at });
  }
}
