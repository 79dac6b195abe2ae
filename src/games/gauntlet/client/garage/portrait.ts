import { Box3, PerspectiveCamera, Vector3 } from 'three';
import { vec } from '../../rules/battle/vector.ts';
import type { Layout } from '../../rules/design/layout.ts';
import { toThree } from '../machines/drawing.ts';

/** A camera that a part or a vehicle just fills, seen from above its right front. */
export function portraitCamera(layout: Layout, aspect: number): PerspectiveCamera {
  const bounds = new Box3();
  for (const { part, centre } of layout.parts)
    for (const { at, size } of part.shapes)
      for (const side of [-0.5, 0.5])
        bounds.expandByPoint(
          toThree(centre, new Vector3()).add(
            toThree(vec(...at.map((it, i) => it + side * size[i])), new Vector3()),
          ),
        );
  const { wheels } = layout.parts[0].part;
  if (wheels)
    bounds.expandByVector(new Vector3(wheels.widthM, 0, 0)).min.y -= wheels.travelM + wheels.radiusM;
  const middle = bounds.getCenter(new Vector3());
  const camera = new PerspectiveCamera(20, aspect, 0.3, 60);
  camera.position
    .set(0.66, 0.5, -0.56)
    .multiplyScalar(0.9 + 1.95 * bounds.getSize(new Vector3()).length())
    .add(middle);
  camera.lookAt(middle);
  return camera;
}
