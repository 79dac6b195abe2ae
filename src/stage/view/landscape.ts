import {
  Mesh,
  PerspectiveCamera,
  Scene,
  SkinnedMesh,
  Vector3,
  type Object3D,
  type WebGLRenderer,
} from 'three';
import { clamp } from '../../kit/sim/exact-math.ts';
import type { Structure } from '../../world/format/features.ts';
import { magnification, type Eye, type Outlook } from '../terrain/detail.ts';
import type { TileStore } from '../terrain/tile-store.ts';
import { Air } from './air.ts';
import { Outline } from './outline.ts';
import { QUALITIES, QUALITY_NAMES, QualityGovernor, type QualityName } from './quality.ts';
import { Scenery } from './scenery.ts';
import { createSky } from './sky.ts';
import { steadySkin } from './steady-skin.ts';
import { createRenderer, startingQuality } from './web-gl.ts';

export { NoWebGlError } from './web-gl.ts';
export type { Eye, QualityName };

export interface LandscapeOptions {
  /** One of `QUALITY_NAMES` pins the quality. With anything else it adapts to the frame rate. */
  quality?: QualityName | (string & {});
}

const NEAR_M = 0.15;
const FAR_M = 80_000;
/** One depth range cannot tell a roof from its wall at 2 km, so what lies beyond this gets its own. */
const SPLIT_M = 120;
/** The eye moves or turns this much before chunks are chosen again. */
const RESELECT_M = 1;
const RESELECT_RADIANS = 0.03;

/** A world as seen from one eye, drawn on a canvas. */
export class Landscape {
  /** Of the last frame, shadows included. */
  readonly stats = { drawCalls: 0, triangles: 0 };
  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene();
  private readonly camera = new PerspectiveCamera();
  private readonly air = new Air();
  private readonly sky = createSky(this.air);
  private readonly scenery: Scenery;
  private readonly outline: Outline;
  private readonly governor: QualityGovernor;
  private readonly adapts: boolean;
  private readonly point = new Vector3();
  private eye: Eye | undefined;
  private selectedFor: Outlook | undefined;
  private drawnAt = -Infinity;

  /** Throws `NoWebGlError` if there is no WebGL 2. */
  constructor(
    private readonly canvas: HTMLCanvasElement,
    tiles: TileStore,
    { quality }: LandscapeOptions = {},
  ) {
    const pinned = QUALITY_NAMES.find((name) => name === quality);
    this.adapts = !pinned;
    this.governor = new QualityGovernor(pinned ?? startingQuality());
    const settings = QUALITIES[this.quality];
    this.renderer = createRenderer(canvas, settings.rich);
    this.air.setQuality(settings);
    this.scenery = new Scenery(tiles.manifest, this.air, this.renderer, settings);
    this.outline = new Outline(tiles.header.climate);
    this.renderer.compile(this.outline.scene, this.camera);
    this.scene.matrixAutoUpdate = this.scene.matrixWorldAutoUpdate = false;
    this.scene.add(this.air.sun, this.air.sky, this.sky, this.scenery.root);
  }

  get quality(): QualityName {
    return this.governor.name;
  }

  setEye({ x, y, z, heading, pitch, fovDegrees }: Eye): void {
    this.eye = { x, y, z, heading, pitch, fovDegrees };
    this.camera.position.set(x, z, -y);
    this.camera.rotation.set(pitch, -heading, 0, 'YXZ');
    this.camera.fov = fovDegrees;
    this.camera.updateMatrixWorld();
    this.select(false);
  }

  /** Resolves once all that the present eye needs is loaded and built. It needs no frames to be drawn. */
  settled(): Promise<void> {
    this.fitCanvas();
    this.select(true);
    return this.scenery.settled();
  }

