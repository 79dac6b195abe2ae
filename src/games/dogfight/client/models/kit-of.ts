import type { BufferGeometry } from 'three';
import { buildModel } from './build-model.ts';
import { paintLivery } from './livery.ts';
import type { Model, Shape } from './schema.ts';

/** All that is worked out from a model. It holds nothing on the GPU, so it is kept for the page's life. */
export interface Kit {
  /** For near and for far. */
  geometries: BufferGeometry[];
  livery: OffscreenCanvas;
  propellers: Shape<'propeller'>[];
  /** From its middle or its foot, to its furthest point. */
  radiusM: number;
}

const kits = new WeakMap<Model, Kit>();

export function kitOf(model: Model): Kit {
  if (kits.has(model)) return kits.get(model)!;
  const geometries = [false, true].map((isCoarse) => buildModel(model, isCoarse));
  const { array } = geometries[1].attributes.position;
  let radiusM = 0;
  for (let i = 0; i < array.length; i += 3)
    radiusM = Math.max(radiusM, Math.hypot(array[i], array[i + 1], array[i + 2]));
  const propellers = model.shapes.filter((shape) => shape.is === 'propeller');
  kits.set(model, { geometries, livery: paintLivery(model), propellers, radiusM });
  return kits.get(model)!;
}

/** Builds models one at a time between other tasks, so that none is left to be built in flight. */
export async function prepareKits(models: Model[]): Promise<void> {
  await document.fonts.load('700 1em "Alegreya Sans"');
  for (const model of models) {
    await new Promise((next) => setTimeout(next, 30));
    kitOf(model);
  }
}
