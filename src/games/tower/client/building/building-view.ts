/** Draws a building from its content and its state. It needs no running game. */
import { Matrix4, NoToneMapping, type Object3D, type WebGLRenderer } from 'three';
import { clamp } from '../../../../kit/sim/exact-math.ts';
import type { Say } from '../../../../loader/messages.ts';
import type { Eye } from '../../../../stage/terrain/detail.ts';
import { Lens } from '../../../../stage/view/lens.ts';
import { QUALITY_NAMES, QualityGovernor, type QualityName } from '../../../../stage/view/quality.ts';
import { createRenderer, startingQuality } from '../../../../stage/view/web-gl.ts';
import type { Place } from '../../../../world/ground/walker.ts';
import type { Point3 } from '../../../../world/ground/structures/shapes.ts';
import type { Sector } from '../../rules/building/layout.ts';
import type { BuildingState } from '../../rules/state.ts';
import type { Distortion } from './air/film.ts';
import { Builder } from './builder.ts';
import { FINENESS } from './fineness.ts';
import { Materials } from './materials.ts';
import { Model, type BuildingContent } from './model.ts';
import { Painter } from './painter.ts';
import { FROM_SITE } from './piece.ts';
import { findSeen, type Seen } from './sight.ts';

export type { BuildingContent };

export interface BuildingOptions {
  /** Pins the quality, if it is the name of one. */
  quality?: string;
  /** Gives the words that are written on walls. */
  say: Say;

  /** Called when there is more to draw. */
  onLoad?: () => void;
}

export interface Torch {
  isOn: boolean;
  at: Place;
  heading: number;
  pitch: number;
}

const NEAR_M = 0.05;
const FAR_M = 1500;
/** How much the picture brightens as the eye gets used to the dark, and how soon. */
const DARK_GAIN = 0.9;
const ADAPTING_S = 1.6;
/** Faces of shadow that are drawn in a frame. A picture that is taken after a long wait, or none, has them all. */
const FACES_A_FRAME = 10;
const STILL_S = 0.5;
/** What is wanted is worked out again after the eye has gone this far. */
const RESTREAM_M = 0.5;

export class BuildingView {
  readonly stats = { drawCalls: 0, triangles: 0 };
  quality: QualityName;
  limitsFlashing = false;
  /** With this, an eye that is in no sector sees all those at a height, evenly lit and without their ceilings. */
  cutaway: { z: number } | undefined;
  /** Multiplies the exposure. */
  brightness = 1;
  torch: Torch = { isOn: false, at: { x: 0, y: 0, z: 0 }, heading: 0, pitch: 0 };
  distortion: Distortion = { pulse: 0, blur: 0, tunnel: 0, red: 0, fade: 0 };
  /** Until the textures are painted. Nothing is drawn before. */
  readonly ready: Promise<void>;
  readonly renderer: WebGLRenderer;
  readonly lens: Lens;
  seen: Seen = { sectors: [], hasSky: false };
  private readonly builder = new Builder();
  private readonly materials = new Materials();
  private readonly painter: Painter;
  private readonly governor: QualityGovernor | undefined;
  private readonly ending = new AbortController();
  private readonly toClip = new Matrix4();
  private model!: Model;
  private waiting = 1;
  private at: Point3 = [0, 0, 0];
  private isOverview = false;
  private streamedFor = '';
  private dark = 0.5;
  private undrawnS = 0;

  constructor(
    canvas: HTMLCanvasElement,
    content: BuildingContent,
    private readonly options: BuildingOptions,
  ) {
    const pinned = QUALITY_NAMES.find((name) => name === options.quality);
    this.quality = pinned ?? startingQuality();
    this.governor = pinned ? undefined : new QualityGovernor(this.quality);
    this.renderer = Object.assign(createRenderer(canvas, false), { toneMapping: NoToneMapping });
    this.renderer.shadowMap.enabled = false;
    this.lens = new Lens(canvas, this.renderer);
    this.painter = new Painter(this.renderer, this.materials);
    const { texels, anisotropy } = FINENESS[this.quality];
    this.painter.refine(FINENESS[this.quality]);
    canvas.addEventListener('webglcontextrestored', () => this.painter.disturb(), {
      signal: this.ending.signal,
    });
    // The textures have a worker to themselves, so that the first sectors are built meanwhile.
    const painting = new Builder();
    this.ending.signal.addEventListener('abort', () => painting.dispose());
    const painted = painting.run('pictures', texels).then((pictures) => {
      painting.dispose();
      this.materials.paint(pictures, anisotropy);
      this.finishWaiting();
    });
    this.ready = Promise.all([painted, this.show(content)]).then(() => undefined);
  }

  /** Whether all that is in sight can be drawn. */
  get isLoaded(): boolean {
    const { sectors } = this.seen;
    return (
      this.waiting === 0 &&
      sectors.length > 0 &&
      sectors.every(({ id }) => this.model.streaming.loaded.has(id))
    );
  }

  /** Whether there is nothing left to load, in sight or out of it. */
  get isSettled(): boolean {
    return this.waiting === 0 && this.model.streaming.isSettled;
  }

  /** The detail of each sector that is loaded. */
  get loaded(): Record<string, string> {
    return Object.fromEntries(Array.from(this.model.streaming.loaded, ([id, { detail }]) => [id, detail]));
  }

