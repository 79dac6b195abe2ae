import type { Point } from '../../debug-shapes.ts';
import {
  refuseType,
  requireFinite,
  requireFunction,
  requireList,
  requireNotNegative,
  requireObject,
  requirePositive,
} from '../../sim/arguments.ts';
import type { FormationFoe } from './decide.ts';

/** A place in a formation, measured from its centre as it faces. */
export interface FormationSlot {
  right: number;
  ahead: number;
  /** Members of this kind get it first. */
  kind?: number | string;
}

/** Your own object. The formation reads it at each step, and never changes it. */
export interface FormationMember {
  x: number;
  y: number;
  /** Its walking speed. With 0 it is not waited for. */
  speed: number;
  /** How far from its slot it may go to fight. 0 unless given. */
  leeway?: number;
  kind?: number | string;
}

/** The share, from 0 to 1, of a straight line that can be walked from its start. */
export type Reach = (x0: number, y0: number, x1: number, y1: number) => number;

export interface FormationOptions {
  x: number;
  y: number;
  /** Radians clockwise from +y. 0 unless given. */
  heading?: number;
  /** How close members come when they file through a gap. 1 unless given. */
  spacing?: number;
  /** How far along the path the target is ahead of the estimate. Four spacings unless given. */
  lookAhead?: number;
  /** Without it, the ground is all open. */
  reach?: Reach;
}

export interface FormationOrder {
  /** The way to face at the end. */
  heading?: number;
  /** It moves off at once, and keeps its front to where it came from. */
  isRetreat?: boolean;
}

const MOST_SLOTS = 256;

function requireEach<Item>(
  name: string,
  list: readonly Item[],
  check: (item: Item, name: string) => void,
): void {
  requireList(name, list);
  if (list.length > MOST_SLOTS)
    throw new RangeError(`${name} may hold ${MOST_SLOTS}, but it holds ${list.length}.`);
  for (const [i, item] of list.entries()) {
    requireObject(`${name}[${i}]`, item);
    check(item, `${name}[${i}]`);
  }
}

export function readOptions(options: FormationOptions): Required<FormationOptions> {
  requireObject('options', options);
  const { x, y, heading = 0, spacing = 1, lookAhead = 4 * spacing, reach = () => 1 } = options;
  for (const [name, value] of Object.entries({ x, y, heading })) requireFinite(name, value);
  requirePositive('spacing', spacing);
  requireNotNegative('lookAhead', lookAhead);
  requireFunction('reach', reach);
  return { x, y, heading, spacing, lookAhead, reach };
}

export function requireSlots(slots: readonly FormationSlot[]): void {
  requireEach('slots', slots, ({ right, ahead }, name) => {
    requireFinite(`${name}.right`, right);
    requireFinite(`${name}.ahead`, ahead);
  });
}

export function requireMembers(members: readonly FormationMember[]): void {
  requireEach('members', members, ({ x, y, speed, leeway = 0 }, name) => {
    requireFinite(`${name}.x`, x);
    requireFinite(`${name}.y`, y);
    requireNotNegative(`${name}.speed`, speed);
    requireNotNegative(`${name}.leeway`, leeway);
  });
}

export function requireFoe({ x, y, nearest, farthest }: FormationFoe): void {
  requireFinite('foe.x', x);
  requireFinite('foe.y', y);
  requireNotNegative('foe.nearest', nearest);
  requireNotNegative('foe.farthest', farthest);
}

export function requirePath(path: readonly Point[]): void {
  requireList('path', path);
  for (const [i, point] of path.entries()) {
    if (!Array.isArray(point)) refuseType(`path[${i}]`, '[x, y]', point);
    for (const axis of [0, 1]) requireFinite(`path[${i}][${axis}]`, point[axis]);
  }
}
