import { Random } from '../../../../kit/sim/random.ts';
import type { Area, Line, Spot } from '../../../../world/format/features.ts';
import { testTiles } from '../../../../world/format/land.fixture.ts';

/** Rolling forest with a net of paths, thickets, ponds, boulders and knolls. */
export function woodland(seed: number, sideM = 1500) {
  const random = new Random(seed);
  const anywhere = () => ({ x: random.between(20, sideM - 20), y: random.between(20, sideM - 20) });
  const some = <T>(perKm2: number, make: () => T) =>
    Array.from({ length: (perKm2 * sideM * sideM) / 1e6 }, make);
  const patch = (cover: Area['cover'], radius: number): Area => {
    const { x, y } = anywhere();
    const ring = Array.from({ length: 12 }, (_, i) => [
      x + radius * Math.sin((i * Math.PI) / 6),
      y + radius * Math.cos((i * Math.PI) / 6),
    ]);
    return { cover, rings: [ring.flat()] };
  };
  const lines: Line[] = [];
  for (let across = 120; across < sideM; across += 250) {
    for (const isNorthward of [true, false]) {
      const points = Array.from({ length: Math.ceil(sideM / 90) + 1 }, (_, i) => [
        90 * i,
        across + random.between(-40, 40),
      ]);
      lines.push({
        id: lines.length,
        kind: 'path',
        width: 1.5,
        points: points.flatMap(([a, b]) => (isNorthward ? [b, a] : [a, b])),
      });
    }
  }
  return testTiles({
    widthM: sideM,
    heightM: sideM,
    height: (x, y) => 60 + 22 * Math.sin(x / 130 + seed) * Math.cos(y / 170) + 6 * Math.sin((x + y) / 60),
    lines,
    areas: [
      { cover: 'forest', rings: [[0, 0, sideM, 0, sideM, sideM, 0, sideM]] },
      ...some(45, () => patch(random.pick(['middle-green', 'dark-green']), random.between(15, 50))),
      ...some(6, () => patch('water', random.between(10, 24))),
    ],
    spots: some(120, (): Spot => {
      const kind = random.pick(['boulder', 'knoll', 'depression'] as const);
      return { kind, ...anywhere(), size: kind === 'boulder' ? 1.5 : 8 };
    }),
  });
}
