import {
  Color,
  DirectionalLight,
  Group,
  HemisphereLight,
  Matrix4,
  PerspectiveCamera,
  Raycaster,
  Scene,
  Vector2,
  Vector3,
} from 'three';
import { clamp } from '../../../../kit/sim/exact-math.ts';
import { Effects } from '../../../../stage/effects/effects.ts';
import type { EffectBook } from '../../../../stage/effects/schema.ts';
import { Strokes } from '../../../../stage/effects/strokes.ts';
import { Air } from '../../../../stage/view/air.ts';
import { QUALITIES, type QualityName } from '../../../../stage/view/quality.ts';
import { createRenderer, startingQuality } from '../../../../stage/view/web-gl.ts';
import { vec, ZERO, type Vec3 } from '../../rules/battle/vector.ts';
import type { Layout } from '../../rules/design/layout.ts';
import { asNew, drawPart, drawWheel, restingWheels, toThree } from '../machines/drawing.ts';
import { Foundry, type Condition } from '../machines/foundry.ts';
import { Marks } from '../machines/marks.ts';
import { paintOf, type Paint } from '../machines/paints.ts';
import { backdrop } from './backdrop.ts';
import type { Ray } from './pointing.ts';
import { portraitCamera } from './portrait.ts';
import { shed } from './shed.ts';

const ORIGIN = new Matrix4();
const SHED_PAINT = paintOf('#5f7d78', '#d8cca8', 0.9);
const PICTURE_PAPER = new Color('#e9dec2');
const FEWEST_PIXELS = 854 * 480;
/** The shelves cover the foot of the window, so the vehicle is shown this share of its height above the middle. */
const RAISED = 0.095;

const toLand = ({ x, y, z }: Vector3): Vec3 => vec(x, -z, y);

/** The shed and its turntable, seen from an eye that circles the vehicle. Places are in the vehicle's own frame. */
export class Workshop {
  readonly orbit = { heading: 2.4, pitch: 0.42, reach: 1 };
  readonly foundry = new Foundry();
  readonly effects: Effects;
  /** They are drawn over everything. */
  readonly guides = new Strokes(1200);
  readonly quality: QualityName;
  readonly stats = { drawCalls: 0, triangles: 0 };
  private readonly renderer;
  private readonly scene = new Scene();
  private readonly camera = new PerspectiveCamera(40, 1, 0.3, 60);
  private readonly sun = new DirectionalLight('#ffdcae', 3.6);
  private readonly room = new Group();
  private readonly backdrop = backdrop();
  private readonly shadow = new Marks('blot', 0.6, 1, () => 0);
  private readonly clutter = new Foundry();

  constructor(
    private readonly canvas: HTMLCanvasElement,
    book: EffectBook,
    quality = '',
  ) {
    this.quality = quality in QUALITIES ? (quality as QualityName) : startingQuality();
    const { shadowTexels } = QUALITIES[this.quality];
    this.renderer = createRenderer(canvas, shadowTexels > 0);
    const { sun, room, guides, clutter } = this;
    this.effects = new Effects(book, { particles: 600, lights: 0 });
    sun.position.set(5, 9, -5);
    sun.castShadow = shadowTexels > 0;
    sun.shadow.mapSize.setScalar(shadowTexels || 1);
    Object.assign(sun.shadow, { normalBias: 0.025, radius: 3 });
    Object.assign(sun.shadow.camera, { left: -5.5, right: 5.5, top: 5.5, bottom: -5.5, far: 25 });
    const rim = new DirectionalLight('#8fc4ff', 1.3);
    rim.position.set(-6, 3, 5);
    clutter.draw(shed, ORIGIN, asNew(SHED_PAINT));
    clutter.end();
    clutter.cast(shed).mesh.castShadow = false;
    guides.object.material.depthTest = false;
    room.add(clutter.object, this.shadow.object, ...this.backdrop);
    const sky = new HemisphereLight('#b4c4dc', '#8a6c50', 1.25);
    this.scene.add(sun, rim, sky, room, this.foundry.object, this.effects.object, guides.object);
    const air = new Air();
    this.scene.traverse(
      (each) => 'material' in each && each.renderOrder >= 2 && air.dress(each.material as never),
    );
  }

  get eye(): Vec3 {
    return toLand(this.camera.position);
  }

  turn(right: number, up: number): void {
    this.orbit.heading += right;
    this.orbit.pitch = clamp(this.orbit.pitch + up, 0.05, 1.45);
  }

