/** The fixed views. Each is found from the world's own data, so it outlives changes to the generator. */
import type { BearingLayer } from '../../src/games/bearing/rules/layer.ts';
import { distance, TAU } from '../../src/kit/sim/exact-math.ts';
import type { Eye } from '../../src/stage/terrain/detail.ts';
import { SUN } from '../../src/stage/terrain/sun.ts';
import type { Cover, Line } from '../../src/world/format/features.ts';
import { boxOf, lineLength, ringArea } from '../../src/world/format/plane.ts';
import { pointBy } from '../../src/world/ground/structures/footprint.ts';
import { ahead, EYE_M, headingTo, lighting, ranked, type Point, type Scout } from './scout.ts';

const SUN_BEARING = Math.atan2(SUN.east, SUN.north);
const FAR_VIEW_M = 10_000;
const COMPASS = Array.from({ length: 12 }, (_, i) => (TAU * i) / 12);

const pointsOf = ({ points }: Line): Point[] =>
  points.flatMap((x, i) => (i % 2 ? [] : [{ x, y: points[i + 1] }]));
const count = <T>(items: T[], test: (item: T) => boolean) => items.filter(test).length;
const placesOf = ({ world }: Scout, ...kinds: string[]) =>
  world.header.places.filter(({ kind }) => kinds.includes(kind));
const busiest = (scout: Scout, places: Point[]) =>
  ranked(places, (at) => scout.structuresNear(at, 150).length).at(0);

export const guidesOf = ({ world }: Scout) => (world.layers.bearing.secret as BearingLayer).guides;

/** A settlement from the slopes around it, with as much of it and of its sea in view as can be. */
function overlooking(scout: Scout, town: Point | undefined): Eye | undefined {
  if (!town) return undefined;
  const houses = scout.structuresNear(town, 200).filter((_, i) => i % 8 === 0);
  return scout.vantage(town, [170, 220, 280, 350, 430, 520], (from, heading) => {
    const sea = count(
      [-0.4, 0, 0.4],
      (aside) => scout.height(ahead(from, heading + aside, 900)) < scout.seaLevel,
    );
    const slope = (scout.height(from) - scout.height(town)) / distance(from, town);
    const seen = count(houses, (house) => scout.overlooks(from, house)) / (houses.length || 1);
    const inTheWay = Math.min(3, scout.structuresNear(ahead(from, heading, 35), 45).length);
    // A slope that is turned from the sun makes a dull foreground.
    const shaded = Math.max(0, scout.height(ahead(from, SUN_BEARING, 20)) - scout.height(from)) / 20;
    return (
      -inTheWay -
      6 * shaded +
      0.5 * Math.min(2, sea) +
      12 * Math.min(0.17, slope) +
      2 * seen -
      distance(from, town) / 400
    );
  });
}

/** From the end of the pier with the most houses behind it. */
function harbour(scout: Scout) {
  const piers = scout.tiles(1).flatMap(({ lines }) => lines.filter(({ kind }) => kind === 'pier'));
  const eyes = piers.flatMap((pier) => {
    const points = pointsOf(pier);
    const [end, root] = ranked([points[0], points.at(-1)!], (at) => -scout.height(at));
    const z = (pier.heights?.[0] ?? scout.seaLevel + 2) + EYE_M;
    const at = ahead(root, headingTo(root, end), Math.min(70, distance(root, end) - 1));
    return [-0.5, 0.5].map((aside) => ({
      ...scout.standing(
        ahead(at, headingTo(end, root) + Math.PI * aside, 0.3 * pier.width),
        headingTo(end, root) + aside,
        0.05,
      ),
      z,
      fovDegrees: 45,
    }));
  });
  return ranked(eyes, (eye) => {
    const houses = scout.structuresNear(ahead(eye, eye.heading, 150), 110);
    const hills = Math.min(120, scout.height(ahead(eye, eye.heading, 700)));
    return houses.length * (0.3 + lighting(eye.heading)) * (40 + hills);
  }).at(0);
}

function street(scout: Scout) {
  const village = busiest(scout, placesOf(scout, 'village', 'hamlet'));
  if (!village) return undefined;
  const ways = scout
    .tiles(0, village, 120)
    .flatMap(({ lines }) => lines.filter(({ kind }) => /road/.test(kind)));
  const stands = ways.map(pointsOf).flatMap((points) =>
    points.slice(1).flatMap((to, i) => [
      { ...to, heading: headingTo(to, points[i]) },
      { ...points[i], heading: headingTo(points[i], to) },
    ]),
  );
  const eyes = stands
    .filter((at) => distance(at, village) < 120)
    .map((at) => scout.standing(at, at.heading, 0.08));
  return ranked(eyes, (eye) => {
    const lining = [12, 30, 50].flatMap((metres) =>
      scout.structuresNear(ahead(eye, eye.heading, metres), 16),
    );
    const fromMiddleM = distance(ahead(eye, eye.heading, 55), village);
    return lining.length - fromMiddleM / 8 + 4 * lighting(eye.heading) + 2 * scout.openness(eye, 20);
  }).at(0);
}

