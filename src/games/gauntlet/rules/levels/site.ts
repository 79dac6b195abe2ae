/** A level while it is built. The ground is shaped first, and only then does anything learn its height. */
import { atan2, cos, distance, lerp, sin, TAU } from '../../../../kit/sim/exact-math.ts';
import type { Vec3 } from '../battle/vector.ts';
import { Earthworks } from '../worlds/earthworks.ts';
import { heightAt, type Grid } from '../worlds/ground.ts';
import type { Land } from '../worlds/land-schema.ts';
import { clearanceOf, modelOf, type Model, type Prop } from '../worlds/props.ts';
import type { Pose, Road } from '../worlds/road.ts';
import { solidsOf } from '../worlds/solids.ts';
import type { Level, Pad, Placed } from './level.ts';
import type { Atlas } from './schema.ts';
import type { Item } from './tables.ts';

/** No prop comes this near to the middle of a machine, or of a path that one drives. */
export const ROOM_M = { enemy: 3, crate: 1.5, path: 3.5 };
const STANDING_M = 4.5;
const PATROL_STEP_M = 12;
/** On bare ice, tyres have this share of the land's grip. */
const ICE_GRIP = 0.7;

/** Gives a place within a piece its place in the land, at the height of the floor, which rises by `grade` ahead. */
export type Frame = (rightM: number, aheadM: number, turn: number) => Pose & { grade: number };

interface Terrace {
  pose: Pose;
  radiusM: number;
  skirtM: number;
  grade: number;
}

export class Site {
  readonly works: Earthworks;
  readonly props: Prop[] = [];
  readonly enemies: Placed[] = [];
  readonly crates: Placed[] = [];
  readonly tracks: Pose[][] = [];
  readonly pads: Pad[] = [];
  readonly spawns: Pose[] = [];
  /** Circles that props keep out of. */
  private readonly kept: (Vec3 & { radiusM: number })[] = [];
  private readonly wanted: Prop[] = [];
  private readonly terraces: Terrace[] = [];
  private readonly footings: Terrace[] = [];
  private readonly models = new Map<string, Model>();

  constructor(
    private readonly atlas: Atlas,
    readonly land: Land,
    readonly road: Road,
    grid: Grid,
  ) {
    this.works = new Earthworks(land, road, grid);
  }

  model(id: string): Model {
    const model = this.models.get(id) ?? modelOf(id, this.atlas.props[id]);
    this.models.set(id, model);
    return model;
  }

  addSpawn(pose: Pose): void {
    this.spawns.push(pose);
    this.footings.push({ pose, radiusM: 7, skirtM: 10, grade: 0 });
    this.kept.push({ ...pose, radiusM: 12 });
  }

  addPad(pose: Pose & { grade: number }): void {
    const radiusM = this.atlas.plan.padRadiusM;
    this.pads.push({ x: pose.x, y: pose.y, z: pose.z, radiusM });
    this.footings.push({ pose, radiusM: radiusM + 3, skirtM: 12, grade: pose.grade });
    this.kept.push({ ...pose, radiusM: radiusM + 5 });
  }

  addTrack(points: Pose[]): void {
    this.tracks.push(points);
    for (const point of points) this.kept.push({ ...point, radiusM: ROOM_M.path });
  }

  addItems(piece: string, items: readonly Item[], frame: Frame): void {
    for (const { sort, id, at, turn, upM, size, patrol, hasToken, reserve } of items) {
      const { grade, ...floor } = frame(...at, 0);
      floor.z += upM;
      const pose = { ...floor, heading: frame(...at, turn).heading };
      const terrace = {
        pose: floor,
        radiusM: STANDING_M,
        skirtM: upM > 0 ? 2 + 0.8 * upM : 9,
        grade: upM > 0 ? 0 : grade,
      };
      if (sort === 'prop') {
        const model = this.model(id);
        this.terraces.push({ ...terrace, radiusM: Math.min(16, model.radiusM * size + 1) });
        this.wanted.push({ ...pose, model, size });
        continue;
      }
      const path = this.pathOf(sort === 'enemy' && patrol.length > 0 ? [at, ...patrol, at] : [], frame);
      const heading =
        path.length > 1 ? atan2(path[1].x - pose.x, path[1].y - pose.y) : pose.heading + Math.PI;
      const placed = {
        ...pose,
        heading,
        design: id,
        value: this.atlas.values[id],
        piece,
        patrol: path,
        hasToken,
        ...(reserve !== undefined && { reserve }),
      };
      (sort === 'enemy' ? this.enemies : this.crates).push(placed);
      this.terraces.push({ ...terrace, radiusM: STANDING_M + 1.5 });
      this.footings.push({ ...terrace, radiusM: STANDING_M - 0.5, skirtM: 1.5 });
      this.kept.push({ ...pose, radiusM: ROOM_M[sort] });
    }
  }

