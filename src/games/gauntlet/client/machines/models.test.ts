import { Matrix4, type InstancedMesh } from 'three';
import { expect, test } from 'vitest';
import { layoutOf } from '../../rules/design/layout.ts';
import { loadRulebook } from '../../server/content.ts';
import { asNew, drawPart } from './drawing.ts';
import { Foundry } from './foundry.ts';
import { modelOf } from './models.ts';
import { ENEMY_PAINT, PAINTS } from './paints.ts';

const { armoury, run } = loadRulebook();
const foundry = new Foundry();

test('every part has a model with no broken numbers', () => {
  for (const part of Object.values(armoury.parts)) {
    const moulds = Object.values(modelOf(part)).filter((mould) => mould !== undefined);
    expect(moulds.length, part.id).toBeGreaterThan(0);
    for (const mould of moulds) {
      const { position, normal } = foundry.cast(mould).mesh.geometry.attributes;
      expect(position.array.every(Number.isFinite) && normal.array.every(Number.isFinite), part.id).toBe(
        true,
      );
    }
  }
});

test('eight of a vehicle take no more draw calls than one', () => {
  const { parts } = layoutOf(armoury.parts, armoury.designs.dreadnought);
  const draw = (copies: number) => {
    foundry.begin();
    for (let copy = 0; copy < copies; copy++)
      for (const laid of parts) drawPart(foundry, new Matrix4(), laid, asNew(ENEMY_PAINT));
    foundry.end();
    const shown = foundry.object.children.filter(({ visible }) => visible) as InstancedMesh[];
    return { calls: shown.length, pieces: shown.reduce((sum, { count }) => sum + count, 0) };
  };
  const one = draw(1);
  expect(draw(8)).toEqual({ calls: one.calls, pieces: 8 * one.pieces });
});

test('every paint that a token can unlock exists', () => {
  expect(Object.keys(PAINTS)).toEqual(expect.arrayContaining(run.paints));
});
