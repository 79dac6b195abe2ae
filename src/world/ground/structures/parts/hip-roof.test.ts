import { expect, test } from 'vitest';
import { Random } from '../../../../kit/sim/random.ts';
import { distanceToRings, insideRings, ringArea } from '../../../format/plane.ts';
import { planeHeight } from '../shapes.ts';
import { star } from '../structures.fixture.ts';
import { roofFaces, roofReach } from './hip-roof.ts';

test('faces cover any plan exactly once', () => {
  const random = new Random(1);
  for (let run = 0; run < 200; run++) {
    const ring = star(4 + random.below(20), () => random.between(4, 15));
    const covered = roofFaces(ring)!.reduce((sum, face) => sum + ringArea(face.ring), 0);
    expect(covered / ringArea(ring)).toBeCloseTo(1, 3);
  }
});

test('over a convex plan the roof rises with the distance from the nearest wall', () => {
  const random = new Random(2);
  const ring = [0, 0, 20, -2, 24, 6, 10, 12, -1, 7];
  const faces = roofFaces(ring)!;
  for (let run = 0; run < 200; run++) {
    const [x, y] = [random.between(2, 18), random.between(0.5, 7)];
    const { plane } = faces.find((face) => insideRings([face.ring], x, y))!;
    expect(planeHeight(plane, x, y)).toBeCloseTo(distanceToRings([ring], x, y));
  }
});

test('the wings of an L meet at one ridge', () => {
  expect(roofReach(roofFaces([0, 0, 20, 0, 20, 8, 8, 8, 8, 20, 0, 20])!)).toBeCloseTo(4);
});

test('no roof rises from a gable', () => {
  expect(roofFaces([0, 0, 20, 0, 20, 8, 0, 8], [1, 3])!.map(({ ring }) => ringArea(ring))).toEqual([80, 80]);
});
