import { BufferGeometry, Euler, Float32BufferAttribute, Matrix3, Matrix4, Quaternion, Vector3 } from 'three';
import { TAU } from '../../../../kit/sim/exact-math.ts';
import { STEEL, type Finish } from './finishes.ts';

/** Right, up and back, in metres: a machine faces -z, as a three.js camera does. */
export type Triple = readonly [number, number, number];
/** A radius, how far along the axis it is, and the finish from there on. */
export type Ring = readonly [number, number, Finish?];

const UP = new Vector3(0, 1, 0);
const AXES = { x: [0, 0, -TAU / 4], y: [0, 0, 0], z: [-TAU / 4, 0, 0] } as const;
/** Anything thinner has no bevel, which nobody would see. */
const BEVELLED_FROM_M = 0.045;

/** Builds one mesh out of bevelled plates, turned bars and rivets. Bevels are marked, so that paint wears off them. */
export class Smithy {
  private readonly data = { position: [], normal: [], color: [], finish: [] } as Record<string, number[]>;
  private frame = new Matrix4();

  /** Whatever `build` makes is turned, and then moved. */
  at(place: Triple, turn: Triple, build: () => void): void {
    this.within(new Matrix4().makeRotationFromEuler(new Euler(...turn)).setPosition(...place), build);
  }

  /** Whatever `build` makes is stretched along each axis, and then moved. */
  stretched(place: Triple, scale: Triple, build: () => void): void {
    this.within(new Matrix4().makeScale(...scale).setPosition(...place), build);
  }

  /** Once for the left, with -1, and once for the right. */
  pair(build: (side: number) => void): void {
    build(-1);
    build(1);
  }

  /** `count` times, with a share that runs from -1 to 1. */
  row(count: number, build: (share: number, index: number) => void): void {
    for (let i = 0; i < count; i++) build(count > 1 ? (2 * i) / (count - 1) - 1 : 0, i);
  }

  around(axis: keyof typeof AXES, centre: Triple, count: number, build: (index: number) => void): void {
    for (let i = 0; i < count; i++) {
      const angle = (TAU * i) / count;
      this.at(centre, [axis === 'x' ? angle : 0, axis === 'y' ? angle : 0, axis === 'z' ? angle : 0], () =>
        build(i),
      );
    }
  }

  /** `taper` is the width of its top as a share of its bottom's. */
  box(finish: Finish, [width, height, depth]: Triple, place: Triple = [0, 0, 0], taper = 1): void {
    const [y, z] = [height / 2, depth / 2];
    const outline = [
      [-z, -y],
      [z, -y],
      [z, y],
      [-z, y],
    ];
    this.slab(finish, outline, width, place, taper);
  }

  /** A convex side view, as [back, up] corners in anticlockwise order, given a width. */
  slab(finish: Finish, outline: number[][], width: number, place: Triple = [0, 0, 0], taper = 1): void {
    const corners = outline.map(([z, y]) => new Vector3(0, y, z));
    const [low, high] = [Math.min, Math.max].map((most) => most(...corners.map(({ y }) => y)));
    const edges = corners.map((corner, i) =>
      corners
        .at(i - 1)!
        .clone()
        .sub(corner),
    );
    const least = Math.min(width, ...edges.map((edge) => edge.length()));
    const bevel = least < BEVELLED_FROM_M ? 0 : Math.min(0.028, 0.16 * least);
    const put = (point: Vector3, side: number, inset: number) =>
      point
        .clone()
        .setX(side * ((width / 2) * (1 + ((taper - 1) * (point.y - low)) / (high - low)) - inset))
        .add(new Vector3(...place));
    const cuts = corners.map((corner, i) => {
      const back = edges[i].clone().setLength(bevel);
      const on = edges[(i + 1) % edges.length].clone().setLength(-bevel);
      return [back, on, back.clone().add(on)].map((step) => corner.clone().add(step));
    });
    this.face(
      finish,
      cuts.map((cut) => put(cut[2], -1, 0)),
    );
    this.face(finish, cuts.map((cut) => put(cut[2], 1, 0)).reverse());
    cuts.forEach(([before, after, inner], i) => {
      const [next, , nextInner] = cuts[(i + 1) % cuts.length];
      const band = (a: Vector3, b: Vector3) => [
        put(a, -1, bevel),
        put(a, 1, bevel),
        put(b, 1, bevel),
        put(b, -1, bevel),
      ];
      this.face(finish, band(after, next));
      if (bevel === 0) return;
      this.face(finish, band(before, after), 1);
      for (const side of [-1, 1]) {
        const rim = [
          put(inner, side, 0),
          put(after, side, bevel),
          put(next, side, bevel),
          put(nextInner, side, 0),
        ];
        const tip = [put(inner, side, 0), put(before, side, bevel), put(after, side, bevel)];
        for (const points of [rim, tip]) this.face(finish, side < 0 ? points : points.reverse(), 1);
      }
    });
  }

