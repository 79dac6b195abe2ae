/**
 * The ground between the stored heights. This is part of world format 1: changing its result would move
 * the land under players, so a change needs a new format version. Each sample depends only on its own
 * position, which lets lattices of any size and step agree where they meet.
 */
import { length, lerp, smoothstep } from '../../kit/sim/exact-math.ts';
import { hashUnit } from '../../kit/sim/random.ts';
import type { LandHeader } from '../format/land.ts';
import { boxAround, boxesTouch, boxOf, distanceToRings, grownBox, insideRings } from '../format/plane.ts';
import type { Tile } from '../format/tile.ts';
import { paintCover, WAY_KINDS, type CoverRaster } from './cover-raster.ts';
import { COVER_CODES } from './covers.ts';
import { shapeEarthworks } from './earthworks.ts';
import { closedLine, eachSampleIn, eachSampleNear, latticeBox, type Lattice } from './lattice.ts';
import { eachSurfaceRow, smoothHeight } from './stored-height.ts';
import { boundingRadius, footprint } from './structures/footprint.ts';

/** Fine cells along each stored cell. */
export const FINE_DIVISIONS = 4;
/** How far a lake's or river's surface lies below the stored height. */
export const WATER_DROP_M = 0.25;
/** How far the ground lies below a ground floor. */
export const FLOOR_RISE_M = 0.12;
export const STREAM_DEPTH_M = 0.7;
const LAKE_DEPTH_M = 3.2;
const LAKE_SHELF_M = 9;
const ROAD_BANK_M = 7;
const PAD_BANK_M = 5;

export interface FineGround extends CoverRaster {
  heights: Float32Array;
}

/** Shapes the ground of a level 0 tile on a lattice that reaches at most one cell outside it. */
export function shapeGround(header: LandHeader, tile: Tile, lattice: Lattice): FineGround {
  const { west, south, stepM, samples, cover, area, flags } = paintCover(tile, lattice);
  const ground = { west, south, stepM, samples, cover, area, flags, heights: new Float32Array(cover.length) };
  roughen(header, tile, ground);
  stampSpots(tile, ground);
  cutStreams(tile, ground);
  shapeEarthworks(tile, ground);
  digWater(tile, ground);
  const fineM = tile.cellM / FINE_DIVISIONS;
  const underFloors = levelPads(tile, ground, fineM);
  gradeWays(tile, ground, fineM);
  // Neighbours and roads pull the ground up as well as down, and it must never rise through a floor.
  for (const [sample, floor] of underFloors) ground.heights[sample] = Math.min(ground.heights[sample], floor);
  return ground;
}

/** Levels the ground about each structure, and returns the samples that lie under a floor. */
function levelPads(
  { structures }: Tile,
  ground: FineGround,
  fineM: number,
): [sample: number, floor: number][] {
  if (structures.length === 0) return [];
  const pads = new Levelling(ground.heights);
  const underFloors: [number, number][] = [];
  const reachM = fineM + PAD_BANK_M;
  const box = latticeBox(ground);
  for (const structure of structures) {
    if (structure.clearance) continue;
    if (!boxesTouch(box, boxAround(structure.x, structure.y, boundingRadius(structure) + reachM))) continue;
    const rings = footprint(structure);
    const floor = structure.z - FLOOR_RISE_M;
    eachSampleIn(ground, grownBox(boxOf(rings[0]), reachM), (sample, x, y) => {
      const distance = insideRings(rings, x, y) ? 0 : distanceToRings(rings, x, y);
      if (distance < reachM) pads.pull(sample, floor, distance, smoothstep(reachM, fineM, distance));
      if (distance < fineM) underFloors.push([sample, floor]);
    });
  }
  pads.apply();
  return underFloors;
}

function roughen({ seed, seaLevel }: LandHeader, tile: Tile, ground: FineGround): void {
  const { heights } = ground;
  const [broad, fine] = [new ValueNoise(seed), new ValueNoise(seed + 1)];
  eachSurfaceRow(tile, ground, (row, bases, slopes) => {
    const { west, south, stepM, samples } = ground;
    const y = south + row * stepM;
    for (let column = 0; column < samples; column++) {
      const x = west + column * stepM;
      const base = bases[column];
      // The shore stays where the stored heights, and so the map, put it.
      const inland = seaLevel === null ? 1 : smoothstep(0, 2.5, Math.abs(base - seaLevel));
      const lumps = broad.at(x / 13, y / 13) + 0.4 * fine.at((x + y) / 7, (y - x) / 7);
      heights[row * samples + column] =
        base + lumps * inland * (0.13 + 0.6 * smoothstep(0.1, 1.2, slopes[column]));
    }
  });
}

/** Between -1 and 1. It keeps the corners of its last square, in which the next sample often lies. */
class ValueNoise {
  private column = NaN;
  private row = NaN;
  private readonly corners = [0.5, 0.5, 0.5, 0.5];

