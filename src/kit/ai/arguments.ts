import { refuseType } from '../sim/arguments.ts';

/** A place. The first two numbers are across the ground, and the third is up. */
export type Point3 = readonly [x: number, y: number, z: number];

export function requirePlace(name: string, value: Point3): void {
  if (value?.length !== 3 || !Number.isFinite(value[0] + value[1] + value[2]))
    refuseType(name, 'three finite numbers, [x, y, z]', value);
}

export function apart(a: Point3, b: Point3): number {
  const [x, y, z] = [b[0] - a[0], b[1] - a[1], b[2] - a[2]];
  return Math.sqrt(x * x + y * y + z * z);
}
