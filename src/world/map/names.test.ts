import fc from 'fast-check';
import { expect, it } from 'vitest';
import { PLACE_KINDS } from '../format/features.ts';
import { boxAround, boxesTouch } from '../format/plane.ts';
import { paperDetail } from './detail.ts';
import { placeNames, tidyName } from './names.ts';
import { uncrowded } from './uncrowded.ts';

const frame = { west: 0, south: 0, east: 100, north: 100 };
const page = {
  toPage: (x, y) => [x / 10, y / 10],
  perMetre: 0.1,
  unit: 1,
  measure: (text, { size }) => (text.length * size) / 2,
  frame,
  obstacles: [],
};
const metres = fc.integer({ min: 0, max: 1000 });

it('keeps names apart, inside the frame and beside their places', () => {
  const place = fc.record({ kind: fc.constantFrom(...PLACE_KINDS), name: fc.string(), x: metres, y: metres });
  const scale = fc.constantFrom(10_000, 30_000, 80_000, 200_000);
  const holds = fc.property(fc.array(place, { maxLength: 80, size: 'max' }), scale, (places, chosen) => {
    const names = placeNames(places, paperDetail(chosen), page);
    for (const [i, { box, place: at }] of names.entries()) {
      expect(names.slice(i + 1).some((other) => boxesTouch(other.box, box))).toBe(false);
      expect(Object.values(box).every((value) => value >= 0 && value <= 100)).toBe(true);
      expect(boxesTouch(box, boxAround(at.x / 10, at.y / 10, 7.01))).toBe(true);
    }
  });
  fc.assert(holds, { seed: 1, numRuns: 60 });
});

it('gives a town its room before any farm', () => {
  const farms = Array.from({ length: 30 }, (_, i) => ({
    kind: 'farm',
    name: 'Farm',
    x: 500,
    y: 440 + 4 * i,
  }));
  const names = placeNames(
    [...farms, { kind: 'town', name: 'Town', x: 500, y: 500 }],
    paperDetail(10_000),
    page,
  );
  expect(names[0].text).toBe('Town');
  expect(names.length).toBeLessThan(31);
});

it('moves a name off an icon', () => {
  const places = [{ kind: 'farm', name: 'Mill Farm', x: 500, y: 500 }];
  const [{ box }] = placeNames(places, paperDetail(10_000), page);
  const icon = { x: 500, y: 5 * (box.south + box.north), radiusM: 15, isIcon: true };
  const [moved] = placeNames(places, paperDetail(10_000), { ...page, obstacles: [icon] });
  expect(boxesTouch(moved.box, boxAround(50, icon.y / 10, 1.5))).toBe(false);
});

it('makes one printable line of any name', () => {
  expect(tidyName(' Cafe\u0301\n\u0000du\tPort\ud800 ')).toBe('Café du Port');
  expect(tidyName('𝕏'.repeat(9), 4)).toBe('𝕏𝕏𝕏…');
});

it('thins crowded things as comparing every pair would', () => {
  const holds = fc.property(
    fc.array(fc.record({ x: metres, y: metres }), { maxLength: 90, size: 'max' }),
    (things) => {
      const isAlone = (thing, i) =>
        things.slice(0, i).every(({ x, y }) => Math.abs(x - thing.x) >= 64 || Math.abs(y - thing.y) >= 64);
      expect(uncrowded(things, 64)).toEqual(things.filter(isAlone));
    },
  );
  fc.assert(holds, { seed: 1, numRuns: 50 });
});
