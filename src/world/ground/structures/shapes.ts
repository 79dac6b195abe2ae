/**
 * The plain shapes that structures are made of, from which both meshes and colliders derive. Coordinates
 * are metres from the structure's x, y, z, already turned to the world's axes: x east, y north, z up.
 */
import type { Points } from '../../format/features.ts';

export type Point3 = [x: number, y: number, z: number];

/** `far` is a silhouette, `near` a closed exterior, and `inside` everything. Only `inside` is collided with. */
export type Detail = 'far' | 'near' | 'inside';

export const PATTERNS = [
  'plain',
  'plaster',
  'stone',
  'ashlar',
  'brick',
  'tiles',
  'planks',
  'ribs',
  'slats',
  'paving',
  'glass',
  'cells',
  'glow',
  'windows',
  'room',
  'shingles',
  'stripes',
  'leaves',
] as const;
export type Pattern = (typeof PATTERNS)[number];

export interface Finish {
  /** sRGB, as 0xrrggbb. */
  colour: number;
  pattern: Pattern;
  /** Lit by a room's own warm light as well as by the sky. */
  indoors?: boolean;
  /** For the `room` pattern, which repeats from each floor to its ceiling: the storeys' height. */
  storey?: number;
}

/**
 * Where a window lies in its bay, as shares of the bay's width and of the storey's height. Real windows and
 * the painted ones that stand in for them at a distance both follow this.
 */
export const WINDOW_SHAPES = {
  shuttered: { width: 0.34, sill: 0.3, head: 0.77 },
  framed: { width: 0.42, sill: 0.3, head: 0.79 },
  ribbon: { width: 0.82, sill: 0.32, head: 0.8 },
  tall: { width: 0.24, sill: 0.36, head: 0.82 },
  high: { width: 0.55, sill: 0.64, head: 0.84 },
} as const;
export type WindowShape = keyof typeof WINDOW_SHAPES;

/**
 * A `solid` is drawn, and stops both feet and sight. A `barrier` (a railing's gaps, a pane) only stops feet.
 * `trim` is only drawn.
 */
export type Role = 'solid' | 'barrier' | 'trim';

/** A sloping plane, whose height is z + perX * x + perY * y. */
export interface Plane {
  z: number;
  perX: number;
  perY: number;
}

export function planeHeight({ z, perX, perY }: Plane, x: number, y: number): number {
  return z + perX * x + perY * y;
}

/** Turning about a level axle through `pivot` that points along `bearing`. */
export interface Spin {
  pivot: Point3;
  bearing: number;
  radiansPerSecond: number;
}

interface Common {
  role: Role;
  finish: Finish;
  /** Only trim spins. */
  spin?: Spin;
}

/** Upright sides over a convex, anticlockwise ring, between two planes: walls, roofs, and stairs as ramps. */
export interface Prism extends Common {
  type: 'prism';
  ring: Points;
  bottom: Plane;
  top: Plane;
  /** In place of `finish`: on the third side, which in a wall faces indoors. */
  lining?: Finish;
  /** In place of `finish`: on every side. */
  edges?: Finish;
  underside?: Finish;
  /** For a ramp with four sides, of which the first is its foot: it is drawn as this many steps. */
  steps?: number;
  /** The faces that lie against other shapes. They are not drawn, as their edges would show through. */
  buried?: readonly (number | 'top' | 'bottom')[];
}

/** An upright cylinder, cone or frustum, filled. */
export interface Round extends Common {
  type: 'round';
  x: number;
  y: number;
  bottom: number;
  top: number;
  bottomRadius: number;
  topRadius: number;
}

/** A level floor or block over any polygon: an anticlockwise outer ring, then clockwise holes. */
export interface Slab extends Common {
  type: 'slab';
  rings: Points[];
  bottom: number;
  top: number;
  /** In place of `finish`: around the holes. */
  lining?: Finish;
  /** In place of `finish`: around the outside. */
  edges?: Finish;
  underside?: Finish;
}

/** A square bar between two points. */
export interface Beam extends Common {
  type: 'beam';
  role: 'trim';
  from: Point3;
  to: Point3;
  width: number;
}

/** A flat convex polygon, seen from the side on which its corners run anticlockwise. */
export interface Panel extends Common {
  type: 'panel';
  role: 'trim';
  corners: Point3[];
  /** For an upright wall whose first two corners are its foot: how many windows across, and storeys up. */
  grid?: [columns: number, rows: number];
  /** The grid's windows: their shape, the colour of their woodwork, and the height of the lowest floor. */
  windows?: { shape: WindowShape; colour: number; floor: number };
}

/** A profile of radius, z pairs, from the bottom up, turned about an upright axis: domes, urns, shafts. */
export interface Lathe extends Common {
  type: 'lathe';
  role: 'trim';
  x: number;
  y: number;
  profile: number[];
}

export type Body = Prism | Round | Slab;
export type Shape = Body | Beam | Panel | Lathe;

/** Whether a shape stops feet. It stops sight too if its role is `solid`. */
export function isBody(shape: Shape): shape is Body {
  return shape.role !== 'trim';
}

/**
 * An upright ladder. x, y is the middle of its rungs, and `facing` the bearing in which a climber looks, so
 * they hang about 0.4 m short of it. At `top` there is a floor straight ahead to step onto.
 */
export interface Ladder {
  x: number;
  y: number;
  bottom: number;
  top: number;
  facing: number;
}

/** A door or window. x, y is its middle on the wall's outer face, and z its sill. */
export interface Opening {
  kind: 'door' | 'window';
  x: number;
  y: number;
  z: number;
  width: number;
  height: number;
  /** The bearing that looks out of it. */
  outward: number;
}

export interface Blueprint {
  shapes: Shape[];
  ladders: Ladder[];
  openings: Opening[];
  /**
   * Standing places from outside the entrance to the highest floor, each reached from the one before by
   * walking straight at it, up a ladder if one is in the way. Empty if there is nothing to enter or climb.
   */
  route: Point3[];
}
