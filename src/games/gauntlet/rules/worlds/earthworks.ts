/** What people did to the land: the road, and the camps, ledges and tracks of a level. */
import { cos, length, lerp, sin, smoothstep } from '../../../../kit/sim/exact-math.ts';
import { holds, sampleAt, visitAround, type Grid, type Ground } from './ground.ts';
import type { Land } from './land-schema.ts';
import { Landform } from './landform.ts';
import { STATION_M, type Pose, type Road } from './road.ts';

const CELL_M = 2.5;
const STRIDE = 4;
/** The road is level for this far past its edge, and its banks meet the land over the next stretch. */
const SHOULDER_M = 2.5;
const BANK_M = 11;
/** No place is counted as farther from the road than this. */
export const OFF_ROAD_M = 26;
/** How far below its surface each liquid's bed is, at most, so that a machine can always drive out. */
const WADING_M = { water: 0.4, lava: 0.15, ice: 0 };

/** The ground, with what a painter needs to know of each sample. */
export interface Terrain extends Ground {
  /** Metres to the right of the middle of the road, or `OFF_ROAD_M`, and metres along it. */
  rightM: Float32Array;
  alongM: Float32Array;
  /** From 0 to 1: how trodden or painted it is. */
  wear: Float32Array;
  /** How deep the liquid looks. It is negative on dry land. */
  depthM: Float32Array;
}

/** A grid that holds some places and a margin round them. Its samples are the same in every level of a world. */
export function gridAround(places: readonly { x: number; y: number }[], marginM: number): Grid {
  const blockM = 32 * CELL_M;
  const [[west, columns], [south, rows]] = (['x', 'y'] as const).map((axis) => {
    const values = places.map((place) => place[axis]);
    const first = Math.floor((Math.min(...values) - marginM) / blockM);
    return [first * blockM, 32 * (Math.ceil((Math.max(...values) + marginM) / blockM) - first) + 1];
  });
  return { west, south, cellM: CELL_M, columns, rows };
}

export class Earthworks {
  readonly terrain: Terrain;

  constructor(
    private readonly land: Land,
    private readonly road: Road,
    grid: Grid,
  ) {
    const heights = new Landform(land, road).heights(grid, STRIDE);
    const layer = () => new Float32Array(heights.length);
    const rightM = layer().fill(OFF_ROAD_M);
    this.terrain = { ...grid, heights, rightM, alongM: layer(), wear: layer(), depthM: layer() };
    this.cutRoad();
    for (const { brush, at, radiusM } of land.strokes)
      if (brush === 'paint') this.tread({ x: at[0], y: at[1] }, radiusM, 1);
  }

  /** How far a place is from the middle of the road, up to `OFF_ROAD_M`. */
  offRoadM(x: number, y: number): number {
    const { terrain } = this;
    const column = Math.round((x - terrain.west) / CELL_M);
    const nearest = Math.abs(
      terrain.rightM[Math.round((y - terrain.south) / CELL_M) * terrain.columns + column],
    );
    return nearest < OFF_ROAD_M - 2 * CELL_M ? Math.abs(sampleAt(terrain, terrain.rightM, x, y)) : OFF_ROAD_M;
  }

  /** Makes a disc as high as a pose, rising by `grade` the way that it faces. The road is left alone. */
  level(pose: Pose, radiusM: number, skirtM: number, grade = 0): void {
    const { heights, rightM } = this.terrain;
    const [perEast, perNorth] = [grade * sin(pose.heading), grade * cos(pose.heading)];
    const edgeM = this.road.halfWidthM;
    visitAround(this.terrain, pose, radiusM + skirtM, (i, east, north, awayM) => {
      const share =
        smoothstep(radiusM + skirtM, radiusM, awayM) * smoothstep(edgeM + 1, edgeM + 5, Math.abs(rightM[i]));
      heights[i] = lerp(heights[i], pose.z + east * perEast + north * perNorth, share);
    });
  }

  tread(at: { x: number; y: number }, radiusM: number, strength: number): void {
    const { wear } = this.terrain;
    visitAround(this.terrain, at, radiusM, (i, _east, _north, awayM) => {
      wear[i] = Math.max(wear[i], strength * smoothstep(radiusM, 0.3 * radiusM, awayM));
    });
  }

  /** Cuts an evenly graded track through whatever is in its way. */
  cutTrack(points: readonly Pose[]): void {
    for (const [i, pose] of points.entries()) {
      const [from, to] = [points[Math.max(0, i - 1)], points[Math.min(points.length - 1, i + 1)]];
      this.level(pose, 6, 13, (to.z - from.z) / length(to.x - from.x, to.y - from.y));
      this.tread(pose, 5.5, 1);
    }
  }

  /** Raises the beds of lakes and rivers to where wheels meet them. It is the last of the works. */
  flood(): void {
    const { liquid } = this.land;
    const { heights, depthM } = this.terrain;
    if (!liquid) return void depthM.fill(-100);
    const bed = liquid.z - WADING_M[liquid.kind];
    for (let i = 0; i < heights.length; i++) {
      depthM[i] = liquid.z - heights[i];
      heights[i] = Math.max(heights[i], bed);
    }
  }

  private cutRoad(): void {
    const { terrain, road } = this;
    const { heights, rightM, alongM } = terrain;
    const nearestM = new Float32Array(heights.length).fill(Infinity);
    const roadZ = new Float32Array(heights.length);
    for (const [number, station] of road.stations.entries()) {
      if (!holds(terrain, station.x, station.y, -OFF_ROAD_M)) continue;
      const [toEast, toNorth] = [sin(station.heading), cos(station.heading)];
      const isEnd = number === 0 || number === road.stations.length - 1;
      visitAround(terrain, station, OFF_ROAD_M, (i, east, north, awayM) => {
        if (awayM >= nearestM[i]) return;
        const ahead = east * toEast + north * toNorth;
        const right = east * toNorth - north * toEast;
        nearestM[i] = awayM;
        rightM[i] = isEnd && Math.abs(ahead) > STATION_M ? (right < 0 ? -awayM : awayM) : right;
        alongM[i] = station.alongM + ahead;
        roadZ[i] = station.z + ahead * station.grade;
      });
    }
    const levelM = road.halfWidthM + SHOULDER_M;
    for (let i = 0; i < heights.length; i++)
      heights[i] = lerp(heights[i], roadZ[i], smoothstep(levelM + BANK_M, levelM, Math.abs(rightM[i])));
  }
}
