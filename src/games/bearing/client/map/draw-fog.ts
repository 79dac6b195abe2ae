import type { Fog } from '../../../../kit/fog/index.ts';
import type { LandHeader } from '../../../../world/format/land.ts';
import { INKS, ringPath, type Sheet } from '../../../../stage/map/sheet.ts';

const GRID_INK = '#ddd1b2';
const EDGE_INK = '#a8966c';
const GRID_STEPS_M = [100, 500, 1000, 5000];
const LEAST_GRID_PX = 44;

const outlines = new WeakMap<Fog, Path2D>();

/** Covers what is not yet surveyed with blank squared paper, from `leftPx` to the right of the screen. */
export function drawFog(sheet: Sheet, fog: Fog, { widthM, heightM }: LandHeader, leftPx = 0): void {
  const { context, map } = sheet;
  if (!outlines.has(fog)) outlines.set(fog, ringPath(fog.outline()));
  const edge = sheet.onScreen(outlines.get(fog)!);
  const { clientWidth: width, clientHeight: height } = context.canvas;
  const hidden = new Path2D(edge);
  hidden.rect(0, 0, width, height);

  context.save();
  context.beginPath();
  context.rect(leftPx, 0, width, height);
  context.clip();
  context.clip(hidden, 'evenodd');
  context.fillStyle = INKS.paper;
  context.fillRect(0, 0, width, height);

  const stepM =
    GRID_STEPS_M.find((step) => step / map.view.metresPerPixel > LEAST_GRID_PX) ?? GRID_STEPS_M.at(-1)!;
  const grid = new Path2D();
  for (let x = stepM; x < widthM; x += stepM) grid.addPath(ringPath([[x, 0, x, heightM]]));
  for (let y = stepM; y < heightM; y += stepM) grid.addPath(ringPath([[0, y, widthM, y]]));
  sheet.stroke(sheet.onScreen(grid), GRID_INK, 1);
  sheet.line([0, 0, widthM, 0, widthM, heightM, 0, heightM, 0, 0], EDGE_INK, 2);
  sheet.stroke(edge, `${EDGE_INK}26`, 14);
  sheet.stroke(edge, EDGE_INK, 2.5);
  context.restore();
}
