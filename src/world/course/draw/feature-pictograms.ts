/** Column D of the IOF's control descriptions. */
import type { Feature } from '../description.ts';
import {
  all,
  arc,
  around,
  circle,
  curve,
  dot,
  each,
  flipped,
  line,
  mirrored,
  moved,
  ring,
  scaled,
  solid,
  turned,
  wave,
  type Figure,
} from './figures.ts';

export const rock = (x: number, y: number, half: number): Figure =>
  solid(x, y - half * 0.95, x + half, y + half * 0.8, x - half, y + half * 0.8);
export const square = (half: number): Figure => ring(-half, -half, half, -half, half, half, -half, half);
export const cross = (reach: number): Figure => mirrored(line(-reach, -reach, reach, reach));
export const petals = (radius: number): Figure => around(arc(0, -0.6 * radius, 0.42 * radius, -100, 100), 5);
export const RE_ENTRANT = curve(
  -7,
  7,
  -3.5,
  7,
  -3.8,
  3,
  -3.2,
  -2,
  -2.6,
  -8.5,
  2.6,
  -8.5,
  3.2,
  -2,
  3.8,
  3,
  3.5,
  7,
  7,
  7,
);

const level = (y: number, reach: number) => line(-reach, y, reach, y);
const ticks = (xs: number[], from: number, to: number) => each(xs, (x) => line(x, from, x, to));
const bothSides = (figure: Figure) => all(figure, flipped(figure));
/** Line features are drawn level, and then run up to the right. */
const sloping = (...figures: Figure[]) => turned(all(...figures), -45);
const falling = (...figures: Figure[]) => turned(all(...figures), 45);
const cup = (x: number, y: number, radius: number) => arc(x, y, radius, 65, 295);
const OVAL = scaled(circle(0, 0, 7), 1, 0.65);
const SLOPE = curve(-6.5, -7, -5, -3, -5, 3, -6.5, 7);
const WATER = moved(wave(6.5, 5), 0, -5.3);
const GRID = [-6, -3, 0, 3, 6];

