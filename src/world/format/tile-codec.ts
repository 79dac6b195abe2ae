/** A tile as bytes: MessagePack, with lengths as small integers that compress well. */
import { decode, encode } from '@msgpack/msgpack';
import type { Features, Structure } from './features.ts';
import { TILE_SAMPLES, tileBox, type Tile, type TileKey, type Tiling } from './tile.ts';

const HEIGHT_STEP_M = 1 / 32;
const POINT_STEPS_PER_CELL = 64;
const CENTIMETRE = 0.01;
const ANGLE_STEP = 0.0001;

/** Converts one way between real lengths and stored integers, so that one walk serves both ways. */
interface Scale {
  one(value: number, step: number): number;
  /** Stored lists hold the difference from the entry `stride` earlier. */
  list(values: number[], step: number, stride: number): number[];
}

const toStored: Scale = {
  one: (value, step) => Math.round(value / step),
  list: (values, step, stride) =>
    values.map(
      (value, i) => Math.round(value / step) - (i < stride ? 0 : Math.round(values[i - stride] / step)),
    ),
};

const fromStored: Scale = {
  one: (value, step) => value * step,
  list(values, step, stride) {
    for (let i = stride; i < values.length; i++) values[i] += values[i - stride];
    return values.map((value) => value * step);
  },
};

export function encodeTile(tile: Features & Pick<Tile, 'heights' | 'cellM'>): Uint8Array {
  const steps = new Int32Array(tile.heights.length);
  for (let i = 0; i < steps.length; i++) steps[i] = Math.round(tile.heights[i] / HEIGHT_STEP_M);
  const heights: number[] = [];
  for (let i = 0; i < steps.length; i++) heights.push(steps[i] - predicted(steps, i));
  return encode(
    { heights, ...rescale(tile, tile.cellM, toStored) },
    { ignoreUndefined: true, sortKeys: true },
  );
}

export function decodeTile(bytes: Uint8Array, tiling: Tiling, key: TileKey): Tile {
  const stored = decode(bytes) as Features & { heights: number[] };
  const cellM = tiling.cellM * (1 << key.level);
  const steps = new Int32Array(stored.heights.length);
  const heights = new Float32Array(steps.length);
  for (let i = 0; i < steps.length; i++) {
    steps[i] = stored.heights[i] + predicted(steps, i);
    heights[i] = steps[i] * HEIGHT_STEP_M;
  }
  const { level, column, row } = key;
  return {
    level,
    column,
    row,
    box: tileBox(tiling, key),
    cellM,
    heights,
    ...rescale(stored, cellM, fromStored),
  };
}

/** The height that the plane through the three earlier neighbours would give. */
function predicted(steps: Int32Array, i: number): number {
  if (i < TILE_SAMPLES) return i === 0 ? 0 : steps[i - 1];
  if (i % TILE_SAMPLES === 0) return steps[i - TILE_SAMPLES];
  return steps[i - 1] + steps[i - TILE_SAMPLES] - steps[i - TILE_SAMPLES - 1];
}

function rescale(features: Features, cellM: number, scale: Scale): Features {
  const pointStep = cellM / POINT_STEPS_PER_CELL;
  const metres = (value: number) => scale.one(value, CENTIMETRE);
  return {
    areas: features.areas.map(({ cover, rings, angle, forbidden }) => ({
      cover,
      forbidden,
      rings: rings.map((ring) => scale.list(ring, pointStep, 2)),
      angle: angle && scale.one(angle, ANGLE_STEP),
    })),
    lines: features.lines.map(({ id, kind, points, width, height, heights, span, name, along }) => ({
      id,
      kind,
      points: scale.list(points, pointStep, 2),
      width: metres(width),
      height: height && metres(height),
      heights: heights && scale.list(heights, CENTIMETRE, 1),
      span,
      name,
      along: metres(along ?? 0),
    })),
    spots: features.spots.map(({ kind, x, y, size, height, isPit }) => ({
      kind,
      x: metres(x),
      y: metres(y),
      size: metres(size),
      height: height && metres(height),
      isPit,
    })),
    structures: features.structures.map(
      ({ id, kind, x, y, z, angle, width, depth, height, outline, door, clearance, name }): Structure => ({
        id,
        kind,
        x: metres(x),
        y: metres(y),
        z: metres(z),
        angle: scale.one(angle, ANGLE_STEP),
        width: metres(width),
        depth: metres(depth),
        height: metres(height),
        outline: outline?.map((ring) => scale.list(ring, CENTIMETRE, 2)),
        clearance: clearance && metres(clearance),
        door: door && [metres(door[0]), metres(door[1])],
        name,
      }),
    ),
  };
}
