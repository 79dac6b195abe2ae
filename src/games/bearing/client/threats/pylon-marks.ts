/** What each kind of pylon draws on the land, which is its rule. */
import { clamp, smoothstep, TAU } from '../../../../kit/sim/exact-math.ts';
import { metresBetween } from '../../../../stage/effects/painter.ts';
import type { Point } from '../../../../stage/effects/particle.ts';
import { surfaceAt } from '../../rules/threats/motion.ts';
import type { Pylon } from '../../rules/threats/state.ts';
import type { Theatre } from './moment.ts';
import { PULSE_SECONDS } from './pulse.ts';
import { CROWN, type PylonLook } from './pylon-bodies.ts';
import { INK, newPoint, setPoint, TINTS } from './sketch.ts';

/** Marks fade out between these distances from the edge of a pylon's range. */
const SHOWN_M = [70, 120];
/** Sight marks lie on the rough terrain, so they keep above its fine bumps and the grass. */
const LIFT_M = 0.6;
const RIPPLES = 2;
/** Within this, a Maypole's line follows the fine ground, metre by metre. */
const EXACT_WITHIN_M = 60;
const WAKE = { lines: 3, radians: 0.022 };
const DEGREES = Math.PI / 180;

export class PylonMarks {
  /** The point of a Maypole's line that is nearest the eye, if `lineM` is finite. */
  readonly nearestLine = newPoint();
  lineM = Infinity;
  private look!: PylonLook;
  private strength = 0.5;

  constructor(private readonly theatre: Theatre) {}

  draw(pylon: Pylon, look: PylonLook, eye: Point): void {
    const tuning = this.theatre.field.tuning.threats.pylons;
    const { kind } = look;
    const { rangeM } = tuning[kind];
    const awayM = metresBetween(look, eye);
    this.strength = smoothstep(SHOWN_M[1], SHOWN_M[0], awayM - rangeM);
    if (this.strength === 0) return;
    this.look = look;
    if (kind === 'maypole') return this.drawLines(eye, awayM < rangeM + EXACT_WITHIN_M);
    this.drawSight(rangeM, tuning[kind].arcDegrees * DEGREES);
    if (pylon.beat) this.drawBeat(pylon.beat);
  }

  private ground(turn: number, outM: number, upM = LIFT_M, isExact = false): Point {
    const { ground } = this.theatre.field.solids;
    const point = this.theatre.sketch.around(turn, outM, 0);
    const { x, y } = point;
    const sea = ground.header.seaLevel ?? -Infinity;
    point.z = upM + (isExact ? surfaceAt(ground, x, y) : Math.max(sea, ground.roughHeightAt(x, y)));
    return point;
  }

  /** Ripples run out over all that it can see, as far as a ring of dashes. An arc has beams for its edges. */
  private drawSight(rangeM: number, arc: number): void {
    const { look, strength } = this;
    const { sketch } = this.theatre;
    const { strokes } = sketch;
    const tint = TINTS[look.kind];
    const dashes = Math.round((arc * rangeM) / 7);
    // Only what catches at a touch has a white core.
    for (let i = 0; i < dashes; i++) {
      const turn = arc * ((i + 0.2) / dashes - 0.5);
      const from = this.ground(turn, rangeM);
      const to = this.ground(turn + (0.6 * arc) / dashes, rangeM);
      strokes.ink('thread', INK, 0.7 * strength).line(from, to, 0.13);
      strokes.ink('thread', tint, strength).line(from, to, 0.07);
    }
    for (let ripple = 0; ripple < RIPPLES; ripple++) {
      const share = ((look.seconds / PULSE_SECONDS + ripple) / RIPPLES) % 1;
      const pieces = Math.ceil(arc * (4 + 3 * share));
      strokes.ink('veil', tint, strength * smoothstep(0, 0.06, share) * (0.75 - 0.4 * share));
      let from = this.ground(-arc / 2, share * rangeM);
      for (let i = 1; i <= pieces; i++)
        strokes.line(
          from,
          (from = this.ground(arc * (i / pieces - 0.5), share * rangeM)),
          0.14 + 0.35 * share,
        );
    }
    if (arc >= TAU) return;
    const rays = look.kind === 'thorn' ? 8 : 1;
    for (let i = 0; i <= rays; i++) {
      const turn = arc * (i / rays - 0.5);
      const isEdge = i === 0 || i === rays;
      const end = this.ground(turn, rangeM);
      if (rays > 1) strokes.ink('veil', tint, 0.2 * strength).line(look, end, 0.3, isEdge ? 1.5 : 3.5, 0.15);
      if (!isEdge) continue;
      strokes.ink('thread', tint, 0.8 * strength);
      if (rays > 1) strokes.line(look, end, 0.06, 0.1, 0.5);
      let from = this.ground(0, 0);
      for (let outM = 5; outM <= rangeM; outM += 5)
        strokes.line(from, (from = this.ground(turn, outM)), 0.04);
    }
  }

