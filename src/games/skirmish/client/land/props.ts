/** Scenery and towers, as plain shapes. Each is drawn about its own foot, facing along y. */
import { TAU } from '../../../../kit/sim/exact-math.ts';
import { about, type Draft } from '../../../../world/ground/structures/draft.ts';
import type { Finish, Point3 } from '../../../../world/ground/structures/shapes.ts';
import type { Prop } from '../../rules/field/map.ts';
import { TOWER_HEIGHT_M } from '../figures/fixtures.ts';

export const MASONRY: Finish = { colour: 0xcdbfa2, pattern: 'stone' };
export const ASHLAR: Finish = { colour: 0xe0d4b8, pattern: 'ashlar' };
export const TIMBER: Finish = { colour: 0x7a5636, pattern: 'plain' };
const PLANKS: Finish = { colour: 0xa87e50, pattern: 'planks' };
const ROCK: Finish = { colour: 0xb9ab92, pattern: 'plaster' };
const TILES: Finish = { colour: 0xc0603a, pattern: 'tiles' };
const CANVAS: Finish = { colour: 0xf0e6cc, pattern: 'plaster' };
const STRAW: Finish = { colour: 0xdcb85c, pattern: 'ribs' };
const SOOT: Finish = { colour: 0x2e2824, pattern: 'plain' };

function ring(draft: Draft, count: number, radius: number, each: (at: Draft) => void): void {
  for (let i = 0; i < count; i++) each(draft.turned((TAU * i) / count).at(0, radius));
}

function roof(
  draft: Draft,
  half: number,
  long: number,
  eaves: number,
  ridge: number,
  finish: Finish,
  gable: Finish,
): void {
  for (const side of [draft, draft.turned(Math.PI)]) {
    const slope: Point3[] = [
      [half, -long, eaves],
      [half, long, eaves],
      [0, long, ridge],
      [0, -long, ridge],
    ];
    side.sheet(slope, finish);
    side.sheet(
      [
        [0.9 * half, 0.88 * long, eaves],
        [-0.9 * half, 0.88 * long, eaves],
        [0, 0.88 * long, ridge - 0.08],
      ],
      gable,
    );
  }
}

/** A faceted lump. `seed` is any number. */
export function lump(draft: Draft, radius: number, height: number, seed: number): void {
  const corner = (i: number, share: number, z: number): Point3 => {
    const out = share * radius * (1 + 0.25 * Math.sin(seed + 2.3 * (i % 5)));
    return [
      out * Math.cos((TAU * i) / 5 + seed),
      out * Math.sin((TAU * i) / 5 + seed),
      z * height * (1 + 0.2 * Math.cos(3 * seed + 4 * (i % 5))),
    ];
  };
  for (let i = 0; i < 5; i++) {
    draft.panel([corner(i, 1, -0.6), corner(i + 1, 1, -0.6), corner(i + 1, 0.75, 0.7)], ROCK);
    draft.panel([corner(i, 1, -0.6), corner(i + 1, 0.75, 0.7), corner(i, 0.75, 0.7)], ROCK);
    draft.panel([corner(i, 0.75, 0.7), corner(i + 1, 0.75, 0.7), [0, 0, height]], ROCK);
  }
}

const barrel = (draft: Draft) => draft.lathe([0.3, 0, 0.38, 0.45, 0.3, 0.9, 0, 0.9], PLANKS);

interface Design {
  heightM: number;
  /** Where its fire burns, and how large. */
  fire?: [heightM: number, size: number];
  draw(draft: Draft): void;
}

