/** The small things that tell one kind of part from another. They are sized from its cells and shapes. */
import { CELL_M, type Part, type Shape } from '../../rules/parts/schema.ts';
import * as F from './finishes.ts';
import { fitBarrel, fitMount } from './gun-fittings.ts';
import { fitChassis } from './running-gear.ts';
import type { Smithy, Triple } from './smithy.ts';

/** `half` is half of the room that its cells give it. */
type Fitting = (s: Smithy, part: Part, half: Triple) => void;

const cockpit: Fitting = (s, { from }, [x, y, z]) => {
  const foot: Triple = [0.06 - x, y - 0.1, z - 0.06];
  s.drum(F.IRON, 'y', 0.035, 0.2, foot, 6);
  s.pipe(F.STEEL, 0.011, foot, [foot[0], y + 0.75, z]);
  if (from === 'enemy') {
    s.drum(F.RED_LAMP, 'y', 0.045, 0.08, [foot[0], y + 0.78, z], 6);
    return s.lathe(
      F.SOOT,
      'z',
      [0, y - 0.3, -z],
      [
        [0.13, -0.03],
        [0.13, 0.08],
        [0.1, 0.08, F.RED_LAMP],
        [0.04, 0.13],
      ],
    );
  }
  s.slab(
    F.RED,
    [
      [0, 0.52],
      [0.42, 0.62],
      [0, 0.75],
    ],
    0.012,
    [foot[0], y, z],
  );
  if (y < CELL_M) return;
  s.pair((side) => {
    s.pipe(F.IRON, 0.015, [side * x, 0, -0.3], [side * (x + 0.12), 0.15, -0.3]);
    s.box(F.CHROME, [0.11, 0.18, 0.03], [side * (x + 0.13), 0.22, -0.3]);
    s.box(F.TRIM, [0.03, 0.42, 0.07], [side * (x - 0.03), 0.21, 0.1]);
    s.drum(F.TRIM, 'x', 0.14, 0.012, [side * x, -0.25, 0]);
    s.lathe(
      F.IRON,
      'z',
      [side * (x - 0.14), -0.22, -z],
      [
        [0.09, 0],
        [0.09, 0.04],
        [0.07, 0.04, F.LAMP],
        [0.03, 0.06],
      ],
    );
  });
  s.row(7, (share) => s.box(F.CHROME, [0.03, 0.22, 0.03], [0.42 * share, -0.25, -z]));
  s.row(4, (share) => s.drum(F.LAMP, 'z', 0.045, 0.05, [0.5 * share, y - 0.04, 0.1 - 0.7 * z], 8));
  s.box(F.GLASS, [0.8, 0.18, 0.02], [0, 0.24, z]);
};

const engine: Fitting = (s, { from }, [x, y, z]) => {
  if (from === 'enemy') return;
  s.pair((side) => {
    const top: Triple = [side * (x - 0.05), y + 0.04, z + 0.02];
    s.pipe(F.HOT_STEEL, 0.036, [side * (x - 0.07), -0.1, z - 0.35], [top[0], -0.05, z - 0.1], top);
    s.at(top, [0.4, 0, 0], () =>
      s.lathe(
        F.CHROME,
        'y',
        [0, 0, 0],
        [
          [0.038, -0.05],
          [0.05, 0.1],
          [0.04, 0.1, F.SOOT],
          [0.03, 0.05],
        ],
        8,
      ),
    );
    if (x > CELL_M) s.drum(F.RUBBER, 'z', 0.11, 0.05, [0.14 * side, 0.04 * side - 0.08, -z]);
  });
  if (x > CELL_M)
    s.row(3, (share) =>
      s.lathe(
        F.CHROME,
        'y',
        [0, y - 0.03, 0.15 * share - 0.1],
        [
          [0.04, 0],
          [0.07, 0.1],
          [0.06, 0.1, F.RED],
          [0.01, 0.07],
        ],
        8,
      ),
    );
};

const generator: Fitting = (s, _, [x, y, z]) => {
  const side = Math.min(x, 0.28);
  s.pair((way) => {
    s.pipe(
      F.RED,
      0.018,
      [way * (side - 0.1), y, z - 0.12],
      [way * side, y - 0.03, 0],
      [way * (side - 0.02), -0.15, 0.08 - z],
    );
    s.row(2, (share) =>
      s.drum(F.CERAMIC, 'y', 0.045, 0.022, [way * (side - 0.1), y + 0.02 + 0.018 * share, z - 0.12], 8),
    );
  });
  if (z <= CELL_M / 2) return;
  s.lathe(
    F.BRASS,
    'z',
    [0, 0.03, z - 0.02],
    [
      [0.075, -0.035, F.CERAMIC],
      [0.076, -0.04, F.BRASS],
      [0.1, -0.04],
      [0.1, 0.03],
    ],
  );
  s.pipe(F.RED, 0.008, [0, 0.03, z + 0.02], [0.04, 0.08, z + 0.02]);
};

const sink: Fitting = (s, { shapes }, [x]) => {
  if (shapes.filter(({ kind, finish }) => kind === 'box' && finish === 'hot').length < 3) return;
  s.pair((side) =>
    s.pipe(
      F.COPPER,
      0.022,
      [-x, -0.16, 0.12 * side],
      [-x, 0.1, 0.12 * side],
      [x, 0.1, 0.12 * side],
      [x, -0.16, 0.12 * side],
    ),
  );
};

/** An open frame is braced like a pylon. */
const structure: Fitting = (s, { shapes }, [x, y, z]) => {
  if (shapes.length < 3) return;
  const [across, along, up] = [x - 0.04, z - 0.04, y - 0.06];
  s.pair((side) =>
    s.pair((end) => {
      s.box(F.PAINT, [0.06, 2 * up, 0.06], [side * across, 0, end * along]);
      s.pipe(
        F.PAINT,
        0.018,
        [side * across, -up, end * along],
        [side * across, up, z > y ? 0 : -end * along],
      );
    }),
  );
};

const BY_KIND: Partial<Record<Part['kind'], Fitting>> = {
  chassis: fitChassis,
  cockpit,
  engine,
  generator,
  sink,
  structure,
};

/** Adds the fittings of one of a part's pieces. */
export function fit(s: Smithy, part: Part, moves: Shape['moves']): void {
  const [x, z, y] = part.cells.map((cells) => (cells * CELL_M) / 2);
  if (!moves) BY_KIND[part.kind]?.(s, part, [x, y, z]);
  else if (part.weapon && moves === 'mount') fitMount(s, part);
  else if (part.weapon && moves === 'barrel') fitBarrel(s, part);
}
