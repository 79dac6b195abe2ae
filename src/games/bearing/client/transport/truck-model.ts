import { Group, Mesh, type BufferGeometry } from 'three';
import type { Prop } from '../../../../stage/view/cast.ts';
import { load, wreck } from './truck-dressing.ts';
import { Assembly, TruckMaterial } from './truck-parts.ts';
import { AXLES_Z, bodywork, coatsOf, wheel, WHEEL_RADIUS_M } from './truck-shape.ts';

const PAINTS = [0x1f8a94, 0xc8472b, 0xe0a326, 0x3f6fb5, 0x4f8a4a];

/** Holds the shapes and paints that all trucks share, so that one coming into sight costs a frame nothing. */
export class Garage {
  private readonly paints = PAINTS.map((colour) => new TruckMaterial(colour));
  private readonly broken = wreck(bodywork(coatsOf(false), false), coatsOf(false));
  private readonly repaired = load(bodywork(coatsOf(true), true), coatsOf(true));
  private readonly axle = new Assembly()
    .fit(wheel(coatsOf(true), -1))
    .fit(wheel(coatsOf(true), 1))
    .finish();

  /** Broken, it sags on bricks with its bonnet up. Repaired, it is loaded and flies a flag. */
  truck(id: number, isRepaired: boolean): TruckModel {
    const parts = isRepaired ? [this.repaired, this.axle, this.axle] : [this.broken];
    return new TruckModel(parts, this.paints[id % PAINTS.length]);
  }

  dispose(): void {
    for (const part of [...this.paints, this.broken, this.repaired, this.axle]) part.dispose();
  }
}

export class TruckModel implements Prop {
  readonly object = new Group();

  /** The body, and then any axles that turn. */
  constructor(parts: BufferGeometry[], paint: TruckMaterial) {
    this.object.add(...parts.map((part) => new Mesh(part, paint)));
    for (const [i, axle] of this.object.children.slice(1).entries())
      axle.position.set(0, WHEEL_RADIUS_M, AXLES_Z[i]);
    this.object.rotation.order = 'YXZ';
  }

  /** Turns the wheels, and rocks the body on its springs. */
  roll(metres: number): void {
    const [body, ...axles] = this.object.children;
    for (const axle of axles) axle.rotation.x = -metres / WHEEL_RADIUS_M;
    body.position.y = 0.012 * Math.sin(metres * 0.9);
    body.rotation.z = 0.008 * Math.sin(metres * 0.37);
  }

  /** All that it is made of is the garage's. */
  dispose(): void {}
}
