/** Checks on what the kit's users pass in. Each error names the argument, and says what it should be. */

export function requireFinite(name: string, value: number): void {
  if (!Number.isFinite(value)) refuse(name, 'a finite number', value);
}

export function requirePositive(name: string, value: number): void {
  if (!(Number.isFinite(value) && value > 0)) refuse(name, 'a finite number above 0', value);
}

export function requireNotNegative(name: string, value: number): void {
  if (!(Number.isFinite(value) && value >= 0)) refuse(name, 'a finite number, 0 or more', value);
}

export function requireWhole(name: string, value: number, least: number, most: number): void {
  if (!(Number.isInteger(value) && value >= least && value <= most)) {
    refuse(name, `a whole number from ${least} to ${most}`, value);
  }
}

function refuse(name: string, expected: string, value: unknown): never {
  const given = typeof value === 'string' ? `the text "${value}"` : String(value);
  throw new RangeError(`${name} must be ${expected}, but it is ${given}.`);
}

export function requireShare(name: string, value: number): void {
  if (!(typeof value === 'number' && value >= 0 && value <= 1))
    throw new RangeError(`${name} must be a number from 0 to 1, but it is ${value}.`);
}

export function refuseType(name: string, expected: string, value: unknown): never {
  const given = typeof value === 'function' ? 'a function' : (JSON.stringify(value) ?? 'undefined');
  throw new TypeError(`${name} must be ${expected}, but it is ${given.slice(0, 60)}.`);
}

export function requireList(name: string, value: unknown): void {
  if (!Array.isArray(value)) refuseType(name, 'an array', value);
}

export function requireObject(name: string, value: unknown): void {
  if (typeof value !== 'object' || value === null || Array.isArray(value))
    refuseType(name, 'an object', value);
}

export function requireFunction(name: string, value: unknown): void {
  if (typeof value !== 'function') refuseType(name, 'a function', value);
}

export function requireName(name: string, value: unknown): void {
  if (typeof value !== 'string' || value === '') refuseType(name, 'some text', value);
}
