/** Shields, sights, ammunition and muzzle brakes. */
import type { Part } from '../../rules/parts/schema.ts';
import * as F from './finishes.ts';
import { placeOf, sizeOf } from './shapes.ts';
import type { Smithy } from './smithy.ts';

export function fitMount(s: Smithy, { weapon, shapes }: Part): void {
  const body = shapes.find(({ moves }) => moves === 'mount')!;
  const [[wide, high, long], [, y, z]] = [sizeOf(body), placeOf(body)];
  const [x, top] = [wide / 2, y + high / 2];
  s.drum(F.STEEL, 'x', 0.075, wide + 0.06, [0, 0, 0], 8);
  if (weapon!.blastM > 0) {
    s.pair((side) =>
      s.pipe(
        F.COPPER,
        0.025,
        [side * x, y - 0.1, z + long / 2],
        [side * (x + 0.04), top, z],
        [side * x, 0.05, z - long / 2],
      ),
    );
    return;
  }
  s.box(F.GUNMETAL, [0.1, 0.07, 0.7 * long], [0, top + 0.02, z]);
  s.drum(F.RED_LAMP, 'z', 0.02, 0.02, [0, top + 0.025, z - 0.35 * long], 6);
  s.pair((side) =>
    s.at([side * (x / 2 + 0.07), y + 0.04, z - long / 2], [0.25, -0.4 * side, 0], () => {
      s.box(F.TRIM, [x, high + 0.1, 0.03]);
      s.rivets('z', [0, -high / 3, -0.015], [0, high / 3, -0.015], 2);
    }),
  );
  if (weapon!.sort === 'cannon')
    return s.row(3, (share) => s.drum(F.BRASS, 'y', 0.04, 0.26, [0.1 * share, y, z + long / 2 + 0.03], 8));
  s.drum(F.CANVAS, 'x', 0.11, 0.1, [-x - 0.05, y - 0.03, z + 0.05]);
  s.row(5, (share) =>
    s.drum(
      F.BRASS,
      'z',
      0.017,
      0.13,
      [0.08 * share - x + 0.02, top + 0.025 - 0.04 * (share - 0.5) ** 2, z + 0.05],
      5,
    ),
  );
}

export function fitBarrel(s: Smithy, { weapon, shapes }: Part): void {
  if (weapon!.sort !== 'cannon') return;
  for (const shape of shapes.filter(({ moves, finish }) => moves === 'barrel' && finish === 'dark')) {
    const [[x, y, z], [wide, , long]] = [placeOf(shape), sizeOf(shape)];
    s.pair((end) => s.box(F.IRON, [1.5 * wide, 0.8 * wide, 0.2 * long], [x, y, z + 0.25 * end * long]));
    s.drum(F.CHROME, 'z', 0.035, 0.6, [x, y + 0.16, -0.65], 8);
  }
}
