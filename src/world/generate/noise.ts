import { createNoise2D } from 'simplex-noise';
import { Random } from '../../kit/sim/random.ts';

/** A smooth function of a place in metres, from -1 to 1. */
export type Noise = (x: number, y: number) => number;

/** Noise whose humps are about `sizeM` apart. Each further octave is half as large, and `gain` times as strong. */
export function makeNoise(seed: number, name: string, sizeM: number, octaves = 1, gain = 0.5): Noise {
  const random = new Random(seed, name);
  const simplex = createNoise2D(() => random.next());
  const shift = random.between(10, 200);
  return (x, y) => {
    let u = x / sizeM + shift;
    let v = y / sizeM - shift;
    let sum = 0;
    let weights = 0;
    for (let octave = 0, weight = 1; octave < octaves; octave++, weight *= gain) {
      sum += weight * simplex(u, v);
      weights += weight;
      // Turning each octave keeps their lattices from lining up.
      const turned = 1.6 * u + 1.2 * v;
      v = 1.6 * v - 1.2 * u;
      u = turned;
    }
    return sum / weights;
  };
}

/** A displacement east and north, for bending what would be too regular. */
export type Sway = [east: Noise, north: Noise];

export function makeSway(seed: number, name: string, sizeM: number, octaves = 1, gain = 0.5): Sway {
  return [
    makeNoise(seed, `${name} 0`, sizeM, octaves, gain),
    makeNoise(seed, `${name} 1`, sizeM, octaves, gain),
  ];
}
