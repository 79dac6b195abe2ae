import {
  DynamicDrawUsage,
  Group,
  InstancedInterleavedBuffer,
  InstancedMesh,
  InterleavedBufferAttribute,
  type BufferGeometry,
  type Matrix4,
} from 'three';
import { machineMetal } from './metal.ts';
import type { Paint } from './paints.ts';
import { Smithy } from './smithy.ts';

/** Makes a piece that moves as one. The function itself names the piece, so keep hold of it. */
export type Mould = (smithy: Smithy) => void;

/** How the pieces that are drawn next look. All but `paint` and `seed` run from 0 to 1. */
export interface Condition {
  paint: Paint;
  /** Gives each part its own rust. */
  seed: number;
  damage: number;
  heat: number;
  flash: number;
  power: number;
}

const FIELDS = ['paint', 'trim', 'state'];
const STRIDE = 4 * FIELDS.length;
const FIRST_CAPACITY = 16;

interface Batch {
  mesh: InstancedMesh;
  looks: InstancedInterleavedBuffer;
}

const forged = new WeakMap<Mould, BufferGeometry>();

/** A mould is worked once for the page, and each foundry has a copy. */
function geometryOf(mould: Mould): BufferGeometry {
  if (!forged.has(mould)) {
    const smithy = new Smithy();
    mould(smithy);
    forged.set(mould, smithy.geometry());
  }
  return forged.get(mould)!.clone();
}

/** Draws pieces of machines, written afresh in each frame. All pieces from one mould take one draw call. */
export class Foundry {
  readonly object = new Group();
  readonly material = machineMetal();
  private readonly batches = new Map<Mould, Batch>();

  /** Makes a mould's mesh now, so that its first showing costs a frame nothing. */
  cast(mould: Mould): Batch {
    let batch = this.batches.get(mould);
    if (!batch) {
      this.batches.set(mould, (batch = this.batchOf(geometryOf(mould), FIRST_CAPACITY)));
    }
    return batch;
  }

  begin(): void {
    for (const { mesh } of this.batches.values()) mesh.count = 0;
  }

  draw(mould: Mould, place: Matrix4, { paint, seed, damage, heat, flash, power }: Condition): void {
    let batch = this.cast(mould);
    if (batch.mesh.count === batch.looks.count) this.batches.set(mould, (batch = this.doubled(batch)));
    const index = batch.mesh.count++;
    batch.mesh.setMatrixAt(index, place);
    const looks = batch.looks.array;
    const i = STRIDE * index;
    paint.main.toArray(looks, i);
    looks[i + 3] = paint.age;
    paint.trim.toArray(looks, i + 4);
    looks[i + 7] = seed;
    looks[i + 8] = damage;
    looks[i + 9] = heat;
    looks[i + 10] = flash;
    looks[i + 11] = power;
  }

  end(): void {
    for (const { mesh, looks } of this.batches.values()) {
      mesh.visible = mesh.count > 0;
      mesh.instanceMatrix.needsUpdate = looks.needsUpdate = mesh.visible;
    }
  }

  dispose(): void {
    for (const batch of this.batches.values()) this.release(batch);
    this.material.dispose();
  }

  private batchOf(geometry: BufferGeometry, capacity: number): Batch {
    const looks = new InstancedInterleavedBuffer(new Float32Array(STRIDE * capacity), STRIDE);
    looks.setUsage(DynamicDrawUsage);
    FIELDS.forEach((name, i) => geometry.setAttribute(name, new InterleavedBufferAttribute(looks, 4, 4 * i)));
    const mesh = new InstancedMesh(geometry, this.material, capacity);
    mesh.instanceMatrix.setUsage(DynamicDrawUsage);
    Object.assign(mesh, { count: 0, castShadow: true, receiveShadow: true, frustumCulled: false });
    this.object.add(mesh);
    return { mesh, looks };
  }

  private doubled(full: Batch): Batch {
    this.release(full);
    const batch = this.batchOf(full.mesh.geometry, 2 * full.looks.count);
    batch.mesh.count = full.mesh.count;
    batch.mesh.instanceMatrix.array.set(full.mesh.instanceMatrix.array);
    batch.looks.array.set(full.looks.array);
    return batch;
  }

  private release({ mesh }: Batch): void {
    mesh.removeFromParent().geometry.dispose();
    mesh.dispose();
  }
}
