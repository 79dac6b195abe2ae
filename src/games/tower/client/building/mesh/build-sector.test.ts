import {
  BufferAttribute,
  BufferGeometry,
  DoubleSide,
  Mesh,
  MeshBasicMaterial,
  Raycaster,
  Vector3,
} from 'three';
import { describe, expect, it } from 'vitest';
import { layOut } from '../../../rules/building/layout.ts';
import { boundsOf } from '../../../rules/props.ts';
import { flats } from '../flats.fixture.ts';
import { buildSector, buildThing } from './build-sector.ts';
import { chooseDressing } from './dressing.ts';
import { jobFor } from './job.ts';
import { Room } from './room.ts';

const content = flats();
const layout = layOut(content.plan);
const job = (id) => jobFor(layout.sectors.get(id), layout);
const near = buildSector(job('corridor'), 'near', content, []);

function firstHit({ position }, triangles, from, way, side) {
  const geometry = new BufferGeometry().setAttribute('position', new BufferAttribute(position, 3));
  const mesh = new Mesh(
    geometry.setIndex(new BufferAttribute(triangles, 1)),
    new MeshBasicMaterial({ side }),
  );
  return new Raycaster(new Vector3(...from), new Vector3(...way).normalize()).intersectObject(mesh)[0]
    ?.distance;
}

describe("a sector's mesh", () => {
  it('is closed to the eye and to light, except at its openings', () => {
    const { body } = near;
    for (const [triangles, side] of [
      [body.drawn, 0],
      [body.casters, DoubleSide],
    ]) {
      for (const way of [
        [1, 0, 0],
        [-1, 0, 0],
        [0, -1, 0],
        [0, 0, 1],
        [0, 0, -1],
        [1, 1, 0.3],
      ])
        expect(firstHit(body, triangles, [102.51, 101.21, 21.5], way, side)).toBeLessThan(14);
      expect(firstHit(body, triangles, [102.51, 101.21, 21.5], [0, 1, 0], side)).toBeUndefined();
    }
    const plug = near.plugs['to-store'];
    expect(firstHit(plug, plug.drawn, [102.51, 101.21, 21.5], [0, 1, 0], 0)).toBeCloseTo(1.13);
  });

  it('is much simpler from afar', () => {
    expect(buildSector(job('corridor'), 'far', content, []).body.drawn.length).toBeLessThan(
      near.body.drawn.length / 3,
    );
  });

  it('is darker in corners than in the open', () => {
    const { position, traits, normal } = near.body;
    const onFloor = (isWanted) => {
      const found = [...traits.keys()].filter(
        (i) => position[3 * i + 2] === 20 && normal[4 * i + 2] > 120 && isWanted(position[3 * i + 1]),
      );
      return found.reduce((sum, i) => sum + traits[4 * i], 0) / found.length;
    };
    expect(onFloor((y) => y < 100.15)).toBeLessThan(0.7 * onFloor((y) => Math.abs(y - 101.2) < 0.3));
  });

  it('is dressed the same each time, and unlike any other corridor', () => {
    const dressing = (id) => {
      const own = job('corridor');
      return JSON.stringify(
        chooseDressing(new Room({ ...own, sector: { ...own.sector, id } }, content)).map((it) => it.id),
      );
    };
    expect(dressing('a')).toBe(dressing('a'));
    expect(new Set(Array.from({ length: 20 }, (_, i) => dressing(`corridor-${i}`))).size).toBe(20);
  });
});

it('draws every solid prop within the box that stops feet, and fills that box', () => {
  for (const [id, prop] of Object.entries(content.props).filter(([, { solid }]) => solid)) {
    const { low, high } = boundsOf(prop);
    const drawn = new BufferGeometry().setAttribute(
      'position',
      new BufferAttribute(buildThing(id, content).position, 3),
    );
    drawn.computeBoundingBox();
    const { min, max } = drawn.boundingBox;
    const gaps = [min.x - low[0], min.y - low[1], max.x - high[0], max.y - high[1]];
    expect(Math.max(...gaps.map(Math.abs)), id).toBeLessThan(0.12);
  }
});