  /** From 0 to 1, as it is drawn. */
  get lightning(): number {
    return this.model.lighting.lightning;
  }

  lampLevel(id: string): number {
    const { layout, lighting } = this.model;
    const sector = layout.sectors.get(layout.lamps.get(id)!.sector)!;
    return lighting.lampsOf(sector).find(({ lamp }) => lamp.id === id)!.level;
  }

  /** Changes to another content, as an editor does. Only the sectors that differ are built again. */
  async show(content: BuildingContent): Promise<void> {
    const before: Model | undefined = this.model;
    this.waiting++;
    this.streamedFor = '';
    this.seen = { sectors: [], hasSky: false };
    const { builder, materials, options } = this;
    const model = (this.model = new Model(
      content,
      builder,
      materials,
      (sector) => this.arrive(sector),
      before,
    ));
    before?.dispose();
    const worded = model.inscriptions.map(({ text, style }) => ({
      style,
      text: style === 'plate' ? text : options.say(text),
    }));
    const [lettering] = await Promise.all([builder.run('lettering', worded), model.ready]);
    materials.letter(lettering, FINENESS[this.quality].anisotropy);
    this.finishWaiting();
  }

  /** Its materials are lit by the building, and its point lights light the building. */
  add(object: Object3D): void {
    this.painter.figures.add(object);
  }

  remove(object: Object3D): void {
    this.painter.figures.remove(object);
  }

  /** With no state, the building is as it starts. */
  update(seconds: number, state: BuildingState | undefined, eye: Eye): void {
    const { links, lighting, layout, streaming } = this.model;
    if (links.follow(state ?? links.state)) {
      lighting.forgetSkies();
      this.painter.disturb();
      this.seen = { sectors: this.seen.sectors.filter((it) => links.active.includes(it)), hasSky: false };
    }
    lighting.limitsFlashing = this.limitsFlashing;
    lighting.begin(seconds);
    this.undrawnS += seconds;
    this.at = [eye.x, eye.y, eye.z];
    this.lens.aim(eye);
    this.lens.fit(FINENESS[this.quality].pixels);
    this.look();
    const key = [
      ...this.at.map((at) => Math.round(at / RESTREAM_M)),
      ...this.seen.sectors.map(({ id }) => id),
    ].join();
    if (key !== this.streamedFor) streaming.aim(layout.sectors.values(), this.at, this.seen.sectors);
    this.streamedFor = key;
    const [here] = this.seen.sectors;
    if (here) this.dark += (lighting.darknessIn(here) - this.dark) * clamp(seconds / ADAPTING_S, 0, 1);
  }

  draw(): void {
    const { renderer, lens, governor, model, at, seen, isOverview, distortion, undrawnS } = this;
    this.undrawnS = 0;
    if (this.isLoaded && undrawnS > 0 && governor?.frame(1000 * undrawnS))
      this.painter.refine(FINENESS[(this.quality = governor.name)]);
    if (!lens.fit(FINENESS[this.quality].pixels)) return;
    renderer.info.reset();
    renderer.setRenderTarget(null);
    lens.clear();
    if (this.waiting > 0) return;
    const { isOn, at: hand, heading, pitch } = this.torch;
    const tilt = clamp(pitch, -1.55, 1.55);
    const direction = [
      Math.sin(heading) * Math.cos(tilt),
      Math.cos(heading) * Math.cos(tilt),
      Math.sin(tilt),
    ];
    Object.assign(model.lighting.torch, { isOn, at: [hand.x, hand.y, hand.z], direction });
    const exposure = this.brightness * (isOverview ? 1 : 1 + DARK_GAIN * this.dark);
    const mostFaces = undrawnS > 0 && undrawnS < STILL_S ? FACES_A_FRAME : Infinity;
    this.painter.draw(model, { camera: lens.camera, at, seen, isOverview, exposure, distortion, mostFaces });
    this.stats.drawCalls = renderer.info.render.calls;
    this.stats.triangles = renderer.info.render.triangles;
  }

  dispose(): void {
    this.ending.abort();
    for (const part of [this.builder, this.model, this.painter, this.materials, this.renderer])
      part.dispose();
  }

  /** An eye that a camera has taken outside every sector goes on seeing from the last one. */
  private look(): void {
    const { lens, at } = this;
    const { links } = this.model;
    const within = links.sectorAt(at);
    const cutZ = (this.cutaway?.z ?? 0) + 1;
    this.isOverview = !within && this.cutaway !== undefined;
    const from = within ?? this.seen.sectors.at(0) ?? links.sectorAt(at, Infinity);
    lens.viewBetween(NEAR_M, FAR_M);
    this.toClip
      .multiplyMatrices(lens.camera.projectionMatrix, lens.camera.matrixWorldInverse)
      .multiply(FROM_SITE);
    this.seen =
      this.isOverview || !from
        ? { sectors: links.active.filter(({ z, height }) => z <= cutZ && cutZ < z + height), hasSky: false }
        : findSeen(links, from, { at, toClip: this.toClip.elements });
  }

  private arrive({ west, south, east, north, z, height }: Sector): void {
    const radius = Math.hypot(east - west, north - south, height) / 2;
    this.painter.disturb({ at: [(west + east) / 2, (south + north) / 2, z + height / 2], radius });
    this.options.onLoad?.();
  }

  private finishWaiting(): void {
    this.waiting--;
    this.painter.disturb();
    this.options.onLoad?.();
  }
}
