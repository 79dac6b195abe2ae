/** Shadow maps for the lights that matter most, in one atlas. A face is drawn again only when something in it moves. */
import {
  DepthTexture,
  LessEqualCompare,
  LinearFilter,
  PerspectiveCamera,
  RedFormat,
  Vector3,
  WebGLRenderTarget,
  type Camera,
  type WebGLRenderer,
} from 'three';
import type { Point3 } from '../../../../../world/ground/structures/shapes.ts';
import { cross, dot, plus, sizeOf, unit, UP } from '../mesh/vectors.ts';
import { FACE_SPREAD } from './light-shader.ts';
import type { Light } from './lights.ts';

/** In the order of a slot's tiles, three across and two up. */
const FACES: Point3[] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
  [-1, 0, 0],
  [0, -1, 0],
  [0, 0, -1],
];
const ALL_FACES = 0b111111;
const SLOTS_ACROSS = 2;

export interface Ball {
  at: Point3;
  radius: number;
}

export interface Slot {
  light: Light | undefined;
  /** Its corner in the atlas, in tiles. */
  column: number;
  row: number;
  /** A bit for each face: those to be drawn, and those that show a figure. */
  stale: number;
  peopled: number;
  isDrawn: boolean;
}

const upFor = (direction: Point3): Point3 => (Math.abs(direction[2]) === 1 ? [0, 1, 0] : UP);

/** A bit for each of a light's faces that a ball may be in. */
export function facesWith(light: Light, { at, radius }: Ball): number {
  const offset = plus(at, light.at, -1);
  if (sizeOf(offset) > light.reachM + radius) return 0;
  const spread = light.spread || FACE_SPREAD;
  return (light.spread ? [light.direction] : FACES).reduce((bits, ahead, face) => {
    const right = unit(cross(ahead, upFor(ahead)));
    const aside = Math.max(Math.abs(dot(offset, right)), Math.abs(dot(offset, cross(right, ahead))));
    return aside - spread * dot(offset, ahead) < radius * Math.hypot(1, spread) ? bits | (1 << face) : bits;
  }, 0);
}

export class Shadows {
  readonly target: WebGLRenderTarget;
  /** A tile's size in the atlas, and a texel's size in a tile. */
  readonly tile: Vector3;
  readonly slots: Slot[];
  private readonly camera = new PerspectiveCamera();

  constructor(
    count: number,
    private readonly texels: number,
  ) {
    const [columns, rows] = [3 * SLOTS_ACROSS, 2 * Math.ceil(count / SLOTS_ACROSS)];
    const depthTexture = Object.assign(new DepthTexture(columns * texels, rows * texels), {
      compareFunction: LessEqualCompare,
      minFilter: LinearFilter,
      magFilter: LinearFilter,
    });
    this.target = new WebGLRenderTarget(columns * texels, rows * texels, { format: RedFormat, depthTexture });
    this.target.scissorTest = true;
    this.tile = new Vector3(1 / columns, 1 / rows, 1 / texels);
    this.slots = Array.from({ length: count }, (_, i) => ({
      light: undefined,
      column: 3 * (i % SLOTS_ACROSS),
      row: 2 * Math.floor(i / SLOTS_ACROSS),
      stale: 0,
      peopled: 0,
      isDrawn: false,
    }));
  }

  slotOf(light: Light): Slot | undefined {
    return this.slots.find((slot) => slot.light === light);
  }

  /** Gives a slot to each of these. A light that is no longer wanted keeps its slot until that is needed. */
  assign(wanted: readonly Light[]): Slot[] {
    return wanted.map((light) => {
      const had = this.slotOf(light);
      if (had) return had;
      const free =
        this.slots.find((slot) => !slot.light) ?? this.slots.find((slot) => !wanted.includes(slot.light!))!;
      return Object.assign(free, { light, stale: ALL_FACES, peopled: 0, isDrawn: false });
    });
  }

  /** Something has changed within a ball, or everywhere. */
  disturb(ball?: Ball): void {
    for (const slot of this.slots)
      if (slot.light) slot.stale |= ball ? facesWith(slot.light, ball) : ALL_FACES;
  }

  /** Draws a slot's stale faces, and returns how many there were. */
  draw(renderer: WebGLRenderer, slot: Slot, cast: (camera: Camera, face: number) => void): number {
    const { camera, target, texels } = this;
    const { at, direction, spread, nearM, reachM } = slot.light!;
    let drawn = 0;
    camera.position.set(at[0], at[2], -at[1]);
    Object.assign(camera, {
      fov: (Math.atan(spread || FACE_SPREAD) * 360) / Math.PI,
      near: nearM,
      far: reachM,
    });
    camera.updateProjectionMatrix();
    (spread ? [direction] : FACES).forEach((ahead, face) => {
      if (!(slot.stale & (1 << face))) return;
      const [up, size] = [upFor(ahead), spread ? 2 * texels : texels];
      camera.up.set(up[0], up[2], -up[1]);
      camera.lookAt(at[0] + ahead[0], at[2] + ahead[2], -at[1] - ahead[1]);
      target.viewport.set(
        texels * (slot.column + (face % 3)),
        texels * (slot.row + Math.floor(face / 3)),
        size,
        size,
      );
      target.scissor.copy(target.viewport);
      renderer.setRenderTarget(target);
      renderer.clearDepth();
      cast(camera, face);
      drawn++;
    });
    slot.stale = 0;
    slot.isDrawn = true;
    return drawn;
  }

  dispose(): void {
    this.target.dispose();
  }
}
