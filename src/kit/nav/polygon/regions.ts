import { next, NONE, triangleOf, type Triangulation } from './triangulation.ts';
import type { Walls } from './walls.ts';

export interface Regions {
  /** By triangle: a number shared by all that can be reached from it, or NONE if it is blocked. */
  region: Int32Array;
  /** By half-edge: 1 if a ring runs along it. */
  isWall: Uint8Array;
  /** The triangles as they were flooded, which keeps neighbours together. */
  order: Int32Array;
}

/** Floods each area between walls, and keeps those whose innermost ring is not a hole. */
export function findRegions(triangles: Triangulation, walls: Walls): Regions {
  const { twin, triangleCount } = triangles;
  const region = new Int32Array(triangleCount).fill(NONE);
  const isWall = new Uint8Array(3 * triangleCount);
  const order = new Int32Array(triangleCount);
  let floodedCount = 0;
  const ringsAround: number[][] = [];
  const doors = [
    { triangle: triangleOf(triangles.leaving[0]), outside: [] as number[], crossed: [] as number[] },
  ];
  for (let door = doors.pop(); door; door = doors.pop()) {
    if (region[door.triangle] !== NONE) continue;
    const inside = door.crossed.reduce(toggled, door.outside);
    const id = ringsAround.push(inside) - 1;
    region[door.triangle] = id;
    for (const flooded = [door.triangle]; flooded.length > 0;) {
      const triangle = (order[floodedCount++] = flooded.pop()!);
      for (let edge = 3 * triangle; edge < 3 * triangle + 3; edge++) {
        const crossed = walls.ringsAlong(edge);
        const beyond = triangleOf(twin[edge]);
        if (crossed) isWall[edge] = 1;
        if (twin[edge] === NONE || region[beyond] !== NONE) continue;
        if (crossed) {
          doors.push({ triangle: beyond, outside: inside, crossed });
        } else {
          region[beyond] = id;
          flooded.push(beyond);
        }
      }
    }
  }
  refuseOverlaps(triangles, walls, region, ringsAround);
  const isFree = ringsAround.map((rings) => rings.length > 0 && !walls.rings[rings[0]].isHole);
  return { region: region.map((id) => (isFree[id] ? id : NONE)), isWall, order };
}

function toggled(rings: number[], ring: number): number[] {
  return rings.includes(ring) ? rings.filter((other) => other !== ring) : [...rings, ring];
}

/** Sorts each area's rings from the innermost, and finds any two that share some area though neither holds the other. */
function refuseOverlaps(
  triangles: Triangulation,
  walls: Walls,
  region: Int32Array,
  ringsAround: number[][],
): void {
  const areasIn = new Map<number, number>();
  for (const rings of ringsAround) for (const ring of rings) areasIn.set(ring, (areasIn.get(ring) ?? 0) + 1);
  // Among nested rings, the next larger ring is the same wherever one looks.
  const holders = new Map<number, number>();
  for (const rings of ringsAround) {
    rings.sort((a, b) => areasIn.get(a)! - areasIn.get(b)! || b - a);
    for (const [i, ring] of rings.entries()) {
      const holder = rings[i + 1] ?? NONE;
      const known = holders.get(ring) ?? holder;
      holders.set(ring, holder);
      if (known === holder) continue;
      const isPartlyOutside = (other: number) =>
        other !== NONE && ringsAround.some((around) => around.includes(ring) && !around.includes(other));
      const other = isPartlyOutside(holder) ? holder : known;
      const sharesArea = (edge: number) =>
        [ring, other].every((one) => ringsAround[region[triangleOf(edge)]].includes(one));
      const vertex = meetingPoint(triangles, walls, ring, other, sharesArea);
      throw walls.crossingError(
        Math.max(ring, other),
        Math.min(ring, other),
        triangles.x[vertex],
        triangles.y[vertex],
      );
    }
  }
}

function meetingPoint(
  { origin, triangleCount }: Triangulation,
  walls: Walls,
  ring: number,
  other: number,
  sharesArea: (edge: number) => boolean,
): number {
  const verticesOf = (owner: number) => {
    const vertices = new Set<number>();
    for (let edge = 0; edge < 3 * triangleCount; edge++) {
      if (walls.ringsAlong(edge)?.includes(owner) && sharesArea(edge))
        vertices.add(origin[edge]).add(origin[next(edge)]);
    }
    return vertices;
  };
  const theirs = verticesOf(other);
  const ours = [...verticesOf(ring)];
  return ours.find((vertex) => theirs.has(vertex)) ?? ours[0];
}
