import { DataUtils } from 'three';
import { expect, test } from 'vitest';
import { contentPath } from '../../../../loader/content-folder.ts';
import { loadKind } from '../../../../loader/kind-files.ts';
import { TABLE_KINDS } from '../../rules/table-kinds.ts';
import { LOOKS_KIND } from '../look-kinds.ts';
import { bakeMotion, figureGeometry } from './figure.ts';
import { CLIP_NAMES } from './moves.ts';
import { BAKED_WIDTH, RIG_BONES } from './rig.ts';

const looks = loadKind(LOOKS_KIND, contentPath('skirmish'));

test('every class has a look of its own', () => {
  const classes = loadKind(TABLE_KINDS.classes, contentPath('skirmish'));
  expect(classes.filter(({ id }) => !looks[id])).toEqual([]);
  expect(new Set(classes.map(({ id }) => JSON.stringify(looks[id]))).size).toBe(classes.length);
});

test('a thousand of any figure, drawn again for their shadows, leave room for the land', () => {
  for (const id of [
    'shieldbearer',
    'pikeman',
    'archer',
    'healer',
    'berserker',
    'raider',
    'wolf',
    'brute',
    'shaman',
  ])
    expect(figureGeometry(looks[id], false).index.count / 3, id).toBeLessThan(450);
});

test('a baked soldier stands, lifts a sword to strike, and lies down to die', () => {
  const { data, height } = bakeMotion(looks.shieldbearer).image;
  const heightOf = (bone, restY, clip, share) => {
    const rows = height / CLIP_NAMES.length;
    const row = rows * CLIP_NAMES.indexOf(clip) + Math.round(share * (rows - 1));
    const at = 4 * (row * BAKED_WIDTH + 3 * RIG_BONES.indexOf(bone) + 1);
    return restY * DataUtils.fromHalfFloat(data[at + 1]) + DataUtils.fromHalfFloat(data[at + 3]);
  };
  expect(heightOf('head', 1.6, 'idle', 0)).toBeCloseTo(1.6, 1);
  expect(heightOf('rightHand', 0.82, 'strike', 0.25)).toBeGreaterThan(1.4);
  expect(heightOf('head', 1.6, 'fall', 1)).toBeLessThan(0.35);
});