  /** Draws one frame. `seconds` is the clock that moves clouds, waves, grass and sails. */
  draw(seconds: number): void {
    const { renderer, air, eye, scenery } = this;
    this.adapt();
    if (!eye || !this.fitCanvas()) return;
    this.select(false);
    scenery.gather();
    air.follow(this.camera.position);
    air.uniforms.airSeconds.value = scenery.structureMaterial.seconds.value = seconds;
    air.uniforms.airSubmerged.value = scenery.depthAt(eye.x, eye.y, eye.z);
    this.scene.updateMatrixWorld();

    renderer.info.reset();
    renderer.clear();
    renderer.shadowMap.needsUpdate = true;
    const near = NEAR_M * magnification(eye.fovDegrees);
    this.sky.visible = true;
    if (QUALITIES[this.quality].rich) {
      this.render(this.scene, 0.99 * SPLIT_M, FAR_M);
      renderer.clearDepth();
      this.sky.visible = false;
      this.render(this.scene, near, SPLIT_M);
    } else this.render(this.scene, near, FAR_M);
    if (this.outline.structure) this.render(this.outline.scene, near, FAR_M);
    this.stats.drawCalls = renderer.info.render.calls;
    this.stats.triangles = renderer.info.render.triangles;
  }

  /** Adds something that the game places at (x, z, -y). Its lit materials take the haze and the shadows. */
  add(object: Object3D): void {
    object.traverse((part) => {
      if (part instanceof SkinnedMesh) steadySkin(part);
      if (!(part instanceof Mesh)) return;
      for (const material of [part.material].flat()) {
        this.air.dress(material);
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

  /** A point's place in CSS pixels from the canvas's top left corner, unless it is out of the picture. */
  project(x: number, y: number, z: number): { x: number; y: number } | undefined {
    const { clientWidth, clientHeight } = this.canvas;
    const seen = this.point.set(x, z, -y).applyMatrix4(this.camera.matrixWorldInverse);
    const pixelsPerM = clientHeight / 2 / Math.tan((this.camera.fov * Math.PI) / 360) / -seen.z;
    const at = { x: clientWidth / 2 + seen.x * pixelsPerM, y: clientHeight / 2 - seen.y * pixelsPerM };
    return seen.z < 0 && at.x >= 0 && at.x <= clientWidth && at.y >= 0 && at.y <= clientHeight
      ? at
      : undefined;
  }

  dispose(): void {
    for (const part of [this.scenery, this.outline, this.sky.geometry, this.air, this.renderer])
      part.dispose();
  }

  private render(scene: Scene, near: number, far: number): void {
    this.camera.near = near;
    this.camera.far = far;
    this.camera.updateProjectionMatrix();
    this.renderer.render(scene, this.camera);
  }

  private adapt(): void {
    const now = performance.now();
    const changed = this.adapts && this.governor.frame(now - this.drawnAt);
    this.drawnAt = now;
    if (!changed) return;
    this.air.setQuality(QUALITIES[this.quality]);
    this.scenery.setQuality(QUALITIES[this.quality]);
    this.selectedFor = undefined;
  }

  private select(always: boolean): void {
    const { eye, selectedFor: before } = this;
    if (!eye) return;
    const { aspect } = this.camera;
    const same =
      before?.aspect === aspect &&
      before.fovDegrees === eye.fovDegrees &&
      Math.hypot(eye.x - before.x, eye.y - before.y, eye.z - before.z) < RESELECT_M &&
      (magnification(eye.fovDegrees) === 1 || Math.abs(eye.heading - before.heading) < RESELECT_RADIANS);
    if (same && !always) return;
    this.selectedFor = { ...eye, aspect, reach: QUALITIES[this.quality].reach };
    this.scenery.select(this.selectedFor);
  }

  /** Returns whether the canvas has any size to draw on. */
  private fitCanvas(): boolean {
    const { clientWidth, clientHeight } = this.canvas;
    if (clientWidth * clientHeight === 0) return false;
    const scale = Math.min(
      devicePixelRatio,
      Math.sqrt(QUALITIES[this.quality].pixels / (clientWidth * clientHeight)),
    );
    const [width, height] = [Math.ceil(clientWidth * scale), Math.ceil(clientHeight * scale)];
    if (
      width !== this.canvas.width ||
      height !== this.canvas.height ||
      this.outline.cssPixels.x !== clientWidth
    ) {
      this.renderer.setSize(width, height, false);
    }
    this.camera.aspect = clientWidth / clientHeight;
    this.outline.cssPixels.set(clientWidth, clientHeight);
    return true;
  }
}
