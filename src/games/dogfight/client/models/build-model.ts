import type { BufferGeometry } from 'three';
import { aerofoil, box, hull, rod } from './airframe.ts';
import { pilot, propeller, radial, wheel } from './fittings.ts';
import { extentsOf } from './panels.ts';
import { Patches } from './patches.ts';
import type { Model, Shape } from './schema.ts';

/** A rod thinner than this is left off a model that is far away. */
const WIRE_M = 0.028;

function add(out: Patches, shape: Shape<string>): void {
  switch (shape.is) {
    case 'hull':
      return hull(out, shape);
    case 'wing':
    case 'fin':
      return aerofoil(out, shape);
    case 'rod':
      return out.isCoarse && shape.radius < WIRE_M ? undefined : rod(out, shape);
    case 'box':
      return box(out, shape);
    case 'wheel':
      return wheel(out, shape);
    case 'radial':
      return radial(out, shape);
    case 'propeller':
      return propeller(out, shape);
    case 'pilot':
      return pilot(out, shape);
  }
}

/** In metres right, ahead and up. */
export function buildModel(model: Model, isCoarse: boolean): BufferGeometry {
  const out = new Patches(extentsOf(model), isCoarse);
  for (const shape of model.shapes) {
    const isPair = shape.is === 'wing' || ('pair' in shape && shape.pair);
    for (const side of isPair ? [1, -1] : [1]) {
      out.transform.makeScale(side, 1, 1);
      add(out, shape);
    }
  }
  return out.geometry();
}
