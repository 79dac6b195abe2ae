import { Color, Group, Mesh, Sphere, Vector3, type BufferGeometry, type ShaderMaterial } from 'three';
import { lerp, smoothstep } from '../../../../kit/sim/exact-math.ts';
import { Random } from '../../../../kit/sim/random.ts';
import { Foliage } from '../../../../stage/models/plants/foliage.ts';
import { paintPlants } from '../../../../stage/models/plants/plant-pictures.ts';
import { SPECIES_NUMBERS } from '../../../../stage/models/plants/species.ts';
import type { Air } from '../../../../stage/view/air.ts';
import type { Quality } from '../../../../stage/view/quality.ts';
import type { Box } from '../../../../world/format/features.ts';
import { makeNoise } from '../../../../world/generate/noise.ts';
import type { Level } from '../../rules/levels/level.ts';
import { OFF_ROAD_M } from '../../rules/worlds/earthworks.ts';
import { heightAt, holds, sampleAt, slopeAt } from '../../rules/worlds/ground.ts';
import { clearanceOf } from '../../rules/worlds/props.ts';
import { sunAt, type Baked } from './bake.ts';

const BLOCK_M = 240;
const REGATHER_M = 6;
/** Nothing collides with a tree, so those above this height keep away from where machines drive and shoot. */
const TREE = { heightM: 2.5, offRoadM: 15, offMachineM: 22 };
const STEEPEST = 0.75;

interface Block {
  box: Box;
  plants: Float32Array;
}

/** Gives each plant as the stage's foliage wants it. */
function plantBlock({ scenery, enemies, crates, spawns, pads }: Level, near: Baked, box: Box): Block {
  const { land, look, terrain } = scenery;
  const isBy = ({ x, y }: { x: number; y: number }) =>
    x > box.west - 50 && x < box.east + 50 && y > box.south - 50 && y < box.north + 50;
  const props = scenery.props.filter(isBy);
  const machines = [
    ...enemies,
    ...enemies.flatMap(({ patrol }) => patrol),
    ...crates,
    ...spawns,
    ...pads,
  ].filter(isBy);
  const plants: number[] = [];
  for (const { species, heightM, perHectare, nearWater } of look.plants) {
    const random = new Random(land.seed, `${species} ${box.west} ${box.south}`);
    const clumps = makeNoise(land.seed, species, 130, 2);
    for (let i = 0; i < (perHectare * BLOCK_M * BLOCK_M) / 10_000; i++) {
      const [x, y] = [random.between(box.west, box.east), random.between(box.south, box.north)];
      const [luck, variety] = [random.next(), random.next()];
      if (!holds(terrain, x, y, 40) || luck > smoothstep(-0.3, 0.35, clumps(x, y))) continue;
      const tallM = lerp(...heightM, variety * variety);
      const isTree = tallM > TREE.heightM;
      const dryM = -sampleAt(terrain, terrain.depthM, x, y);
      if (dryM < 0.3 || (nearWater && dryM > 5) || sampleAt(terrain, terrain.wear, x, y) > 0.2) continue;
      const offRoadM = Math.min(OFF_ROAD_M, Math.abs(sampleAt(terrain, terrain.rightM, x, y)));
      if (offRoadM < (isTree ? TREE.offRoadM : land.roadWidthM / 2 + 2) || slopeAt(terrain, x, y) > STEEPEST)
        continue;
      if (machines.some((it) => Math.hypot(it.x - x, it.y - y) < (isTree ? TREE.offMachineM : 11))) continue;
      if (props.some((prop) => clearanceOf(prop, x, y, 1.5) < 1.5)) continue;
      const z = heightAt(terrain, x, y);
      const kind = SPECIES_NUMBERS[species] + 0.999 * random.next();
      plants.push(
        x - box.west,
        z - 0.1,
        box.south - y,
        tallM,
        kind,
        sunAt(near, x, y, z + 0.6 * tallM),
        tallM,
      );
    }
  }
  return { box, plants: Float32Array.from(plants) };
}

/** A level's trees and shrubs: models near the eye, and pictures beyond. */
export class Plants {
  readonly root = new Group();
  private readonly foliage: Foliage;
  /** All pictures share the first that is made, so that its shader outlives each level. */
  private material: ShaderMaterial | undefined;
  private blocks: Block[] = [];
  private pictures: Mesh<BufferGeometry, ShaderMaterial>[] = [];
  private gatheredAt = { x: Infinity, y: Infinity };

  constructor(
    air: Air,
    private quality: Quality,
  ) {
    this.foliage = new Foliage(air);
    this.foliage.setPictures(paintPlants(quality.plantTexels), quality.rich ? 1 : 0);
    this.root.add(this.foliage.models);
  }

  show(level: Level, near: Baked): void {
    for (const { species, leaf } of level.scenery.look.plants)
      this.foliage.recolour(SPECIES_NUMBERS[species], new Color(leaf));
    this.blocks = [];
    for (let south = near.south; holds(near, near.west, south); south += BLOCK_M) {
      for (let west = near.west; holds(near, west, south); west += BLOCK_M) {
        const block = plantBlock(level, near, { west, south, east: west + BLOCK_M, north: south + BLOCK_M });
        if (block.plants.length > 0) this.blocks.push(block);
      }
    }
    this.setQuality(this.quality);
  }

  setQuality(quality: Quality): void {
    this.quality = quality;
    this.release();
    this.pictures = this.blocks.map(({ box, plants }) => {
      const [geometry, material] = this.foliage.impostors(plants, { value: 1 }, quality.rich);
      if (this.material) material.dispose();
      const mesh = new Mesh(geometry, (this.material ??= material));
      mesh.position.set(box.west, 0, -box.south);
      mesh.geometry.boundingSphere = new Sphere(new Vector3(BLOCK_M / 2, plants[1], -BLOCK_M / 2), BLOCK_M);
      this.root.add(mesh);
      return mesh;
    });
    this.gatheredAt = { x: Infinity, y: Infinity };
  }

  face({ x, y, z }: { x: number; y: number; z: number }): void {
    if (Math.hypot(x - this.gatheredAt.x, y - this.gatheredAt.y) < REGATHER_M) return;
    this.gatheredAt = { x, y };
    const { plantModelsM, terrain } = this.quality;
    this.foliage.gather(this.blocks, x, y, z, plantModelsM + REGATHER_M, REGATHER_M);
    for (const mesh of this.pictures) {
      const { position } = mesh;
      mesh.visible = Math.hypot(position.x + BLOCK_M / 2 - x, BLOCK_M / 2 - position.z - y) < terrain.treesM;
    }
  }

  dispose(): void {
    this.release();
    this.material?.dispose();
    this.foliage.dispose();
  }

  private release(): void {
    for (const mesh of this.pictures) {
      mesh.removeFromParent();
      mesh.geometry.dispose();
    }
  }
}
