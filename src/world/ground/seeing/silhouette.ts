import type { Structure } from '../../format/features.ts';
import { bodyColliders, entryInto, type Collider } from '../collider.ts';
import { blueprintOf, type Climate } from '../structures/blueprint.ts';
import type { Lathe, Point3, Round, Shape } from '../structures/shapes.ts';
import { spreadMarks, type Marks } from './marks.ts';
import { cross, dot, minus } from './vectors.ts';

/** A convex polygon, with a normal to its plane and one that points inwards from each edge. */
interface Face {
  corners: Point3[];
  normal: Point3;
  inwards: Point3[];
}

/** The very shapes that a structure is drawn with from afar, so that sight agrees with the screen. */
export class Silhouette {
  private readonly origin: Point3;
  private readonly shapes: Shape[];
  private readonly colliders: Collider[] = [];
  private readonly faces: Face[] = [];
  private spread: Marks | undefined;

  constructor(
    private readonly structure: Structure,
    climate: Climate,
  ) {
    this.origin = [structure.x, structure.y, structure.z];
    this.shapes = blueprintOf(structure, climate, 'far')
      .shapes.filter(({ role, spin }) => role !== 'barrier' && !spin)
      .flatMap((shape): Shape[] => (shape.type === 'lathe' ? roundsOf(shape) : [shape]));
    for (const shape of this.shapes) {
      if (shape.type === 'panel') this.faces.push(faceOf(shape.corners));
      else if (shape.type !== 'beam' && shape.type !== 'lathe') {
        this.colliders.push(...bodyColliders(this.origin, shape));
      }
    }
  }

  get marks(): Marks {
    return (this.spread ??= spreadMarks(this.structure, this.shapes));
  }

  /** The share of the way between two points at which the line first meets it. Infinity if it never does. */
  entry(from: Point3, to: Point3): number {
    let first = Infinity;
    for (const collider of this.colliders) first = Math.min(first, entryInto(collider, from, to));
    const start = minus(from, this.origin);
    const run = minus(to, from);
    for (const { corners, normal, inwards } of this.faces) {
      const share = (dot(corners[0], normal) - dot(start, normal)) / dot(run, normal);
      if (!(share >= 0 && share <= 1 && share < first)) continue;
      const isInside = inwards.every(
        (inward, i) => dot(start, inward) + share * dot(run, inward) >= dot(corners[i], inward),
      );
      if (isInside) first = share;
    }
    return first;
  }
}

function faceOf(corners: Point3[]): Face {
  const normal = cross(minus(corners[2], corners[0]), minus(corners.at(-1)!, corners[1]));
  const inwards = corners.map((corner, i) => cross(normal, minus(corners[(i + 1) % corners.length], corner)));
  return { corners, normal, inwards };
}

function roundsOf({ x, y, profile, finish }: Lathe): Round[] {
  const rounds: Round[] = [];
  for (let i = 0; i + 2 < profile.length; i += 2) {
    const [bottomRadius, bottom, topRadius, top] = profile.slice(i, i + 4);
    if (top > bottom)
      rounds.push({ type: 'round', role: 'trim', finish, x, y, bottom, top, bottomRadius, topRadius });
  }
  return rounds;
}
