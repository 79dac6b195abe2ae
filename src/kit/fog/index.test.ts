import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Random } from '../sim/random.ts';
import { Fog } from './index.ts';

const SEEDED = { seed: 1, numRuns: 120 };

/** A small fog, and circles that cross its sides. Half of the scenes keep to half cells, so that edges tie. */
const scenes = fc.nat().map((seed) => {
  const random = new Random(seed);
  const options = {
    columns: 1 + random.below(40),
    rows: 1 + random.below(40),
    cellSize: random.pick([1, 25.6]),
  };
  const place = seed % 2 && options.cellSize === 1 ? (value) => Math.round(2 * value) / 2 : (value) => value;
  const circles = Array.from({ length: random.below(25) }, () =>
    [
      random.between(-4, options.columns + 4),
      random.between(-4, options.rows + 4),
      random.between(0.3, 8),
    ].map((value) => place(value) * options.cellSize),
  );
  return { options, circles };
});

function fogOf({ options, circles }) {
  const fog = new Fog(options);
  for (const circle of circles) fog.reveal(...circle);
  return fog;
}

const ringArea = (ring) =>
  ring.reduce(
    (sum, x, i) =>
      i % 2 ? sum : sum + x * ring[(i + 3) % ring.length] - ring[(i + 2) % ring.length] * ring[i + 1],
    0,
  ) / 2;

function triangles({ positions, indices }) {
  return Array.from({ length: indices.length / 3 }, (_, i) =>
    [...indices.subarray(3 * i, 3 * i + 3)].flatMap((corner) => [
      positions[2 * corner],
      positions[2 * corner + 1],
    ]),
  );
}

const sum = (values) => values.reduce((total, value) => total + value, 0);
const meshArea = (fog) => sum(triangles(fog.mesh()).map(ringArea));

function isInside(ring, x, y) {
  let inside = false;
  for (let i = 0, j = ring.length - 2; i < ring.length; j = i, i += 2) {
    const share = (y - ring[i + 1]) / (ring[j + 1] - ring[i + 1]);
    if (ring[i + 1] > y !== ring[j + 1] > y && x < ring[i] + share * (ring[j] - ring[i])) inside = !inside;
  }
  return inside;
}

