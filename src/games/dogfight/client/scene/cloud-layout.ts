import { TAU } from '../../../../kit/sim/exact-math.ts';
import { Random } from '../../../../kit/sim/random.ts';
import type { Point } from '../../rules/flight/vector.ts';

/** A ball of vapour. A cloud is a heap of them, lit as one. */
export interface Puff extends Point {
  radiusM: number;
  /** The middle of its cloud's flat base, and that cloud's radius. */
  heart: Point;
  cloudM: number;
  isScud: boolean;
}

const CLOUD_GAP_M = 1650;
const SCUD_GAP_M = 620;
const PAST_THE_LAND_M = 5500;
const BASE_M = [820, 1080] as const;
const SCUD_M = [260, 1700] as const;
const ABOVE_THE_LAND_M = 170;

function heap(random: Random, heart: Point, cloudM: number): Puff[] {
  const puffs: Puff[] = [];
  const add = (x: number, y: number, z: number, radiusM: number) =>
    puffs.push({ x, y, z, radiusM, heart, cloudM, isScud: false });
  const lie = random.between(0, TAU);
  for (let along = -1; along <= 1; along += 0.4) {
    const radiusM = cloudM * random.between(0.5, 0.64) * (1 - 0.45 * along * along);
    const aside = cloudM * random.between(-0.3, 0.3);
    const [east, north] = [Math.sin(lie), Math.cos(lie)];
    add(
      heart.x + cloudM * along * east + aside * north,
      heart.y + cloudM * along * north - aside * east,
      heart.z + 0.3 * radiusM,
      radiusM,
    );
  }
  // Each later puff buds from an earlier one, mostly upwards.
  for (let bud = 0, buds = 7 + cloudM / 32; bud < buds; bud++) {
    const from = bud < 3 ? (bud ? puffs.at(-1)! : puffs[2 + random.below(2)]) : puffs[random.below(9)];
    const [turn, rise] = [
      random.between(0, TAU),
      bud < 3 ? random.between(0.35, 0.85) : random.between(0, 0.85),
    ];
    const [reach, level] = [(bud < 3 ? 0.5 : 0.6) * from.radiusM, Math.sqrt(1 - rise * rise)];
    const share = bud < 3 ? random.between(0.78, 0.95) : random.between(0.45, 0.7);
    add(
      from.x + reach * level * Math.sin(turn),
      from.y + reach * level * Math.cos(turn),
      from.z + reach * rise,
      share * from.radiusM,
    );
  }
  return puffs;
}

/** Rags of thin cloud at every height, which rush past and so tell of speed. */
function scud(random: Random, at: Point): Puff[] {
  const heart = { ...at, z: at.z - 70 };
  return [-1, 0, 1].map((along) => ({
    x: at.x + along * random.between(22, 40),
    y: at.y + random.between(-22, 22),
    z: at.z + random.between(-6, 6),
    radiusM: random.between(24, 34) * (along ? 1 : 1.3),
    heart,
    cloudM: 90,
    isScud: true,
  }));
}

/** The same for everyone over the same land, so that a cloud hides an aircraft from friend and foe alike. */
export function layClouds(
  widthM: number,
  heightM: number,
  surfaceAt: (x: number, y: number) => number,
): Puff[] {
  const random = new Random(7, 'clouds');
  const strew = (gapM: number, marginM: number, make: (x: number, y: number) => Puff[]) => {
    const puffs = [];
    for (let y = -marginM; y < heightM + marginM; y += gapM)
      for (let x = -marginM; x < widthM + marginM; x += gapM)
        puffs.push(...make(x + gapM * random.between(0.1, 0.9), y + gapM * random.between(0.1, 0.9)));
    return puffs;
  };
  const clearOf = (x: number, y: number, z: number) => ({
    x,
    y,
    z: Math.max(z, surfaceAt(x, y) + ABOVE_THE_LAND_M),
  });
  return [
    ...strew(CLOUD_GAP_M, PAST_THE_LAND_M, (x, y) =>
      heap(random, clearOf(x, y, random.between(...BASE_M)), 170 + 430 * random.next() ** 2),
    ),
    ...strew(SCUD_GAP_M, 1500, (x, y) => scud(random, clearOf(x, y, random.between(...SCUD_M)))),
  ];
}
