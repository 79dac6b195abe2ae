import { Random } from '../../sim/random.ts';
import { between, crosses, isInside, sidesOf, wallsOf, wedgesAt } from './reference.fixture.ts';

export const box = (west, south, east, north) => [
  [west, south],
  [east, south],
  [east, north],
  [west, north],
];

/** A ring from flat x, y pairs. */
export const ring = (...values) => values.flatMap((x, i) => (i % 2 ? [] : [[x, values[i + 1]]]));

/** Obstacles crowded onto a small lattice, so that they often touch and line up. */
export function latticeMap(random, size, hasThinWalls) {
  const inset = () => random.below(size / 2 - 1);
  const [half, far] = [size / 2, () => size - inset()];
  const outline = random.chance(0.5)
    ? box(0, 0, size, size)
    : ring(0, 0, half, inset(), size, 0, far(), half, size, size, half, far(), 0, size, inset(), half);
  const map = { outline, holes: [] };
  for (let tries = random.below((size * size) / 2); tries > 0; tries--) {
    const [x, y] = [random.below(size), random.below(size)];
    const near = () => [x + random.below(7) - 3, y + random.below(7) - 3];
    const [w, h] = [1 + random.below(3), 1 + random.below(3)];
    const hole = random.pick([
      box(x, y, x + w, y + h),
      [[x, y], near(), near()],
      ring(x, y, x + w + 1, y, x + w + 1, y + 1, x + 1, y + 1, x + 1, y + h + 1, x, y + h + 1),
      hasThinWalls ? [[x, y], near()] : box(x, y, x + 1, y + 1),
    ]);
    if (fits(map, hole, hasThinWalls)) map.holes.push(hole);
  }
  return map;
}

function fits({ outline, holes }, hole, mayBeFlat) {
  const isFlat = sidesOf(hole).reduce((sum, [a, b]) => sum + a[0] * b[1] - a[1] * b[0], 0) === 0;
  if ((isFlat && !mayBeFlat) || new Set(hole.map(String)).size < 2) return false;
  const walls = wallsOf({ outline, holes });
  if (sidesOf(hole).some((side) => walls.some((wall) => crosses(side, wall)))) return false;
  // A flat hole has no inside to show that it crosses a ring at one of that ring's corners.
  if (isFlat && sidesOf(hole).some(([a, b]) => walls.some(([point]) => between(a, b, point)))) return false;
  walls.push(...sidesOf(hole));
  const nearby = walls
    .map(([point]) => point)
    .filter(([x, y]) => Math.abs(x - hole[0][0]) < 5 && Math.abs(y - hole[0][1]) < 5);
  return nearby
    .flatMap((point) => wedgesAt(walls, point))
    .filter(({ probe }) => isInside(hole, probe))
    .every(({ probe }) => isInside(outline, probe) && !holes.some((other) => isInside(other, probe)));
}

/** The same shape with either winding, repeated and collinear points, and perhaps a closing point. */
export function untidy(random, points) {
  const padded = sidesOf(points).flatMap(([a, b]) => [
    ...(random.chance(0.2) ? [[(a[0] + b[0]) / 2, (a[1] + b[1]) / 2]] : []),
    ...(random.chance(0.1) ? [b, b] : [b]),
  ]);
  if (random.chance(0.3)) padded.push(padded[0]);
  return random.chance(0.5) ? padded.reverse() : padded;
}

/** A field with one convex obstacle of `corners` corners in each square of a grid. */
export function boulderField(columns, rows, corners) {
  const random = new Random(columns);
  const holes = Array.from({ length: columns * rows }, (_, i) => {
    const x = 10 * (i % columns) + random.between(4, 6);
    const y = 10 * Math.floor(i / columns) + random.between(4, 6);
    const [radius, tilt] = [random.between(2, 3.9), random.next()];
    return Array.from({ length: corners }, (_, corner) => {
      const angle = (2 * Math.PI * (corner + tilt)) / corners;
      return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
    });
  });
  return { outline: box(0, 0, 10 * columns, 10 * rows), holes };
}

/** Round-shouldered blocks with stepped walls, as traced from a grid of cells, and streets between them. */
export function oldTown(blocksASide) {
  const random = new Random(blocksASide);
  const holes = Array.from({ length: blocksASide ** 2 }, (_, i) => {
    const [column, row] = [i % blocksASide, Math.floor(i / blocksASide)];
    const x = 100 * column + 50 * (1 + (row % 2));
    const [wide, tall] = [random.between(40, 49), 42 + random.below(7)];
    const rightSide = Array.from({ length: 2 * tall }, (_, step) => {
      const reach = Math.ceil(wide * Math.cbrt(1 - Math.abs((step + 0.5) / tall - 1) ** 3));
      return [0, 1].map((up) => [reach, 100 * row + 50 - tall + step + up]);
    }).flat();
    const corners = rightSide.filter(
      ([reach], at) => rightSide[at - 1]?.[0] !== reach || rightSide[at + 1]?.[0] !== reach,
    );
    return [...corners.map(([dx, y]) => [x + dx, y]), ...corners.reverse().map(([dx, y]) => [x - dx, y])];
  });
  return { outline: box(0, 0, 100 * blocksASide + 50, 100 * blocksASide), holes };
}