  private drawLines(eye: Point, isExact: boolean): void {
    const { look, strength } = this;
    const { sketch, field } = this.theatre;
    const { strokes } = sketch;
    const { rangeM, lines, lineHeightM, lineRadiusM } = field.tuning.threats.pylons.maypole;
    const pieces = Math.ceil(rangeM / (isExact ? 1 : 4));
    for (let line = 0; line < lines; line++) {
      const turn = (TAU * line) / lines;
      // A wake shows which way it sweeps, and a ribbon shows it from behind a wall.
      for (let wake = 1; wake <= WAKE.lines; wake++) {
        const behind = turn - look.spin * WAKE.radians * wake;
        strokes.ink('thread', TINTS.maypole, (0.55 * strength) / wake);
        let from = this.ground(behind, 0, lineHeightM, isExact);
        for (let i = 1; i <= 8; i++)
          strokes.line(from, (from = this.ground(behind, (rangeM * i) / 8, lineHeightM, isExact)), 0.015);
      }
      strokes.ink('thread', TINTS.maypole, 0.7 * strength);
      for (let ribbon = 1; ribbon <= 3; ribbon++) {
        const end = this.ground(turn, (rangeM * ribbon) / 3, lineHeightM, isExact);
        const top = sketch.around(turn, CROWN.outM, CROWN.upM);
        let from = top;
        for (let i = 1; i <= 6; i++)
          strokes.line(from, (from = sketch.between(top, end, i / 6, (-ribbon * i * (6 - i)) / 24)), 0.014);
      }
      let from = this.ground(turn, 0, lineHeightM, isExact);
      for (let i = 1; i <= pieces; i++) {
        const to = this.ground(turn, (rangeM * i) / pieces, lineHeightM, isExact);
        strokes.ink('veil', INK, 0.55 * strength).line(from, to, 1.8 * lineRadiusM);
        strokes.ink('beam', TINTS.maypole, strength).line(from, to, lineRadiusM);
        from = to;
      }
      strokes.ink('glow', TINTS.maypole, strength).dot(from, 0.5);
      const bearing = look.heading + turn;
      const alongM = (eye.x - look.x) * Math.sin(bearing) + (eye.y - look.y) * Math.cos(bearing);
      const { x, y, z } = this.ground(turn, clamp(alongM, 0, rangeM), lineHeightM);
      const awayM = Math.hypot(x - eye.x, y - eye.y);
      if (awayM < this.lineM) setPoint(this.nearestLine, x, y, z);
      this.lineM = Math.min(this.lineM, awayM);
    }
  }

  /** Its round, as a trail of prints. */
  private drawBeat({ points, isLoop }: NonNullable<Pylon['beat']>): void {
    const { sketch, field } = this.theatre;
    sketch.strokes.ink('glow', TINTS.watchdog, this.strength);
    for (let leg = isLoop ? 0 : 1; leg < points.length; leg++) {
      const from = points.at(leg - 1)!;
      const prints = Math.ceil(metresBetween(from, points[leg]) / 3);
      for (let i = 0; i < prints; i++) {
        const at = sketch.between(from, points[leg], i / prints);
        at.z = Math.max(at.z, field.solids.ground.roughHeightAt(at.x, at.y)) + LIFT_M / 2;
        sketch.strokes.dot(at, 0.3);
      }
    }
  }
}
