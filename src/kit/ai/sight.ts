import type { DebugShape, Point } from '../debug-shapes.ts';
import {
  requireFinite,
  requireFunction,
  requireList,
  requirePositive,
  requireWhole,
} from '../sim/arguments.ts';
import { atan2, clamp, cos, sin, TAU, wrapAngle } from '../sim/exact-math.ts';
import { apart, requirePlace, type Point3 } from './arguments.ts';

export interface SightOptions {
  range: number;
  /** The whole width of the view, in radians. All round unless given. */
  arc?: number;
  /** This few clear rays, or fewer, are a visibility of 0. 0 unless given. */
  hiddenAt?: number;
  /** This many, or more, are a visibility of 1. All of them unless given. */
  plainAt?: number;
}

/** One look. A ray goes from each eye to each mark. */
export interface Look {
  eyes: readonly Point3[];
  /** Radians clockwise from +y. 0 unless given. */
  heading?: number;
  /** Points on whatever is looked for. */
  marks: readonly Point3[];
  /** Whether nothing in your world lies between two points. */
  isClear: (from: Point3, to: Point3) => boolean;
}

const ARC_SIDES = 48;

/** How a kind of agent sees. It keeps no state, so any number may share one. */
export class Sight {
  private readonly range: number;
  private readonly arc: number;
  private readonly hiddenAt: number;
  private readonly plainAt: number | undefined;

  constructor(options: SightOptions) {
    const { range, arc = TAU, hiddenAt = 0, plainAt } = { ...options };
    requirePositive('range', range);
    requirePositive('arc', arc);
    if (arc > TAU * 1.000001) throw new RangeError(`arc must be in radians, up to 2π, but it is ${arc}.`);
    requireWhole('hiddenAt', hiddenAt, 0, 1e6);
    if (plainAt !== undefined) requireWhole('plainAt', plainAt, hiddenAt + 1, 1e6);
    [this.range, this.arc, this.hiddenAt, this.plainAt] = [range, arc, hiddenAt, plainAt];
  }

  /** Whether a point is within the range and the arc, whatever lies between. */
  covers(eye: Point3, heading: number, point: Point3): boolean {
    requirePlace('eye', eye);
    requireFinite('heading', heading);
    requirePlace('point', point);
    return this.isInView(eye, heading, point);
  }

  /** From 0 to 1. Rays to marks outside the view are not cast, and count as blocked. */
  visibility(look: Look): number {
    const { eyes, marks, isClear, heading = 0 } = checked(look);
    const plainAt = this.plainAt ?? eyes.length * marks.length;
    let clear = 0;
    for (const eye of eyes) {
      for (const mark of marks) {
        if (this.isInView(eye, heading, mark) && isClear(eye, mark) && ++clear === plainAt)
          return clear > this.hiddenAt ? 1 : 0;
      }
    }
    return clear > this.hiddenAt ? clamp((clear - this.hiddenAt) / (plainAt - this.hiddenAt), 0, 1) : 0;
  }

  /** The view from the first eye, and the rays that are clear and blocked. */
  debugShapes(look: Look): DebugShape[] {
    const { eyes, marks, isClear, heading = 0 } = checked(look);
    const [x, y] = eyes[0];
    const rim = Array.from({ length: ARC_SIDES + 1 }, (_, i): Point => {
      const bearing = heading + this.arc * (i / ARC_SIDES - 0.5);
      return [x + this.range * sin(bearing), y + this.range * cos(bearing)];
    });
    const rays = (areClear: boolean) =>
      eyes.flatMap((eye) =>
        marks
          .filter((mark) => (this.isInView(eye, heading, mark) && isClear(eye, mark)) === areClear)
          .map((mark) => [eye, mark].map((end): Point => [end[0], end[1]])),
      );
    return [
      { kind: 'lines', role: 'detail', lines: [this.arc < TAU ? [[x, y], ...rim, [x, y]] : rim] },
      { kind: 'lines', role: 'detail', lines: rays(false) },
      { kind: 'lines', role: 'edge', lines: rays(true) },
      { kind: 'points', role: 'start', points: [[x, y]] },
    ];
  }

  private isInView(eye: Point3, heading: number, point: Point3): boolean {
    if (apart(eye, point) > this.range) return false;
    if (this.arc >= TAU) return true;
    return Math.abs(wrapAngle(atan2(point[0] - eye[0], point[1] - eye[1]) - heading)) <= this.arc / 2;
  }
}

function checked(look: Look): Look {
  requirePlaces('eyes', look?.eyes);
  requirePlaces('marks', look.marks);
  requireFinite('heading', look.heading ?? 0);
  requireFunction('isClear', look.isClear);
  return look;
}

function requirePlaces(name: string, places: readonly Point3[]): void {
  requireList(name, places);
  if (places.length === 0) throw new RangeError(`${name} must hold at least one point.`);
  for (const place of places) requirePlace(name === 'eyes' ? 'Each of eyes' : 'Each of marks', place);
}
