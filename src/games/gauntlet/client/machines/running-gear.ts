/** What a chassis has besides its plain shapes. */
import type { Part, Wheels } from '../../rules/parts/schema.ts';
import * as F from './finishes.ts';
import type { Smithy } from './smithy.ts';

const DECK_M = 0.25;
const LUGS = 14;

/** A right-hand wheel, about its hub. */
export function wheel(s: Smithy, { radiusM: r, widthM }: Wheels): void {
  const w = widthM / 2;
  s.lathe(
    F.RUBBER,
    'x',
    [0, 0, 0],
    [
      [0.55 * r, -0.8 * w],
      [0.82 * r, -w],
      [0.95 * r, -0.7 * w],
      [0.95 * r, 0.7 * w],
      [0.82 * r, w],
      [0.6 * r, 0.9 * w, F.TRIM],
      [0.54 * r, 0.95 * w],
      [0.47 * r, 0.45 * w],
      [0.22 * r, 0.6 * w, F.IRON],
      [0.2 * r, w, F.PAINT],
      [0.12 * r, 1.1 * w],
    ],
    16,
  );
  s.around('x', [0, 0, 0], LUGS, (i) =>
    s.at([(i % 2 ? 0.42 : -0.42) * w, 0.94 * r, 0], [0, i % 2 ? 0.35 : -0.35, 0], () =>
      s.box(F.RUBBER, [1.1 * w, 0.12 * r, 0.3 * r]),
    ),
  );
  s.around('x', [0, 0, 0], 6, () => s.drum(F.SOOT, 'x', 0.065 * r, 0.03, [0.54 * w, 0.35 * r, 0], 6));
}

/** The arms and spring of a right-hand wheel, from the chassis's middle line. */
export function strut(s: Smithy, { trackM, widthM }: Wheels): void {
  const hub = trackM / 2 - 0.3 * widthM;
  s.pair((side) => s.pipe(F.IRON, 0.04, [0.2, -0.08, 0.3 * side], [hub, -0.05, 0]));
  s.pipe(F.CHROME, 0.03, [hub - 0.4, 0.5, 0], [hub - 0.08, 0, 0]);
  s.at([hub - 0.22, 0.22, 0], [0, 0, 0.57], () =>
    s.row(5, (share) => s.drum(F.HAZARD, 'y', 0.075, 0.03, [0, 0.17 * share, 0], 8)),
  );
}

function mudguard(s: Smithy, { radiusM, widthM, travelM }: Wheels, x: number, z: number): void {
  const reach = radiusM + 0.1;
  s.row(3, (share) =>
    s.at([x, 0.1 - travelM * 0.45, z], [0.72 * share, 0, 0], () => {
      s.box(share ? F.PAINT : F.TRIM, [widthM + 0.06, 0.046, 0.78 * reach], [0, reach, 0]);
      s.rivets('y', [-0.35 * widthM, reach + 0.023, 0], [0.35 * widthM, reach + 0.023, 0], 2);
    }),
  );
}

function vehicle(s: Smithy, { cells }: Part, wheels: Wheels): void {
  const [x, z] = [cells[0] / 4, cells[1] / 4];
  // The deck's plates show the grid that parts snap to.
  for (let across = 0; across < cells[0]; across++)
    for (let along = 1; along < cells[1]; along++)
      s.box(F.IRON, [0.45, 0.012, 0.45], [across / 2 + 0.25 - x, DECK_M, along / 2 + 0.25 - z]);
  s.pair((side) => {
    for (const y of wheels.axlesM) mudguard(s, wheels, (side * wheels.trackM) / 2, -y);
    s.box(F.RED_LAMP, [0.2, 0.09, 0.04], [side * (x - 0.22), 0.1, z]);
    s.lathe(
      F.CHROME,
      'z',
      [side * (x - 0.25), 0.14, 0.04 - z],
      [
        [0.06, -0.16],
        [0.12, -0.05],
        [0.12, 0.03],
        [0.1, 0.03, F.LAMP],
        [0.04, 0.06],
      ],
    );
    s.lathe(
      F.HOT_STEEL,
      'z',
      [0.3 * side, -0.17, z],
      [
        [0.05, -0.2, F.SOOT],
        [0.051, -0.22, F.CHROME],
        [0.075, -0.22, F.HOT_STEEL],
        [0.06, 0.4],
      ],
      8,
    );
    s.pipe(
      F.STEEL,
      0.035,
      [side * x, -0.02, -0.6],
      [side * (x + 0.13), -0.1, -0.45],
      [side * (x + 0.13), -0.1, 0.1],
      [side * x, -0.02, 0.25],
    );
  });
  s.row(2 * cells[0] - 1, (share, i) =>
    s.box(i % 2 ? F.RUBBER : F.HAZARD, [0.24, 0.1, 0.1], [share * (x - 0.27), -0.06, z]),
  );
}

function emplacement(s: Smithy, { cells }: Part): void {
  const half = cells[0] / 4;
  const bags = cells[0] + 1;
  s.around('y', [0, 0, 0], 4, (face) => {
    s.row(2 * cells[0] - 2, (share, i) =>
      s.box(i % 2 ? F.RUBBER : F.HAZARD, [0.25, 0.16, 0.04], [share * (half - 0.37), -0.04, half - 0.06]),
    );
    s.box(F.PAINT, [2 * half - 0.6, 0.5, 0.05], [0, -0.4, half - 0.06]);
    s.rivets('z', [0.4 - half, -0.22, half - 0.035], [half - 0.4, -0.22, half - 0.035], bags);
    for (let layer = 0; layer < 2 + (face % 2); layer++)
      s.row(bags - layer, (share, i) =>
        s.at(
          [share * (half - 0.1 - 0.22 * layer), 0.19 * layer - 1.2, half + 0.1],
          [0, 0.15 * Math.sin(7 * i + layer), 0],
          () =>
            s.stretched([0, 0, 0], [1, 0.62, 1], () =>
              s.lathe(
                F.CANVAS,
                'x',
                [0, 0, 0],
                [
                  [0.09, -0.27],
                  [0.18, -0.17],
                  [0.18, 0.17],
                  [0.09, 0.27],
                ],
                6,
              ),
            ),
        ),
      );
  });
}

function drone(s: Smithy): void {
  s.pair((side) => {
    s.pipe(
      F.STEEL,
      0.025,
      [0.3 * side, -0.15, -0.3],
      [0.5 * side, -0.45, -0.4],
      [0.5 * side, -0.45, 0.4],
      [0.3 * side, -0.15, 0.3],
    );
    s.slab(
      F.PAINT,
      [
        [0.45, 0],
        [0.9, 0.05],
        [1.05, 0.45],
        [0.88, 0.45],
      ],
      0.03,
      [0.25 * side, 0, 0],
    );
  });
}

export function fitChassis(s: Smithy, part: Part): void {
  if (part.wheels) vehicle(s, part, part.wheels);
  else if (part.base === 'fixed') emplacement(s, part);
  else if (part.base === 'hover') drone(s);
}