export const FEATURE_PICTOGRAMS: Record<Feature, Figure> = {
  terrace: all(SLOPE, bothSides(curve(-3.5, -7, -3, -4.5, -2, -4.5, 1.5, -4.5, 5, -4.5, 5.5, -3, 5.5, 0.1))),
  spur: all(SLOPE, bothSides(curve(-3.5, -7, -3, -2.5, -2, -2.2, 2, -2.1, 5.5, -2, 7, -1.6, 7, 0.1))),
  're-entrant': RE_ENTRANT,
  'earth-bank': all(
    arc(0, -12, 12, 145, 215),
    moved(
      each([-27, -9, 9, 27], (angle) => turned(line(0, 12, 0, 15), angle)),
      0,
      -12,
    ),
  ),
  quarry: all(
    arc(0, 0.5, 7, -140, 140),
    moved(
      each([-105, -35, 35, 105], (angle) => turned(line(0, -7, 0, -3.8), angle)),
      0,
      0.5,
    ),
  ),
  'earth-wall': all(level(0, 7.3), ticks([-1.7, 1.7], -3, 3), ticks([-5, 5], -1.8, 1.8)),
  gully: line(-4.2, 7, 0, -6.5, 4.2, 7),
  'small-gully': falling(
    bothSides(level(2.8, 6)),
    each([-4.8, -1.6, 1.6, 4.8], (x) => dot(x, 0)),
  ),
  hill: OVAL,
  knoll: dot(0, 0, 2.7),
  saddle: mirrored(arc(-12, 0, 9.8, 47, 133)),
  depression: all(OVAL, mirrored(line(2.5, 0, 7, 0))),
  'small-depression': cup(0, -1, 5.5),
  pit: line(-4.7, -5, 0, 5, 4.7, -5),
  'broken-ground': all(mirrored(cup(4.3, -4, 2.4)), cup(0, 3, 2.4)),
  'ant-hill': around(line(0, 0, 0, -6.8), 8),
  cliff: all(line(-6.8, 2.2, -6.8, -2, 6.8, -2, 6.8, 2.2), ticks([-2.3, 2.3], -2, 2.2)),
  'rock-pillar': solid(0, -7.3, 3.4, 7, -3.4, 7),
  cave: all(line(5.5, -3, -4.5, 0, 5.5, 3), bothSides(curve(-2.5, -7, -0.5, -5.5, 0.3, -3.5, 0.5, -1.5))),
  boulder: rock(0, 0, 5.7),
  'boulder-field': all(
    each([-4.8, 4.8], (y) => mirrored(rock(4.5, y, 2.6))),
    rock(0, 0, 2.6),
  ),
  'boulder-cluster': all(rock(-2.5, -1, 4.7), rock(2.5, 1.2, 4.7)),
  'stony-ground': each(GRID, (x) => each(GRID, (y) => dot(x, y))),
  'bare-rock': around(line(0, -2.8, 0, -7), 8),
  'narrow-passage': mirrored(line(5, -6.8, 1.8, -6.8, 1.8, 6.8, 5, 6.8)),
  trench: line(-6.8, -5, -3.5, -5, -3.5, 5, 3.5, 5, 3.5, -5, 6.8, -5),
  lake: all(OVAL, flipped(wave(3.8, 3))),
  pond: all(WATER, cup(0, 1.8, 4.7)),
  waterhole: all(WATER, line(-3.8, -1.3, 0, 6.3, 3.8, -1.3)),
  stream: falling(wave(9, 6)),
  ditch: falling(wave(6.5, 5), bothSides(each([-6.5, -1.7, 3.1], (x) => line(x, 3.7, x + 3.4, 3.7)))),
  'narrow-marsh': falling(each([-7.2, -3.6, 0, 3.6, 7.2], (x) => dot(x, 0))),
  marsh: all(level(0, 7), bothSides(all(level(3, 5.2), level(6, 2.8)))),
  'firm-ground': all(bothSides(all(level(6, 7), mirrored(line(3.6, 3, 7, 3)))), mirrored(line(4.6, 0, 7, 0))),
  well: all(circle(0, -2.7, 4.2), moved(wave(4, 3), 0, 5.3)),
  spring: falling(arc(-4.8, 0, 3.8, 175, 365), moved(wave(6.5, 4), 2, 0)),
  'water-tank': all(WATER, ring(-5, -1, 5, -1, 5, 5.5, -5, 5.5)),
  'open-land': turned(square(4.7), 45),
  'semi-open-land': sloping(
    around(
      each([-4.6, -1.53, 1.53], (x) => dot(x, -4.6)),
      4,
    ),
  ),
  'forest-corner': ring(0, -6.5, 0, 0, 6.5, 0, 0, 6.5, -6.5, 0),
  clearing: around(dot(0, -6.3), 12),
  thicket: sloping(each([-3.4, 0, 3.4], (at) => all(level(at, 6.4), line(at, -6.4, at, 6.4)))),
  hedge: sloping(
    each([-5.6, 0, 5.6], (x) => circle(x, 0, 1.7)),
    mirrored(all(line(1.7, 0, 3.9, 0), line(7.3, 0, 9.5, 0))),
  ),
  'vegetation-boundary': all(
    dot(5.5, 0),
    bothSides(each([1, 2, 3, 4], (step) => dot(5.5 - 2.6 * step, 1.5 * step))),
  ),
  copse: all(ring(-6, 4, -2.4, -6.3, 0, 0, 2.4, -6.3, 6, 4), ticks([-2.4, 2.4], 4, 7.3)),
  tree: all(ring(0, -6.3, 3.8, 4, -3.8, 4), ticks([0], 4, 7.3)),
  'root-stock': all(circle(0, 0, 5.8), cross(4.1)),
  road: sloping(level(0, 9.5)),
  path: sloping(each([-9.5, -2.4, 4.7], (x) => line(x, 0, x + 4.8, 0))),
  ride: sloping(bothSides(each([-6.6, -3.3, 0, 3.3, 6.6], (x) => dot(x, 1.7)))),
  bridge: sloping(bothSides(line(-6.3, 4.2, -3.8, 1.7, 3.8, 1.7, 6.3, 4.2))),
  'power-line': sloping(level(0, 9.5), ticks([-5, 0, 5], -2.2, 2.2)),
  pylon: sloping(level(0, 9.5), circle(0, 0, 3.8), ticks([-6.6, 0, 6.6], -2, 2)),
  tunnel: bothSides(all(level(2.5, 6.8), line(-2.7, 6.3, 0, 2.5, 2.7, 6.3))),
  wall: sloping(
    level(0, 9.5),
    each([-5.5, 0, 5.5], (x) => dot(x, 0, 1.8)),
  ),
  fence: all(line(-5, 7.3, -5, 3.5, 5, -6.5, 5, -2.7), line(-1.7, 0.2, -1.7, 4), line(1.7, -3.2, 1.7, 0.6)),
  'crossing-point': mirrored(all(line(2, -6.5, 2, 6.5), line(2, 0, 7, 0))),
  building: solid(...square(4.8)[0].points),
  'paved-area': all(
    square(5.7),
    each([-5.7, -1.9, 1.9], (at) => line(-5.7, -at, -at, -5.7)),
    each([-1.9, 1.9], (at) => line(at, 5.7, 5.7, at)),
  ),
  ruin: around(line(1.8, -5.7, 5.7, -5.7, 5.7, -1.8), 4),
  pipeline: sloping(
    level(0, 9.5),
    each([-4, 1, 6], (x) => line(x - 2.4, -2.4, x, 0, x - 2.4, 2.4)),
  ),
  tower: all(level(-5.8, 5), line(0, -5.8, 0, 6.5)),
  'shooting-platform': line(-2.8, 6.5, -2.8, -5.8, 3.8, -5.8),
  cairn: all(circle(0, 0, 5.7), dot(0, 0, 1.8)),
  'fodder-rack': all(level(6, 3), line(0, 6, 0, -6), line(-3, -3, 0, -6.2, 3, -3)),
  platform: all(circle(0, 0, 6.5), ring(0, -5.6, 4.9, 2.9, -4.9, 2.9)),
  monument: all(level(5.8, 5.3), line(-3.2, 5.8, 0, -5.8, 3.2, 5.8)),
  canopy: all(level(-5.7, 6), ticks([-3.8, 3.8], -5.7, 6.2)),
  stairway: line(-7, 4.5, -3.5, 4.5, -3.5, 1.5, 0, 1.5, 0, -1.5, 3.5, -1.5, 3.5, -4.5, 7, -4.5),
  'out-of-bounds': all(square(6.8), petals(4.5), dot(0, 0, 1.1)),
  railway: sloping(bothSides(level(1.8, 7.5)), ticks([-5.6, -2.8, 0, 2.8, 5.6], -3.3, 3.3)),
  'special-cross': cross(4.6),
  'special-ring': circle(0, 0, 5),
};