  /** Turned about an axis. Along `z`, the profile runs forwards. Its ends are closed. */
  lathe(finish: Finish, axis: keyof typeof AXES, place: Triple, profile: Ring[], sides = 12): void {
    const rings: Ring[] = [[0, profile[0][1]], ...profile, [0, profile.at(-1)![1]]];
    this.at(place, AXES[axis], () => {
      let current = finish;
      for (let i = 1; i < rings.length; i++) {
        const [[r0, y0, own], [r1, y1]] = [rings[i - 1], rings[i]];
        current = own ?? current;
        if (r0 === 0 && r1 === 0) continue;
        for (let side = 0; side < sides; side++) {
          const [a, b] = [side, side + 1].map((it) => (TAU * (it + 0.5)) / sides);
          const corners = [
            [r0, y0, a],
            [r0, y0, b],
            [r1, y1, b],
            [r1, y1, a],
          ];
          if (r0 === 0 || r1 === 0) corners.splice(r0 === 0 ? 0 : 2, 1);
          const round = (radius: number, y: number, angle: number) =>
            new Vector3(radius * Math.sin(angle), y, radius * Math.cos(angle));
          const points = corners.map(([radius, y, angle]) => round(radius, y, angle));
          this.face(
            current,
            points,
            0,
            corners.map(([, , angle]) => round(y1 - y0, r0 - r1, angle)),
          );
        }
      }
    });
  }

  /** A cylinder about its middle. */
  drum(
    finish: Finish,
    axis: keyof typeof AXES,
    radius: number,
    length: number,
    place: Triple,
    sides = 12,
  ): void {
    this.lathe(
      finish,
      axis,
      place,
      [
        [radius, -length / 2],
        [radius, length / 2],
      ],
      sides,
    );
  }

  /** A pipe through some points. */
  pipe(finish: Finish, radius: number, ...path: Triple[]): void {
    for (let i = 1; i < path.length; i++) {
      const from = new Vector3(...path[i - 1]);
      const along = new Vector3(...path[i]).sub(from);
      const length = along.length();
      const turn = new Quaternion().setFromUnitVectors(UP, along.normalize());
      this.within(new Matrix4().makeRotationFromQuaternion(turn).setPosition(from), () =>
        this.drum(finish, 'y', radius, length + radius, [0, length / 2, 0], 6),
      );
    }
  }

  /** Each sticks out both ways along `axis`, so that it shows on whichever face it is put. */
  rivets(axis: keyof typeof AXES, from: Triple, to: Triple, count: number, radius = 0.022): void {
    this.row(count, (share) => {
      const place = new Vector3(...from).lerp(new Vector3(...to), (share + 1) / 2).toArray();
      this.lathe(
        STEEL,
        axis,
        place,
        [
          [0, -0.8 * radius],
          [radius, 0],
          [0, 0.8 * radius],
        ],
        4,
      );
    });
  }

  geometry(): BufferGeometry {
    const geometry = new BufferGeometry();
    for (const [name, values] of Object.entries(this.data))
      geometry.setAttribute(name, new Float32BufferAttribute(values, name === 'finish' ? 4 : 3));
    return geometry;
  }

  private within(frame: Matrix4, build: () => void): void {
    const outer = this.frame;
    this.frame = frame.premultiply(outer);
    build();
    this.frame = outer;
  }

  private face(
    { colour, coat, shine, glow, rust }: Finish,
    points: Vector3[],
    wear = 0,
    normals?: Vector3[],
  ): void {
    const { data, frame } = this;
    for (const point of points) point.applyMatrix4(frame);
    const turn = normals && new Matrix3().getNormalMatrix(frame);
    for (const normal of normals ?? []) normal.applyNormalMatrix(turn!);
    const flat = points[1].clone().sub(points[0]).cross(points[2].clone().sub(points[0])).normalize();
    for (let fan = 2; fan < points.length; fan++) {
      for (const i of [0, fan - 1, fan]) {
        data.position.push(...points[i]);
        data.normal.push(...(normals?.[i] ?? flat));
        data.color.push(colour.r, colour.g, colour.b);
        data.finish.push(coat + wear / 2, shine, glow, rust);
      }
    }
  }
}