  constructor(private readonly seed: number) {}

  at(x: number, y: number): number {
    const { corners } = this;
    const column = Math.floor(x);
    const row = Math.floor(y);
    if (column !== this.column || row !== this.row) this.enter(column, row);
    const u = smoothstep(0, 1, x - column);
    return (
      2 * lerp(lerp(corners[0], corners[1], u), lerp(corners[2], corners[3], u), smoothstep(0, 1, y - row)) -
      1
    );
  }

  private enter(column: number, row: number): void {
    this.column = column;
    this.row = row;
    for (let i = 0; i < 4; i++) this.corners[i] = hashUnit(column + (i & 1), row + (i >> 1), this.seed);
  }
}

function stampSpots({ spots }: Tile, ground: FineGround): void {
  for (const { kind, x, y, size, height, isPit } of spots) {
    if (kind !== 'knoll' && kind !== 'depression') continue;
    const rise = (height ?? Math.min(2.5, size / 5)) * (kind === 'knoll' ? 1 : -1);
    const floorM = isPit ? size / 6 : 0;
    eachSampleIn(ground, boxAround(x, y, size / 2), (sample, atX, atY) => {
      ground.heights[sample] += rise * smoothstep(size / 2, floorM, length(atX - x, atY - y));
    });
  }
}

function cutStreams({ lines }: Tile, ground: FineGround): void {
  const streams = lines.filter(
    ({ kind, span, height }) => (kind === 'stream' || kind === 'gully') && !span && !height,
  );
  if (streams.length === 0) return;
  const depths = new Float32Array(ground.heights.length);
  for (const { points, width } of streams) {
    const reach = width / 2 + 3;
    eachSampleNear(ground, points, reach, (sample, distance) => {
      depths[sample] = Math.max(depths[sample], STREAM_DEPTH_M * smoothstep(reach, width / 2, distance));
    });
  }
  for (let sample = 0; sample < depths.length; sample++) ground.heights[sample] -= depths[sample];
}

function digWater(tile: Tile, ground: FineGround): void {
  if (!ground.cover.includes(COVER_CODES.water)) return;
  const toShore = new Float32Array(ground.heights.length).fill(LAKE_SHELF_M);
  for (const { cover, rings } of tile.areas) {
    if (cover !== 'water') continue;
    for (const ring of rings) {
      eachSampleNear(ground, closedLine(ring), LAKE_SHELF_M, (sample, distance) => {
        toShore[sample] = Math.min(toShore[sample], distance);
      });
    }
  }
  eachSampleIn(ground, latticeBox(ground), (sample, x, y) => {
    if (ground.cover[sample] !== COVER_CODES.water) return;
    const depth = LAKE_DEPTH_M * smoothstep(-1, LAKE_SHELF_M, toShore[sample]);
    ground.heights[sample] = smoothHeight(tile, x, y) - WATER_DROP_M - depth;
  });
}

function gradeWays({ lines }: Tile, ground: FineGround, fineM: number): void {
  if (!lines.some(({ heights }) => heights)) return;
  const ways = new Levelling(ground.heights);
  for (const { kind, points, width, heights, span } of lines) {
    if (!heights || span || kind === 'pier' || !WAY_KINDS.includes(kind)) continue;
    const level = width / 2 + 0.75 * fineM;
    eachSampleNear(ground, points, level + ROAD_BANK_M, (sample, distance, at) => {
      const before = Math.min(Math.floor(at), heights.length - 2);
      const surface = lerp(heights[before], heights[before + 1], at - before);
      ways.pull(sample, surface, distance, smoothstep(level + ROAD_BANK_M, level, distance));
    });
  }
  ways.apply();
}

/** Draws the ground towards several surfaces at once. The nearest has by far the most say. */
class Levelling {
  private readonly strength: Float64Array;
  private readonly say: Float64Array;
  private readonly target: Float64Array;

  constructor(private readonly heights: Float32Array) {
    const { length: count } = heights;
    const all = new Float64Array(3 * count);
    this.strength = all.subarray(0, count);
    this.say = all.subarray(count, 2 * count);
    this.target = all.subarray(2 * count);
  }

  pull(sample: number, height: number, distance: number, strength: number): void {
    const spread = distance * distance + 0.25;
    const say = strength / (spread * spread * spread);
    this.strength[sample] = Math.max(this.strength[sample], strength);
    this.say[sample] += say;
    this.target[sample] += say * height;
  }

  apply(): void {
    const { heights, say, target, strength } = this;
    for (let sample = 0; sample < heights.length; sample++) {
      if (say[sample] > 0)
        heights[sample] = lerp(heights[sample], target[sample] / say[sample], strength[sample]);
    }
  }
}
