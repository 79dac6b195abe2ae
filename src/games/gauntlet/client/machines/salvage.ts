import { Color, Euler, Matrix4 } from 'three';
import { lerp } from '../../../../kit/sim/exact-math.ts';
import type { Strokes } from '../../../../stage/effects/strokes.ts';
import type { Scrap } from '../../rules/battle/types.ts';
import { apart, plus, vec, type Vec3 } from '../../rules/battle/vector.ts';
import { asNew } from './drawing.ts';
import * as F from './finishes.ts';
import type { Foundry, Mould } from './foundry.ts';
import { CRATE_PAINT } from './paints.ts';

const BRIGHT = { ...F.BRASS, glow: 0.35 };
const GLINT = new Color('#ffd060');
const TOKEN_LIGHT = new Color('#e060ff');
const FLIGHT_SECONDS = { dropped: 0.7, taken: 0.28 };
const SHOWN_WITHIN_M = 220;

const cog: Mould = (s) => {
  s.lathe(
    BRIGHT,
    'z',
    [0, 0, 0],
    [
      [0.22, -0.05],
      [0.22, 0.05],
    ],
    8,
  );
  s.drum(F.SOOT, 'z', 0.08, 0.11, [0, 0, 0], 6);
  s.around('z', [0, 0, 0], 8, () => s.box(BRIGHT, [0.1, 0.12, 0.04], [0, 0.25, 0]));
};
const bolt: Mould = (s) => {
  s.drum(BRIGHT, 'y', 0.17, 0.13, [0, 0.2, 0], 6);
  s.row(5, (share) => s.drum(F.CHROME, 'y', 0.09, 0.06, [0, -0.08 + 0.17 * share, 0], 6));
};
const token: Mould = (s) => {
  s.lathe(
    BRIGHT,
    'z',
    [0, 0, 0],
    [
      [0.4, -0.04],
      [0.5, -0.07],
      [0.5, 0.07],
      [0.4, 0.04],
    ],
    12,
  );
  s.drum({ ...F.LAMP, colour: TOKEN_LIGHT }, 'z', 0.3, 0.16, [0, 0, 0], 3);
};

interface Flight {
  scrap: Scrap;
  /** Where it came from, or what is taking it. */
  other: Vec3;
  isTaken: boolean;
  share: number;
}

/** Scrap: thrown out of what is destroyed, turning and glinting where it lies, and drawn into whoever takes it. */
export class Salvage {
  private readonly flights = new Map<number, Flight>();
  private readonly condition = asNew(CRATE_PAINT);
  private time = 0;

  dropped(scrap: Scrap, from: Vec3): void {
    this.flights.set(scrap.id, { scrap, other: from, isTaken: false, share: 0 });
  }

  /** `by` is read as it changes. */
  taken(scrap: Scrap, by: Vec3): void {
    this.flights.set(scrap.id, { scrap, other: by, isTaken: true, share: 0 });
  }

  advance(seconds: number): void {
    this.time += seconds;
    for (const [id, flight] of this.flights) {
      flight.share += seconds / FLIGHT_SECONDS[flight.isTaken ? 'taken' : 'dropped'];
      if (flight.share >= 1) this.flights.delete(id);
    }
  }

  draw(foundry: Foundry, strokes: Strokes, lying: readonly Scrap[], eye: Vec3): void {
    for (const scrap of lying)
      if (!this.flights.has(scrap.id) && apart(scrap.at, eye) < SHOWN_WITHIN_M)
        this.show(foundry, strokes, scrap, scrap.at);
    for (const { scrap, other, isTaken, share } of this.flights.values()) {
      const away = isTaken ? share : 1 - share;
      const at = vec(...(['x', 'y', 'z'] as const).map((axis) => lerp(scrap.at[axis], other[axis], away)));
      at.z += (isTaken ? 4 : 9) * share * (1 - share);
      this.show(foundry, strokes, scrap, at);
    }
  }

  private show(foundry: Foundry, strokes: Strokes, { id, value, isToken }: Scrap, place: Vec3): void {
    const phase = this.time + 0.37 * id;
    const at = plus(place, vec(0, 0, 0.5 + 0.1 * Math.sin(3 * phase)));
    const size = isToken ? 1.2 : Math.min(1.7, 0.8 + value / 90);
    const frame = new Matrix4().makeRotationFromEuler(new Euler(isToken ? 0 : 0.5, 2 * phase, 0, 'YXZ'));
    frame.multiply(new Matrix4().makeScale(size, size, size)).setPosition(at.x, at.z, -at.y);
    foundry.draw(isToken ? token : id % 3 ? cog : bolt, frame, this.condition);
    const light = isToken ? TOKEN_LIGHT : GLINT;
    strokes.ink('veil', light, 0.4).line(place, plus(at, vec(0, 0, isToken ? 14 : 1.8)), 0.2 * size, 0.1, 0);
    strokes
      .ink('flash', light, Math.max(0, Math.sin(2.3 * phase)) ** 14)
      .dot(plus(at, vec(0.1, 0, 0.15)), 0.8 * size);
  }
}
