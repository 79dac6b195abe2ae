import { Box3, Group, RepeatWrapping, Sphere, Vector3, Mesh, type Texture, type WebGLRenderer } from 'three';
import type { Box } from '../../world/format/features.ts';
import type { WorldManifest } from '../../world/format/tile.ts';
import { Foliage, TALLEST_PLANT_M } from '../models/plants/foliage.ts';
import { Grass } from '../models/plants/grass.ts';
import { StructureMaterial, structureGeometry } from '../models/structures/structure-material.ts';
import type { BuiltTerrain, BuiltThings } from '../terrain/build-chunk.ts';
import { Builders } from '../terrain/builders.ts';
import { ChunkTree, type Chunk } from '../terrain/chunk-tree.ts';
import { surroundingKeys, type Bounds } from '../terrain/chunk.ts';
import { inView, terrainNeed, thingsNeed, type Outlook } from '../terrain/detail.ts';
import { sampleSite } from '../terrain/site.ts';
import { terrainMesh } from '../terrain/terrain-meshes.ts';
import type { Air } from './air.ts';
import type { Quality } from './quality.ts';
import { squareTexture } from './textures.ts';

interface Drawn {
  meshes: Mesh[];
  release(): void;
}
type Terrain = Drawn & Omit<BuiltTerrain, 'mesh'> & { box: Box };
type Things = Drawn & Omit<BuiltThings, 'mesh'>;

/** How far the eye moves before the plants and grass around it are gathered again. */
const REGATHER_M = 4;
const ANISOTROPY = 8;
/** Sails and blades swing out of the bounds that they have at rest. */
const SWING_M = 15;

/** Keeps the land around an eye built and in the scene. */
export class Scenery {
  readonly root = new Group();
  readonly structureMaterial = new StructureMaterial();
  private readonly chunks = new Group();
  private readonly builders: Builders;
  private readonly terrain: ChunkTree<Terrain>;
  private readonly things: ChunkTree<Things>;
  private readonly foliage: Foliage;
  private readonly grass: Grass;
  private outlook: Outlook | undefined;
  private gatheredAt: Outlook | undefined;
  private painted = false;
  private disposed = false;
  private failure: unknown;
  private waiting: { resolve(): void; reject(error: unknown): void }[] = [];

  constructor(
    private readonly manifest: WorldManifest,
    private readonly air: Air,
    private readonly renderer: WebGLRenderer,
    private quality: Quality,
  ) {
    const { header } = manifest;
    const release = (drawn: Drawn) => drawn.release();
    this.terrain = new ChunkTree<Terrain>(header, surroundingKeys(header), release);
    this.things = new ChunkTree<Things>(header, [{ level: header.levels - 1, column: 0, row: 0 }], release);
    this.foliage = new Foliage(air);
    this.grass = new Grass(air, header);
    air.dress(this.structureMaterial);
    this.chunks.matrixAutoUpdate = this.root.matrixAutoUpdate = false;
    this.root.add(this.chunks, this.foliage.models, this.grass.root);
    this.builders = new Builders(manifest);
    this.await(
      this.builders.run({ kind: 'pictures', plantTexels: quality.plantTexels }),
      ({ noise, plants }) => {
        const wrapping = { wrapS: RepeatWrapping, wrapT: RepeatWrapping };
        air.uniforms.airNoise.value = Object.assign(squareTexture(noise, this.anisotropy), wrapping);
        this.foliage.setPictures(plants);
        this.painted = true;
      },
    );
  }

  get isSettled(): boolean {
    return this.painted && this.terrain.missing.length + this.things.missing.length === 0;
  }

  private get anisotropy(): number {
    return this.quality.rich ? ANISOTROPY : 1;
  }

