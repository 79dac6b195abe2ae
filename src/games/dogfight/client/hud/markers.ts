import { clamp, smoothstep, TAU } from '../../../../kit/sim/exact-math.ts';
import { leadOffset } from '../../rules/flight/lead.ts';
import { Vector, type Point } from '../../rules/flight/vector.ts';
import type { Shown, ShownAircraft } from '../session/shown.ts';
import type { Sortie } from '../sortie.ts';
import { freshPen, inkPath, INKS, label, polygon, ring, sign, type Pen } from './glyphs.ts';

const SEEN_M = 6000;
const NAMED_M = 700;
/** The lead marker shows within the first, and grows within the second, where bullets do most good. */
const LEAD_M = 750;
const KILLING_M = 420;
const THREAT_M = 500;
const SIGHT_RADIUS = 17;
/** Arrows to what is out of sight stand on a ring of this share of the picture's height. */
const ARROW_RING = 0.3;
const HIT_SHOWN_S = 0.22;
const KILL_SHOWN_S = 0.7;
const STRUCK_SHOWN_S = 1;

/** Draws what is pinned to the picture: the sights, who is who, the target, and arrows to what is out of view. */
export class Markers {
  readonly canvas = Object.assign(document.createElement('canvas'), { className: 'markers' });
  isTargetInView = false;
  private pen!: Pen;
  private readonly seen = new Vector();
  private readonly place = new Vector();
  /** Where the last point that was looked at is, from the picture's middle. */
  private readonly spot = { x: 0, y: 0, perM: 0, turn: 0 };
  private halfWidth = 0;
  private halfHeight = 0;
  /** The sights are set for this range, which follows the target's, so that they are true in spite of the camera's offset. */
  private rangeM = 300;

  constructor(private readonly sortie: Sortie) {}

  draw(): void {
    const { canvas, sortie } = this;
    const { own, session, shell, targeting, hud } = sortie;
    const unit = (shell.settings.peek().textSize / 100) * clamp(canvas.clientHeight / 800, 0.85, 1.6);
    this.pen = freshPen(canvas, unit);
    this.halfWidth = canvas.clientWidth / 2 / unit;
    this.halfHeight = canvas.clientHeight / 2 / unit;
    for (const body of session.bodies.values())
      if (body.health > 0 && body !== sortie.viewpoint.followed && body !== targeting.target) this.mark(body);
    const board = session.board.peek()!;
    for (const { at, state } of board.objectives) if (at && state === 'open') this.beacon(at);
    if (!own) return;
    if (sortie.warning === 'area') this.beacon({ ...board.area, z: own.flight.position.z });
    if (targeting.target) this.frame(own, targeting.target);
    this.sights(own);
    const struck = 1 - (sortie.seconds - hud.struck.atS) / STRUCK_SHOWN_S;
    if (struck > 0 && hud.struck.from) this.blow(hud.struck.from, struck);
  }

  /** Sets `spot`, and returns whether it is in the picture. */
  private look(at: Point): boolean {
    const { camera } = this.sortie.viewpoint;
    const { x, y, z } = camera.see(at, this.seen);
    const perM = this.halfHeight / Math.tan((camera.eye.fovDegrees * Math.PI) / 360) / y;
    Object.assign(this.spot, { x: x * perM, y: -z * perM, perM, turn: Math.atan2(x, z) });
    return y > 0 && Math.abs(x * perM) < this.halfWidth && Math.abs(z * perM) < this.halfHeight;
  }

