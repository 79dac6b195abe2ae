import { atan2, cos, length, sin, wrapAngle } from '../../../kit/sim/exact-math.ts';
import type { Points } from '../../format/features.ts';
import type {
  Blueprint,
  Detail,
  Finish,
  Opening,
  Panel,
  Plane,
  Point3,
  Prism,
  Role,
  Slab,
  Spin,
} from './shapes.ts';

/** From one value to a larger one. */
export type Span = [from: number, to: number];

type PrismExtras = Partial<Pick<Prism, 'role' | 'lining' | 'edges' | 'underside' | 'steps' | 'buried'>>;
type SlabExtras = Partial<Pick<Slab, 'role' | 'lining' | 'edges' | 'underside'>>;

export const TRIM = { role: 'trim' } as const;

/**
 * Adds shapes to a blueprint from a frame of its own: x to the right, y ahead and z up. In the frame of a
 * wall, x runs along its outer face and y leads indoors.
 */
export class Draft {
  /** Whether the detail is at least `near`, and whether it is `inside`. */
  readonly near: boolean;
  readonly inside: boolean;
  private readonly sine: number;
  private readonly cosine: number;

  constructor(
    private readonly blueprint: Blueprint,
    private readonly detail: Detail,
    private readonly origin: Point3 = [0, 0, 0],
    private readonly bearing = 0,
    private readonly spin?: Spin,
  ) {
    this.near = detail !== 'far';
    this.inside = detail === 'inside';
    this.sine = sin(bearing);
    this.cosine = cos(bearing);
  }

  /** A frame moved to x, y, z and turned clockwise. */
  at(x: number, y: number, z = 0, turn = 0): Draft {
    return new Draft(
      this.blueprint,
      this.detail,
      this.point(x, y, z),
      wrapAngle(this.bearing + turn),
      this.spin,
    );
  }

  turned(turn: number): Draft {
    return this.at(0, 0, 0, turn);
  }

  /** The frame of the middle of a wall that lies `ahead` and faces the same way. */
  facade(ahead: number, right = 0): Draft {
    return this.at(right, ahead, 0, Math.PI);
  }

  /** The frame and length of each edge of a ring, from its first corner. */
  sides(ring: Points): { side: Draft; span: number }[] {
    const sides = [];
    for (let i = 0; i < ring.length; i += 2) {
      const dx = ring[(i + 2) % ring.length] - ring[i];
      const dy = ring[(i + 3) % ring.length] - ring[i + 1];
      sides.push({ side: this.at(ring[i], ring[i + 1], 0, atan2(-dy, dx)), span: length(dx, dy) });
    }
    return sides;
  }

  /** A frame whose beams and panels turn about its y axis. */
  spinning(radiansPerSecond: number): Draft {
    const { blueprint, detail, origin, bearing } = this;
    return new Draft(blueprint, detail, origin, bearing, { pivot: origin, bearing, radiansPerSecond });
  }

  /** In the blueprint's own axes. */
  point(x: number, y: number, z = 0): Point3 {
    const { origin, sine, cosine } = this;
    return [origin[0] + x * cosine + y * sine, origin[1] - x * sine + y * cosine, origin[2] + z];
  }

  /** Where a point of another frame lies in this one. */
  locate(frame: Draft, x: number, y: number): [x: number, y: number] {
    const [east, north] = frame.point(x, y);
    const [dx, dy] = [east - this.origin[0], north - this.origin[1]];
    return [dx * this.cosine - dy * this.sine, dx * this.sine + dy * this.cosine];
  }

  prism(
    ring: Points,
    bottom: Plane | number,
    top: Plane | number,
    finish: Finish,
    extras?: PrismExtras,
  ): void {
    const planes = { bottom: this.plane(bottom), top: this.plane(top) };
    this.blueprint.shapes.push({
      type: 'prism',
      role: 'solid',
      finish,
      ring: this.ring(ring),
      ...planes,
      ...extras,
    });
  }

  /** Its first side faces back along y, and its third ahead. */
  box(
    [x0, x1]: Span,
    [y0, y1]: Span,
    [bottom, top]: [Plane | number, Plane | number],
    finish: Finish,
    extras?: PrismExtras,
  ): void {
    this.prism([x0, y0, x1, y0, x1, y1, x0, y1], bottom, top, finish, extras);
  }