  /** Stands a vehicle's wheels on the turntable, and puts the eye where all of it can be seen. */
  frame({ parts: [{ part }] }: Layout): void {
    const { camera, orbit, canvas, shadow } = this;
    this.room.position.y = restingWheels(part)[0].at.z - part.wheels!.radiusM;
    shadow.clear();
    shadow.lay(ZERO, 0, 1.5 * part.wheels!.trackM, 0.75 * part.cells[1]);
    const [width, height] = [canvas.clientWidth || 1, canvas.clientHeight || 1];
    const awayM = Math.min(11, orbit.reach * (5.2 + 0.56 * part.cells[1]));
    camera.fov = 40 * Math.max(1, Math.sqrt((1.6 * height) / width));
    camera.setViewOffset(width, height, 0, RAISED * height, width, height);
    camera.position.setFromSphericalCoords(awayM, Math.PI / 2 - orbit.pitch, orbit.heading).y += 0.2;
    camera.lookAt(0, 0.2, 0);
    camera.updateMatrixWorld();
  }

  /** Through a point of the canvas, in CSS pixels. */
  rayAt(x: number, y: number): Ray {
    const caster = new Raycaster();
    const { clientWidth, clientHeight } = this.canvas;
    caster.setFromCamera(new Vector2((2 * x) / clientWidth - 1, 1 - (2 * y) / clientHeight), this.camera);
    return { from: toLand(caster.ray.origin), along: toLand(caster.ray.direction) };
  }

  project(at: Vec3): { x: number; y: number } {
    const { x, y } = toThree(at, new Vector3()).project(this.camera);
    return { x: ((x + 1) * this.canvas.clientWidth) / 2, y: ((1 - y) * this.canvas.clientHeight) / 2 };
  }

  /** `conditionOf` gives nothing for a part that is not to be drawn. */
  stand({ parts }: Layout, conditionOf: (index: number) => Condition | undefined): void {
    const { foundry } = this;
    foundry.begin();
    parts.forEach((laid, index) => {
      const condition = conditionOf(index);
      if (!condition) return;
      drawPart(foundry, ORIGIN, laid, condition);
      for (const wheel of restingWheels(laid.part)) drawWheel(foundry, ORIGIN, laid.part, wheel, condition);
    });
    foundry.end();
  }

  /** Paints a part or a whole vehicle onto a small canvas. Call it before the frame's own `stand`. */
  portray(picture: HTMLCanvasElement, layout: Layout, paint: Paint): void {
    const { renderer, canvas, scene } = this;
    const { width, height } = picture;
    this.fit();
    this.stand(layout, (seed) => ({ ...asNew(paint), seed }));
    const camera = portraitCamera(layout, width / height);
    const scale = Math.min(1, canvas.width / width, canvas.height / height);
    this.room.visible = this.effects.object.visible = this.guides.object.visible = false;
    renderer.setViewport(0, 0, scale * width, scale * height);
    renderer.setClearColor(PICTURE_PAPER);
    this.render(scene, camera);
    picture
      .getContext('2d')!
      .drawImage(
        canvas,
        0,
        canvas.height - scale * height,
        scale * width,
        scale * height,
        0,
        0,
        width,
        height,
      );
    this.room.visible = this.effects.object.visible = this.guides.object.visible = true;
  }

  draw(): void {
    const { renderer, canvas } = this;
    this.fit();
    renderer.setViewport(0, 0, canvas.width, canvas.height);
    renderer.setClearColor('#241e1a');
    renderer.info.reset();
    this.render(this.scene, this.camera);
    Object.assign(this.stats, {
      drawCalls: renderer.info.render.calls,
      triangles: renderer.info.render.triangles,
    });
  }

  dispose(): void {
    for (const { geometry, material } of this.backdrop)
      for (const each of [geometry, material, material.map!]) each.dispose();
    for (const each of [
      this.foundry,
      this.clutter,
      this.effects,
      this.guides,
      this.shadow,
      this.sun,
      this.renderer,
    ])
      each.dispose();
    this.renderer.forceContextLoss();
  }

  private fit(): void {
    const { canvas } = this;
    const [width, height] = [canvas.clientWidth || 1, canvas.clientHeight || 1];
    const pixels = Math.max(FEWEST_PIXELS, QUALITIES[this.quality].pixels);
    const scale = Math.min(devicePixelRatio, Math.sqrt(pixels / (width * height)));
    const size = [Math.round(scale * width), Math.round(scale * height)];
    if (canvas.width !== size[0] || canvas.height !== size[1]) this.renderer.setSize(size[0], size[1], false);
  }

  private render(scene: Scene, camera: PerspectiveCamera): void {
    this.renderer.shadowMap.needsUpdate = true;
    this.renderer.clear();
    this.renderer.render(scene, camera);
  }
}
