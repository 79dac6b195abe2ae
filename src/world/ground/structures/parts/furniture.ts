/** What stands in rooms. Each piece is drawn with its back to a wall at y = 0. */
import { about, TRIM, type Draft, type Span } from '../draft.ts';
import { indoors, LAMP, SHADE, type Style } from '../style.ts';
import { jar } from './props.ts';

const OAK = indoors(0x80583a, 'planks');
const PINE = indoors(0xb9935f, 'planks');
const LINEN = indoors(0xeee6d4);
const CLOTHS = [0xa8483a, 0x3f6f94, 0xc9993f, 0x5f8562].map((colour) => indoors(colour));

export type Piece = (at: Draft, style: Style, number: number) => void;

export function table(at: Draft, across: Span, out: Span, top: number): void {
  at.box(across, out, [top - 0.06, top], PINE);
  for (const x of [across[0] + 0.08, across[1] - 0.08]) {
    for (const y of [out[0] + 0.08, out[1] - 0.08]) at.beam([x, y, 0], [x, y, top - 0.06], 0.07, OAK);
  }
}

/** A little landscape in a frame. */
function picture(at: Draft, style: Style, number: number): void {
  const wall = at.facade(0.04);
  wall.box(about(0.7), [0, 0.04], [1.35, 1.87], OAK, TRIM);
  wall.face(about(0.6), -0.005, [1.4, 1.82], indoors(0xb5cfd8, 'plaster'));
  wall.panel(
    [
      [-0.3, -0.01, 1.4],
      [0.3, -0.01, 1.4],
      [0.3, -0.01, 1.52],
      [0.4 * style.roll('summit', number) - 0.2, -0.01, 1.7],
      [-0.3, -0.01, 1.5],
    ],
    style.pick('cloth', CLOTHS, number + 2),
  );
}

const dining: Piece = (at, style, number) => {
  picture(at, style, number);
  at.at(-0.45, 0.35, 0.76).lathe([0.07, 0, 0.02, 0.04, 0.02, 0.22], OAK);
  at.at(-0.45, 0.35, 0.98).lathe([0, 0, 0.14, 0, 0.07, 0.17, 0, 0.17], LAMP);
  table(at, about(1.5), [0.1, 0.9], 0.76);
  table(at, about(1.3), [1, 1.3], 0.44);
  at.at(0.3, 0.5, 0.76).lathe(
    [0.06, 0, 0.11, 0.1, 0.04, 0.22, 0.06, 0.27],
    style.pick('cloth', CLOTHS, number),
  );
};

const bed: Piece = (at, style, number) => {
  picture(at, style, number);
  at.box(about(1.9), [0.03, 1.1], [0, 0.3], OAK);
  at.box([-1, -0.94], [0.03, 1.1], [0, 0.9], OAK, TRIM);
  at.box([-0.92, -0.45], [0.1, 1.03], [0.3, 0.52], LINEN, TRIM);
  at.box([-0.45, 0.93], [0.05, 1.12], [0.25, 0.46], style.pick('cloth', CLOTHS, number), TRIM);
};

const shelves: Piece = (at, style, number) => {
  at.box(about(1.2), [0, 0.45], [0, 0.85], OAK);
  at.box(about(1.2), [0, 0.05], [0.85, 1.9], OAK, TRIM);
  for (const [row, z] of [1.15, 1.55].entries()) {
    at.box(about(1.2), [0.05, 0.28], [z - 0.04, z], PINE, TRIM);
    for (let i = 0; i < 4; i++) {
      const item = 8 * number + 4 * row + i;
      const tall = 0.14 + 0.14 * style.roll('tall', item);
      at.box(
        about(0.17, 0.27 * i - 0.4),
        [0.07, 0.24],
        [z, z + tall],
        style.pick('cloth', CLOTHS, item),
        TRIM,
      );
    }
  }
};

