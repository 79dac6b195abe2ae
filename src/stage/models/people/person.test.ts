import { Box3, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { lookOf } from './look.ts';
import { createPerson } from './person.ts';
import { POSES } from './poses.ts';

function boxOf({ object }) {
  object.updateMatrixWorld(true);
  return new Box3().setFromObject(object, true);
}

function placeOf({ object }, bone) {
  return object.getObjectByName(bone).getWorldPosition(new Vector3());
}

describe('a person', () => {
  it('is one small mesh, of human height, with its feet at its origin', () => {
    for (let seed = 0; seed < 24; seed++) {
      const person = createPerson(seed, [undefined, 'guide', 'surveyor'][seed % 3]);
      person.update(0, { pose: 'stand', speed: 0 });
      const { min, max } = boxOf(person);
      expect([Math.abs(min.y) < 0.02, max.y > 1.62 && max.y < 2]).toEqual([true, true]);
      expect(person.object.getObjectsByProperty('isMesh', true)).toHaveLength(1);
      expect(person.object.geometry.groups).toEqual([]);
      expect(person.object.geometry.drawRange.count / 3).toBeLessThan(7000);
      expect(placeOf(person, 'eyes').z).toBeLessThan(-0.1);
    }
  });

  it('looks the same for a seed, and unlike the other Guides', () => {
    expect(lookOf(5, 'guide')).toEqual(lookOf(5, 'guide'));
    const looks = Array.from({ length: 157 }, (_, seed) => lookOf(seed, 'guide'));
    const atAGlance = looks.map(({ skin, hair, hairStyle, hat, shirt }) =>
      [skin, hair, hairStyle, hat, shirt].join(),
    );
    expect(new Set(atAGlance).size).toBeGreaterThan(150);
  });

  it.each(POSES)(
    'keeps out of the ground and within its bounds, at any speed, as it takes the pose %s',
    (pose) => {
      const person = createPerson(3, 'surveyor');
      for (const speed of [0, 1.4, 3, 11]) {
        for (let frame = 0; frame < 6; frame++) {
          person.update(0.13, { pose, speed });
          const { min, max } = boxOf(person);
          expect(min.y).toBeGreaterThan(-0.09);
          expect(Math.max(-min.z, max.z, -min.x, max.x, max.y - 0.9)).toBeLessThan(
            person.object.boundingSphere.radius,
          );
        }
      }
    },
  );

  it('has its eyes where the walker that it stands for has them', () => {
    for (const [pose, eyeM] of Object.entries({ stand: 1.65, crouch: 1.05, prone: 0.35, swim: 1.65 })) {
      const person = createPerson(1);
      person.update(0, { pose, speed: 0 });
      expect(Math.abs(placeOf(person, 'eyes').y - eyeM)).toBeLessThan(0.2);
    }
  });

  it('sits on the seat with its feet on the ground from the first frame, whatever it holds', () => {
    for (const pastime of ['clipboard', 'mug', 'book', 'spyglass', 'radio']) {
      const person = createPerson(4, 'guide', { pastime });
      person.update(0, { pose: 'stand', speed: 0, isSeated: true });
      expect(placeOf(person, 'hips').y).toBeCloseTo(0.52, 1);
      expect(boxOf(person).min.y).toBeCloseTo(0, 1);
    }
  });

  it('has a fifth of the faces and no shadow from afar', () => {
    const person = createPerson(4, 'surveyor', { clothes: ['hat', 'jacket', 'boots'] });
    const { object } = person;
    const [near, far, again] = [5, 100, 5].map((awayM) => {
      person.update(0, { pose: 'stand', speed: 0, awayM });
      return { ...object.geometry.drawRange, shadow: object.castShadow };
    });
    expect([near.shadow, far.shadow, again]).toEqual([true, false, near]);
    expect(far.count / near.count).toBeCloseTo(0.2, 1);
  });

  it('wears what it has earned, and keeps its face', () => {
    const [own, dressed] = [[], ['hat', 'jacket', 'boots']].map((clothes) => lookOf(4, 'surveyor', clothes));
    for (const part of ['hat', 'shirt', 'boots']) expect(dressed[part]).not.toBe(own[part]);
    for (const part of ['skin', 'hair', 'nose', 'stature']) expect(dressed[part]).toBe(own[part]);
  });

  it('draws its planted foot back at about the speed that it walks', () => {
    const person = createPerson(1);
    const slips = [];
    for (let frame = 0; frame < 120; frame++) {
      const before = placeOf(person, 'leftFoot');
      person.update(1 / 60, { pose: 'stand', speed: 1.4 });
      const after = placeOf(person, 'leftFoot');
      if (frame > 0 && after.y < placeOf(person, 'rightFoot').y - 0.02) slips.push((after.z - before.z) * 60);
    }
    expect(slips.reduce((sum, slip) => sum + slip) / slips.length).toBeCloseTo(1.4, 0);
  });
});