function interior(scout: Scout) {
  const houses = placesOf(scout, 'village', 'hamlet', 'farm')
    .slice(0, 40)
    .flatMap((at) => scout.structuresNear(at, 150))
    .filter(({ kind, outline }) => kind === 'farmhouse' && !outline);
  const house = ranked(houses, ({ angle }) => lighting(angle + Math.PI)).at(0);
  if (!house) return undefined;
  const [x, y] = pointBy(house, 0, house.depth / 2 - 0.9);
  return { x, y, z: house.z + EYE_M, heading: house.angle + Math.PI + 0.3, pitch: -0.14, fovDegrees: 70 };
}

/** Deep in one of the largest areas of a cover, looking along the clearest way. */
function amid(scout: Scout, cover: Cover, pitch: number) {
  const areas = scout.tiles(2).flatMap((tile) => tile.areas.filter((area) => area.cover === cover));
  const eyes = ranked(areas, ({ rings }) => Math.abs(ringArea(rings[0])))
    .slice(0, 12)
    .map(({ rings }) => boxOf(rings[0]))
    .map(({ west, south, east, north }) => ({ x: (west + east) / 2, y: (south + north) / 2 }))
    .flatMap((at) => COMPASS.map((heading) => scout.standing(at, heading, pitch)));
  return ranked(eyes, (eye) => {
    const along = [0, 15, 40, 70].map((metres) => ahead(eye, eye.heading, metres));
    const within = count(along, ({ x, y }) => scout.ground.coverAt(x, y) === cover);
    const slope = Math.abs(scout.height(along[2]) - scout.height(eye)) / 40;
    const tilt =
      Math.abs(scout.height(ahead(along[1], eye.heading + TAU / 4, 20)) - scout.height(along[1])) / 20;
    return 2 * within + 2 * lighting(eye.heading) + 0.8 * scout.openness(eye, 12) - 12 * (slope + tilt);
  }).at(0);
}

function ridge(scout: Scout) {
  const eyes = ranked(placesOf(scout, 'peak'), (at) => scout.height(at))
    .slice(0, 10)
    .flatMap((peak) => COMPASS.map((heading) => scout.standing(ahead(peak, heading, 12), heading, -0.12)));
  return ranked(eyes, (eye) => {
    const land = [0.03, 0.06, 0.1, 0.2, 0.4, 0.6, 0.8, 1]
      .flatMap((share) => [-0.4, 0, 0.4].map((aside) => ahead(eye, eye.heading + aside, share * FAR_VIEW_M)))
      .filter((at) => scout.height(at) > scout.seaLevel && scout.overlooks(eye, at));
    return land.length + 6 * lighting(eye.heading) + scout.openness(eye, 40);
  }).at(0);
}

/** From a boat off the tallest, best-lit face that stands in the sea. */
function cliffs(scout: Scout) {
  const isSea = (at: Point) => scout.height(at) < scout.seaLevel;
  const sights = scout
    .tiles(1)
    .flatMap(({ lines }) => lines.filter(({ kind, points }) => kind === 'cliff' && lineLength(points) > 60))
    .map(pointsOf)
    .map((points) => points[points.length >> 1])
    .flatMap((face) => COMPASS.map((heading) => ({ face, heading })))
    .filter(({ face, heading }) => [40, 90, 170].every((metres) => isSea(ahead(face, heading, -metres))));
  const best = ranked(sights, ({ face, heading }) => {
    const tops = [-1.2, 0, 1.2].map((aside) => Math.max(0, scout.height(ahead(face, heading + aside, 50))));
    return (tops[0] + tops[1] + tops[2]) * (0.3 + lighting(heading));
  }).at(0);
  return best && scout.standing(ahead(best.face, best.heading, -170), best.heading, 0.08);
}

function guide(scout: Scout) {
  const [first] = ranked(guidesOf(scout), ({ heading }) => lighting(heading + Math.PI));
  const { x, y } = ahead(first, first.heading - 0.25, 1.9);
  return { x, y, z: first.z + 1.5, heading: headingTo({ x, y }, first) + 0.15, pitch: -0.08, fovDegrees: 45 };
}

/** Each gives undefined in a world that has no such place. */
export const ISLAND_VIEWS: Record<string, (scout: Scout) => Eye | undefined> = {
  harbour,
  street,
  interior,
  olives: (scout) => amid(scout, 'orchard', 0),
  pines: (scout) => amid(scout, 'pines', 0.1),
  ridge,
  cliffs,
  guide,
};

export function realPlace(scout: Scout) {
  const middles = scout
    .tiles(0)
    .map(({ box }) => ({ x: (box.west + box.east) / 2, y: (box.south + box.north) / 2 }));
  return overlooking(scout, busiest(scout, middles));
}
