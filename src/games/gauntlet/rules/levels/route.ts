import { distance } from '../../../../kit/sim/exact-math.ts';
import type { Vec3 } from '../battle/vector.ts';
import type { Terrain } from '../worlds/earthworks.ts';
import { heightAt, sampleAt, slopeAt } from '../worlds/ground.ts';
import { clearanceOf, type Prop } from '../worlds/props.ts';
import { shifted, type Pose } from '../worlds/road.ts';
import type { Placed } from './level.ts';

/** The most lanes crossed from one station to the next. */
const SWERVE = 2;
const ROOM_M = { least: 2.4, ample: 5 };
const MACHINE_M = 1.8;
const STEEPEST = 0.4;
/** What a place costs that cannot be driven. It is finite, so that there is always a least bad line. */
const BLOCKED = 1e6;

export interface Way {
  terrain: Terrain;
  props: readonly Prop[];
  machines: readonly Placed[];
  /** How far it may stray from the middle of the road, in lanes a metre apart. */
  widthM: number;
  /** What each place costs besides its roughness. */
  costAt(at: Vec3, rightM: number): number;
}

/** The cheapest line along a stretch of road, round all that stands on it and does not patrol. */
export function findRoute(road: readonly Pose[], way: Way): Vec3[] {
  const { terrain, widthM } = way;
  const standing = way.machines.filter(({ patrol }) => patrol.length === 0);
  const lanes = Array.from({ length: 2 * widthM + 1 }, (_, lane) => lane - widthM);
  const cameFrom: number[][] = [];
  let costs = lanes.map((rightM): number => (rightM === 0 ? 0 : BLOCKED));
  for (const pose of road) {
    const reachM = widthM + ROOM_M.ample;
    const props = way.props.filter((prop) => clearanceOf(prop, pose.x, pose.y, reachM) < reachM);
    const machines = standing.filter((it) => distance(it, pose) < reachM + MACHINE_M);
    const before = costs;
    const from: number[] = [];
    costs = lanes.map((rightM, lane) => {
      const at = shifted(pose, rightM, 0);
      let roomM = props.reduce((least, prop) => clearanceOf(prop, at.x, at.y, least), ROOM_M.ample);
      for (const it of machines) roomM = Math.min(roomM, distance(it, at) - MACHINE_M);
      const isBlocked =
        roomM < ROOM_M.least ||
        slopeAt(terrain, at.x, at.y) > STEEPEST ||
        sampleAt(terrain, terrain.depthM, at.x, at.y) > 0;
      let least = Infinity;
      for (let other = Math.max(0, lane - SWERVE); other <= Math.min(2 * widthM, lane + SWERVE); other++) {
        const cost = before[other] + 3 * (other - lane) * (other - lane);
        if (cost < least) [least, from[lane]] = [cost, other];
      }
      return least + (isBlocked ? BLOCKED : 0) + way.costAt(at, rightM) + 4 * (ROOM_M.ample - roomM);
    });
    cameFrom.push(from);
  }
  const route: Vec3[] = [];
  for (let i = road.length - 1, lane = widthM; i >= 0; lane = cameFrom[i--][lane]) {
    const { x, y } = shifted(road[i], lanes[lane], 0);
    route.push({ x, y, z: heightAt(terrain, x, y) });
  }
  return route.reverse();
}
