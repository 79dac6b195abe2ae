import { createCanvas } from '@napi-rs/canvas';
import { makeIsland } from '../src/app/make-world.ts';
import { loadMessages } from '../src/loader/message-files.ts';
import { catalogue } from '../src/loader/messages.ts';
import { boxAround } from '../src/world/format/plane.ts';
import { withAdditions } from '../src/world/format/tiler.ts';
import { openTiles, type World } from '../src/world/format/world.ts';
import { CanvasPen } from '../src/world/map/canvas-pen.ts';
import { screenDetail } from '../src/world/map/detail.ts';
import { drawMap } from '../src/world/map/draw-map.ts';
import { landToPage } from '../src/world/map/pen.ts';
import { asContext, NODE_KIT } from '../src/world/map/sheet/node-kit.ts';
import { planSheet, type SheetOptions } from '../src/world/map/sheet/plan.ts';
import { printSheet, type SheetFormat } from '../src/world/map/sheet/print-sheet.ts';
import { symbolAt } from '../src/world/map/symbol-at.ts';
import { cpuMs } from './cpu-time.ts';
import type { Row } from './row.ts';

type Tiles = Pick<World, 'header' | 'tiles'>;

const SQUARE_PX = 512;
const HOVERS = 200;
const say = catalogue(loadMessages());

/** Each sheet starts from packed tiles, as the command does. */
function sheetRows(name: string, world: Tiles, options: SheetOptions, formats: SheetFormat[]): Row[] {
  return formats.flatMap((format) => {
    const tiles = openTiles(world);
    const label = `${name}, ${format.toUpperCase()}`;
    let size = 0;
    const time = cpuMs(
      () => (size = printSheet(tiles, planSheet(tiles, options), { format, say }).bytes.length),
    );
    return [
      { name: `${label}: CPU`, value: time / 1000, unit: 's' },
      { name: `${label}: file`, value: size / 1e6, unit: 'MB' },
    ];
  });
}

function screenRows(world: Tiles, x: number, y: number, metresPerPixel: number): Row[] {
  const tiles = openTiles(world);
  const detail = screenDetail(metresPerPixel);
  const box = boxAround(x, y, (SQUARE_PX * metresPerPixel) / 2);
  const square = cpuMs(() => {
    const canvas = createCanvas(SQUARE_PX, SQUARE_PX);
    const pen = new CanvasPen(asContext(canvas.getContext('2d')), NODE_KIT);
    pen.transformed(landToPage(box, 0, 0, 1 / metresPerPixel), () => drawMap(pen, tiles, box, detail));
    return canvas.data();
  });
  const hovers = cpuMs(() => {
    for (let i = 0; i < HOVERS; i++) symbolAt(tiles, x + (i - HOVERS / 2) * metresPerPixel, y, detail);
  });
  return [
    {
      name: `A ${SQUARE_PX} px square of town at ${metresPerPixel} m a pixel: CPU`,
      value: square,
      unit: 'ms',
    },
    { name: `Naming a symbol at ${metresPerPixel} m a pixel: CPU`, value: hovers / HOVERS, unit: 'ms' },
  ];
}

export default async function bench(): Promise<Row[]> {
  const [small, full] = [4, 30.72].map((sizeKm) => withAdditions(makeIsland({ seed: 1, sizeKm })));
  const { x, y } = full.header.places.find(({ kind }) => kind === 'town')!;
  const all: SheetFormat[] = ['png', 'svg', 'pdf'];
  const rows = [
    ...sheetRows('A 4 km island', small, {}, ['pdf']),
    ...sheetRows('The full island on A2', full, {}, all),
    ...sheetRows('1:10,000 on A4', full, { centre: [x, y] }, all),
    ...sheetRows('1:10,000 on A0', full, { centre: [x, y], paper: 'A0' }, ['pdf']),
  ];
  for (const metresPerPixel of [0.5, 2, 7, 30]) rows.push(...screenRows(full, x, y, metresPerPixel));
  return rows;
}
