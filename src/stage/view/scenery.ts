import { Group, type WebGLRenderer } from 'three';
import type { WorldManifest } from '../../world/format/tile.ts';
import { Foliage, plantBounds } from '../models/plants/foliage.ts';
import { Grass } from '../models/plants/grass.ts';
import type { BuiltTerrain } from '../terrain/build-chunk.ts';
import { Builders } from '../terrain/builders.ts';
import { ownShare, type Chunk } from '../terrain/chunk-tree.ts';
import { showsThings, type Outlook } from '../terrain/detail.ts';
import { SceneChunks } from '../terrain/scene-chunks.ts';
import { sampleSite } from '../terrain/site.ts';
import {
  terrainDepthMaterial,
  terrainGeometry,
  terrainMaterial,
  terrainSkin,
  type TerrainSkin,
} from '../terrain/terrain-parts.ts';
import type { Air } from './air.ts';
import { ChunkMesh, type Drawn } from './chunk-mesh.ts';
import type { Quality } from './quality.ts';
import { repeatingTexture } from './textures.ts';
import { Things, type DrawnThings } from './things.ts';

type Terrain = Drawn & BuiltTerrain & TerrainSkin;

/** How far the eye moves before the plants and grass around it are gathered again. */
const REGATHER_M = 4;
const ANISOTROPY = 8;

/** Keeps the land around an eye built and in the scene. */
export class Scenery {
  readonly root = new Group();
  /** What lies under the sea, which shows only from near by. */
  readonly sunken = new Group();
  /** All that is shown and stands still. It is a new array whenever it changes. */
  casters: ChunkMesh[] = [];
  isDisposed = false;
  readonly things: Things;
  readonly grass: Grass;
  private readonly terrainDepth;
  private land: ChunkMesh[] = [];
  private readonly shown = new Group();
  private readonly builders: Builders;
  private readonly chunks: SceneChunks<Terrain, DrawnThings>;
  private readonly foliage: Foliage;
  private outlook: Outlook | undefined;
  private later: Outlook[] = [];
  private gatheredAt: Outlook | undefined;
  private painted = false;
  private failure: unknown;
  private readonly waiting: { resolve(): void; reject(error: unknown): void }[] = [];

  constructor(
    private readonly manifest: WorldManifest,
    private readonly air: Air,
    private readonly renderer: WebGLRenderer,
    private quality: Quality,
  ) {
    this.chunks = new SceneChunks(manifest.header, (content) => {
      if ('sunken' in content) this.things.dissolve.release(content);
      else for (const part of content.owned) part.dispose();
    });
    this.terrainDepth = terrainDepthMaterial(air);
    this.foliage = new Foliage(air);
    this.grass = new Grass(air, manifest.header);
    this.things = new Things(air);
    this.shown.matrixAutoUpdate = this.sunken.matrixAutoUpdate = this.root.matrixAutoUpdate = false;
    this.root.add(this.shown, this.sunken, this.foliage.models, this.grass.root, this.things.primer);
    this.builders = new Builders(manifest);
    this.onceDone(this.builders.run({ kind: 'pictures', plantTexels: quality.plantTexels }), (pictures) => {
      air.uniforms.airNoise.value = repeatingTexture(pictures.noise, this.anisotropy);
      air.uniforms.groundPicture.value = repeatingTexture(pictures.ground, this.anisotropy);
      this.foliage.setPictures(pictures.plants, Math.min(1, this.anisotropy));
      this.painted = true;
    });
  }

  private get anisotropy(): number {
    return this.quality.rich ? ANISOTROPY : 0;
  }

  get isLoaded(): boolean {
    return this.painted && this.chunks.isStocked;
  }

