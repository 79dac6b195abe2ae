import type { Finish, Panel, Point3 } from '../../../world/ground/structures/shapes.ts';
import type { MeshWriter } from './mesh-writer.ts';

/** The size in a pattern's units of one bay or storey, which is near to its size in metres. */
export const CELL_UNITS = 3;
const LEAST_AREA = 1e-5;

/** Writes a flat polygon, with its pattern's rows level. It must be convex unless it comes ready `cut`. */
export function writeFace(
  writer: MeshWriter,
  corners: Point3[],
  finish: Finish,
  cut?: { triangles: number[]; normal: Point3 },
): void {
  const normal = cut?.normal ?? normalOf(corners);
  if (!normal) return;
  const level = Math.sqrt(normal[0] * normal[0] + normal[1] * normal[1]);
  const flat = level < 1e-3;
  const alongX = flat ? corners[1][0] - corners[0][0] : -normal[1];
  const alongY = flat ? corners[1][1] - corners[0][1] : normal[0];
  const size = Math.sqrt(alongX * alongX + alongY * alongY) || 1;
  const rise = finish.storey ? CELL_UNITS / finish.storey : 1 / level;
  writer.use(finish);
  let first = -1;
  for (const at of corners) {
    const u = (at[0] * alongX + at[1] * alongY) / size;
    const vertex = writer.vertex(
      at,
      normal,
      u,
      flat ? (at[1] * alongX - at[0] * alongY) / size : at[2] * rise,
    );
    if (first < 0) first = vertex;
  }
  if (!cut) return fan(writer, first, corners.length);
  const { triangles } = cut;
  for (let i = 0; i < triangles.length; i += 3) {
    writer.triangle(first + triangles[i], first + triangles[i + 1], first + triangles[i + 2]);
  }
}

export function writePanel(writer: MeshWriter, { corners, finish, grid, windows }: Panel): void {
  if (!grid || !windows) return writeFace(writer, corners, finish);
  const normal = normalOf(corners);
  if (!normal) return;
  const storey = (corners[2][2] - windows.floor) / grid[1];
  writer.use(finish, windows);
  const [first] = corners.map((at, i) => {
    const column = i === 1 || i === 2 ? grid[0] : 0;
    return writer.vertex(at, normal, CELL_UNITS * column, (CELL_UNITS * (at[2] - windows.floor)) / storey);
  });
  fan(writer, first, corners.length);
}

function fan(writer: MeshWriter, first: number, count: number): void {
  for (let i = 2; i < count; i++) writer.triangle(first, first + i - 1, first + i);
}

/** By Newell's method. A polygon with no area has none. */
function normalOf(corners: Point3[]): Point3 | undefined {
  let x = 0;
  let y = 0;
  let z = 0;
  let from = corners[corners.length - 1];
  for (const to of corners) {
    x += (from[1] - to[1]) * (from[2] + to[2]);
    y += (from[2] - to[2]) * (from[0] + to[0]);
    z += (from[0] - to[0]) * (from[1] + to[1]);
    from = to;
  }
  const size = Math.sqrt(x * x + y * y + z * z);
  return size < LEAST_AREA ? undefined : [x / size, y / size, z / size];
}
