import {
  Mesh,
  Scene,
  SkinnedMesh,
  type Object3D,
  type ShaderMaterial,
  type ShaderMaterialParameters,
  type WebGLRenderer,
} from 'three';
import { clamp } from '../../kit/sim/exact-math.ts';
import type { Structure } from '../../world/format/features.ts';
import { magnification, type Eye, type Outlook } from '../terrain/detail.ts';
import type { TileStore } from '../terrain/tile-store.ts';
import { NEAR_SHADOW_SHARE } from './air-shader.ts';
import { Air } from './air.ts';
import { FarShadows } from './far-shadows.ts';
import { Lens } from './lens.ts';
import { Mirror } from './mirror.ts';
import { Outline } from './outline.ts';
import {
  aloft,
  QUALITIES,
  QUALITY_NAMES,
  QualityGovernor,
  type Quality,
  type QualityName,
} from './quality.ts';
import { Scenery } from './scenery.ts';
import { createSky } from './sky.ts';
import { steadySkin } from './steady-skin.ts';
import { showSunken } from './sunken.ts';
import { createRenderer, startingQuality } from './web-gl.ts';

export { NoWebGlError } from './web-gl.ts';
export type { Eye, QualityName };

export interface LandscapeOptions {
  /** One of `QUALITY_NAMES` pins the quality. With anything else it adapts to the frame rate. */
  quality?: QualityName | (string & {});
  /** For an eye that flies fast and high, and has nothing within a few metres of it. */
  isAloft?: boolean;
}

const NEAR_M = 0.15;
const FAR_M = 80_000;
/** Haze leaves nothing to be seen past this, except in the `plain` air of the lowest quality. */
const HAZED_M = 32_000;
/** One depth range cannot tell a roof from its wall at 2 km, so what lies beyond this gets its own. */
const SPLIT_M = 120;
/** One depth range serves an eye that flies, and the air that it looks through is thinner. */
const ALOFT = { nearM: 2, haze: 0.55, reselectM: 6 };
/** The eye moves or turns this much before chunks are chosen again. */
const RESELECT_M = 1;
const RESELECT_RADIANS = 0.03;
/** A frame this heavy has little room for far shadows. */
const CROWDED = { triangles: 1_100_000, drawCalls: 185 };
const FAR_SHADOW_MESHES = 5;

/** A world as seen from one eye, drawn on a canvas. */
export class Landscape {
  /** Of the last frame, shadows included. */
  readonly stats = { drawCalls: 0, triangles: 0 };
  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene();
  private readonly lens: Lens;
  private readonly air: Air;
  private readonly sky: Mesh;
  private readonly scenery: Scenery;
  private readonly farShadows: FarShadows;
  private readonly mirror: Mirror;
  private readonly outline: Outline;
  private readonly governor: QualityGovernor;
  private readonly adapts: boolean;
  private readonly isAloft: boolean;
  private settings: Quality;

  private eye: Eye | undefined;
  private preloaded: readonly Eye[] = [];
  private selectedFor: Outlook | undefined;
  private drawnAt = -Infinity;

  /** Throws `NoWebGlError` if there is no WebGL 2. */
  constructor(
    canvas: HTMLCanvasElement,
    tiles: TileStore,
    { quality, isAloft = false }: LandscapeOptions = {},
  ) {
    const pinned = QUALITY_NAMES.find((name) => name === quality);
    this.adapts = !pinned;
    this.governor = new QualityGovernor(pinned ?? startingQuality());
    this.isAloft = isAloft;
    const settings = (this.settings = this.chosenSettings());
    this.renderer = createRenderer(canvas, settings.rich);
    this.lens = new Lens(canvas, this.renderer);
    this.air = new Air(tiles.header.seaLevel, isAloft ? ALOFT.haze : 1);
    this.sky = createSky(this.air);
    this.air.setQuality(settings);
    this.scenery = new Scenery(tiles.manifest, this.air, this.renderer, settings);
    this.farShadows = new FarShadows(this.air, this.renderer);
    this.farShadows.setQuality(settings.shadowTexels, settings.farShadowsM);
    this.mirror = new Mirror(this.air, this.renderer);
    this.outline = new Outline(tiles.header.climate, this.lens.cssPixels);
    this.renderer.compile(this.outline.scene, this.lens.camera);
    this.scene.matrixAutoUpdate = this.scene.matrixWorldAutoUpdate = false;
    this.scene.add(this.air.sun, this.air.sky, this.sky, this.scenery.root);
  }

  get quality(): QualityName {
    return this.governor.name;
  }

  setEye({ x, y, z, heading, pitch, roll, fovDegrees }: Eye): void {
    this.eye = { x, y, z, heading, pitch, roll, fovDegrees };
    this.lens.aim(this.eye);
    this.select(false);
  }

  /** Builds and keeps what these eyes would see, once the present eye has all that it needs. */
  preload(eyes: readonly Eye[]): void {
    if (eyes !== this.preloaded) this.selectedFor = undefined;
    this.preloaded = eyes;
  }

  /** Whether all is built for the present eye and the preloaded ones. */
  get isLoaded(): boolean {
    return this.selectedFor !== undefined && this.scenery.isLoaded;
  }

  /** Resolves once all that the present eye needs is loaded and built. It needs no frames to be drawn. */
  async settled(): Promise<void> {
    this.lens.fit(this.settings.pixels);
    this.select(true);
    await this.scenery.settled();
    if (!this.eye || this.scenery.isDisposed) return;
    this.scenery.gather(true);
    this.farShadows.update(this.lens.camera.position, this.scenery.casters, Infinity);
  }