  settled(): Promise<void> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ resolve, reject });
      this.answer();
    });
  }

  setQuality(quality: Quality): void {
    this.quality = quality;
    this.gatheredAt = undefined;
  }

  /** Chooses the chunks for an eye, and starts building those that are missing. */
  select(outlook: Outlook): void {
    this.outlook = outlook;
    this.terrain.select((chunk, { bounds, interest }) => terrainNeed(outlook, chunk, bounds, interest));
    this.things.select((chunk, { bounds, barren }) => (barren ? 0 : thingsNeed(outlook, chunk, bounds)));
    this.show();
    const rank = (chunk: Chunk<unknown>) => chunk.urgency * (inView(outlook, chunk.box) ? 2 : 1);
    while (this.builders.hasRoom) {
      let next: Chunk<Terrain> | Chunk<Things> | undefined;
      for (const chunk of [...this.terrain.missing, ...this.things.missing]) {
        if (chunk.state === 'wanted' && (!next || rank(chunk) > rank(next))) next = chunk;
      }
      if (!next) break;
      next.state = 'building';
      if (this.terrain.missing.includes(next as Chunk<Terrain>)) this.buildTerrain(next as Chunk<Terrain>);
      else this.buildThings(next as Chunk<Things>);
    }
  }

  /** Readies the plants and grass for a frame. */
  gather(): void {
    const { outlook, gatheredAt, quality } = this;
    if (
      !outlook ||
      (gatheredAt && Math.hypot(outlook.x - gatheredAt.x, outlook.y - gatheredAt.y) < REGATHER_M)
    )
      return;
    this.gatheredAt = outlook;
    const { x, y, z } = outlook;
    this.foliage.gather(
      this.terrain.shown.map((chunk) => chunk.content!),
      x,
      y,
      z,
      quality.plantModelsM,
    );
    this.grass.sow((atX, atY) => this.terrain.at(atX, atY), x, y, z, quality.grass);
  }

  /** How far a point lies below the surface of the water that is drawn there; 0 if it is in the air. */
  depthAt(x: number, y: number, z: number): number {
    const field = this.terrain.at(x, y)?.field;
    if (!field) return 0;
    const surface = sampleSite(field, field.surface, x, y);
    return surface > sampleSite(field, field.heights, x, y) ? Math.max(0, surface - z) : 0;
  }

  dispose(): void {
    this.disposed = true;
    this.answer();
    for (const part of [this.builders, this.terrain, this.things, this.foliage, this.grass]) part.dispose();
    this.structureMaterial.dispose();
  }

  private show(): void {
    const { children } = this.chunks;
    const meshes = [...this.terrain.shown, ...this.things.shown].flatMap((chunk) => chunk.content!.meshes);
    if (meshes.length === children.length && meshes.every((mesh, i) => mesh === children[i])) return;
    this.chunks.children = meshes;
    this.gatheredAt = undefined;
  }

  private buildTerrain(chunk: Chunk<Terrain>): void {
    const { key, box } = chunk;
    this.fill(chunk, this.builders.run({ kind: 'terrain', key, fineness: this.quality.terrain }), (built) => {
      const { mesh, textures } = terrainMesh(this.air, this.manifest.header, box, built, this.anisotropy);
      const meshes = [placed(mesh, box, built.bounds, 0)];
      if (built.plants.length > 0) {
        meshes.push(placed(this.foliage.impostors(built.plants), box, built.bounds, TALLEST_PLANT_M));
      }
      // Uploading now spares the frame in which the player turns to face many new chunks at once.
      for (const texture of textures) this.renderer.initTexture(texture);
      return { ...built, box, meshes, release: () => release(meshes, [...textures, mesh.material]) };
    });
  }

  private buildThings(chunk: Chunk<Things>): void {
    this.fill(chunk, this.builders.run({ kind: 'things', key: chunk.key }), (built) => {
      if (built.mesh.indices.length === 0) return { ...built, meshes: [], release() {} };
      const mesh = new Mesh(structureGeometry(built.mesh), this.structureMaterial);
      mesh.castShadow = mesh.receiveShadow = true;
      mesh.customDepthMaterial = this.structureMaterial.depthMaterial;
      return {
        ...built,
        meshes: [placed(mesh, chunk.box, built.bounds, SWING_M)],
        release: () => release([mesh], []),
      };
    });
  }

  private fill<Built, Content>(chunk: Chunk<Content>, job: Promise<Built>, draw: (built: Built) => Content) {
    this.await(job, (built) => {
      if (chunk.state === 'dropped') return;
      chunk.content = draw(built);
      chunk.state = 'built';
    });
  }

  private await<Result>(job: Promise<Result>, use: (result: Result) => void): void {
    job
      .then((result) => {
        use(result);
        if (this.outlook) this.select(this.outlook);
      })
      .catch((error: unknown) => {
        this.failure = error;
        reportError(error);
      })
      .finally(() => this.answer());
  }

  private answer(): void {
    if (!this.failure && !this.disposed && !this.isSettled) return;
    for (const { resolve, reject } of this.waiting.splice(0)) {
      if (this.failure) reject(this.failure);
      else resolve();
    }
  }
}

function placed(mesh: Mesh, box: Box, bounds: Bounds, margin: number): Mesh {
  const corner = (x: number, y: number, z: number) => new Vector3(x - box.west, z, box.south - y);
  const space = new Box3(
    corner(bounds.west, bounds.north, bounds.bottom),
    corner(bounds.east, bounds.south, bounds.top),
  );
  mesh.geometry.boundingBox = space.expandByScalar(margin);
  mesh.geometry.boundingSphere = space.getBoundingSphere(new Sphere());
  mesh.matrixWorld.makeTranslation(box.west, 0, -box.south);
  mesh.matrixAutoUpdate = mesh.matrixWorldAutoUpdate = false;
  return mesh;
}

function release(meshes: Mesh[], others: Pick<Texture, 'dispose'>[]): void {
  for (const it of [...meshes.map((mesh) => mesh.geometry), ...others]) it.dispose();
}
