/** A brute-force router, for maps with small whole or half coordinates, on which plain arithmetic is exact. */
const TURN = 2 * Math.PI;
const cross = (a, b, c) => (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
const same = (a, b) => a[0] === b[0] && a[1] === b[1];
export const between = (a, b, p) =>
  cross(a, b, p) === 0 && (p[0] - a[0]) * (p[0] - b[0]) + (p[1] - a[1]) * (p[1] - b[1]) < 0;
const heading = (a, b) => (Math.atan2(b[1] - a[1], b[0] - a[0]) + TURN) % TURN;

export const sidesOf = (ring) => ring.map((point, i) => [ring.at(i - 1), point]);
export const wallsOf = ({ outline, holes, islands = [] }) => [outline, ...holes, ...islands].flatMap(sidesOf);
export const crosses = ([a, b], [c, d]) =>
  cross(a, b, c) * cross(a, b, d) < 0 && cross(c, d, a) * cross(c, d, b) < 0;
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

export function distanceToSide(p, [a, b]) {
  const along = ((p[0] - a[0]) * (b[0] - a[0]) + (p[1] - a[1]) * (b[1] - a[1])) / distance(a, b) ** 2;
  const share = Math.max(0, Math.min(1, along || 0));
  return distance(p, [a[0] + share * (b[0] - a[0]), a[1] + share * (b[1] - a[1])]);
}

export function isInside(ring, p) {
  const passed = sidesOf(ring).filter(
    ([a, b]) => a[1] > p[1] !== b[1] > p[1] && cross(a, b, p) > 0 === b[1] > a[1],
  );
  return passed.length % 2 === 1;
}

export const isFree = ({ outline, holes }, p) =>
  isInside(outline, p) && !holes.some((hole) => isInside(hole, p));

/** The wedges between the walls that meet at a point, each with a probe just inside it. */
export function wedgesAt(walls, p) {
  const ends = walls.filter(([a, b]) => same(a, p) || same(b, p) || between(a, b, p)).flat();
  const all = ends.filter((end) => !same(end, p)).map((end) => heading(p, end));
  const starts = all.sort((a, b) => a - b).filter((angle, i) => i === 0 || angle - all[i - 1] > 1e-9);
  if (starts.length === 0) starts.push(0);
  return starts.map((start, i) => {
    const width = (starts[i + 1] ?? starts[0] + TURN) - start;
    const middle = start + width / 2;
    return { start, width, probe: [p[0] + 1e-4 * Math.cos(middle), p[1] + 1e-4 * Math.sin(middle)] };
  });
}

/** -> the length of the shortest path between any two of `places`, by `measure`, or Infinity. */
export function referenceLengths(map, places, measure) {
  const walls = wallsOf(map);
  const vertices = [...new Map(walls.map(([point]) => [point.join(), point])).values()];
  const nodesAt = (point) =>
    wedgesAt(walls, point)
      .filter(({ probe }) => isFree(map, probe))
      .map((wedge) => ({ ...wedge, point }));
  const faces = (node, angle) => (angle - node.start + 2 * TURN) % TURN <= node.width;
  // A line along a wall must keep to one side of it, from end to end.
  const sees = (a, b) =>
    [1e-7, -1e-7].some(
      (lean) => faces(a, heading(a.point, b.point) + lean) && faces(b, heading(b.point, a.point) - lean),
    ) &&
    !walls.some((wall) => crosses(wall, [a.point, b.point])) &&
    !vertices.some((vertex) => between(a.point, b.point, vertex));

  const ends = places.map(nodesAt);
  const nodes = [...vertices.flatMap(nodesAt), ...ends.flat()];
  const lengths = nodes.map((a) =>
    nodes.map((b) => (!same(a.point, b.point) && sees(a, b) ? measure(a.point, b.point) : Infinity)),
  );
  for (let via = 0; via < nodes.length; via++) {
    for (const row of lengths) {
      for (let to = 0; to < nodes.length; to++) row[to] = Math.min(row[to], row[via] + lengths[via][to]);
    }
  }
  return (from, to) => {
    if (same(places[from], places[to])) return ends[from].length > 0 ? 0 : Infinity;
    return Math.min(
      ...ends[from].flatMap((a) => ends[to].map((b) => lengths[nodes.indexOf(a)][nodes.indexOf(b)])),
    );
  };
}