describe('Fog', () => {
  it('reveals the cells that a plain grid does', () => {
    fc.assert(
      fc.property(scenes, (scene) => {
        const { columns, rows, cellSize } = scene.options;
        const fog = fogOf(scene);
        for (let cell = 0; cell < columns * rows; cell++) {
          const x = ((cell % columns) + 0.5) * cellSize;
          const y = (Math.floor(cell / columns) + 0.5) * cellSize;
          const plain = scene.circles.some(([cx, cy, r]) => (x - cx) ** 2 + (y - cy) ** 2 <= r * r);
          if (fog.isRevealed(x, y) !== plain) return false;
        }
        return true;
      }),
      SEEDED,
    );
  });

  it('puts every point in just one triangle, or else inside the outline, and on its right side of the circles', () => {
    fc.assert(
      fc.property(scenes, (scene) => {
        const { columns, rows, cellSize } = scene.options;
        const fog = fogOf(scene);
        const [mesh, rings] = [triangles(fog.mesh()), fog.outline()];
        expect(Math.min(...mesh.map(ringArea))).toBeGreaterThan(-1e-3);
        expect((meshArea(fog) - sum(rings.map(ringArea))) / cellSize ** 2).toBeCloseTo(columns * rows, 2);
        const random = new Random(1);
        for (let i = 0; i < 150; i++) {
          const [x, y] = [random.next() * columns * cellSize, random.next() * rows * cellSize];
          const isOutlined = rings.filter((ring) => isInside(ring, x, y)).length % 2 === 1;
          const depth = Math.max(...scene.circles.map(([cx, cy, r]) => r - Math.hypot(x - cx, y - cy)));
          if (mesh.filter((triangle) => isInside(triangle, x, y)).length !== Number(!isOutlined))
            return false;
          if (Math.abs(depth) > 1.5 * cellSize && isOutlined !== depth > 0) return false;
        }
        return true;
      }),
      SEEDED,
    );
  });

  it('gives the same triangles circle by circle as all at once, and gains that add up', () => {
    fc.assert(
      fc.property(scenes, (scene) => {
        const fog = new Fog(scene.options);
        const gains = scene.circles.map((circle, i) => (i % 3 && fog.mesh(), fog.reveal(...circle)));
        const atOnce = fogOf({ ...scene, circles: scene.circles.toReversed() });
        expect(triangles(fog.mesh()).map(String).sort()).toEqual(triangles(atOnce.mesh()).map(String).sort());
        expect(sum(gains)).toBeCloseTo(fog.revealedArea, 6);
        expect(sum(scene.circles.map((circle) => fog.reveal(...circle)))).toBe(0);
      }),
      SEEDED,
    );
  });

  it('draws a circle to within a quarter of a cell, and its area to within 1%', () => {
    const random = new Random(2);
    for (let i = 0; i < 50; i++) {
      const [x, y, radius] = [
        random.between(1500, 1600),
        random.between(1500, 1600),
        random.between(300, 1000),
      ];
      const fog = fogOf({ options: { columns: 120, rows: 120, cellSize: 25.6 }, circles: [[x, y, radius]] });
      const [ring, ...others] = fog.outline();
      expect(others).toEqual([]);
      const misses = ring.map((at, j) =>
        j % 2 ? 0 : Math.abs(Math.hypot(at - x, ring[j + 1] - y) - radius),
      );
      expect(Math.max(...misses)).toBeLessThan(25.6 / 4);
      for (const area of [fog.revealedArea, 3072 ** 2 - meshArea(fog)]) {
        expect(Math.abs(area / (Math.PI * radius ** 2) - 1)).toBeLessThan(0.01);
      }
    }
  });

  it('spends few triangles and bytes on uniform areas', () => {
    const fog = new Fog({ columns: 1200, rows: 1200, cellSize: 25.6 });
    const size = () => [fog.mesh().indices.length / 3, fog.toBytes().length];
    expect(size()).toEqual([2, 19]);
    fog.reveal(9000, 9000, 500);
    expect(size()[0] < 200 && size()[1] < 240).toBe(true);
    expect(fog.reveal(0, 0, 1e300) + Math.PI * 500 ** 2).toBeCloseTo(30720 ** 2, -4);
    expect(size()).toEqual([0, 23]);
    expect([fog.isRevealed(-1, 5), fog.isRevealed(5, 30720), fog.isRevealed(0, 0)]).toEqual([
      false,
      false,
      true,
    ]);
  });

  it('comes back the same from its bytes, and a clone goes its own way', () => {
    fc.assert(
      fc.property(scenes, (scene) => {
        const fog = fogOf(scene);
        const inLargerBuffer = Uint8Array.of(9, ...fog.toBytes()).subarray(1);
        const outline = fog.outline();
        for (const copy of [Fog.fromBytes(inLargerBuffer), fog.clone()]) {
          expect(copy).toMatchObject({ ...scene.options, revealedArea: fog.revealedArea });
          expect(copy.outline()).toEqual(outline);
          copy.reveal(0, 0, 1e4);
        }
        expect(fog.outline()).toEqual(outline);
      }),
      SEEDED,
    );
  });

  it('leaves the rest of the mesh where it is when a circle is added', () => {
    const fog = new Fog({ columns: 100, rows: 1000, cellSize: 1 });
    for (let y = 0; y < 1000; y += 15) fog.reveal(30, y, 10);
    const before = triangles(fog.mesh()).map(String);
    fog.reveal(70, 20, 10);
    const after = triangles(fog.mesh()).map(String);
    expect(before.filter((triangle, i) => triangle !== after[i]).length).toBeLessThan(before.length / 20);
  });

  it('reads the bytes of version 1', () => {
    const fog = Fog.fromBytes(
      Buffer.from(
        '464f470100000000000000400c0901000102ac03aa030102777801048602f605ee01ae0101040000716801042e2d00000104787772670200',
        'hex',
      ),
    );
    const circles = [
      [10, 8, 6],
      [21, 10, 3.3],
    ];
    expect(fog.outline()).toEqual(
      fogOf({ options: { columns: 12, rows: 9, cellSize: 2 }, circles }).outline(),
    );
    expect(fog.revealedArea).toBe(151);
  });

  it('draws its edge and its triangles', () => {
    const fog = fogOf({ options: { columns: 30, rows: 20, cellSize: 2 }, circles: [[20, 20, 9]] });
    const [, hidden, mesh] = fog.debugShapes();
    expect(sum(hidden.rings.map((ring) => ringArea(ring.flat())))).toBeCloseTo(meshArea(fog), 2);
    expect(mesh.lines.map((line) => line.slice(0, 3).flat())).toEqual(triangles(fog.mesh()));
  });

  it('names a bad argument', () => {
    const options = { columns: 10, rows: 10, cellSize: 1 };
    const fog = fogOf({ options, circles: [[5, 5, 3]] });
    expect(() => new Fog()).toThrow(/^columns /);
    expect(() => new Fog({ ...options, rows: 2.5 })).toThrow(
      'rows must be a whole number from 1 to 65536, but it is 2.5.',
    );
    expect(() => new Fog({ ...options, cellSize: 0 })).toThrow(/^cellSize /);
    expect(() => fog.reveal(NaN, 1, 1)).toThrow(/^x /);
    expect(() => fog.reveal(1, 1, -1)).toThrow(/^radius /);
    expect(() => fog.isRevealed(1, '2')).toThrow('y must be a finite number, but it is the text "2".');

    const bytes = fog.toBytes();
    expect(() => Fog.fromBytes('FOG')).toThrow('bytes must be a Uint8Array');
    expect(() => Fog.fromBytes(new Uint8Array(40))).toThrow('does not hold a fog');
    expect(() => Fog.fromBytes(bytes.with(3, 2))).toThrow('version 2');
    for (let length = 3; length < bytes.length; length++) {
      expect(() => Fog.fromBytes(bytes.subarray(0, length))).toThrow('cut off');
    }
  });
});