  private mark(body: Shown): void {
    const { pen, spot } = this;
    const { hud, own, viewpoint } = this.sortie;
    const { position, forward } = body.flight;
    const awayM = position.distanceTo(viewpoint.camera.position);
    const side = hud.sideOf(body);
    const isAloft = body.kind === 'aircraft';
    const isGoal = hud.marked.has(body.id) || hud.wards.has(body.id);
    if (awayM > SEEN_M && !isGoal) return;
    if (!this.look(position)) {
      const isOnTail =
        own &&
        isAloft &&
        side === 'foe' &&
        awayM < THREAT_M &&
        this.place.between(position, own.flight.position).dot(forward) > 0.9 * awayM;
      if (isOnTail) this.arrow(INKS.foe, 7, '!');
      return;
    }
    const [x, y] = [spot.x, spot.y - 13 - Math.min(60, (isAloft ? 3 : body.entry.radiusM / 2) * spot.perM)];
    pen.globalAlpha = (isAloft ? body.opacity : 1) * (1 - 0.35 * smoothstep(1500, 4000, awayM));
    pen.beginPath();
    sign(pen, side, isAloft, x, y, 5.5 - 1.5 * smoothstep(400, 2500, awayM));
    inkPath(pen, INKS[side], 1.8, side === 'foe');
    if (isGoal && (side !== 'foe' || !isAloft)) {
      pen.beginPath();
      polygon(pen, x, y, 11, 4);
      inkPath(pen, INKS.brass, 1.4);
    }
    if (isAloft && body.entry.seat !== undefined && side === 'friend' && awayM < NAMED_M)
      label(pen, hud.nameOf(body.entry), x, y - 12, INKS.friend);
    pen.globalAlpha = 1;
  }

  private beacon(at: Point): void {
    const { pen, spot } = this;
    const far = this.distance(this.sortie.viewpoint.camera.position.distanceTo(at));
    if (!this.look(at)) return this.arrow(INKS.brass, 10, far, false);
    pen.beginPath();
    polygon(pen, spot.x, spot.y, 13, 4);
    ring(pen, spot.x, spot.y, 1.5);
    inkPath(pen, INKS.brass, 2);
    label(pen, far, spot.x, spot.y + 30, INKS.brass);
  }

  private frame(own: ShownAircraft, target: Shown): void {
    const { pen, spot, place } = this;
    const awayM = own.flight.position.distanceTo(target.flight.position);
    this.rangeM += 0.1 * (clamp(awayM, 60, LEAD_M) - this.rangeM);
    this.isTargetInView = this.look(target.flight.position);
    if (!this.isTargetInView) return this.arrow(INKS.foe, 13, this.distance(awayM));
    const { x, y } = spot;
    const half = clamp(
      (target.kind === 'aircraft' ? 0.6 * target.airframe.type.spanM : target.entry.radiusM) * spot.perM,
      15,
      110,
    );
    pen.beginPath();
    for (const [across, down] of [
      [-1, -1],
      [1, -1],
      [1, 1],
      [-1, 1],
    ]) {
      pen.moveTo(x + across * (half - 7), y + down * half);
      pen.lineTo(x + across * half, y + down * half);
      pen.lineTo(x + across * half, y + down * (half - 7));
    }
    inkPath(pen, INKS.foe, 2);
    pen.fillStyle = INKS.shade;
    pen.fillRect(x - 17, y - half - 10, 34, 5);
    pen.fillStyle = INKS.paper;
    pen.fillRect(x - 16, y - half - 9, 32 * target.health, 3);
    label(pen, this.sortie.hud.nameOf(target.entry), x, y - half - 15, INKS.paper);
    label(pen, this.distance(awayM), x, y + half + 16, INKS.paper);

    leadOffset(own.flight, target.flight, place);
    if (awayM > LEAD_M || !this.look(place.normalise().scale(this.rangeM).add(own.flight.position, 1)))
      return;
    pen.globalAlpha = 0.55;
    pen.beginPath();
    pen.moveTo(x + 0.3 * (spot.x - x), y + 0.3 * (spot.y - y));
    pen.lineTo(x + 0.85 * (spot.x - x), y + 0.85 * (spot.y - y));
    inkPath(pen, INKS.paper, 0.8);
    pen.globalAlpha = 1;
    pen.beginPath();
    polygon(pen, spot.x, spot.y, awayM < KILLING_M ? 9 : 5, 4);
    inkPath(pen, INKS.brass, awayM < KILLING_M ? 2.4 : 1.4);
  }

