import type { Box, Points } from '../format/features.ts';
import { boxOf } from '../format/plane.ts';
import { HANDLE, type ClubObject, type Path } from './club-map.ts';

const USUAL_TOLERANCE_MM = 0.02;
const MOST_STEPS = 200;
/** How far along a quarter circle's tangents its handles lie. */
const KAPPA = 0.5523;

export function isClosed({ points }: Pick<Path, 'points'>): boolean {
  return points.length > 4 && points[0] === points.at(-2) && points[1] === points.at(-1);
}

/** Closes a path in place. */
export function close(path: Path): Path {
  if (path.flags.length > 2 && !isClosed(path)) {
    path.points.push(path.points[0], path.points[1]);
    path.flags.push(path.flags[0]);
  }
  return path;
}

/** Makes plain points of handles that do not come in pairs between two plain points, in place. */
export function mendHandles(path: Path): Path {
  const { flags } = path;
  for (let i = 0; i < flags.length; i++) {
    if (!(flags[i] & HANDLE)) continue;
    const isPair = i > 0 && i + 2 < flags.length && flags[i + 1] & HANDLE && !(flags[i + 2] & HANDLE);
    if (isPair) i++;
    else flags[i] &= ~HANDLE;
  }
  return path;
}

/** The same path in straight lines, within `toleranceMm`. Points keep their flags, and new ones get `HANDLE`. */
export function flattenPath({ points, flags }: Path, toleranceMm: number): Path {
  const flat: Path = { points: [], flags: [] };
  for (let i = 0; i < flags.length; i++) {
    if (!(flags[i] & HANDLE)) {
      flat.points.push(points[2 * i], points[2 * i + 1]);
      flat.flags.push(flags[i]);
      continue;
    }
    const [ax, ay, bx, by, cx, cy, dx, dy] = points.slice(2 * i - 2, 2 * i + 6);
    const bend = Math.max(
      Math.hypot(ax - 2 * bx + cx, ay - 2 * by + cy),
      Math.hypot(bx - 2 * cx + dx, by - 2 * cy + dy),
    );
    const steps = Math.min(MOST_STEPS, Math.ceil(Math.sqrt((0.75 * bend) / toleranceMm)));
    for (let step = 1; step < steps; step++) {
      const t = step / steps;
      const s = 1 - t;
      flat.points.push(
        s * s * (s * ax + 3 * t * bx) + t * t * (3 * s * cx + t * dx),
        s * s * (s * ay + 3 * t * by) + t * t * (3 * s * cy + t * dy),
      );
      flat.flags.push(HANDLE);
    }
    i++;
  }
  return flat;
}

/** An object's paths as x, y pairs on paper, with curves made straight. A closed one ends with its first point. */
export function flatten({ paths }: Pick<ClubObject, 'paths'>, toleranceMm = USUAL_TOLERANCE_MM): Points[] {
  return paths.map((path) => flattenPath(path, toleranceMm).points);
}

/** The paper that some objects' points and handles take. */
export function paperBox(objects: Pick<ClubObject, 'paths'>[]): Box {
  const boxes = objects.flatMap(({ paths }) => paths.map(({ points }) => boxOf(points)));
  return boxOf(boxes.flatMap(({ west, south, east, north }) => [west, south, east, north]));
}

export function circlePath(x: number, y: number, radius: number): Path {
  const [r, k] = [radius, KAPPA * radius];
  const around = [r, 0, r, k, k, r, 0, r, -k, r, -r, k, -r, 0, -r, -k, -k, -r, 0, -r, k, -r, r, -k, r, 0];
  return {
    points: around.map((value, i) => value + (i % 2 ? y : x)),
    flags: Array.from({ length: around.length / 2 }, (_, i) => (i % 3 ? HANDLE : 0)),
  };
}
