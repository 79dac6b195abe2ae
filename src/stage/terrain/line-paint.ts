/** Paints ways, streams, shores and cliffs over the cover. They are part of the ground, so they cannot float. */
import { clamp, smoothstep } from '../../kit/sim/exact-math.ts';
import type { LineKind, Points } from '../../world/format/features.ts';
import { boxAround, boxesTouch, boxOf, grownBox, insideRings } from '../../world/format/plane.ts';
import { closedLine, eachSampleIn, eachSampleNear } from '../../world/ground/lattice.ts';
import { isDeck } from '../../world/ground/obstacles.ts';
import {
  blendColour,
  DIRT,
  GROWTH,
  MARK_TEXELS,
  markOf,
  PAVED,
  WATER,
  type GroundPaint,
} from './ground-paint.ts';
import { PALETTES } from './palette.ts';
import type { Site } from './site.ts';

const CHANNELS: Partial<Record<LineKind, number>> = {
  'main-road': PAVED,
  road: PAVED,
  runway: PAVED,
  track: DIRT,
  path: DIRT,
  railway: DIRT,
  stream: WATER,
};
/** Bare rock under a paved way tells the shader to lay setts. */
const SETTS_GROWTH = -1;
const STREAM_COLOUR = 0x4f7f78;
const BANK_COLOUR = 0x5f8244;
const MUD_COLOUR = 0xa08e68;
const REEDS_M = 3.5;
const GULLY_COLOUR = 0x9a7d58;

/** The stretches of road in a chunk that run through a town. Most real streets are asphalt, and get none. */
function settsIn({ header, tile, box }: Site): { points: Points; half: number }[] {
  const towns = tile.areas.filter(({ cover }) => cover === 'town' || cover === 'paved');
  if (header.projection !== null || towns.length === 0) return [];
  return tile.lines.flatMap(({ kind, span, width, points: all }) => {
    if ((kind !== 'road' && kind !== 'main-road') || span) return [];
    return Array.from({ length: all.length / 2 - 1 }, (_, i) => all.slice(2 * i, 2 * i + 4))
      .filter((points) => boxesTouch(grownBox(box, width), boxOf(points)))
      .filter(([x, y, toX, toY]) =>
        towns.some(({ rings }) => insideRings(rings, (x + toX) / 2, (y + toY) / 2)),
      )
      .map((points) => ({ points, half: width / 2 }));
  });
}

export function paintLines(site: Site, paint: GroundPaint): void {
  const { tile, header } = site;
  const { colours, marks, stepM } = paint;
  const palette = PALETTES[header.climate];
  const markReach = MARK_TEXELS * stepM;
  const nearest = new Float32Array(paint.samples ** 2).fill(Infinity);
  /** Visits each sample once, however many segments pass near it. */
  const eachBeside = (points: Points, reach: number, visit: (sample: number, distance: number) => void) => {
    const found: number[] = [];
    eachSampleNear(paint, points, reach, (sample, distance) => {
      if (nearest[sample] === Infinity) found.push(sample);
      nearest[sample] = Math.min(nearest[sample], distance);
    });
    for (const sample of found) {
      visit(sample, nearest[sample]);
      nearest[sample] = Infinity;
    }
  };
  const mark = (sample: number, channel: number, insideM: number) => {
    marks[4 * sample + channel] = Math.max(marks[4 * sample + channel], markOf(insideM, stepM));
  };
  const grow = (sample: number, growth: number, share: number) => {
    marks[4 * sample + GROWTH] += share * (127.5 * (1 + growth) - marks[4 * sample + GROWTH]);
  };
  /** The share of a texel that a band covers. A band thinner than a texel is exaggerated, to stay in sight. */
  const covered = (half: number, distance: number) =>
    clamp((Math.max(half, stepM / 2) - distance) / stepM + 0.5, 0, 1) *
    Math.min(1, Math.sqrt((2 * half) / stepM));

  for (const { cover, rings } of tile.areas) {
    if (cover !== 'water') continue;
    for (const ring of rings) {
      eachBeside(closedLine(ring), Math.max(markReach, REEDS_M), (sample, distance) => {
        blendColour(colours, sample, BANK_COLOUR, 0.7 * smoothstep(REEDS_M, 1, distance));
        blendColour(colours, sample, MUD_COLOUR, 0.8 * covered(0.8, distance));
        grow(sample, 1, smoothstep(REEDS_M, REEDS_M / 2, distance));
        const at = 4 * sample + WATER;
        if (marks[at] > 127) marks[at] = Math.min(marks[at], markOf(distance, stepM) + 1);
        else mark(sample, WATER, -distance - 0.01 * stepM);
      });
    }
  }

  for (const line of tile.lines) {
    const { kind, points, width, span } = line;
    const half = width / 2;
    if (isDeck(line)) eachBeside(points, half + stepM, (sample) => grow(sample, 0, 1));
    if (span) continue;
    if (kind === 'stream') {
      eachBeside(points, half + 6 + stepM, (sample, distance) => {
        blendColour(
          colours,
          sample,
          BANK_COLOUR,
          0.6 * covered(half + 6, 0) * smoothstep(half + 6 + stepM, half, distance),
        );
        grow(sample, 0.9, smoothstep(half + 4, half, distance));
      });
    } else if (kind === 'gully' || kind === 'cliff') {
      const gully = kind === 'gully';
      eachBeside(points, half + 2 + stepM, (sample, distance) => {
        const share = covered(half + (gully ? 0.7 : 2), distance);
        blendColour(colours, sample, gully ? GULLY_COLOUR : palette.rock, 0.8 * share);
        grow(sample, gully ? -0.45 : -0.9, share);
      });
    }
  }

  for (const [channel, colour] of [
    [WATER, STREAM_COLOUR],
    [DIRT, palette.dirt],
    [PAVED, palette.asphalt],
  ]) {
    for (const { kind, points, width, span } of tile.lines) {
      if (CHANNELS[kind] !== channel || span) continue;
      const half = width / 2;
      const sharp = half >= 0.7 * stepM;
      eachBeside(points, half + (sharp ? markReach : stepM), (sample, distance) => {
        if (sharp) mark(sample, channel, half - distance);
        if (channel === PAVED)
          blendColour(colours, sample, palette.dirt, 0.7 * covered(half + 0.7, distance));
        // A sharp edge is drawn by the shader, and the paint stays inside it.
        blendColour(colours, sample, colour, covered(sharp ? half - stepM / 2 : half, distance));
        grow(sample, 0, covered(half, distance));
      });
    }
  }

  for (const { points, half } of settsIn(site)) {
    eachBeside(points, half + stepM, (sample, distance) => {
      blendColour(colours, sample, palette.setts, covered(half, distance));
      grow(sample, SETTS_GROWTH, covered(half, distance));
    });
  }

  for (const { kind, x, y, size } of tile.spots) {
    if (kind !== 'spring') continue;
    eachSampleIn(paint, boxAround(x, y, size + 3 + markReach), (sample, atX, atY) => {
      const distance = Math.hypot(atX - x, atY - y);
      blendColour(colours, sample, BANK_COLOUR, 0.8 * smoothstep(size + 3, size / 2, distance));
      mark(sample, WATER, size / 2 - distance);
    });
  }
}
