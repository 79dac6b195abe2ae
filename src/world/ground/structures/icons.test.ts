import { readFileSync } from 'node:fs';
import { createCanvas, Path2D } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { STRUCTURE_KINDS } from '../../format/features.ts';
import { STRUCTURE_ICONS } from './icons.ts';

const PIXELS = 14;

/** How much of each pixel an icon covers, at the smallest size at which it is shown. */
function inked(path: string): number[] {
  const context = createCanvas(PIXELS, PIXELS).getContext('2d');
  context.scale(PIXELS / 24, PIXELS / 24);
  context.fill(new Path2D(path), 'evenodd');
  return [...context.getImageData(0, 0, PIXELS, PIXELS).data]
    .filter((_, i) => i % 4 === 3)
    .map((alpha) => alpha / 255);
}

test('small icons have ink enough, and any two differ by at least 15 pixels', () => {
  const icons = STRUCTURE_KINDS.map((kind) => ({ kind, ink: inked(STRUCTURE_ICONS[kind]) }));
  expect(
    icons.filter(({ ink }) => ink.reduce((sum, cover) => sum + cover) < 20).map(({ kind }) => kind),
  ).toEqual([]);
  const alike = icons.flatMap((a, i) =>
    icons
      .slice(0, i)
      .filter((b) => a.ink.reduce((sum, cover, at) => sum + Math.abs(cover - b.ink[at]), 0) < 15)
      .map((b) => `${a.kind} and ${b.kind}`),
  );
  expect(alike).toEqual([]);
});

test('every kind has a name of its own', () => {
  const { structure } = parse(readFileSync('content/common/messages/structures.en.yaml', 'utf8'));
  expect(Object.keys(structure)).toEqual([...STRUCTURE_KINDS]);
  expect(new Set(Object.values(structure)).size).toBe(STRUCTURE_KINDS.length);
});
