import type { Object3D } from 'three';
import type { PylonKind } from '../../rules/threats/state.ts';
import { drawPylon } from './pylon-bodies.ts';
import { Sketch } from './sketch.ts';

export interface PylonProp {
  /** Its origin is the pylon's middle, and it faces north until it is turned. */
  object: Object3D;
  update(seconds: number, time: number): void;
  dispose(): void;
}

/** A pylon for show, which watches nobody and marks no ground. */
export function createPylon(kind: PylonKind): PylonProp {
  const sketch = new Sketch(48, 32);
  const look = { kind, x: 0, y: 0, z: 0, heading: 0, seconds: 0, meter: 0, lunge: 0, spin: 1 };
  return {
    object: sketch.object,
    update(_, time) {
      look.seconds = time;
      sketch.begin(look);
      drawPylon(sketch, look);
      sketch.end();
    },
    dispose: () => sketch.dispose(),
  };
}
