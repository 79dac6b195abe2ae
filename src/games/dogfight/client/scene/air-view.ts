import { TileStore } from '../../../../stage/terrain/tile-store.ts';
import { topKey } from '../../../../stage/terrain/chunk.ts';
import { Landscape, type Eye } from '../../../../stage/view/landscape.ts';
import type { WorldManifest } from '../../../../world/format/tile.ts';
import { storedHeight } from '../../../../world/ground/stored-height.ts';
import { Vector } from '../../rules/flight/vector.ts';
import { surfaceAt, type Terrain } from '../../rules/sky/terrain.ts';
import { Cast, type Looks } from './cast.ts';
import { layClouds } from './cloud-layout.ts';
import { Clouds } from './clouds.ts';

/** The land is built for where the eye will be this much later, so that none of it comes late. */
const AHEAD_S = 2.5;
const LOOK_AHEAD_EVERY_S = 0.5;

/** The island, its clouds and all that flies over it, on one canvas. */
export class AirView {
  readonly landscape: Landscape;
  readonly cast: Cast;
  readonly clouds: Clouds;
  /** The whole island, coarsely. The clouds are laid once it has come. */
  readonly terrain: Promise<Terrain>;
  private readonly position = new Vector();
  private lookedAheadS = -Infinity;

  /** Throws `NoWebGlError` if there is no WebGL 2. */
  constructor(canvas: HTMLCanvasElement, island: WorldManifest, looks: Looks, quality?: string) {
    const tiles = new TileStore(island);
    const { widthM, heightM } = island.header;
    this.landscape = new Landscape(canvas, tiles, { quality, isAloft: true });
    this.cast = new Cast(looks, this.surfaceAt);
    this.clouds = new Clouds(this.landscape);
    this.landscape.add(this.cast.object);
    this.landscape.add(this.clouds.object);
    this.terrain = tiles.load(topKey(island.header)).then((top) => {
      const terrain = { widthM, heightM, heightAt: (x: number, y: number) => storedHeight(top, x, y) };
      this.clouds.lay(layClouds(widthM, heightM, (x, y) => surfaceAt(terrain, x, y)));
      return terrain;
    });
  }

  /** The height of the land or the sea, as it is drawn. */
  readonly surfaceAt = (x: number, y: number): number => this.landscape.surfaceAt(x, y) ?? 0;

  async settled(eye: Eye): Promise<void> {
    this.landscape.setEye(eye);
    await Promise.all([this.terrain, this.landscape.settled()]);
  }

  /** Call it after the cast has advanced. */
  draw(seconds: number, eye: Eye, velocity: Vector): void {
    const { landscape, clouds, position } = this;
    if (seconds - this.lookedAheadS >= LOOK_AHEAD_EVERY_S) {
      this.lookedAheadS = seconds;
      const { x, y, z } = position.copy(eye).add(velocity, AHEAD_S);
      landscape.preload([{ ...eye, x, y, z: Math.max(z, this.surfaceAt(x, y)) }]);
    }
    landscape.setEye(eye);
    clouds.update(position.copy(eye));
    this.cast.draw(velocity, clouds.thickness);
    landscape.draw(seconds);
  }

  dispose(): void {
    for (const part of [this.cast, this.clouds, this.landscape]) part.dispose();
  }
}
