/** Paints a chunk's cover, ways and waters into two textures. */
import { clamp, lerp, smoothstep } from '../../kit/sim/exact-math.ts';
import { hashUnit } from '../../kit/sim/random.ts';
import { COVERS, type Area } from '../../world/format/features.ts';
import { paintCover, type CoverRaster } from '../../world/ground/cover-raster.ts';
import { COVER_CODES } from '../../world/ground/covers.ts';
import type { Lattice } from '../../world/ground/lattice.ts';
import { smoothNoise } from '../models/smooth-noise.ts';

import { PALETTES, type Palette } from './palette.ts';
import { prominence } from './relief.ts';
import { sampleSite, type Site } from './site.ts';
import { coverSurround } from './surround.ts';

/** The lattice's outermost samples lie on the chunk's edges. Both textures have four bytes to a sample. */
export interface GroundPaint extends Lattice {
  /** sRGB, then the sunlight that trees and structures let through. */
  colours: Uint8ClampedArray;
  /** How far inside a paved way, a dirt way and inland water (see `markOf`), then growth. */
  marks: Uint8ClampedArray;
}

export const [PAVED, DIRT, WATER, GROWTH] = [0, 1, 2, 3];
/** A mark holds the distance to an edge, this many texels either way, so it stays sharp when magnified. */
export const MARK_TEXELS = 4;

export function markOf(insideM: number, stepM: number): number {
  return 127.5 * (1 + insideM / (MARK_TEXELS * stepM));
}

export function blendColour(colours: Uint8ClampedArray, sample: number, colour: number, share: number): void {
  const at = 4 * sample;
  colours[at] += share * ((colour >> 16) - colours[at]);
  colours[at + 1] += share * (((colour >> 8) & 255) - colours[at + 1]);
  colours[at + 2] += share * ((colour & 255) - colours[at + 2]);
}

/** Samples of the neighbouring chunks that are painted too, so that ragged edges carry across. */
const MARGIN = 4;
const RAGGED_M = 1.7;
export const VINE_ROW_M = 3;
const ROW_M = { field: 2.4, vineyard: VINE_ROW_M };
/** Covers that people laid out, whose edges are straight. */
const NEAT = COVERS.map((cover) => ['field', 'vineyard', 'paved', 'water'].includes(cover));

/** `canopy` is how much of the colour of trees the ground takes, because they are too far to be drawn. */
export function paintGround(site: Site, texels: number, canopy: number): GroundPaint {
  const { box, header, tile } = site;
  const stepM = (box.east - box.west) / (texels - 1);
  const paint = {
    west: box.west,
    south: box.south,
    stepM,
    samples: texels,
    colours: new Uint8ClampedArray(4 * texels * texels),
    marks: new Uint8ClampedArray(4 * texels * texels),
  };
  const raster = coverRaster(site, paint);
  const palette = PALETTES[header.climate];
  const looks = COVERS.map((cover) => palette.covers[cover]);
  const ridges = prominence(site);
  const crops = tile.areas.map((area) => cropOf(area, palette));
  const ragged = Math.min(MARGIN, RAGGED_M / stepM);
  const { colours, marks } = paint;

  for (let row = 0, sample = 0; row < texels; row++) {
    for (let column = 0; column < texels; column++, sample++) {
      const x = box.west + column * stepM;
      const y = box.south + row * stepM;
      let at = (row + MARGIN) * raster.samples + column + MARGIN;
      if (ragged > 0.5 && nearEdge(raster, at)) {
        const across = Math.round(ragged * smoothNoise(x / 2.3, y / 2.3, 3));
        const moved = at + Math.round(ragged * smoothNoise(x / 2.3, y / 2.3, 4)) * raster.samples + across;
        if (!NEAT[raster.cover[at]] && !NEAT[raster.cover[moved]]) at = moved;
      }
      const cover = raster.cover[at];
      const look = looks[cover];
      const ridge = sampleSite(site, ridges, x, y);
      let { growth } = look;
      blendColour(colours, sample, look.dry, 1);
      blendColour(colours, sample, look.lush, clamp(0.36 - 0.9 * ridge, 0, 1));
      if (canopy > 0 && look.canopy) blendColour(colours, sample, look.canopy, canopy);
      const crop = raster.area[at] < 0 ? undefined : crops[raster.area[at]];
      if (crop) {
        growth = crop.growth;
        if (cover === COVER_CODES.field) blendColour(colours, sample, crop.colour, 0.85);
        const across = x * crop.cos - y * crop.sin;
        const rows = Math.cos((2 * Math.PI * across) / crop.rowM) * smoothstep(0.45, 0.22, stepM / crop.rowM);
        const strips = Math.cos((2 * Math.PI * across) / 19) * smoothstep(8, 4, stepM);
        blendColour(colours, sample, 0x6d6238, 0.16 + 0.12 * rows + 0.04 * strips);
      }
      if (ridge < 0) blendColour(colours, sample, 0x2c3526, -0.17 * ridge);
      colours[4 * sample + 3] = 255;
      marks[4 * sample + WATER] = cover === COVER_CODES.water ? 255 : 0;
      marks[4 * sample + GROWTH] = lerp(127.5, 255, growth);
    }
  }
  return paint;
}

function nearEdge({ cover, samples }: CoverRaster, at: number): boolean {
  const above = MARGIN * samples;
  const own = cover[at];
  return (
    own !== cover[at + above + MARGIN] ||
    own !== cover[at + above - MARGIN] ||
    own !== cover[at - above + MARGIN] ||
    own !== cover[at - above - MARGIN]
  );
}

function cropOf({ cover, angle = 0 }: Area, palette: Palette) {
  if (cover !== 'field' && cover !== 'vineyard') return undefined;
  // An area has no id, but its angle is the same in every tile that holds a piece of it.
  const [colour, growth] =
    palette.crops[Math.floor(hashUnit(Math.round(angle * 1e4), 0, 0) * palette.crops.length)];
  return {
    colour,
    growth: cover === 'field' ? growth : palette.covers.vineyard.growth,
    rowM: ROW_M[cover],
    cos: Math.cos(angle),
    sin: Math.sin(angle),
  };
}

function coverRaster({ header, tile }: Site, { west, south, stepM, samples }: Lattice): CoverRaster {
  const lattice = {
    west: west - MARGIN * stepM,
    south: south - MARGIN * stepM,
    stepM,
    samples: samples + 2 * MARGIN,
  };
  return coverSurround(
    header,
    paintCover({ areas: tile.areas, lines: [], spots: [], structures: [] }, lattice),
  );
}
