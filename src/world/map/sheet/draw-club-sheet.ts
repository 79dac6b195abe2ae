import type { OpenedMap } from '../../club-map/attach.ts';
import { toPaper } from '../../club-map/placement.ts';
import type { LandHeader } from '../../format/land.ts';
import { overlap } from '../drawing.ts';
import { BLACK, tint, WHITE } from '../inks.ts';
import { tidyName } from '../names.ts';
import { boxRing, landToPage, type Lettering } from '../pen.ts';
import { drawScaleBar, SCALE_BAR_MM } from './draw-panel.ts';
import type { Sheet } from './draw-sheet.ts';
import { middleOf } from './plan.ts';

const GUTTER = 6;
const TITLE: Lettering = { face: 'bold', size: 4, colour: BLACK };
const CREDIT: Lettering = { face: 'plain', size: 2.3, colour: tint(BLACK, 0.75) };

/** A club's map has a title and a legend of its own, so the sheet adds only a strip. `pixelMm` is 0 for none. */
export function drawClubSheet(sheet: Sheet, header: LandHeader, club: OpenedMap, pixelMm: number): void {
  const { pen, plan, only } = sheet;
  const { frame } = plan;
  const zoom = (1000 * club.placement.metresPerMm) / plan.scale;
  const [x, y] = toPaper(club.placement)(...middleOf(plan.box));
  const [right, up] = [frame.width / zoom / 2, frame.height / zoom / 2];
  const framed = { west: x - right, south: y - up, east: x + right, north: y + up };
  const box = overlap(framed, club.paper);
  pen.fill([boxRing({ west: -1, south: -1, east: plan.width + 1, north: plan.height + 1 })], WHITE);
  pen.transformed(landToPage(framed, frame.left, frame.top, zoom), () =>
    pen.inside([boxRing(box)], () => club.drawing.draw(pen, { box, pixelMm: pixelMm / zoom }, only)),
  );
  drawStrip(sheet, header);
}

function drawStrip(sheet: Sheet, { name, credits }: LandHeader): void {
  const { pen, plan, say, measure } = sheet;
  const { panel, enlargement } = plan;
  const room = panel.width / enlargement - SCALE_BAR_MM - GUTTER;
  const fitted = (text: string, y: number, lettering: Lettering) =>
    pen.text(text, 0, y, {
      ...lettering,
      size: lettering.size * Math.min(1, room / measure(text, lettering)),
    });
  pen.transformed([enlargement, 0, 0, enlargement, panel.left, panel.top], () => {
    fitted(`${tidyName(name)} · ${say('map.scale', { scale: plan.scale })}`, 3, TITLE);
    fitted(
      [...credits, say('map.printed-with')].map((credit) => tidyName(credit, Infinity)).join(' · '),
      6.5,
      CREDIT,
    );
    pen.transformed([1, 0, 0, 1, room + GUTTER, 0], () => drawScaleBar(sheet, 1.5));
  });
}