const hearth: Piece = (at, style) => {
  at.box(about(1.3), [0, 0.5], [0, 1.15], { ...style.rubble, indoors: true });
  at.box(about(1.45), [0, 0.58], [1.15, 1.25], OAK, TRIM);
  at.box(about(0.9), [0, 0.35], [1.25, 2.3], LINEN, TRIM);
  at.facade(0.51).face(about(0.8), 0, [0.05, 0.85], SHADE);
  for (const [i, x] of [-0.15, 0.14, 0].entries()) {
    const flame = [0.03, 0, 0.09, 0.08, 0.05, 0.18, 0, 0.28 + 0.07 * i];
    at.at(x, 0.52, 0.13).lathe(flame, { ...LAMP, colour: i === 2 ? 0xffc45c : 0xff8a34 });
  }
  at.beam([-0.3, 0.54, 0.08], [0.3, 0.56, 0.08], 0.12, OAK);
};

const sitting: Piece = (at, style, number) => {
  picture(at, style, number);
  const cloth = style.pick('cloth', CLOTHS, number);
  at.box(about(1.5), [0.05, 0.75], [0, 0.42], cloth);
  at.box(about(1.5), [0.05, 0.25], [0.42, 0.85], cloth, TRIM);
  at.box(
    about(1.7),
    [0.85, 1.7],
    [0, 0.015],
    { ...style.pick('cloth', CLOTHS, number + 1), pattern: 'stripes' },
    TRIM,
  );
};

const crates: Piece = (at) => {
  at.box([-0.85, 0], [0.05, 0.9], [0, 0.85], PINE);
  at.box([0.08, 0.78], [0.1, 0.8], [0, 0.62], OAK);
  at.at(-0.42, 0.48, 0.85, 0.3).box(about(0.58), about(0.58), [0, 0.55], OAK);
};

const barrels: Piece = (at) => {
  for (const x of [-0.42, 0.42]) {
    at.at(x, 0.45).round([0, 0.45], 0.3, 0.38, OAK);
    at.at(x, 0.45).round([0.45, 0.9], 0.38, 0.3, OAK);
  }
};

const hay: Piece = (at) => {
  at.box(about(1.8), [0, 1.1], [0, 0.44], indoors(0xd6b45c, 'slats'));
  at.box([-0.85, 0.35], [0, 0.6], [0.44, 0.88], indoors(0xdcbf6e, 'slats'));
};

const jars: Piece = (at, style, number) => {
  for (const x of [-0.45, 0.45])
    jar(at.at(x, 0.5), 1 + 0.3 * style.roll('jar', number + 10 * x), indoors(0xbd7049, 'plaster'));
};

const screwPress: Piece = (at) => {
  at.at(0, 0.6).round([0, 0.8], 0.5, 0.5, PINE);
  at.at(0, 0.6).round([0.8, 2.1], 0.08, 0.08, OAK, 'trim');
  for (const x of [-0.68, 0.68]) at.beam([x, 0.6, 0], [x, 0.6, 1.9], 0.2, OAK);
  at.beam([-0.85, 0.6, 1.75], [0.85, 0.6, 1.75], 0.26, OAK);
  at.beam([-0.4, 0.3, 1.15], [0.45, 1, 1.15], 0.06, PINE);
};

const vat: Piece = (at) => {
  at.at(0, 0.7).round([0, 2], 0.7, 0.6, OAK);
  for (const z of [0.3, 1, 1.7]) at.at(0, 0.7).lathe([0.72 - 0.05 * z, z, 0.72 - 0.05 * z, z + 0.07], SHADE);
};

/** The pieces for the ground floor, and for those above. */
export const SUITES = {
  home: [
    [hearth, dining, shelves, sitting, barrels],
    [bed, shelves, sitting, bed],
  ],
  office: [
    [dining, shelves, sitting],
    [shelves, dining],
  ],
  store: [
    [crates, barrels, shelves],
    [crates, shelves],
  ],
  inn: [
    [dining, barrels, dining, hearth, dining, shelves],
    [bed, sitting, bed],
  ],
  bunks: [[hearth, bed, dining, bed, shelves], [bed]],
  press: [
    [screwPress, jars, barrels, jars],
    [crates, jars],
  ],
  cellar: [[vat, barrels, vat, screwPress], [barrels]],
  barn: [[hay, barrels, hay, crates], [hay]],
  none: [[], []],
} satisfies Record<string, Piece[][]>;
export type Suite = keyof typeof SUITES;
