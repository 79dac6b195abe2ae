/** Arithmetic in place on runs of numbers, so that a solve allocates nothing. An output may be an input. */
type Numbers = Float64Array;

/** Writes a × b, or with `sign` -1, the inverse of a × b. */
export function multiply(out: Numbers, o: number, a: Numbers, i: number, b: Numbers, j: number, sign = 1) {
  const ax = sign * a[i];
  const ay = sign * a[i + 1];
  const az = sign * a[i + 2];
  const aw = a[i + 3];
  const bx = b[j];
  const by = b[j + 1];
  const bz = b[j + 2];
  const bw = b[j + 3];
  out[o] = aw * bx + ax * bw + ay * bz - az * by;
  out[o + 1] = aw * by - ax * bz + ay * bw + az * bx;
  out[o + 2] = aw * bz + ax * by - ay * bx + az * bw;
  out[o + 3] = aw * bw - ax * bx - ay * by - az * bz;
}

/** Writes the vector at v[j] turned by q, or with `sign` -1, turned back. */
export function rotate(out: Numbers, o: number, q: Numbers, i: number, v: Numbers, j: number, sign = 1) {
  const qx = q[i];
  const qy = q[i + 1];
  const qz = q[i + 2];
  const qw = sign * q[i + 3];
  const x = v[j];
  const y = v[j + 1];
  const z = v[j + 2];
  const tx = 2 * (qy * z - qz * y);
  const ty = 2 * (qz * x - qx * z);
  const tz = 2 * (qx * y - qy * x);
  out[o] = x + qw * tx + qy * tz - qz * ty;
  out[o + 1] = y + qw * ty + qz * tx - qx * tz;
  out[o + 2] = z + qw * tz + qx * ty - qy * tx;
}

export function setUnit(out: Numbers, o: number, x: number, y: number, z: number, w: number): void {
  const scale = 1 / Math.sqrt(x * x + y * y + z * z + w * w);
  out[o] = x * scale;
  out[o + 1] = y * scale;
  out[o + 2] = z * scale;
  out[o + 3] = w * scale;
}

export function dot(a: Numbers, i: number, b: Numbers, j: number): number {
  return a[i] * b[j] + a[i + 1] * b[j + 1] + a[i + 2] * b[j + 2];
}

/** The volume that three vectors of one array span: a · (b × c). */
export function triple(v: Numbers, a: number, b: number, c: number): number {
  return (
    v[a] * (v[b + 1] * v[c + 2] - v[b + 2] * v[c + 1]) +
    v[a + 1] * (v[b + 2] * v[c] - v[b] * v[c + 2]) +
    v[a + 2] * (v[b] * v[c + 1] - v[b + 1] * v[c])
  );
}

/** Writes the least turn that takes the direction of v[from] to that of v[to]. */
export function arc(out: Numbers, v: Numbers, from: number, to: number): void {
  const ax = v[from];
  const ay = v[from + 1];
  const az = v[from + 2];
  const bx = v[to];
  const by = v[to + 1];
  const bz = v[to + 2];
  const lengths = Math.sqrt(dot(v, from, v, from) * dot(v, to, v, to));
  const w = lengths + dot(v, from, v, to);
  if (lengths === 0) setUnit(out, 0, 0, 0, 0, 1);
  else if (w > 1e-12 * lengths) setUnit(out, 0, ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx, w);
  else if (Math.abs(ax) > Math.abs(az)) setUnit(out, 0, -ay, ax, 0, 0);
  else setUnit(out, 0, 0, -az, ay, 0);
}

/** Writes the turn about the unit vector at v[axis] whose sine and cosine are in the given proportion. */
export function about(out: Numbers, o: number, v: Numbers, axis: number, sine: number, cosine: number) {
  const size = Math.sqrt(sine * sine + cosine * cosine);
  if (size === 0) return setUnit(out, o, 0, 0, 0, 1);
  const along = cosine >= 0 ? sine : sine < 0 ? cosine - size : size - cosine;
  const w = cosine >= 0 ? size + cosine : Math.abs(sine);
  setUnit(out, o, along * v[axis], along * v[axis + 1], along * v[axis + 2], w);
}
