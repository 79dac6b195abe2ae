import type { Say } from '../../../loader/messages.ts';
import type { Box } from '../../format/features.ts';
import { grownBox } from '../../format/plane.ts';
import { owns, type TileSource } from '../../format/tile.ts';
import { Ground } from '../../ground/ground.ts';
import { paperDetail, roundLength } from '../detail.ts';
import { drawMap } from '../draw-map.ts';
import { BLACK, tint, WHITE } from '../inks.ts';
import { drawName, placeNames } from '../names.ts';
import { boxRing, landToPage, type Lettering, type Measure, type Pen } from '../pen.ts';
import type { SymbolGroup } from '../symbol-groups.ts';
import { drawPanel } from './draw-panel.ts';
import type { SheetPlan } from './plan.ts';

/** A sheet in hand. The pen works in millimetres from the paper's top left corner. */
export interface Sheet {
  pen: Pen;
  measure: Measure;
  plan: SheetPlan;
  say: Say;
  only?: SymbolGroup[];
  /** In place of the interval that suits the scale. */
  contourM?: number;
}

const MOST_TICK_GAP_MM = 75;

export function drawSheet(sheet: Sheet, source: TileSource, onProgress?: (done: number) => void): void {
  const { pen, plan, measure } = sheet;
  const { frame, box } = plan;
  const usual = paperDetail(plan.scale);
  const detail = { ...usual, contourM: sheet.contourM ?? usual.contourM, only: sheet.only };
  const perMetre = 1000 / plan.scale;
  const toPage = (x: number, y: number): [number, number] => [
    frame.left + (x - box.west) * perMetre,
    frame.top + (box.north - y) * perMetre,
  ];
  const edge = {
    west: frame.left,
    south: frame.top,
    east: frame.left + frame.width,
    north: frame.top + frame.height,
  };

  pen.fill([boxRing({ west: -1, south: -1, east: plan.width + 1, north: plan.height + 1 })], WHITE);
  const { used, obstacles } = pen.transformed(landToPage(box, frame.left, frame.top, perMetre), () =>
    drawMap(pen, source, box, detail, onProgress),
  );
  // A large sheet is read from farther off.
  const unit = Math.max(0.9 * detail.unitM * perMetre, Math.sqrt(plan.enlargement));
  const page = { toPage, perMetre, unit, measure, frame: grownBox(edge, -1), obstacles };
  const ground = new Ground(source);
  const places = (sheet.only ? [] : source.header.places).map((place) => {
    if (place.kind !== 'peak' || !owns(plan, place.x, place.y)) return place;
    const height = Math.round(ground.heightAt(place.x, place.y));
    return { ...place, name: sheet.say('map.summit', { name: place.name, height }) };
  });
  for (const name of placeNames(places, detail, page)) drawName(pen, name);
  pen.stroke([boxRing(edge)], { colour: BLACK, width: 0.3, shape: 'ring' });
  drawTicks(sheet, edge, toPage);
  drawPanel(sheet, source.header, used);
}

/** The land's own coordinates in kilometres, along the top and the left of the frame. */
function drawTicks(
  { pen, plan, say }: Sheet,
  edge: Box,
  toPage: (x: number, y: number) => [number, number],
): void {
  const { box, scale, enlargement } = plan;
  const gapM = roundLength((MOST_TICK_GAP_MM * scale) / 1000);
  const lettering: Lettering = {
    face: 'plain',
    size: 2.3 * enlargement,
    colour: tint(BLACK, 0.7),
    align: 'center',
  };
  const tick = (metres: number) => {
    pen.stroke([[0, 0, 0, -1.2 * enlargement]], { colour: BLACK, width: 0.15 });
    pen.text(say('map.kilometres', { length: metres / 1000 }), 0, -1.9 * enlargement, lettering);
  };
  for (let x = (Math.floor(box.west / gapM) + 1) * gapM; x < box.east; x += gapM) {
    pen.transformed([1, 0, 0, 1, toPage(x, 0)[0], edge.south], () => tick(x));
  }
  for (let y = (Math.floor(box.south / gapM) + 1) * gapM; y < box.north; y += gapM) {
    pen.transformed([0, -1, 1, 0, edge.west, toPage(0, y)[1]], () => tick(y));
  }
}