  /** A ring sight where the guns point, with their heat round it, and a small ring where the player points. */
  private sights({ flight }: ShownAircraft): void {
    const { pen, spot, place, sortie } = this;
    if (
      sortie.hands.isPointing &&
      this.look(sortie.hands.aim.direction(place).scale(this.rangeM).add(flight.position, 1))
    ) {
      pen.beginPath();
      ring(pen, spot.x, spot.y, 9);
      inkPath(pen, INKS.paper, 1.2);
    }
    if (!this.look(place.copy(flight.position).add(flight.forward, this.rangeM))) return;
    const { x, y } = spot;
    const spokes = (from: number, to: number, turn: number) => {
      for (let angle = turn; angle < TAU; angle += TAU / 4) {
        pen.moveTo(x + from * Math.sin(angle), y + from * Math.cos(angle));
        pen.lineTo(x + to * Math.sin(angle), y + to * Math.cos(angle));
      }
    };
    pen.beginPath();
    ring(pen, x, y, 0.6);
    spokes(SIGHT_RADIUS - 4, SIGHT_RADIUS + 5, 0);
    inkPath(pen, INKS.paper, 1.8);
    if (flight.heat > 0.05) {
      pen.beginPath();
      ring(pen, x, y, SIGHT_RADIUS + 12, 0.9 - 1.8 * flight.heat, 0.9);
      ring(pen, x, y, SIGHT_RADIUS + 12, -0.92, -0.9);
      inkPath(pen, flight.isOverheated || flight.heat > 0.75 ? INKS.foe : INKS.brass, 2.5);
    }
    const isKill = sortie.seconds - sortie.hud.killedAtS < KILL_SHOWN_S;
    if (!isKill && sortie.seconds - sortie.hud.scoredAtS > HIT_SHOWN_S) return;
    pen.beginPath();
    spokes(11, isKill ? 32 : 21, TAU / 8);
    inkPath(pen, isKill ? INKS.foe : INKS.paper, isKill ? 4 : 2.6);
  }

  /** An arc on the side that the shots came from. */
  private blow(from: Point, strength: number): void {
    const { pen, spot } = this;
    this.look(from);
    pen.globalAlpha = strength;
    pen.beginPath();
    ring(
      pen,
      0,
      0,
      2 * ARROW_RING * this.halfHeight - 26,
      spot.turn - TAU / 4 - 0.3,
      spot.turn - TAU / 4 + 0.3,
    );
    inkPath(pen, INKS.foe, 6);
    pen.globalAlpha = 1;
  }

  /** Points the way to `spot`. */
  private arrow(colour: string, size: number, text: string, isFilled = true): void {
    const { pen } = this;
    const reach = 2 * ARROW_RING * this.halfHeight;
    const [across, up] = [Math.sin(this.spot.turn), Math.cos(this.spot.turn)];
    pen.beginPath();
    for (const [out, aside] of [
      [1.2, 0],
      [-0.7, 0.8],
      [-0.25, 0],
      [-0.7, -0.8],
    ])
      pen.lineTo(
        across * (reach + size * out) + up * size * aside,
        -up * (reach + size * out) + across * size * aside,
      );
    pen.closePath();
    inkPath(pen, colour, 2, isFilled);
    label(pen, text, across * (reach - size - 4 * text.length - 6), 5 - up * (reach - size - 10), INKS.paper);
  }

  private distance(metres: number): string {
    const { say } = this.sortie;
    return metres < 995
      ? say('dogfight.hud.metres', { m: 10 * Math.round(metres / 10) })
      : say('dogfight.hud.kilometres', { km: Math.round(metres / 100) / 10 });
  }
}
