import { Mesh, MeshLambertMaterial } from 'three';
import { describe, expect, it } from 'vitest';
import { Random } from '../../kit/sim/random.ts';
import { Dissolve, dissolving } from './dissolve.ts';

function setUp() {
  const [steady, arriving, leaving] = [0, 1, 2].map(() => dissolving(new MeshLambertMaterial()));
  const dissolve = new Dissolve({ steady, arriving, leaving });
  const drawnAt = (grain) =>
    dissolve.meshes.filter((mesh) => {
      const { range } = [steady, arriving, leaving].find(({ material }) => material === mesh.material);
      return grain >= range[0] && grain < range[1];
    });
  return { dissolve, drawnAt };
}

function newChunk() {
  const chunk = { meshes: [new Mesh()], owned: [{ dispose: () => chunk.disposals++ }], disposals: 0 };
  return chunk;
}

describe('dissolving between chunks', () => {
  it('hands over pixel by pixel', () => {
    const { dissolve, drawnAt } = setUp();
    const [coarse, fine] = [newChunk(), newChunk()];
    dissolve.want([coarse]);
    dissolve.update(0, true);
    dissolve.want([fine]);
    const isFine = (ms) => (
      dissolve.update(ms),
      [0.1, 0.9].map((grain) => drawnAt(grain)[0] === fine.meshes[0])
    );
    expect([0, 200, 1000].map(isFine)).toEqual([
      [false, false],
      [true, false],
      [true, true],
    ]);
    expect(dissolve.meshes).toEqual(fine.meshes);
  });

  it('always draws each pixel from one living chunk, and disposes of each once, however fast they change', () => {
    const { dissolve, drawnAt } = setUp();
    const random = new Random(1, 'dissolve');
    const chunks = [newChunk()];
    dissolve.want([chunks[0]]);
    dissolve.update(0, true);
    for (let ms = 0; ms < 20_000; ms += random.between(5, 200)) {
      if (random.chance(0.3)) {
        dissolve.release(chunks.at(-1));
        chunks.push(newChunk());
        dissolve.want([chunks.at(-1)]);
      }
      dissolve.update(ms);
      const drawn = drawnAt(random.next());
      expect(chunks.filter(({ meshes }) => drawn.includes(meshes[0])).map((it) => it.disposals)).toEqual([0]);
    }
    dissolve.release(chunks.at(-1));
    dissolve.dispose();
    expect(new Set(chunks.map((it) => it.disposals))).toEqual(new Set([1]));
  });
});
