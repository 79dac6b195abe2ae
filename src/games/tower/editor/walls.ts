import type { Spot } from '../../../editor/plugin.ts';
import { clamp } from '../../../kit/sim/exact-math.ts';
import type { Side } from '../rules/schema/names.ts';
import type { Floor, WrittenSector } from './floor.ts';

export interface Rectangle {
  x: number;
  y: number;
  width: number;
  depth: number;
}

/** An edge this near to another sector's is taken to be meant to touch it. */
const PULL_M = 0.45;
const OUTWARDS: Record<Side, number> = { north: 0, east: 90, south: 180, west: 270 };

export const tidy = (metres: number): number => Math.round(metres * 1000) / 1000;

/** Anticlockwise from the south-west. */
export const cornersOf = ({ x, y, width, depth }: Rectangle): Spot[] => [
  { x, y },
  { x: x + width, y },
  { x: x + width, y: y + depth },
  { x, y: y + depth },
];

export function between(a: Spot, b: Spot): Rectangle {
  const size = (span: number) => Math.max(1, tidy(Math.abs(span)));
  return {
    x: tidy(Math.min(a.x, b.x)),
    y: tidy(Math.min(a.y, b.y)),
    width: size(a.x - b.x),
    depth: size(a.y - b.y),
  };
}

/** A corner, drawn onto the walls of other sectors if it is near them. Portals join only sectors that touch. */
export function pulled(floor: Floor, at: Spot, ownId?: string): Spot {
  const corners = floor.shown.value.flatMap(({ value }) => (value.id === ownId ? [] : cornersOf(value)));
  const along = (axis: 'x' | 'y') => {
    const away = (to: number) => Math.abs(to - at[axis]);
    const [nearest] = corners.map((corner) => corner[axis]).sort((a, b) => away(a) - away(b));
    return nearest !== undefined && away(nearest) < PULL_M ? tidy(nearest) : at[axis];
  };
  return { x: along('x'), y: along('y') };
}

export interface OnWall extends Spot {
  side: Side;
  heading: number;
  awayM: number;
}

/** The nearest place on a sector's edge at which something of some width fits. */
export function onWall(sector: WrittenSector['value'], at: Spot, widthM: number): OnWall {
  const { x: west, y: south } = sector;
  const [east, north] = [west + sector.width, south + sector.depth];
  const x = clamp(at.x, west + widthM / 2, east - widthM / 2);
  const y = clamp(at.y, south + widthM / 2, north - widthM / 2);
  const places: [Side, number, number][] = [
    ['north', x, north],
    ['east', east, y],
    ['south', x, south],
    ['west', west, y],
  ];
  return places
    .map(([side, px, py]) => ({
      side,
      x: tidy(px),
      y: tidy(py),
      heading: OUTWARDS[side],
      awayM: Math.hypot(px - at.x, py - at.y),
    }))
    .sort((a, b) => a.awayM - b.awayM)[0];
}

/** Of the sector under the pointer, or else the nearest of any. */
export function nearestWall(floor: Floor, at: Spot, widthM: number): OnWall {
  const under = floor.sectorAt(at);
  const sectors = under ? [under] : floor.shown.value;
  return sectors.map(({ value }) => onWall(value, at, widthM)).sort((a, b) => a.awayM - b.awayM)[0];
}
