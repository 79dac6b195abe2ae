/** A place. The first two numbers are across the ground, and the third is up. */
export type Point3 = readonly [x: number, y: number, z: number];

function refuse(name: string, expected: string, value: unknown): never {
  const given = typeof value === 'function' ? 'a function' : (JSON.stringify(value) ?? 'undefined');
  throw new TypeError(`${name} must be ${expected}, but it is ${given.slice(0, 60)}.`);
}

export function requireList(name: string, value: unknown): void {
  if (!Array.isArray(value)) refuse(name, 'an array', value);
}

export function requireObject(name: string, value: unknown): void {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) refuse(name, 'an object', value);
}

export function requireFunction(name: string, value: unknown): void {
  if (typeof value !== 'function') refuse(name, 'a function', value);
}

export function requireName(name: string, value: unknown): void {
  if (typeof value !== 'string' || value === '') refuse(name, 'some text', value);
}

export function requirePlace(name: string, value: Point3): void {
  if (value?.length !== 3 || !Number.isFinite(value[0] + value[1] + value[2]))
    refuse(name, 'three finite numbers, [x, y, z]', value);
}

export function requireShare(name: string, value: number): void {
  if (!(typeof value === 'number' && value >= 0 && value <= 1))
    throw new RangeError(`${name} must be a number from 0 to 1, but it is ${value}.`);
}

export function apart(a: Point3, b: Point3): number {
  const [x, y, z] = [b[0] - a[0], b[1] - a[1], b[2] - a[2]];
  return Math.sqrt(x * x + y * y + z * z);
}
