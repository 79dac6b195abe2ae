import { Color, Mesh, Scene, Vector3, type Frustum, type Object3D, type WebGLRenderer } from 'three';
import type { Point } from '../../../../stage/effects/particle.ts';
import type { Eye } from '../../../../stage/terrain/detail.ts';
import { Air } from '../../../../stage/view/air.ts';
import { Lens } from '../../../../stage/view/lens.ts';
import {
  QUALITIES,
  QUALITY_NAMES,
  QualityGovernor,
  type Quality,
  type QualityName,
} from '../../../../stage/view/quality.ts';
import { createRenderer, startingQuality } from '../../../../stage/view/web-gl.ts';
import { Crowd } from '../figures/crowd.ts';
import type { Land } from '../land/build-land.ts';
import { SUN } from '../land/ground-paint.ts';
import { heightAt } from '../land/relief.ts';
import { Scenery } from '../land/scenery.ts';
import { GroundMarks } from './ground-marks.ts';

const NEAR_M = 2;
const FAR_M = 900;
const BEYOND = new Color(0x39452f);
const ANISOTROPY = 4;
/** The camera sees about this many times its distance to each side of its focus. */
const REACH = 1.15;
/** The shadow map's reach changes in steps, so that its edges do not crawl in a zoom. */
const REACH_STEP_M = 8;
/** The one shadow map covers all that is in view, so the air is told that it never ends. */
const ENDLESS_M = 1e5;
const RAY_STEP_M = 0.4;

/** A map, and whatever stands on it, drawn on a canvas. It needs no battle, so an editor can use it too. */
export class Battlefield {
  /** Of the last frame, shadows included. */
  readonly stats = { drawCalls: 0, triangles: 0 };
  /** Write to these between their `begin` and `end`, before `draw`. */
  readonly crowd: Crowd;
  readonly marks: GroundMarks;
  readonly scenery: Scenery;
  readonly lens: Lens;
  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene();
  private readonly air = new Air();
  private readonly governor: QualityGovernor;
  private readonly adapts: boolean;
  private readonly focus = new Vector3();
  private readonly ray = new Vector3();
  private drawnAt = -Infinity;
  private shadowed: { reachM: number; settings?: Quality } = { reachM: 0 };

  /** `land` comes from `landOf(map)`. `quality` pins a level. Throws `NoWebGlError` if there is no WebGL 2. */
  constructor(
    canvas: HTMLCanvasElement,
    readonly land: Land,
    quality?: string,
  ) {
    const { air, scene } = this;
    const pinned = QUALITY_NAMES.find((name) => name === quality);
    this.adapts = !pinned;
    this.governor = new QualityGovernor(pinned ?? startingQuality());
    const { rich } = this.settings;
    this.renderer = createRenderer(canvas, rich);
    this.renderer.setClearColor(BEYOND);
    this.lens = new Lens(canvas, this.renderer);
    air.uniforms.airToSun.value.set(SUN.east, SUN.rise, -SUN.north).normalize();
    air.uniforms.farShadowDepths = air.uniforms.shadowDepths;
    this.scenery = new Scenery(air, land, rich ? ANISOTROPY : 0);
    this.crowd = new Crowd(air);
    this.marks = new GroundMarks(air, this.scenery.uniforms);
    scene.add(air.sun, air.sky, this.scenery.root, this.crowd.object, this.marks.object);
  }

  get quality(): QualityName {
    return this.governor.name;
  }

  get settings(): Quality {
    return QUALITIES[this.quality];
  }

  readonly surfaceAt = (x: number, y: number): number => heightAt(this.land.relief, x, y);

  setEye(eye: Eye): void {
    this.lens.aim(eye);
    this.lens.fit(this.settings.pixels);
  }

  /** What the eye sees. The next call reuses the result. */
  view(): Frustum {
    return this.lens.viewBetween(NEAR_M, FAR_M);
  }

  /** Adds something that is placed at (x, z, -y). It remains the caller's to dispose of. */
  add(object: Object3D): void {
    object.traverse(
      (part) => part instanceof Mesh && [part.material].flat().forEach((it) => this.air.dress(it)),
    );
    this.scene.add(object);
  }

  project(x: number, y: number, z: number): { x: number; y: number } | undefined {
    return this.lens.project(x, y, z);
  }

  /** The ground under a point of the canvas, given in CSS pixels from its top left. */
  groundUnder(x: number, y: number): Point {
    const { camera, cssPixels } = this.lens;
    const perPixel = (2 * Math.tan((camera.fov * Math.PI) / 360)) / (cssPixels.y || 1);
    const step = this.ray.set(perPixel * (x - cssPixels.x / 2), perPixel * (cssPixels.y / 2 - y), -1);
    step.transformDirection(camera.matrixWorld).multiplyScalar(RAY_STEP_M);
    const at = { x: camera.position.x, y: -camera.position.z, z: camera.position.y };
    let above = Infinity;
    for (let gone = 0; gone < FAR_M && above > 0.02; gone += RAY_STEP_M) {
      const share = Math.min(1, above / RAY_STEP_M);
      at.x += share * step.x;
      at.y -= share * step.z;
      at.z += share * step.y;
      above = at.z - this.surfaceAt(at.x, at.y);
    }
    return at;
  }

  /** `seconds` is the clock that moves water, grass and flags. */
  draw(seconds: number): void {
    const { renderer, lens, air, focus } = this;
    const now = performance.now();
    if (this.adapts) this.governor.frame(now - this.drawnAt);
    this.drawnAt = now;
    if (!lens.fit(this.settings.pixels)) return;
    const middle = this.groundUnder(lens.cssPixels.x / 2, 0.44 * lens.cssPixels.y);
    focus.set(middle.x, middle.z, -middle.y);
    const spread =
      REACH * Math.max(1, lens.camera.aspect / 1.8) * Math.tan((lens.camera.fov * Math.PI) / 360) * 2.7;
    const reachM = REACH_STEP_M * Math.ceil((spread * focus.distanceTo(lens.camera.position)) / REACH_STEP_M);
    this.scenery.face(middle, reachM, this.settings);
    this.shadeAbout(reachM);
    air.uniforms.airSeconds.value = seconds;
    renderer.info.reset();
    renderer.shadowMap.needsUpdate = true;
    lens.clear();
    lens.render(this.scene, NEAR_M, FAR_M);
    this.stats.drawCalls = renderer.info.render.calls;
    this.stats.triangles = renderer.info.render.triangles;
  }

  dispose(): void {
    for (const part of [this.scenery, this.crowd, this.marks, this.air, this.renderer]) part.dispose();
  }

  /** The air would centre its shadow map on the eye, which is far above what is looked at. */
  private shadeAbout(reachM: number): void {
    const { air, settings, shadowed } = this;
    const { shadow } = air.sun;
    if (shadowed.settings !== settings) air.setQuality(settings);
    if (shadowed.settings !== settings || shadowed.reachM !== reachM) {
      Object.assign(shadow.camera, { left: -reachM, right: reachM, bottom: -reachM, top: reachM });
      shadow.camera.updateProjectionMatrix();
      shadow.normalBias = (2.6 * reachM) / shadow.mapSize.x;
      this.shadowed = { reachM, settings };
    }
    air.uniforms.shadowReachM.value = reachM;
    air.follow(this.focus);
    air.uniforms.shadowFromEye.value.makeTranslation(this.lens.camera.position).premultiply(shadow.matrix);
    air.uniforms.shadowReachM.value = ENDLESS_M;
  }
}
