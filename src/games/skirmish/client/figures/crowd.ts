import { DoubleSide, Group, type DataTexture } from 'three';
import type { Tint } from '../../../../stage/effects/particle.ts';
import { DEPTH_ONLY } from '../../../../stage/view/air-shader.ts';
import type { Air } from '../../../../stage/view/air.ts';
import type { Look } from '../look-kinds.ts';
import { Batch } from '../scene/batch.ts';
import { CROWD_FRAGMENT, CROWD_VERTEX } from './crowd-shaders.ts';
import { bakeMotion, figureGeometry, motionKey } from './figure.ts';

/** One figure in one frame, in the land's coordinates. */
export interface Showing {
  look: Look;
  x: number;
  y: number;
  z: number;
  heading: number;
  size: number;
  /** From `rowOf`: what it does, what it did before, and how much of that is left. */
  row: number;
  oldRow: number;
  oldShare: number;
  dye: Tint;
  /** Towards 1 it is white, and towards -1 grey. */
  flash: number;
}

interface Prepared {
  pair: [coarse: Batch, fine: Batch];
  motion: { value: DataTexture };
  /** What `motion` was baked with. */
  captured: Look['captured'];
}

/** Draws any number of animated figures, in one call for each look and fineness. */
export class Crowd {
  readonly object = new Group();
  private readonly batches = new Map<Look, Prepared>();
  private readonly all: Batch[] = [];
  private readonly motions = new Map<string, DataTexture>();

  constructor(private readonly air: Air) {}

  /** Makes a look ready, which otherwise takes some milliseconds of the frame in which it is first shown. */
  prepare(look: Look): [Batch, Batch] {
    const known = this.batches.get(look);
    if (known && known.captured !== look.captured) {
      known.captured = look.captured;
      known.motion.value = this.motionOf(look);
    }
    if (known) return known.pair;
    const motion = { value: this.motionOf(look) };
    const shared = { vertexShader: CROWD_VERTEX, uniforms: { motion } };
    const material = this.air.material({ ...shared, fragmentShader: CROWD_FRAGMENT, side: DoubleSide });
    const customDepthMaterial = this.air.material({ ...shared, fragmentShader: DEPTH_ONLY });
    const pair = [false, true].map((isFine) => {
      const batch = new Batch(figureGeometry(look, isFine), material, ['place', 'play', 'dye']);
      this.object.add(Object.assign(batch.mesh, { customDepthMaterial, castShadow: true }));
      return batch;
    }) as [Batch, Batch];
    this.all.push(...pair);
    this.batches.set(look, { pair, motion, captured: look.captured });
    return pair;
  }

  begin(): void {
    for (const batch of this.all) batch.begin();
  }

  add(figure: Showing, isFine: boolean): void {
    const batch = this.prepare(figure.look)[isFine ? 1 : 0];
    const at = batch.next();
    const { data } = batch;
    data[at] = figure.x;
    data[at + 1] = figure.z;
    data[at + 2] = -figure.y;
    data[at + 3] = figure.heading;
    data[at + 4] = figure.row;
    data[at + 5] = figure.oldRow;
    data[at + 6] = figure.oldShare;
    data[at + 7] = figure.size;
    data[at + 8] = figure.dye.r;
    data[at + 9] = figure.dye.g;
    data[at + 10] = figure.dye.b;
    data[at + 11] = figure.flash;
  }

  end(): void {
    for (const batch of this.all) batch.end();
  }

  dispose(): void {
    for (const part of [...this.all, ...this.motions.values()]) part.dispose();
  }

  private motionOf(look: Look): DataTexture {
    const key = motionKey(look);
    if (!this.motions.has(key)) this.motions.set(key, bakeMotion(look));
    return this.motions.get(key)!;
  }
}
