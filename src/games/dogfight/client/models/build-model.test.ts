import { Box3, Vector3, type BufferAttribute } from 'three';
import { describe, expect, test } from 'vitest';
import { content } from '../shown.fixture.ts';
import { buildModel } from './build-model.ts';
import { MOVERS } from './patches.ts';

describe.each(content.aircraft)('the $name', ({ id, spanM, lengthM, engines }) => {
  const model = content.models[id];
  const [near, far] = [buildModel(model, false), buildModel(model, true)];

  test('has the real span and length, near and far, and is cheap from afar', () => {
    for (const { attributes } of [near, far]) {
      const size = new Box3()
        .setFromBufferAttribute(attributes.position as BufferAttribute)
        .getSize(new Vector3());
      expect(size.x / spanM).toBeCloseTo(1, 1);
      expect(Math.abs(size.y / lengthM - 1)).toBeLessThan(0.08);
      expect(Object.values(attributes).every(({ array }) => array.every(Number.isFinite))).toBe(true);
    }
    expect(near.index!.count / 3).toBeLessThan(13_000);
    expect(far.index!.count / 3).toBeLessThan(1300);
  });

  test('has three paints, a propeller for each engine, and ailerons, elevator and rudder that move', () => {
    expect(Object.keys(model.paints)).toHaveLength(3);
    expect(model.shapes.filter(({ is }) => is === 'propeller')).toHaveLength(engines);
    const movers = new Set(near.attributes.pivot.array.filter((_, i) => i % 4 === 3));
    expect([...movers]).toEqual(
      expect.arrayContaining([MOVERS.aileron, MOVERS.elevator, MOVERS.rudder, MOVERS.propeller]),
    );
  });
});
