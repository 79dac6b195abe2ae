import {
  DynamicDrawUsage,
  Group,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  PlaneGeometry,
  type ShaderMaterial,
} from 'three';
import { smoothstep } from '../../../../kit/sim/exact-math.ts';
import type { Landscape } from '../../../../stage/view/landscape.ts';
import { Vector, type Point } from '../../rules/flight/vector.ts';
import { billows } from './billows.ts';
import type { Puff } from './cloud-layout.ts';
import {
  CORE_FRAGMENT,
  MIST_FRAGMENT,
  MIST_VERTEX,
  PUFF_FRAGMENT,
  PUFF_VERTEX,
  SCUD_SEEN_M,
} from './cloud-shaders.ts';

const STRIDE = 8;
/** The eye moves this far before the puffs are put in order again. */
const RESORT_M = 25;
/** Only the nearest puffs can have the eye within them. */
const NEAREST = 40;
const CORE_SHARE = 0.6;
const THICKEST_MIST = 0.9;

/** Heaps of cloud that can be flown round and through. */
export class Clouds {
  readonly object = new Group();
  /** From 0 in clear air to 1 in the thick of a cloud. */
  thickness = 0;
  /** Mist that is added to that, such as what hides the land while it loads. */
  veil = 0;
  private readonly quad = new PlaneGeometry(2, 2);
  private readonly geometry = new InstancedBufferGeometry();
  private readonly texture = billows();
  private readonly mist: Mesh<PlaneGeometry, ShaderMaterial>;
  private readonly sortedFrom = new Vector(Infinity);
  private puffs: Puff[] = [];
  private buffer = new InstancedInterleavedBuffer(new Float32Array(0), STRIDE);
  /** Each is a distance in decimetres, and then a puff's index, so that a plain sort of numbers orders them. */
  private order = new Float64Array(0);

  constructor(landscape: Pick<Landscape, 'material'>) {
    const { geometry, quad } = this;
    Object.assign(geometry, { index: quad.index, instanceCount: 0 }).setAttribute(
      'position',
      quad.attributes.position,
    );
    const uniforms = (more: Record<string, { value: number }>) => ({
      billows: { value: this.texture },
      ...more,
    });
    const puffs = { vertexShader: PUFF_VERTEX, transparent: true };
    const layers = [
      new Mesh(
        geometry,
        landscape.material({
          ...puffs,
          fragmentShader: PUFF_FRAGMENT,
          uniforms: uniforms({ spread: { value: 1 } }),
          depthWrite: false,
        }),
      ),
      new Mesh(
        geometry,
        landscape.material({
          ...puffs,
          fragmentShader: CORE_FRAGMENT,
          uniforms: { spread: { value: CORE_SHARE } },
          colorWrite: false,
        }),
      ),
      (this.mist = new Mesh(
        quad,
        landscape.material({
          vertexShader: MIST_VERTEX,
          fragmentShader: MIST_FRAGMENT,
          uniforms: uniforms({ thickness: { value: 0 } }),
          transparent: true,
          depthWrite: false,
        }),
      )),
    ];
    // Clouds come before smoke and tracers, and the mist after them.
    [0, 1, 9].forEach((renderOrder, i) =>
      this.object.add(Object.assign(layers[i], { renderOrder, frustumCulled: false, visible: false })),
    );
  }

  /** Call it once. */
  lay(puffs: Puff[]): void {
    this.puffs = puffs;
    this.order = new Float64Array(puffs.length);
    this.buffer = new InstancedInterleavedBuffer(new Float32Array(STRIDE * puffs.length), STRIDE).setUsage(
      DynamicDrawUsage,
    );
    ['puff', 'cloud'].forEach((name, i) =>
      this.geometry.setAttribute(name, new InterleavedBufferAttribute(this.buffer, 4, 4 * i)),
    );
    for (const layer of this.object.children) layer.visible = true;
    this.sortedFrom.x = Infinity;
  }

  update(eye: Vector): void {
    if (this.sortedFrom.distanceTo(eye) > RESORT_M) this.sort(eye);
    let clear = 1;
    for (let i = 0; i < Math.min(NEAREST, this.geometry.instanceCount); i++) {
      const puff = this.puffs[this.order[i] % this.puffs.length];
      const within =
        (1 - smoothstep(0.4, 1.05, eye.distanceTo(puff) / puff.radiusM)) *
        smoothstep(-25, 25, eye.z - puff.heart.z);
      clear *= 1 - within * (puff.isScud ? 0.3 : 0.85);
    }
    this.thickness = 1 - clear;
    const shown = Math.max(this.veil, THICKEST_MIST * this.thickness);
    this.mist.material.uniforms.thickness.value = shown;
    this.mist.visible = shown > 0.004;
  }

  dispose(): void {
    for (const part of [this.quad, this.geometry, this.texture]) part.dispose();
  }

  private sort(eye: Point): void {
    const { puffs, order, buffer } = this;
    const from = this.sortedFrom.copy(eye);
    let count = 0;
    for (let i = 0; i < puffs.length; i++) {
      const awayM = from.distanceTo(puffs[i]);
      if (!puffs[i].isScud || awayM < SCUD_SEEN_M + RESORT_M)
        order[count++] = Math.floor(10 * awayM) * puffs.length + i;
    }
    order.subarray(0, count).sort();
    const data = buffer.array;
    for (let i = count - 1, at = 0; i >= 0; i--) {
      const { x, y, z, radiusM, heart, cloudM, isScud } = puffs[order[i] % puffs.length];
      data[at++] = x;
      data[at++] = z;
      data[at++] = -y;
      data[at++] = radiusM;
      data[at++] = heart.x;
      data[at++] = heart.z;
      data[at++] = -heart.y;
      data[at++] = isScud ? -cloudM : cloudM;
    }
    this.geometry.instanceCount = count;
    buffer.needsUpdate = true;
  }
}