export const PROPS: Record<Exclude<Prop['kind'], 'tree'>, Design> = {
  tent: {
    heightM: 2.2,
    draw(draft) {
      roof(draft, 1.6, 1.8, -0.1, 2.1, CANVAS, { ...CANVAS, colour: 0xb5482a });
      draft.beam([0, -2, 2.12], [0, 2, 2.12], 0.1, TIMBER);
      draft.sheet(
        [
          [0.55, 1.62, 0],
          [-0.55, 1.62, 0],
          [0, 1.62, 1.5],
        ],
        SOOT,
      );
    },
  },
  hut: {
    heightM: 3.8,
    draw(draft) {
      draft.box(about(3.5), about(4.1), [-1, 0.6], MASONRY);
      draft.box(about(3.4), about(4), [0.6, 2.4], CANVAS);
      roof(draft, 2.05, 2.3, 2.25, 3.7, TILES, CANVAS);
      draft.box(about(0.5, 0.8), about(0.5, -1), [2.5, 4.1], MASONRY);
      draft.box(about(0.9), about(4.2), [0, 1.8], PLANKS);
      for (const y of [-0.9, 0.9])
        draft.box(about(3.5), about(0.6, y), [1.2, 1.9], { colour: 0x2f7f8a, pattern: 'slats' });
    },
  },
  cart: {
    heightM: 1.3,
    draw(draft) {
      draft.box(about(1.3), about(2.1), [0.55, 1.05], PLANKS);
      draft.lathe([0.62, 1.05, 0.45, 1.4, 0, 1.55], STRAW);
      for (const x of [-0.72, 0.72]) {
        draft.beam([0.7 * x, 1, 0.65], [0.6 * x, 2.5, 0.1], 0.09, TIMBER);
        draft.sheet(
          Array.from({ length: 10 }, (_, i) => [
            x,
            0.52 * Math.cos((TAU * i) / 10),
            0.52 + 0.52 * Math.sin((TAU * i) / 10),
          ]),
          TIMBER,
        );
      }
    },
  },
  barrels: { heightM: 0.9, draw: (draft) => ring(draft, 3, 0.46, barrel) },
  crates: {
    heightM: 1.4,
    draw(draft) {
      ring(draft, 3, 0.62, (at) => at.box(about(0.75), about(0.75), [-0.1, 0.7], PLANKS));
      draft.turned(0.5).box(about(0.7), about(0.7), [0.7, 1.35], PLANKS);
    },
  },
  haystack: {
    heightM: 2.1,
    draw(draft) {
      draft.lathe([1.1, -0.2, 1.2, 0.7, 0.8, 1.6, 0, 2.2], STRAW);
      draft.beam([0, 0, 2], [0.1, 0, 2.8], 0.08, TIMBER);
    },
  },
  well: {
    heightM: 2.4,
    draw(draft) {
      draft.lathe([0.9, -0.3, 0.9, 0.8, 0.65, 0.8, 0.65, 0.3], MASONRY);
      draft.lathe([0.66, 0.45, 0, 0.45], { colour: 0x1f5f70, pattern: 'plain' });
      for (const y of [-0.78, 0.78]) draft.beam([0, y, 0.8], [0, y, 2.3], 0.12, TIMBER);
      roof(draft, 0.7, 1.05, 2, 2.5, TILES, PLANKS);
    },
  },
  campfire: {
    heightM: 0.3,
    fire: [0.3, 0.6],
    draw(draft) {
      ring(draft, 8, 0.62, (at) => lump(at, 0.24, 0.2, at.point(0, 0)[0]));
      ring(draft, 4, 0.4, (at) => at.beam([0, 0, 0], [0, -0.4, 0.45], 0.12, SOOT));
    },
  },
  torch: {
    heightM: 2,
    fire: [2.15, 0.35],
    draw(draft) {
      draft.beam([0, 0, -0.2], [0, 0, 1.9], 0.1, TIMBER);
      draft.lathe([0.05, 1.8, 0.2, 2.1, 0, 2.05], SOOT);
    },
  },
  'standing-stone': { heightM: 3, draw: (draft) => lump(draft, 0.7, 3, draft.point(0, 1)[0]) },
  column: {
    heightM: 3.6,
    draw(draft) {
      draft.box(about(1.1), about(1.1), [-0.3, 0.3], ASHLAR);
      draft.lathe([0.48, 0.3, 0.38, 0.5, 0.32, 3.1, 0.48, 3.35], { ...ASHLAR, pattern: 'ribs' });
      draft.box(about(1), about(1), [3.35, 3.6], ASHLAR);
    },
  },
  boulder: { heightM: 1.1, draw: (draft) => lump(draft, 1.1, 1.1, 2) },
  stump: {
    heightM: 0.5,
    draw(draft) {
      draft.lathe([0.6, -0.1, 0.38, 0.2, 0.35, 0.55], TIMBER);
      draft.lathe([0.35, 0.55, 0, 0.55], { colour: 0xd8b880, pattern: 'plain' });
    },
  },
  signpost: {
    heightM: 2,
    draw(draft) {
      draft.beam([0, 0, -0.2], [0, 0, 2.2], 0.12, TIMBER);
      draft.box(about(0.06), [-0.2, 0.9], [1.8, 2.05], PLANKS);
      draft.turned(2).box(about(0.06), [-0.2, 0.8], [1.45, 1.7], PLANKS);
    },
  },
};

export function drawTower(draft: Draft, radius: number): void {
  const top = TOWER_HEIGHT_M;
  const [shaft, crown] = [0.84 * radius, 1.02 * radius];
  draft.lathe([1.05 * radius, -1, radius, 0.5, 0.88 * radius, 1.6, shaft, top - 1.7], MASONRY);
  draft.lathe(
    [shaft, top - 1.7, crown, top - 1.1, crown, top - 0.2, crown - 0.4, top - 0.2, crown - 0.4, top - 0.8],
    ASHLAR,
  );
  draft.lathe([crown - 0.4, top - 0.8, 0, top - 0.8], PLANKS);
  ring(draft, 10, crown - 0.2, (at) =>
    at.box(about(0.34 * radius), about(0.42), [top - 0.25, top + 0.45], ASHLAR),
  );
  ring(draft.turned(0.6), 5, shaft, (at) => at.box(about(0.24), about(0.2), [top - 3.6, top - 2.5], SOOT));
  const door = draft.turned(Math.PI).at(0, 0.88 * radius);
  door.box(about(1.5), about(0.7), [-0.5, 2.3], ASHLAR);
  door.box(about(1), about(0.8), [-0.5, 1.95], PLANKS);
}