  slab(rings: Points[], [bottom, top]: Span, finish: Finish, extras?: SlabExtras): void {
    const z = this.origin[2];
    const placed = { rings: rings.map((ring) => this.ring(ring)), bottom: z + bottom, top: z + top };
    this.blueprint.shapes.push({ type: 'slab', role: 'solid', finish, ...placed, ...extras });
  }

  round(
    [bottom, top]: Span,
    bottomRadius: number,
    topRadius: number,
    finish: Finish,
    role: Role = 'solid',
  ): void {
    const [x, y, z] = this.origin;
    this.blueprint.shapes.push({
      type: 'round',
      role,
      finish,
      x,
      y,
      bottom: z + bottom,
      top: z + top,
      bottomRadius,
      topRadius,
    });
  }

  lathe(radiiAndHeights: number[], finish: Finish): void {
    const [x, y, z] = this.origin;
    const profile = radiiAndHeights.map((value, i) => (i % 2 ? value + z : value));
    this.blueprint.shapes.push({ type: 'lathe', role: 'trim', finish, x, y, profile });
  }

  beam(from: Point3, to: Point3, width: number, finish: Finish): void {
    const ends = { from: this.point(...from), to: this.point(...to) };
    this.blueprint.shapes.push({ type: 'beam', role: 'trim', finish, ...ends, width, spin: this.spin });
  }

  panel(points: Point3[], finish: Finish, extras?: Pick<Panel, 'grid' | 'windows'>): void {
    const corners = points.map((point) => this.point(...point));
    this.blueprint.shapes.push({ type: 'panel', role: 'trim', finish, corners, spin: this.spin, ...extras });
  }

  /** A panel that shows from both sides. */
  sheet(points: Point3[], finish: Finish): void {
    this.panel(points, finish);
    this.panel(points.toReversed(), finish);
  }

  /** An upright rectangle that faces back along y, and so outwards in a wall's frame. */
  face(
    [x0, x1]: Span,
    y: number,
    [z0, z1]: Span,
    finish: Finish,
    extras?: Pick<Panel, 'grid' | 'windows'>,
  ): void {
    const windows = extras?.windows && { ...extras.windows, floor: extras.windows.floor + this.origin[2] };
    this.panel(
      [
        [x0, y, z0],
        [x1, y, z0],
        [x1, y, z1],
        [x0, y, z1],
      ],
      finish,
      { grid: extras?.grid, windows },
    );
  }

  /** Records a ladder at the origin, climbed looking along y. */
  climb([bottom, top]: Span): void {
    const [x, y, z] = this.origin;
    this.blueprint.ladders.push({ x, y, bottom: z + bottom, top: z + top, facing: this.bearing });
  }

  /** Records a door or window in this wall. */
  opening(kind: Opening['kind'], middle: number, width: number, [sill, head]: Span): void {
    const [x, y, z] = this.point(middle, 0, sill);
    const outward = wrapAngle(this.bearing + Math.PI);
    this.blueprint.openings.push({ kind, x, y, z, width, height: head - sill, outward });
  }

  /** Adds a standing place to the route. */
  visit(x: number, y: number, z = 0): void {
    if (this.inside) this.blueprint.route.push(this.point(x, y, z));
  }

  /** The same frame, for a part that the route leaves out. */
  offRoute(): Draft {
    return new Draft({ ...this.blueprint, route: [] }, this.detail, this.origin, this.bearing);
  }

  private ring(ring: Points): Points {
    const { origin, sine, cosine } = this;
    return ring.map((value, i) =>
      i % 2
        ? origin[1] - ring[i - 1] * sine + value * cosine
        : origin[0] + value * cosine + ring[i + 1] * sine,
    );
  }

  private plane(plane: Plane | number): Plane {
    const { origin, sine, cosine } = this;
    if (typeof plane === 'number') return { z: origin[2] + plane, perX: 0, perY: 0 };
    const perX = plane.perX * cosine + plane.perY * sine;
    const perY = plane.perY * cosine - plane.perX * sine;
    return { z: origin[2] + plane.z - perX * origin[0] - perY * origin[1], perX, perY };
  }
}

/** A span of this size about a middle. */
export function about(size: number, middle = 0): Span {
  return [middle - size / 2, middle + size / 2];
}

/** The plane that rises along y from one height to another. */
export function slope([y0, y1]: Span, z0: number, z1: number): Plane {
  const perY = (z1 - z0) / (y1 - y0);
  return { z: z0 - perY * y0, perX: 0, perY };
}
