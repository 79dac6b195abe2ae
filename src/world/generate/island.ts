import { cos, length, sin, smoothstep, TAU } from '../../kit/sim/exact-math.ts';
import { Random } from '../../kit/sim/random.ts';
import { COVERS, SPOT_KINDS, STRUCTURE_KINDS, type StructureKind } from '../format/features.ts';
import type { Land, OnProgress } from '../format/land.ts';
import { distanceToLine } from '../format/plane.ts';
import { bilinear } from '../ground/stored-height.ts';
import { usualStructure } from '../ground/structures/footprint.ts';
import { checkIslandOptions } from './defaults.ts';
import { makeNoise } from './noise.ts';

export interface IslandOptions {
  seed: number;
  sizeKm: number;
  onProgress?: OnProgress;
}

export function generateIsland({ seed, sizeKm, onProgress }: IslandOptions): Land {
  checkIslandOptions({ seed, sizeKm });
  const size = Math.round(sizeKm * 1000);
  const middle = size / 2;
  const random = new Random(seed);
  const side = Math.ceil(size / 8) + 1;
  const values = new Float32Array(side * side);
  const coast = makeNoise(seed, 'coast', size / 3, 3);
  const hills = makeNoise(seed, 'hills', 1400, 4);
  for (let i = 0; i < values.length; i++) {
    const x = (i % side) * 8;
    const y = Math.floor(i / side) * 8;
    const inland = 1 - length(x - middle, y - middle) / (0.34 * size) + 0.2 * coast(x, y);
    values[i] =
      inland < 0
        ? Math.max(-40, 90 * inland)
        : 50 * inland + smoothstep(0, 0.7, inland) * 45 * (1 + hills(x, y));
    if (x === 0) onProgress?.('Raising hills', y / (side * 8));
  }
  const heightAt = (x: number, y: number) => bilinear(values, side, x / 8, y / 8);
  const land: Land = {
    name: 'Kalymera',
    widthM: size,
    heightM: size,
    seaLevel: 0,
    climate: 'mediterranean',
    seed,
    projection: null,
    credits: [],
    places: [{ kind: 'village', name: 'Valdora', x: middle, y: middle + 0.18 * size }],
    heights: { columns: side, rows: side, cellM: 8, values },
    areas: [],
    lines: [],
    spots: [],
    structures: [],
  };
  const around = (x: number, y: number, radius: number, count: number) =>
    Array.from({ length: count }, (_, i) => [
      x + radius * sin((TAU * i) / count),
      y + radius * cos((TAU * i) / count),
    ]).flat();
  const ring = around(middle, middle, 0.18 * size, Math.round(size / 15));
  const road = [...ring, ring[0], ring[1]];
  const heights = road.flatMap((x, i) => (i % 2 ? [] : [heightAt(x, road[i + 1])]));
  land.lines.push({ id: 1, kind: 'main-road', points: road, width: 7, heights });
  const build = (kind: StructureKind, x: number, y: number, angle: number) =>
    land.structures.push(
      usualStructure(kind, { id: land.structures.length + 1, x, y, z: heightAt(x, y), angle }),
    );
  for (let i = 0; i < 40; i++) {
    const angle = (((i >> 1) - 10) * 17) / (0.18 * size);
    const radius = 0.18 * size + (i % 2 ? 12 : -12);
    build(
      random.pick(['house', 'cottage', 'townhouse', 'shop'] as const),
      middle + radius * sin(angle),
      middle + radius * cos(angle),
      angle + (i % 2) * Math.PI,
    );
  }
  const kinds = STRUCTURE_KINDS.filter((kind) => !['building', 'tent', 'flagpole'].includes(kind));
  const covers = COVERS.filter((cover) => cover !== 'water');
  for (let i = 0; i < sizeKm * sizeKm * 240; i++) {
    const x = random.between(0, size);
    const y = random.between(0, size);
    if (heightAt(x, y) < 6 || distanceToLine(road, x, y) < 50) continue;
    if (i % 20 === 0) build(kinds[land.structures.length % kinds.length], x, y, random.between(0, TAU));
    else if (i % 10 === 1)
      land.areas.push({
        cover: random.pick(covers),
        rings: [around(x, y, random.between(40, 110), 14)],
        angle: 0.4,
      });
    else land.spots.push({ kind: random.pick(SPOT_KINDS), x, y, size: random.between(3, 7) });
  }
  return land;
}
