/** Where each painted surface lies in a model's picture, and how many metres it covers. */
import type { Coat, Model } from './schema.ts';

/** One paint scheme's part of the picture. The schemes lie one below another. */
export const SHEET = { width: 1024, height: 448 };
/** Keeps neighbours from bleeding into each other. */
const MARGIN = 4;

type Rect = readonly [left: number, top: number, width: number, height: number];

/** A surface with two has one for each side, so that its lettering reads the right way round. */
export const RECTS: Record<Coat | 'bare', readonly Rect[]> = {
  wing: [[0, 0, 704, 160]],
  under: [[0, 160, 704, 96]],
  lower: [[0, 256, 704, 64]],
  tailplane: [[704, 0, 320, 96]],
  fin: [
    [704, 96, 160, 160],
    [864, 96, 160, 160],
  ],
  body: [
    [0, 320, 512, 128],
    [512, 320, 512, 128],
  ],
  cowl: [[704, 256, 128, 64]],
  trim: [[832, 256, 96, 64]],
  bare: [[928, 256, 96, 64]],
};

/** In metres: along is the span or the length, and across is the chord or the height. */
export interface Extent {
  along: number;
  across: number;
  halfLength: number;
  halfWidth: number;
}
export type Extents = Partial<Record<Coat, Extent>>;

export function extentsOf({ shapes }: Model): Extents {
  const corners = new Map<string, number[][]>();
  const add = (coat: string, ...more: number[][]) =>
    corners.set(coat, [...(corners.get(coat) ?? []), ...more]);
  for (const shape of shapes) {
    if (!('stations' in shape)) continue;
    for (const [a, b, , size] of shape.stations) {
      if (shape.is === 'hull') add(shape.coat, [a, -size], [a, size]);
      else if (shape.is === 'fin') add(shape.coat, [b, a], [b - size, a]);
      else {
        const box = [
          [-a, -size / 2],
          [a, size / 2],
        ];
        add(shape.coat, ...box);
        if (shape.coat === 'wing' || shape.coat === 'lower') add('under', ...box);
      }
    }
  }
  const entries = [...corners].map(([coat, points]) => {
    const [[along, halfLength], [across, halfWidth]] = [0, 1].map((axis) => {
      const values = points.map((it) => it[axis]);
      const [low, high] = [Math.min(...values), Math.max(...values)];
      return [(low + high) / 2, (high - low) / 2];
    });
    return [coat, { along, across, halfLength, halfWidth }];
  });
  return Object.fromEntries(entries) as Extents;
}

/** The middle of a surface's rectangle, and its texels to the metre. Side 1, the left, runs backwards. */
export function mapping(coat: Coat | 'bare', side: number, extent?: Extent) {
  const [left, top, width, height] = RECTS[coat][side] ?? RECTS[coat][0];
  const isBackwards = side === 1 || coat === 'under';
  return {
    x: left + width / 2,
    y: top + height / 2,
    perAlong: extent ? ((isBackwards ? -1 : 1) * (width / 2 - MARGIN)) / extent.halfLength : 0,
    perAcross: extent ? -(height / 2 - MARGIN) / extent.halfWidth : 0,
  };
}
