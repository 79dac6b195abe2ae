/** A copy of a typed array with room for at least `size` items. */
export function grown<T extends Int32Array | Float32Array | Float64Array>(array: T, size: number): T {
  const copy = new (array.constructor as new (length: number) => T)(Math.max(size, 2 * array.length));
  copy.set(array);
  return copy;
}
