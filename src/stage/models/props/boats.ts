/** Boats moored along piers. Nothing collides with them, and the map leaves them out. */
import { hashUnit, Random } from '../../../kit/sim/random.ts';
import type { Line } from '../../../world/format/features.ts';
import type { Finish, Point3 } from '../../../world/ground/structures/shapes.ts';
import { writeFace } from '../structures/flat-face.ts';
import { WEATHERED_WOOD } from './barriers.ts';
import { eachStride, holdsMark } from './strides.ts';
import type { Yard } from './yard.ts';

/** The widest chunks that hold boats. */
const BOATS_M = 600;
const BERTH_M = 7;
const MOORED_SHARE = 0.6;
const DRAUGHT_M = 0.35;
const WHITE: Finish = { colour: 0xf1ede2, pattern: 'plain' };
const GLASS: Finish = { colour: 0x2c3f4a, pattern: 'plain' };
const CANVAS: Finish = { colour: 0xf3e6c8, pattern: 'plaster' };
const DECK: Finish = { colour: 0xc2a070, pattern: 'planks' };
const PAINTS = [0x2f6ea5, 0xb8452f, 0x2f8f86, 0xe0ac3c, 0x28507c];
/** From the stern to the bow, as shares of the length: how far forward, half the beam, and the gunwale's height. */
const STATIONS = [
  [-0.5, 0.11, 0.125],
  [-0.28, 0.165, 0.11],
  [0.02, 0.18, 0.11],
  [0.26, 0.14, 0.13],
  [0.42, 0.07, 0.16],
  [0.5, 0, 0.185],
];

/** A point of a boat, from shares of its length: ahead of its middle, to starboard, and above the water. */
type Aboard = (ahead: number, right: number, up: number) => Point3;

export function writeBoats(yard: Yard, pier: Line): void {
  const sea = yard.site.header.seaLevel;
  if (sea === null || yard.sizeM > BOATS_M) return;
  eachStride(yard.site, pier, 1, (x, y, stride) => {
    if (!holdsMark(stride, BERTH_M)) return;
    const [east, north] = stride.rights[0];
    const random = new Random(hashUnit(Math.round(x), Math.round(y), 23) * 2 ** 32);
    const [side, lengthM] = [random.chance(0.5) ? 1 : -1, random.between(4.2, 7.4)];
    const out = side * (pier.width / 2 + 1.2 + lengthM / 2);
    const heading = Math.atan2(side * east, side * north) + random.between(-0.3, 0.3);
    const [sin, cos] = [lengthM * Math.sin(heading), lengthM * Math.cos(heading)];
    const aboard: Aboard = (ahead, right, up) => [
      x + out * east + ahead * sin + right * cos,
      y + out * north + ahead * cos - right * sin,
      sea + up * lengthM,
    ];
    const floats = [-0.5, 0.5]
      .map((end) => aboard(end, 0, 0))
      .every((at) => yard.ground(at[0], at[1]) < sea - DRAUGHT_M);
    if (!floats || !random.chance(MOORED_SHARE)) return;
    const paint: Finish = { colour: PAINTS[random.below(PAINTS.length)], pattern: 'plain' };
    writeHull(yard, aboard, random.chance(0.6) ? [WHITE, paint] : [paint, WHITE]);
    if (lengthM > 6.4) writeWheelhouse(yard, aboard, paint);
    else if (lengthM > 5.9) writeLateen(yard, aboard);
    if (yard.detail === 'far') return;
    for (const [ahead, half] of STATIONS.slice(1, 4))
      yard.bar(aboard(ahead, -0.9 * half, 0.08), aboard(ahead, 0.9 * half, 0.08), 0.14, WEATHERED_WOOD);
  });
}

function writeHull(yard: Yard, aboard: Aboard, [hull, strake]: Finish[]): void {
  /** Each band lies between two of these: from the waterline over the gunwale, and down to the middle of the deck. */
  const section = ([ahead, half, top]: number[], side: number) => [
    aboard(0.86 * ahead, 0.7 * side * half, 0),
    aboard(0.97 * ahead, 0.96 * side * half, 0.68 * top),
    aboard(ahead, side * half, top),
    aboard(0.96 * ahead, 0.88 * side * half, top),
    aboard(0.88 * ahead, 0.75 * side * half, 0.04),
    aboard(0.88 * ahead, 0, 0.04),
  ];
  const rim = [
    ...STATIONS.map((station) => section(station, 1)),
    ...STATIONS.slice(0, -1)
      .toReversed()
      .map((station) => section(station, -1)),
  ];
  for (const [i, from] of rim.entries()) {
    const to = rim[(i + 1) % rim.length];
    for (const [band, finish] of [hull, strake, DECK, strake, DECK].entries())
      writeFace(yard.writer, [from[band], to[band], to[band + 1], from[band + 1]], finish);
  }
}

function writeWheelhouse(yard: Yard, aboard: Aboard, roof: Finish): void {
  yard.bar(aboard(-0.14, 0, 0.04), aboard(-0.14, 0, 0.2), 1.2, WHITE);
  yard.bar(aboard(-0.14, 0, 0.2), aboard(-0.14, 0, 0.27), 1.1, GLASS);
  yard.bar(aboard(-0.14, 0, 0.27), aboard(-0.14, 0, 0.29), 1.4, roof);
  yard.bar(aboard(0.1, 0, 0.04), aboard(0.1, 0, 0.55), 0.07, WHITE);
}

/** A mast, and a long yard with the sail furled on it. */
function writeLateen(yard: Yard, aboard: Aboard): void {
  const [tack, peak] = [aboard(0.52, 0, 0.24), aboard(-0.34, 0, 1.05)];
  yard.bar(aboard(0.1, 0, 0.04), aboard(0.1, 0, 0.72), 0.09, WEATHERED_WOOD);
  yard.bar(tack, peak, 0.06, WEATHERED_WOOD);
  yard.bar(aboard(0.42, 0.012, 0.315), aboard(-0.2, 0.012, 0.9), 0.13, CANVAS);
}
