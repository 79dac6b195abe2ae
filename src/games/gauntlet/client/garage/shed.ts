/** The workshop's walls and clutter, round a turntable at the origin whose top is at height 0. */
import { Random } from '../../../../kit/sim/random.ts';
import * as F from '../machines/finishes.ts';
import type { Mould } from '../machines/foundry.ts';
import type { Smithy } from '../machines/smithy.ts';

export const FLOOR_M = -0.14;
const TABLE_M = 4.1;
const WALL_M = 11.5;
const BAYS = 14;
const BAY_M = 2 * WALL_M * Math.tan(Math.PI / BAYS);

function barrel(s: Smithy, finish: F.Finish, x: number, z: number, y = 0): void {
  const rib = (at: number) =>
    [
      [0.33, at - 0.03],
      [0.35, at],
      [0.33, at + 0.03],
    ] as const;
  s.lathe(
    finish,
    'y',
    [x, y, z],
    [[0.34, 0], ...rib(0.32), ...rib(0.64), [0.34, 0.95], [0.31, 0.95], [0.31, 0.92]],
  );
}

function tyres(s: Smithy, x: number, z: number, count: number): void {
  s.row(count, (_, i) =>
    s.lathe(
      F.RUBBER,
      'y',
      [x + 0.07 * Math.sin(5 * i), 0.32 * i, z],
      [
        [0.44, 0],
        [0.55, 0.07],
        [0.55, 0.25],
        [0.44, 0.32],
        [0.28, 0.3, F.SOOT],
        [0.28, 0.1],
      ],
      14,
    ),
  );
}

function crate(s: Smithy, size: number, x: number, z: number, y = 0): void {
  s.at([x, y + size / 2, z], [0, x + y, 0], () => {
    s.box(F.WOOD, [size, size, size]);
    s.pair((side) => s.box(F.IRON, [0.07, size + 0.02, size + 0.02], [0.32 * side * size, 0, 0]));
  });
}

function bench(s: Smithy, random: Random): void {
  s.box(F.WOOD, [3.4, 0.12, 1], [0, 0.95, 0.8]);
  s.box(F.RED, [1, 0.85, 0.85], [1.1, 0.45, 0.8]);
  s.row(4, (share) => s.box(F.CHROME, [0.7, 0.03, 0.03], [1.1, 0.48 + 0.28 * share, 1.24]));
  s.pair((side) => s.box(F.IRON, [0.1, 0.9, 0.1], [-1.55, 0.45, 0.8 + 0.4 * side]));
  s.box(F.TEAL, [0.4, 0.25, 0.22], [-1.2, 1.14, 1.1]);
  s.box(F.WOOD, [3.2, 1.3, 0.06], [0, 1.9, 0.15]);
  s.row(11, (share, i) => {
    const length = random.between(0.35, 0.9);
    s.box(i % 3 ? F.CHROME : F.RED, [0.045, length, 0.03], [1.4 * share, 2.35 - length / 2, 0.2]);
    if (i % 3) s.drum(F.CHROME, 'z', 0.07, 0.03, [1.4 * share, 2.35, 0.2], 6);
    else s.box(F.IRON, [0.24, 0.09, 0.07], [1.4 * share, 2.35, 0.2]);
  });
  s.row(4, (share, i) =>
    s.drum([F.HAZARD, F.STEEL, F.TEAL][i % 3], 'y', 0.1, 0.24, [0.5 * share, 1.13, 0.6 + 0.1 * i]),
  );
}

function shelves(s: Smithy, random: Random): void {
  s.pair((side) => s.box(F.RED, [0.08, 2.9, 0.8], [1.7 * side, 1.45, 0.6]));
  s.row(3, (_, shelf) => {
    s.box(F.STEEL, [3.4, 0.06, 0.8], [0, 0.3 + 0.95 * shelf, 0.6]);
    s.row(5, (share) => {
      const [finish, high] = [
        random.pick([F.WOOD, F.TEAL, F.IRON, F.COPPER, F.TRIM]),
        random.between(0.2, 0.65),
      ];
      const place = [1.3 * share, 0.33 + 0.95 * shelf + high / 2, 0.65] as const;
      if (random.chance(0.6)) s.box(finish, [random.between(0.3, 0.58), high, 0.55], place);
      else s.drum(finish, 'y', 0.2, high, place);
    });
  });
}

