import {
  Group,
  Mesh,
  Scene,
  type Material,
  type Object3D,
  type PerspectiveCamera,
  type WebGLRenderer,
} from 'three';
import { structureGeometry } from '../../../../stage/models/structures/structure-material.ts';
import type { Eye } from '../../../../stage/terrain/detail.ts';
import { Air } from '../../../../stage/view/air.ts';
import { Lens } from '../../../../stage/view/lens.ts';
import { paintNoise } from '../../../../stage/view/noise-picture.ts';
import {
  QUALITIES,
  QUALITY_NAMES,
  QualityGovernor,
  type QualityName,
} from '../../../../stage/view/quality.ts';
import { createSky } from '../../../../stage/view/sky.ts';
import { repeatingTexture } from '../../../../stage/view/textures.ts';
import { createRenderer, startingQuality } from '../../../../stage/view/web-gl.ts';
import type { Level } from '../../rules/levels/level.ts';
import { createAurora } from './aurora.ts';
import { Drift } from './drift.ts';
import { GroundMesh } from './ground-mesh.ts';
import { groundworkOf, type Groundwork } from './groundwork.ts';
import { dressInLand } from './land-dress.ts';
import { LandUniforms, lightAir } from './land-uniforms.ts';
import { Plants } from './plants.ts';
import { propMaterials } from './prop-materials.ts';
import { Tufts } from './tufts.ts';

const NEAR_M = 0.4;
const FAR_M = 16_000;

/** A level as seen from one eye, drawn on a canvas. Keep one for as long as its canvas, and `show` each level. */
export class Scenery {
  /** Of the last frame, shadows included. */
  readonly stats = { drawCalls: 0, triangles: 0 };
  readonly renderer: WebGLRenderer;
  /** For a player who wants less motion: nothing drifts in the air. */
  isCalm = false;
  private readonly scene = new Scene();
  private readonly air = new Air();
  private readonly land = new LandUniforms();
  private readonly props = new Group();
  private readonly drift = new Drift();
  private readonly lens: Lens;
  private readonly governor: QualityGovernor;
  private readonly adapts: boolean;
  private readonly parts;
  private shown: Groundwork & { level: Level };
  private eye: Eye | undefined;
  private drawnAt = -Infinity;

  /** One of `QUALITY_NAMES` pins the quality. Throws `NoWebGlError` if there is no WebGL 2. */
  constructor(canvas: HTMLCanvasElement, level: Level, { quality }: { quality?: string | null } = {}) {
    const { air, land } = this;
    const pinned = QUALITY_NAMES.find((name) => name === quality);
    this.adapts = !pinned;
    this.governor = new QualityGovernor(pinned ?? startingQuality());
    const settings = QUALITIES[this.quality];
    this.renderer = createRenderer(canvas, settings.rich);
    this.lens = new Lens(canvas, this.renderer);
    air.uniforms.airNoise.value = repeatingTexture(paintNoise(), settings.rich ? 8 : 0);
    this.shown = { level, ...this.light(level) };
    this.parts = {
      sky: createSky(air),
      aurora: createAurora(air, land),
      ground: new GroundMesh(air, land),
      tufts: new Tufts(air, land),
      plants: new Plants(air, settings),
      materials: propMaterials(air, land),
    };
    const { sky, aurora, ground, tufts, plants } = this.parts;
    this.scene.add(air.sun, air.sky, sky, aurora, ground.mesh, tufts.mesh, plants.root);
    this.add(this.drift.object);
    this.setQuality();
    this.furnish();
  }

  get quality(): QualityName {
    return this.governor.name;
  }

  /** In three.js axes. It follows `setEye`. */
  get camera(): PerspectiveCamera {
    return this.lens.camera;
  }

  /** Releases the level before, and shows this one. What was added stays. */
  show(level: Level): void {
    if (level === this.shown.level) return;
    this.shown = { level, ...this.light(level) };
    this.furnish();
    this.drawnAt = -Infinity;
  }

  setEye(eye: Eye): void {
    this.eye = { ...eye };
    this.lens.aim(eye);
  }

  /** Draws one frame. `seconds` is the clock that moves clouds, water, grass and weather. */
  draw(seconds: number): void {
    const { renderer, lens, air, eye, parts, shown } = this;
    const now = performance.now();
    if (this.adapts && this.governor.frame(now - this.drawnAt)) this.setQuality();
    this.drawnAt = now;
    const settings = QUALITIES[this.quality];
    if (!eye || !lens.fit(settings.pixels)) return;
    air.uniforms.airSeconds.value = seconds;
    air.follow(lens.camera.position);
    parts.ground.face(eye, lens.viewBetween(NEAR_M, FAR_M), shown.level.ground.cellM, shown.far);
    parts.tufts.face(eye);
    parts.plants.face(eye);
    this.drift.draw(shown.level, shown.far, eye, seconds, this.isCalm ? 0 : Math.max(0.12, settings.grass));
    renderer.info.reset();
    lens.clear();
    renderer.shadowMap.needsUpdate = true;
    lens.render(this.scene, NEAR_M, FAR_M);
    this.stats.drawCalls = renderer.info.render.calls;
    this.stats.triangles = renderer.info.render.triangles;
  }

  /** Adds something that the game places at (x, z, -y). Its lit materials take the haze and the shadows. */
  add(object: Object3D): void {
    object.traverse((part) => {
      if (!(part instanceof Mesh)) return;
      for (const material of [part.material].flat()) {
        this.dress(material);
        if (!material.transparent) part.castShadow = part.receiveShadow = true;
      }
    });
    this.scene.add(object);
  }

  /** The object's geometry and materials remain the caller's to dispose of. */
  remove(object: Object3D): void {
    this.scene.remove(object);
  }

  /** What `add` does for each material: the haze, the shadows of clouds and hills, and the glow of lava. */
  dress(material: Material): void {
    if (this.air.dress(material)) dressInLand(material, this.land);
  }

  /** A point's place in CSS pixels from the canvas's top left corner, unless it is out of the picture. */
  project(x: number, y: number, z: number): { x: number; y: number } | undefined {
    return this.lens.project(x, y, z);
  }

  dispose(): void {
    const { sky, aurora, ground, tufts, plants, materials } = this.parts;
    this.releaseProps();
    const { drift, land, air, renderer } = this;
    for (const part of [
      sky.geometry,
      aurora.geometry,
      ground,
      tufts,
      plants,
      materials.built,
      drift,
      land,
      air,
      renderer,
    ])
      part.dispose();
  }

  private light(level: Level): Groundwork {
    const groundwork = groundworkOf(level);
    this.land.set(level, groundwork.near, groundwork.far);
    lightAir(this.air, level.scenery.look);
    return groundwork;
  }

  private furnish(): void {
    const { level, near, blocks } = this.shown;
    const { aurora, tufts, plants, materials } = this.parts;
    aurora.visible = level.scenery.look.aurora !== undefined;
    tufts.mesh.visible = level.scenery.look.tufts !== undefined;
    plants.show(level, near);
    this.releaseProps();
    for (const { sort, mesh } of blocks) this.props.add(new Mesh(structureGeometry(mesh), materials[sort]));
    this.add(this.props);
  }

  private releaseProps(): void {
    for (const mesh of this.props.children as Mesh[]) mesh.geometry.dispose();
    this.props.clear();
  }

  private setQuality(): void {
    const { air, parts } = this;
    for (const part of [air, parts.ground, parts.tufts, parts.plants])
      part.setQuality(QUALITIES[this.quality]);
  }
}
