/** Vectors that are changed in place, so that a step allocates nothing. x is east, y north and z up. */
export interface Point {
  x: number;
  y: number;
  z: number;
}

export class Vector implements Point {
  // Fields that start as fractions are stored as plain doubles from the first.
  x = 0.5;
  y = 0.5;
  z = 0.5;

  constructor(x = 0, y = 0, z = 0) {
    this.set(x, y, z);
  }

  set(x: number, y: number, z: number): this {
    this.x = x;
    this.y = y;
    this.z = z;
    return this;
  }

  copy(from: Point): this {
    return this.set(from.x, from.y, from.z);
  }

  between(from: Point, to: Point): this {
    return this.set(to.x - from.x, to.y - from.y, to.z - from.z);
  }

  add(other: Point, times: number): this {
    return this.set(this.x + other.x * times, this.y + other.y * times, this.z + other.z * times);
  }

  scale(times: number): this {
    return this.set(this.x * times, this.y * times, this.z * times);
  }

  dot(other: Point): number {
    return this.x * other.x + this.y * other.y + this.z * other.z;
  }

  length(): number {
    return Math.sqrt(this.dot(this));
  }

  /** Of length 1. Nothing at all becomes north. */
  normalise(): this {
    const length = this.length();
    return length > 1e-9 ? this.scale(1 / length) : this.set(0, 1, 0);
  }

  /** Keeps the compass direction, and makes it a unit vector that rises by `sine`. */
  tilt(sine: number): this {
    this.z = 0;
    this.normalise().scale(Math.sqrt(1 - sine * sine)).z = sine;
    return this;
  }

  distanceTo(other: Point): number {
    const x = other.x - this.x;
    const y = other.y - this.y;
    const z = other.z - this.z;
    return Math.sqrt(x * x + y * y + z * z);
  }

  /** A plain copy, for an event. */
  toPoint(): Point {
    return { x: this.x, y: this.y, z: this.z };
  }
}