  /** Shapes the ground for all that has been added, and stands it there. */
  settle(): void {
    const { works } = this;
    const { terrain } = works;
    for (const track of this.tracks) works.cutTrack(track);
    for (const { pose, radiusM, skirtM, grade } of [
      ...this.terraces.sort((a, b) => a.pose.z - b.pose.z),
      ...this.footings,
    ])
      works.level(pose, radiusM, skirtM, grade);
    for (const { pose } of this.footings) works.tread(pose, 9, 0.7);
    works.flood();
    const paths = [...this.enemies.flatMap(({ patrol }) => patrol), ...this.tracks.flat()];
    for (const it of [...this.enemies, ...this.crates, ...this.spawns, ...this.pads, ...paths])
      it.z = heightAt(terrain, it.x, it.y);
    for (const prop of this.wanted) this.stand(prop);
  }

  /** Stands a prop on the ground, unless it would be in the way of something. Returns whether it did. */
  stand(prop: Prop): boolean {
    if (this.kept.some(({ x, y, radiusM }) => clearanceOf(prop, x, y, radiusM) < radiusM)) return false;
    const { terrain } = this.works;
    const reachM = 0.5 * prop.model.radiusM * prop.size;
    let z = heightAt(terrain, prop.x, prop.y);
    // What spans the road is measured from it. Anything else sinks until its lowest side is down.
    for (let turn = 0; turn < TAU && this.works.offRoadM(prop.x, prop.y) > 1; turn += TAU / 5)
      z = Math.min(z, heightAt(terrain, prop.x + reachM * sin(turn), prop.y + reachM * cos(turn)) + 0.3);
    this.props.push({ ...prop, z });
    return true;
  }

  /** How far a place is from the nearest prop, up to `mostM`. */
  clearanceAt(x: number, y: number, mostM: number): number {
    return this.props.reduce((least, prop) => clearanceOf(prop, x, y, least), mostM);
  }

  keepClear(points: readonly Vec3[], radiusM: number): void {
    for (const point of points) this.kept.push({ ...point, radiusM });
  }

  finish(rest: Pick<Level, 'world' | 'number' | 'road' | 'route' | 'budget' | 'staged'>): Level {
    const { land, props, spawns, pads, enemies, crates, tracks, atlas } = this;
    const { terrain } = this.works;
    const { west: x, south: y, cellM, columns, rows, heights, depthM } = terrain;
    const grip =
      land.liquid?.kind === 'ice' ? depthM.map((depth) => land.grip * (depth > 0 ? ICE_GRIP : 1)) : land.grip;
    return {
      ...rest,
      ground: { x, y, cellM, columns, rows, heights, grip },
      solids: solidsOf(props),
      tracks,
      spawns,
      pads,
      enemies,
      crates,
      scenery: { land, look: atlas.looks[land.look], terrain, props, finishes: atlas.finishes },
    };
  }

  /** Follows the frame between corners, so that a patrol keeps to a road that bends. */
  private pathOf(corners: readonly [number, number][], frame: Frame): Vec3[] {
    return corners.slice(1).flatMap((to, i) => {
      const from = corners[i];
      const steps = Math.ceil(distance({ x: from[0], y: from[1] }, { x: to[0], y: to[1] }) / PATROL_STEP_M);
      const at = (share: number) => frame(lerp(from[0], to[0], share), lerp(from[1], to[1], share), 0);
      for (let step = 0; step < 3 * steps; step++) {
        const pose = at(step / 3 / steps);
        this.kept.push({ ...pose, radiusM: ROOM_M.path });
        this.terraces.push({ pose, radiusM: STANDING_M, skirtM: 9, grade: pose.grade });
      }
      return Array.from({ length: steps }, (_, step) => at(step / steps)).map(({ x, y, z }) => ({ x, y, z }));
    });
  }
}
