/** Keyframes: `values` holds x, y, z for each time, or a unit quaternion's x, y, z, w. */
export interface Track {
  /** Ascending. */
  times: Float32Array;
  values: Float32Array;
}

export const widthOf = ({ times, values }: Track): number => values.length / times.length;

/** The last key at or before a time, or the first key. It is found at once if it is at or just after `guess`. */
export function keyAt(times: ArrayLike<number>, time: number, guess = 0): number {
  let low = 0;
  let high = times.length - 1;
  if (guess + 2 <= high && times[guess] <= time && time < times[guess + 2]) {
    low = guess;
    high = guess + 1;
  }
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (times[middle] <= time) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** Writes the value `share` of the way from one key to another, as glTF's linear samplers define it. */
export function between(
  values: Float32Array,
  width: number,
  from: number,
  to: number,
  share: number,
  out: Float32Array | Float64Array | number[],
  at: number,
): void {
  const a = width * from;
  const b = width * to;
  let early = 1 - share;
  let late = share;
  if (width === 4) {
    let cosine = 0;
    for (let i = 0; i < 4; i++) cosine += values[a + i] * values[b + i];
    const gap = Math.abs(cosine) - 1;
    early = sineRatio(early, gap);
    late = cosine < 0 ? -sineRatio(late, gap) : sineRatio(late, gap);
  }
  for (let i = 0; i < width; i++) out[at + i] = early * values[a + i] + late * values[b + i];
}

/** sin(share × angle) / sin(angle), as a series in cos(angle) - 1. Near keys need only a term or two. */
function sineRatio(share: number, gap: number): number {
  let term = share;
  let sum = share;
  for (let i = 1; Math.abs(term * gap) > 1e-8; i++) {
    term *= ((share * share - i * i) * gap) / (i * (2 * i + 1));
    sum += term;
  }
  return sum;
}

/** A track's value at a time. Before its first key and after its last, it holds still. */
export function sampleTrack<Out extends Float32Array | Float64Array | number[] = number[]>(
  track: Track,
  time: number,
  out: Out = [] as number[] as Out,
  at = 0,
): Out {
  sampleFrom(track, keyAt(track.times, time), time, out, at);
  return out;
}

export function sampleFrom(
  track: Track,
  from: number,
  time: number,
  out: Float32Array | Float64Array | number[],
  at: number,
): void {
  const { times, values } = track;
  const to = Math.min(from + 1, times.length - 1);
  const share = to === from ? 0 : Math.max(0, (time - times[from]) / (times[to] - times[from]));
  between(values, widthOf(track), from, to, share, out, at);
}
