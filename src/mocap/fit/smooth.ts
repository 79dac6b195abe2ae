/** Smoothing that lags nothing: the curve nearest the samples that also bends least (Whittaker's smoother). */

/** Samples of `width` numbers each. `at` is where each lies on the curve's even steps, and may be between them. */
export interface Samples {
  at: ArrayLike<number>;
  values: ArrayLike<number>;
  weights: ArrayLike<number>;
}

/** Keeps a curve from flying off where it has no samples. */
const TENSION = 0.004;

/** The curve at each step, where `stiffness` is what a bend there costs beside a miss of the same size. */
export function curveThrough({ at, values, weights }: Samples, stiffness: Float32Array): Float32Array {
  const [count, width] = [stiffness.length, values.length / at.length];
  // The three upper diagonals of a symmetric matrix, and the right-hand sides.
  const [main, next, far] = [0, 1, 2].map(() => new Float64Array(count + 2));
  const sums = new Float64Array(width * (count + 2));
  for (let sample = 0; sample < at.length; sample++) {
    const weight = weights[sample];
    if (weight === 0) continue;
    const step = Math.min(Math.floor(at[sample]), count - 1);
    const late = step === count - 1 ? 0 : at[sample] - step;
    const early = 1 - late;
    main[step] += weight * early * early;
    main[step + 1] += weight * late * late;
    next[step] += weight * early * late;
    for (let i = 0; i < width; i++) {
      sums[width * step + i] += weight * early * values[width * sample + i];
      sums[width * (step + 1) + i] += weight * late * values[width * sample + i];
    }
  }
  for (let step = 0; step < count - 1; step++) {
    const tension = TENSION * Math.min(1, stiffness[step]);
    const cost = step > 0 ? stiffness[step] : 0;
    main[step] += tension + 4 * cost;
    main[step + 1] += tension + cost;
    next[step] -= tension + 2 * cost;
    if (step === 0) continue;
    main[step - 1] += cost;
    next[step - 1] -= 2 * cost;
    far[step - 1] += cost;
  }
  for (let step = 0; step < count; step++) {
    main[step] += 1e-12;
    const one = next[step] / main[step];
    const two = far[step] / main[step];
    main[step + 1] -= one * next[step];
    next[step + 1] -= one * far[step];
    main[step + 2] -= two * far[step];
    for (let i = width * step; i < width * (step + 1); i++) {
      sums[i + width] -= one * sums[i];
      sums[i + 2 * width] -= two * sums[i];
    }
  }
  for (let step = count - 1; step >= 0; step--) {
    for (let i = width * step; i < width * (step + 1); i++) {
      sums[i] = (sums[i] - next[step] * sums[i + width] - far[step] * sums[i + 2 * width]) / main[step];
    }
  }
  return new Float32Array(sums.subarray(0, width * count));
}

/** An even series, smoothed. At 30 a second, a stiffness of 1 halves a shake of 5 Hz, and 30 one of 2 Hz. */
export function smoothed(
  values: Float32Array,
  width: number,
  stiffness: number,
  weights?: Float32Array,
): Float32Array {
  const count = values.length / width;
  const at = new Float32Array(count).map((_, step) => step);
  const samples = { at, values, weights: weights ?? new Float32Array(count).fill(1) };
  return curveThrough(samples, new Float32Array(count).fill(stiffness));
}

/** A point's place on its curve, between steps too. */
export function placeOn(curve: Float32Array, at: number): [number, number, number] {
  const from = 3 * Math.min(Math.floor(at), curve.length / 3 - 1);
  const to = Math.min(from + 3, curve.length - 3);
  const share = at - from / 3;
  return [
    curve[from] + share * (curve[to] - curve[from]),
    curve[from + 1] + share * (curve[to + 1] - curve[from + 1]),
    curve[from + 2] + share * (curve[to + 2] - curve[from + 2]),
  ];
}

/** In metres a step, each step: the bend that a limb is first taken to have, and the least that it ever is. */
const USUAL_BEND = 0.005;
const LEAST_BEND = 0.0004;
/** A smoothed curve bends less than the true one, which this makes up for. */
const BEND_GAIN = 3;
const LEAST_STIFFNESS = 0.05;
const BLUR = [1, 2, 3, 4, 3, 2, 1];
const BLUR_SUM = 16;

/**
 * A noisy point's path. Each round makes the curve stiffer where the last found it calm, so that a still hand
 * is still and a punch stays sharp, and trusts less whatever the last one missed by far.
 */
export function pathThrough(samples: Samples, count: number, noise: number): Float32Array {
  const stiffnessFor = (bendSquared: number) => Math.max(LEAST_STIFFNESS, (noise * noise) / bendSquared);
  const stiffness = new Float32Array(count).fill(stiffnessFor(USUAL_BEND ** 2));
  const weights = Float32Array.from(samples.weights);
  const bends = new Float32Array(count + BLUR.length);
  const farOff = (5 * noise + 0.02) ** 2;
  let curve = curveThrough(samples, stiffness);
  for (let round = 0; noise > 0 && round < 2; round++) {
    bends.fill(0);
    for (let i = 3; i < curve.length - 3; i++) {
      bends[3 + ((i / 3) | 0)] += (curve[i - 3] - 2 * curve[i] + curve[i + 3]) ** 2 / 3;
    }
    for (let step = 0; step < count; step++) {
      let sum = 0;
      for (let i = 0; i < BLUR.length; i++) sum += BLUR[i] * bends[step + i];
      stiffness[step] = stiffnessFor((BEND_GAIN * sum) / BLUR_SUM + LEAST_BEND ** 2);
    }
    for (let sample = 0; sample < weights.length; sample++) {
      const place = placeOn(curve, samples.at[sample]);
      let miss = 0;
      for (let i = 0; i < 3; i++) miss += (place[i] - samples.values[3 * sample + i]) ** 2;
      weights[sample] = samples.weights[sample] / (1 + (miss / farOff) ** 2);
    }
    curve = curveThrough({ ...samples, weights }, stiffness);
  }
  return curve;
}
