/** The Rapier world, with all that never moves in it. */
import RAPIER from '@dimforge/rapier3d-deterministic-compat';
import { clamp } from '../../../../kit/sim/exact-math.ts';
import { STEP_SECONDS, type Ground, type Solid } from './types.ts';
import { facing, vec, type Vec3 } from './vector.ts';

let loading: Promise<void> | undefined;

/** Call it before making a battle. */
export const loadPhysics = (): Promise<void> => (loading ??= RAPIER.init());

const [GROUND, SOLID, FENCE, MACHINE] = [1, 2, 4, 8];
const groups = (is: number, meets: number) => (is << 16) | meets;
export const MACHINE_GROUPS = groups(MACHINE, GROUND | SOLID | FENCE | MACHINE);
export const GHOST_GROUPS = groups(0, 0);
const RAY_GROUPS = groups(MACHINE, GROUND | SOLID);
const SOLID_GROUPS = groups(MACHINE, SOLID);
/** Rapier's heightfields and cylinders stand along y. This takes y to z, x to y and z to x. */
const Y_TO_Z = { x: 0.5, y: 0.5, z: 0.5, w: 0.5 };
const FENCE_M = 20;

function colliderOf({ kind, size, heading = 0 }: Solid): RAPIER.ColliderDesc {
  const [x, y, z] = [size.x / 2, size.y / 2, size.z / 2];
  if (kind === 'box') return RAPIER.ColliderDesc.cuboid(x, y, z).setRotation(facing(heading));
  if (kind === 'cylinder' && x === y) return RAPIER.ColliderDesc.cylinder(z, x).setRotation(Y_TO_Z);
  if (kind === 'sphere' && x === y && y === z) return RAPIER.ColliderDesc.ball(x);
  const d = Math.SQRT1_2;
  const ring = (width: number, height: number) =>
    [1, d, 0, -d, -1, -d, 0, d].flatMap((along, index, all) => [
      along * x * width,
      all[(index + 2) % 8] * y * width,
      height * z,
    ]);
  const corners = {
    wedge: () => [-x, x].flatMap((side) => [side, -y, z, side, -y, -z, side, y, -z]),
    cylinder: () => [...ring(1, -1), ...ring(1, 1)],
    sphere: () => [0, 0, z, 0, 0, -z, ...ring(d, d), ...ring(1, 0), ...ring(d, -d)],
  }[kind]();
  return RAPIER.ColliderDesc.convexHull(new Float32Array(corners))!.setRotation(facing(heading));
}

export class Land {
  readonly world: RAPIER.World;
  private readonly ground: Ground;
  private readonly ray = new RAPIER.Ray(vec(), vec());

  constructor(ground: Ground, solids: readonly Solid[], gravity: number) {
    this.ground = ground;
    const world = (this.world = new RAPIER.World(vec(0, 0, -gravity)));
    world.timestep = STEP_SECONDS;
    const add = (collider: RAPIER.ColliderDesc, { x, y, z }: Vec3, group: number) =>
      world.createCollider(collider.setTranslation(x, y, z).setCollisionGroups(groups(group, MACHINE)));

    const { columns, rows, cellM, heights } = ground;
    const [width, length] = [(columns - 1) * cellM, (rows - 1) * cellM];
    const middle = vec(ground.x + width / 2, ground.y + length / 2, 0);
    const flags = RAPIER.HeightFieldFlags.FIX_INTERNAL_EDGES;
    const field = RAPIER.ColliderDesc.heightfield(
      columns - 1,
      rows - 1,
      heights,
      vec(length, 1, width),
      flags,
    );
    add(field.setRotation(Y_TO_Z), middle, GROUND);
    for (const solid of solids) add(colliderOf(solid), solid.at, SOLID);
    for (const side of [-1, 1]) {
      const [x, y] = [middle.x + side * (width / 2 + FENCE_M), middle.y + side * (length / 2 + FENCE_M)];
      add(RAPIER.ColliderDesc.cuboid(FENCE_M, length, 5000), { ...middle, x }, FENCE);
      add(RAPIER.ColliderDesc.cuboid(width, FENCE_M, 5000), { ...middle, y }, FENCE);
    }
    // Rays find nothing until the world has stepped.
    world.step();
  }

  /** `along` is a unit vector. */
  cast(from: Vec3, along: Vec3, most: number): { timeOfImpact: number; normal: Vec3 } | null {
    this.ray.origin = from;
    this.ray.dir = along;
    return this.world.castRayAndGetNormal(this.ray, most, true, undefined, RAY_GROUPS);
  }

  nearestSolid(to: Vec3): Vec3 | undefined {
    return this.world.projectPoint(to, true, undefined, SOLID_GROUPS)?.point;
  }

  heightAt(x: number, y: number): number {
    return this.sample(this.ground.heights, x, y);
  }

  gripAt({ x, y }: Vec3): number {
    const { grip } = this.ground;
    return typeof grip === 'number' ? grip : this.sample(grip, x, y);
  }

  private sample(values: Float32Array, x: number, y: number): number {
    const { columns, rows, cellM } = this.ground;
    const across = clamp((x - this.ground.x) / cellM, 0, columns - 1.000001);
    const along = clamp((y - this.ground.y) / cellM, 0, rows - 1.000001);
    const [u, v] = [across % 1, along % 1];
    const at = Math.floor(along) * columns + Math.floor(across);
    const [east, north] = [values[at + 1], values[at + columns]];
    return u + v < 1
      ? values[at] * (1 - u - v) + east * u + north * v
      : values[at + columns + 1] * (u + v - 1) + east * (1 - v) + north * (1 - u);
  }
}
