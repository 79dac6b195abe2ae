import { distance } from '../../../../kit/sim/exact-math.ts';
import type { Say } from '../../../../loader/messages.ts';
import type { Signal } from '../../rules/jobs/attempt.ts';
import { laneCurve, type Lattice } from '../../rules/jobs/lattice.ts';
import type { Progress } from '../../rules/player.ts';
import type { Sheet } from '../../../../stage/map/sheet.ts';
import { LANE_COLOURS } from './labels.ts';

const INKS = ['#d01f1f', '#00703c'];
/** Green lanes are dashed as well, for eyes that cannot tell the colours apart. */
const DASHES = [[], [7, 4]];
/** How many lanes lie between the curves that are drawn, and between those that are numbered. */
const STEPS = [
  [1, 5],
  [2, 10],
  [5, 10],
  [10, 20],
  [20, 40],
];
const LEAST_GAP_PX = 26;
const LABEL_PX = { width: 36, height: 16 };
/** Numbers keep clear of the map's buttons. */
const MARGIN_PX = { side: 34, top: 62, bottom: 52 };

/** Until the receiver has been learned, one marker has its lanes picked out. */
export function workedExample({ attempt, handsetsLearned }: Progress): Signal | undefined {
  return attempt?.lattice && !handsetsLearned.includes('lattice') ? attempt.signals[0] : undefined;
}

/** The lattice is printed within a circle about the job's area. `example` has its two lanes picked out. */
export function drawLattice(sheet: Sheet, lattice: Lattice, say: Say, example?: Signal): void {
  const { master, others, laneM } = lattice;
  const stations = [master, ...others];
  const middle = {
    x: stations.reduce((sum, { x }) => sum + x, 0) / 3,
    y: stations.reduce((sum, { y }) => sum + y, 0) / 3,
  };
  const radiusM = 0.56 * distance(middle, master);
  const lanePx = laneM / Math.sqrt(3) / sheet.map.view.metresPerPixel;
  const [drawn, numbered] = STEPS.find(([step]) => step * lanePx > LEAST_GAP_PX) ?? STEPS.at(-1)!;
  const isTiny = drawn * lanePx < LEAST_GAP_PX / 2;
  const curveOf = (colour: number, lane: number) =>
    laneCurve(lattice, colour, lane, 2 * radiusM).filter(
      (_, i, points) => distance(middle, { x: points[i - (i % 2)], y: points[i - (i % 2) + 1] }) < radiusM,
    );
  const labels: Parameters<Sheet['label']>[] = [];
  const label = (points: number[], colour: number, lane: number, sizePx: number) => {
    const text = say(`bearing.lattice.lane.${LANE_COLOURS[colour]}`, { lane });
    for (const at of endsInView(sheet, points)) labels.push([text, at, INKS[colour], sizePx]);
  };

  // The lattice is on tracing paper, or its red would be lost among the contours.
  const paper = new Path2D();
  paper.arc(
    ...sheet.map.toScreen(middle.x, middle.y),
    radiusM / sheet.map.view.metresPerPixel,
    0,
    2 * Math.PI,
  );
  sheet.context.fillStyle = '#ffffff78';
  sheet.context.fill(paper);
  sheet.stroke(paper, '#0004', 1);

  for (const [colour, other] of others.entries()) {
    for (let lane = drawn; lane < (2 * distance(master, other)) / laneM; lane += drawn) {
      const points = curveOf(colour, lane);
      const isMain = lane % numbered === 0;
      sheet.line(points, `${INKS[colour]}${isMain ? '' : 'a0'}`, isMain ? 2 : 1, DASHES[colour]);
      if (isMain && !isTiny) label(points, colour, lane, 14);
    }
  }
  for (const [colour, lane] of (example?.lanes ?? []).entries()) {
    sheet.line(curveOf(colour, lane), '#ffee00', 9);
    sheet.line(curveOf(colour, lane), INKS[colour], 2.5, DASHES[colour]);
    label(curveOf(colour, lane), colour, lane, 19);
  }
  const written: [number, number][] = [];
  for (const each of labels.toReversed()) {
    const [px, py] = each[1];
    if (written.some(([x, y]) => Math.abs(x - px) < LABEL_PX.width && Math.abs(y - py) < LABEL_PX.height))
      continue;
    written.push([px, py]);
    sheet.label(...each);
  }
  for (const [i, station] of stations.entries()) {
    const ink = INKS[i - 1] ?? '#2b2620';
    const [px, py] = sheet.map.toScreen(station.x, station.y);
    for (const radius of [2, 8]) sheet.circle(station, radius, ink, 2);
    if (!isTiny)
      sheet.label(say(`bearing.lattice.station.${LANE_COLOURS[i - 1] ?? 'master'}`), [px, py + 20], ink, 14);
  }
}

function endsInView({ map, context }: Sheet, points: number[]): [number, number][] {
  const { clientWidth: width, clientHeight: height } = context.canvas;
  const { side, top, bottom } = MARGIN_PX;
  const inView = points
    .flatMap((x, i) => (i % 2 === 0 ? [map.toScreen(x, points[i + 1])] : []))
    .filter(([px, py]) => px > side && px < width - side && py > top && py < height - bottom);
  return inView.length > 4 ? [inView[0], inView.at(-1)!] : [];
}
