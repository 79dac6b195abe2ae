const bits = new DataView(new ArrayBuffer(8));

/**
 * Sixteen hex digits that tell two states apart. It takes plain data and typed arrays. As in JSON, the order of
 * keys, a key that holds `undefined` and the sign of zero make no difference. It is no defence against forgery.
 */
export function stateHash(state: unknown): string {
  let [low, high] = [0x811c9dc5, 0x9e3779b9];
  const mix = (word: number) => {
    low = Math.imul(low ^ word, 0x7feb352d);
    low ^= low >>> 15;
    high = Math.imul(high + low, 0x846ca68b) ^ word;
    high ^= high >>> 13;
  };
  const add = (value: unknown): void => {
    if (typeof value === 'number') {
      bits.setFloat64(0, value + 0);
      mix(1);
      // Engines keep different bits in a NaN.
      for (const at of [0, 4]) mix(Number.isNaN(value) ? -1 : bits.getUint32(at));
    } else if (typeof value === 'string') {
      mix(2 + 8 * value.length);
      for (let i = 0; i < value.length; i++) mix(value.charCodeAt(i));
    } else if (value === null || value === undefined || typeof value === 'boolean') {
      mix(3 + 8 * [true, false].indexOf(value as boolean));
    } else if (Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value)) {
      mix(4 + 8 * (value as unknown[]).length);
      for (const item of value as unknown[]) add(item);
    } else if ([Object.prototype, null].includes(Object.getPrototypeOf(value) as object | null)) {
      const entries = Object.entries(value).filter(([, item]) => item !== undefined);
      mix(5 + 8 * entries.length);
      for (const entry of entries.sort(([a], [b]) => (a < b ? -1 : 1))) entry.forEach(add);
    } else {
      throw new TypeError(`state must be plain data, but it holds a ${value.constructor.name}.`);
    }
  };
  add(state);
  return [high, low].map((word) => (word >>> 0).toString(16).padStart(8, '0')).join('');
}
