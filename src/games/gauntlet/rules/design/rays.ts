import { vec, type Vec3 } from '../battle/vector.ts';
import type { Box, Layout } from './layout.ts';

/** How far along a ray it enters a box, in lengths of `along`: 0 from inside, and Infinity for a miss. */
export function entry({ centre, half }: Box, from: Vec3, along: Vec3): number {
  const [x, y, z] = [1 / (along.x || 1e-12), 1 / (along.y || 1e-12), 1 / (along.z || 1e-12)];
  const midX = (centre.x - from.x) * x;
  const midY = (centre.y - from.y) * y;
  const midZ = (centre.z - from.z) * z;
  const halfX = half.x * Math.abs(x);
  const halfY = half.y * Math.abs(y);
  const halfZ = half.z * Math.abs(z);
  const near = Math.max(0, midX - halfX, midY - halfY, midZ - halfZ);
  return near <= Math.min(midX + halfX, midY + halfY, midZ + halfZ) ? near : Infinity;
}

/** The way that a box's face looks, at a point on it. */
export function faceAt({ centre, half }: Box, point: Vec3): Vec3 {
  const [x, y, z] = [
    (point.x - centre.x) / half.x,
    (point.y - centre.y) / half.y,
    (point.z - centre.z) / half.z,
  ];
  const most = Math.max(Math.abs(x), Math.abs(y), Math.abs(z));
  if (most === Math.abs(z)) return vec(0, 0, z < 0 ? -1 : 1);
  return most === Math.abs(x) ? vec(Math.sign(x), 0, 0) : vec(0, Math.sign(y), 0);
}

export function nearestIn({ centre, half }: Box, point: Vec3): Vec3 {
  return vec(
    Math.max(centre.x - half.x, Math.min(centre.x + half.x, point.x)),
    Math.max(centre.y - half.y, Math.min(centre.y + half.y, point.y)),
    Math.max(centre.z - half.z, Math.min(centre.z + half.z, point.z)),
  );
}

/** Whether a machine's own parts stand in a gun's way. Guns fire past each other. */
export function isMasked({ parts }: Layout, health: readonly number[], gun: number, along: Vec3): boolean {
  const from = parts[gun].centre;
  for (let index = 0; index < parts.length; index++) {
    const { part, collider } = parts[index];
    // What it stands on or above never stops it from dipping its barrel.
    if (health[index] === 0 || part.weapon || parts[index].high[2] <= parts[gun].low[2]) continue;
    if (entry(collider, from, along) < Infinity) return true;
  }
  return false;
}