  /** Draws one frame. `seconds` is the clock that moves clouds, waves, grass and sails. */
  draw(seconds: number): void {
    const { renderer, lens, air, eye, scenery } = this;
    this.adapt();
    if (!eye || !this.lens.fit(this.settings.pixels)) return;
    this.select(false);
    const { rich, mirrors, plantModelsM } = this.settings;
    const isCrowded = this.stats.triangles > CROWDED.triangles || this.stats.drawCalls > CROWDED.drawCalls;
    scenery.gather();
    scenery.grass.face(eye, lens.camera.aspect);
    scenery.things.castInto(lens.viewBetween(NEAR_M, NEAR_SHADOW_SHARE * plantModelsM), eye.z);
    air.follow(lens.camera.position);
    this.mirror.follow(lens.camera.position);
    air.uniforms.airSeconds.value = seconds;
    scenery.things.setClock(seconds);
    air.uniforms.airSubmerged.value = scenery.depthAt(eye.x, eye.y, eye.z);
    this.scene.updateMatrixWorld();

    renderer.info.reset();
    this.farShadows.update(lens.camera.position, scenery.casters, isCrowded ? 1 : FAR_SHADOW_MESHES);
    lens.clear();
    renderer.shadowMap.needsUpdate = true;
    const near = this.isAloft ? ALOFT.nearM : NEAR_M * magnification(eye.fovDegrees);
    this.sky.visible = true;
    scenery.sunken.visible = !rich;
    if (rich && !this.isAloft) {
      lens.render(this.scene, 0.99 * SPLIT_M, HAZED_M);
      if (mirrors) this.mirror.take(lens.camera);
      renderer.clearDepth();
      this.sky.visible = false;
      scenery.sunken.visible = true;
      lens.render(this.scene, near, SPLIT_M);
    } else lens.render(this.scene, near, FAR_M);
    if (this.outline.structure) lens.render(this.outline.scene, near, FAR_M);
    this.stats.drawCalls = renderer.info.render.calls;
    this.stats.triangles = renderer.info.render.triangles;
  }

  /** A material of the game's own, whose shaders may use `AIR`. See `Air.material`. */
  material(parameters: ShaderMaterialParameters): ShaderMaterial {
    return this.air.material(parameters);
  }

  /** Adds something that the game places at (x, z, -y). Its lit materials take the haze and the shadows. */
  add(object: Object3D): void {
    object.traverse((part) => {
      if (part instanceof SkinnedMesh) steadySkin(part);
      if (!(part instanceof Mesh)) return;
      for (const material of [part.material].flat()) {
        if (this.air.dress(material) && !material.transparent) showSunken(material);
        if (!material.transparent) part.castShadow = part.receiveShadow = true;
      }
    });
    this.scene.add(object);
  }

  /** The object's geometry and materials remain the caller's to dispose of. */
  remove(object: Object3D): void {
    this.scene.remove(object);
  }

  highlight(structure: Structure | undefined): void {
    this.outline.set(structure);
  }

  /** From 0, clear, to 1. */
  setOvercast(share: number): void {
    this.air.setOvercast(clamp(share, 0, 1));
  }

  /** The height of the land or water as it is drawn, which is coarse far from the eye, and unknown at first. */
  surfaceAt(x: number, y: number): number | undefined {
    return this.scenery.surfaceAt(x, y);
  }

  /** A point's place in CSS pixels from the canvas's top left corner, unless it is out of the picture. */
  project(x: number, y: number, z: number): { x: number; y: number } | undefined {
    return this.lens.project(x, y, z);
  }

  dispose(): void {
    for (const part of [
      this.scenery,
      this.farShadows,
      this.mirror,
      this.outline,
      this.sky.geometry,
      this.air,
      this.renderer,
    ])
      part.dispose();
  }

  private chosenSettings(): Quality {
    return this.isAloft ? aloft(QUALITIES[this.quality]) : QUALITIES[this.quality];
  }

  private adapt(): void {
    const now = performance.now();
    const changed = this.adapts && this.governor.frame(now - this.drawnAt);
    this.drawnAt = now;
    if (!changed) return;
    const settings = (this.settings = this.chosenSettings());
    this.air.setQuality(settings);
    this.scenery.setQuality(settings);
    this.farShadows.setQuality(settings.shadowTexels, settings.farShadowsM);
    this.mirror.forget();
    this.selectedFor = undefined;
  }

  private select(always: boolean): void {
    const { eye, isAloft, selectedFor: before } = this;
    if (!eye) return;
    const { aspect } = this.lens.camera;
    const same =
      before?.aspect === aspect &&
      before.fovDegrees === eye.fovDegrees &&
      Math.hypot(eye.x - before.x, eye.y - before.y, eye.z - before.z) <
        (isAloft ? ALOFT.reselectM : RESELECT_M) &&
      (magnification(eye.fovDegrees) === 1 || Math.abs(eye.heading - before.heading) < RESELECT_RADIANS);
    if (same && !always) return;
    const { reach, coarseness } = this.settings;
    this.selectedFor = { ...eye, aspect, reach, coarseness, isAloft };
    const later = this.preloaded.map((it) => ({ ...it, aspect, reach, coarseness, isAloft }));
    this.scenery.select(this.selectedFor, later);
  }
}
