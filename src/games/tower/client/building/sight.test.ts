import fc from 'fast-check';
import { Matrix4, PerspectiveCamera, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { firstState, layOut } from '../../rules/building/layout.ts';
import { flats } from './flats.fixture.ts';
import { Links } from './links.ts';
import { FROM_SITE } from './piece.ts';
import { findSeen } from './sight.ts';

const { plan, props } = flats();
const layout = layOut(plan);

function look([x, y], heading, { store = 0, living = 0, active = 'living' }) {
  const state = firstState(layout);
  state.doors['store-door'].open = store;
  state.doors['living-door'].open = living;
  state.active.living = active;
  const camera = new PerspectiveCamera(62, 16 / 9, 0.05, 100);
  camera.position.set(x, 21.6, -y);
  camera.rotation.set(0, -heading, 0);
  camera.updateMatrixWorld();
  const toClip = new Matrix4()
    .multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse)
    .multiply(FROM_SITE);
  const links = new Links(layout, props, state);
  const { sectors, hasSky } = findSeen(links, links.sectorAt([x, y, 21.6]), {
    at: [x, y, 21.6],
    toClip: toClip.elements,
  });
  return { ids: sectors.map(({ id }) => id), hasSky, toClip };
}

describe('what is seen', () => {
  it('stops at a shut door, and goes through an open one to the sky', () => {
    expect(look([110.5, 101], 0, {})).toMatchObject({ ids: ['corridor'], hasSky: false });
    expect(look([110.5, 101], 0, { living: 0.1 })).toMatchObject({
      ids: ['corridor', 'living'],
      hasSky: true,
    });
  });

  it('leaves out an open door that is behind the eye, or out of line with the one before', () => {
    expect(look([110.5, 101], Math.PI, { living: 1 }).ids).toEqual(['corridor']);
    expect(look([102.5, 106], Math.PI, { living: 1, store: 1 }).ids).toEqual(['store', 'corridor']);
  });

  it('follows a swap', () => {
    expect(look([110.5, 101], 0, { living: 1, active: 'burnt' }).ids).toEqual(['corridor', 'burnt']);
  });

  it('never misses a room whose open doorway is in the picture', () => {
    const between = (min, max) => fc.integer({ min: 100 * min, max: 100 * max }).map((it) => it / 100);
    fc.assert(
      fc.property(between(100.5, 115.5), between(100.25, 102.25), between(0, 7), (x, y, heading) => {
        const { ids, toClip } = look([x, y], heading, { living: 1, store: 1 });
        for (const [id, middle] of [
          ['store', 102.5],
          ['living', 110.5],
        ]) {
          const isInPicture = [-0.49, 0, 0.49].some((aside) => {
            const point = new Vector3(middle + aside, 102.4, 21.6).applyMatrix4(toClip);
            return Math.max(Math.abs(point.x), Math.abs(point.y), Math.abs(point.z)) < 1;
          });
          expect(ids.includes(id) || !isInPicture).toBe(true);
        }
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});
