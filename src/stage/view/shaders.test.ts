import { describe, expect, it } from 'vitest';
import * as foliage from '../models/plants/foliage-shaders.ts';
import * as grass from '../models/plants/grass-shaders.ts';
import * as patterns from '../models/structures/patterns.ts';
import * as terrain from '../terrain/terrain-shader.ts';

describe('shaders', () => {
  it('give smoothstep its edges in order, as some drivers need', () => {
    const code = [foliage, grass, patterns, terrain].flatMap((shaders) => Object.values(shaders)).join('');
    const steps = [...code.matchAll(/smoothstep\((-?[\d.]+), (-?[\d.]+),/g)];
    expect(steps.length).toBeGreaterThan(50);
    expect(steps.filter(([, low, high]) => Number(low) >= Number(high)).map(([call]) => call)).toEqual([]);
  });
});