function stores(s: Smithy): void {
  barrel(s, F.RED, -1.6, 1);
  barrel(s, F.TEAL, -0.85, 0.8);
  barrel(s, F.HAZARD, -1.2, 0.9, 0.95);
  barrel(s, F.RUST, -1.1, 1.9);
  tyres(s, 0.6, 1, 5);
  tyres(s, 1.6, 1.8, 2);
}

function welder(s: Smithy): void {
  for (const [x, finish] of [
    [-1.6, F.TEAL],
    [-1.25, F.RED],
  ] as const)
    s.lathe(
      finish,
      'y',
      [x, 0, 1.6],
      [
        [0.16, 0],
        [0.16, 1.25],
        [0.05, 1.42, F.BRASS],
        [0.05, 1.55],
      ],
    );
  s.pipe(
    F.RUBBER,
    0.025,
    [-1.25, 1.5, 1.6],
    [-0.9, 0.9, 1.9],
    [-0.7, 0.03, 2.4],
    [0.2, 0.03, 3],
    [0.1, 0.03, 4.2],
  );
  crate(s, 1.1, 0.4, 1);
  crate(s, 0.8, 1.5, 1.5);
  crate(s, 0.7, 0.5, 1, 1.1);
}

/** One side of the shed, facing +z. With no furniture it is a doorway. */
function bay(s: Smithy, random: Random, furnish?: (s: Smithy, random: Random) => void): void {
  s.box(F.IRON, [0.3, 6, 0.3], [BAY_M / 2, 3, 0.1]);
  s.box(F.HAZARD, [0.34, 1.1, 0.34], [BAY_M / 2, 0.55, 0.1]);
  s.box(F.IRON, [BAY_M, 0.25, 0.2], [0, 4.2, 0.1]);
  s.row(7, (share) => {
    const y = 3.25 + 0.6 * share * share;
    s.pipe(
      F.SOOT,
      0.012,
      [2.3 * share - 0.38, y - 0.15 * share, 0.5],
      [2.3 * share + 0.38, y + 0.2 * share, 0.5],
    );
    s.lathe(
      F.LAMP,
      'y',
      [2.3 * share, y - 0.2, 0.5],
      [
        [0.04, 0],
        [0.075, 0.07],
        [0.03, 0.18],
      ],
      6,
    );
  });
  s.row(5, (share) => {
    const finish = random.pick([F.PAINT, F.PAINT, F.SHADED_PAINT, F.SHADED_PAINT, F.RUST, F.STEEL]);
    const low = furnish ? 0 : 4.2;
    s.row(8, (rib) =>
      s.drum(finish, 'y', 0.085, 6 - low, [0.4 * BAY_M * share + 0.46 * rib, 3 + low / 2, -0.1], 4),
    );
  });
  furnish?.(s, random);
}

const FURNITURE = [bench, shelves, stores, welder];
/** The sun comes in by these. */
const DOORWAYS = [4, 5, 11, 12];

export const shed: Mould = (s) => {
  const random = new Random(3, 'shed');
  s.around('y', [0, FLOOR_M, 0], BAYS, (i) =>
    s.at([0, 0, -WALL_M], [0, 0, 0], () =>
      bay(s, random, DOORWAYS.includes(i) ? undefined : FURNITURE[i % 4]),
    ),
  );
  s.around('y', [0, 0, 0], 48, (i) =>
    s.box(i % 2 ? F.HAZARD : F.RUBBER, [0.555, 0.14, 0.26], [0, -0.06, TABLE_M]),
  );
  s.around('y', [0, 0, 0], 8, () => s.drum(F.LAMP, 'y', 0.06, 0.02, [0, 0, TABLE_M - 0.35]));
};