  settled(): Promise<void> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ resolve, reject });
      this.answer();
    });
  }

  setQuality(quality: Quality): void {
    this.quality = quality;
    this.things.primer.visible = true;
    this.gatheredAt = undefined;
  }

  /** Chooses the chunks for an eye, and starts building those that are missing. */
  select(outlook: Outlook, later = this.later): void {
    const { chunks, builders, land } = this;
    this.outlook = outlook;
    chunks.select(outlook, (this.later = later));
    for (const chunk of chunks.terrain.shown) chunk.content!.ownShare.value = ownShare(chunk);
    const things = chunks.things.shown.filter(({ box }) => showsThings(outlook, box));
    this.things.dissolve.want(things.map((chunk) => chunk.content!));
    const meshes = chunks.terrain.shown.flatMap((chunk) => chunk.content!.meshes);
    if (meshes.length !== land.length || meshes.some((mesh, i) => mesh !== land[i])) {
      this.land = meshes;
      this.show();
      this.gatheredAt = undefined;
    }
    while (builders.hasRoom) {
      const next = chunks.takeNext(outlook);
      if (!next) break;
      const { key, box } = next.chunk;
      if (next.kind === 'things') {
        this.fill(
          next.chunk,
          builders.run({ kind: 'things', key, coarseness: outlook.coarseness }),
          (built) => this.things.draw(box, built),
        );
      } else {
        const job = builders.run({ kind: 'terrain', key, fineness: this.quality.terrain });
        this.fill(next.chunk, job, (built) => this.drawTerrain(next.chunk, built));
      }
    }
  }

  /** Readies the things, plants and grass for a frame. `atOnce` leaves nothing half dissolved. */
  gather(atOnce = false): void {
    if (this.things.dissolve.update(performance.now(), atOnce)) this.show();
    const { outlook, gatheredAt, quality } = this;
    if (!outlook) return;
    const { x, y, z } = outlook;
    if (gatheredAt && Math.hypot(x - gatheredAt.x, y - gatheredAt.y) < REGATHER_M) return;
    this.gatheredAt = outlook;
    const { terrain } = this.chunks;
    const contents = terrain.shown.map((chunk) => chunk.content!);
    this.foliage.gather(contents, x, y, z, quality.plantModelsM, REGATHER_M + 1);
    this.grass.sow((atX, atY) => terrain.at(atX, atY), x, y, z, quality.grass);
  }

  /** The height of the land or water that is drawn at a place, once any is. */
  surfaceAt(x: number, y: number): number | undefined {
    const field = this.chunks.terrain.at(x, y)?.field;
    return field && sampleSite(field, field.surface, x, y);
  }

  /** How far a point lies below the surface of the water that is drawn there; 0 if it is in the air. */
  depthAt(x: number, y: number, z: number): number {
    const field = this.chunks.terrain.at(x, y)?.field;
    if (!field) return 0;
    const surface = sampleSite(field, field.surface, x, y);
    return surface > sampleSite(field, field.heights, x, y) ? Math.max(0, surface - z) : 0;
  }

  dispose(): void {
    this.isDisposed = true;
    this.answer();
    for (const part of [this.builders, this.chunks, this.foliage, this.grass, this.things]) part.dispose();
  }

  private show(): void {
    this.casters = [...this.land, ...this.things.dissolve.meshes];
    this.shown.children = [...this.casters];
    this.sunken.children = this.things.sunkenMeshes;
  }

  private drawTerrain({ box, parent }: Chunk<Terrain>, built: BuiltTerrain): Terrain {
    const { bounds, plants } = built;
    const skin = terrainSkin(box, built, this.anisotropy);
    const material = terrainMaterial(this.air, this.manifest.header, skin, parent?.content);
    const meshes = [new ChunkMesh(terrainGeometry(built), material, box, bounds)];
    meshes[0].customDepthMaterial = this.terrainDepth;
    if (plants.length > 0) {
      const crowns = plantBounds(plants, box);
      meshes.push(
        new ChunkMesh(...this.foliage.impostors(plants, skin.ownShare, this.quality.rich), box, crowns),
      );
      meshes[1].customDepthMaterial = this.foliage.impostorDepth;
    }
    const textures = Object.values(skin.textures);
    // Uploading now spares the frame in which the player turns to face many new chunks at once.
    for (const texture of textures) this.renderer.initTexture(texture);
    const owned = [...meshes.flatMap((mesh) => [mesh.geometry, mesh.material]), ...textures];
    return { ...built, ...skin, meshes, owned };
  }

  private fill<Built, Content>(chunk: Chunk<Content>, job: Promise<Built>, draw: (built: Built) => Content) {
    this.onceDone(job, (built) => {
      if (chunk.state === 'dropped') return;
      chunk.content = draw(built);
      chunk.state = 'built';
    });
  }

  private onceDone<Result>(job: Promise<Result>, use: (result: Result) => void): void {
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
    if (!this.failure && !this.isDisposed && !(this.painted && this.chunks.complete)) return;
    for (const waiter of this.waiting.splice(0)) {
      if (this.failure) waiter.reject(this.failure);
      else waiter.resolve();
    }
  }
}
