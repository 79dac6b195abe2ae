import { BufferGeometry, Frustum, Material, Matrix4, PerspectiveCamera, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { Random } from '../../kit/sim/random.ts';
import { viewBox } from '../terrain/detail.ts';
import { SUN } from '../terrain/sun.ts';
import { ChunkMesh } from './chunk-mesh.ts';

const TO_SUN = new Vector3(SUN.east, SUN.rise, -SUN.north).normalize();

/** Any view from the origin, and a point 1 to 50 m off in it, often at the picture's edge. */
function sight(random) {
  const [heading, pitch, fovDegrees] = [
    random.between(-7, 7),
    random.between(-1.5, 1.5),
    random.between(8, 100),
  ];
  const camera = new PerspectiveCamera(fovDegrees, random.between(0.4, 2.5), 0.1, 60);
  camera.rotation.set(pitch, -heading, 0, 'YXZ');
  camera.updateMatrixWorld();
  const across = () => Math.max(-0.999, Math.min(0.999, random.between(-1.5, 1.5)));
  const point = new Vector3(across(), across(), 0).unproject(camera).setLength(random.between(1, 50));
  const toClip = new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
  return {
    eye: { heading, pitch, fovDegrees },
    aspect: camera.aspect,
    point,
    view: new Frustum().setFromProjectionMatrix(toClip),
  };
}

function cubeAt({ x, y, z }) {
  const bounds = { west: x - 1, east: x + 1, south: -z - 1, north: -z + 1, bottom: y - 1, top: y + 1 };
  return new ChunkMesh(new BufferGeometry(), new Material(), bounds, bounds);
}

describe('what is left out of a frame', () => {
  it('is never grass that is in the picture', () => {
    const random = new Random(1, 'grass');
    for (let i = 0; i < 1000; i++) {
      const { eye, aspect, point } = sight(random);
      const { west, south, east, north } = viewBox(eye, aspect);
      const { x, z } = point.setY(0).normalize();
      expect(Math.min(x - west, east - x, -z - south, north + z)).toBeGreaterThan(-1e-6);
    }
  });

  it('is most of the grass, in a level view', () => {
    const { west, south, east, north } = viewBox({ heading: 0, pitch: 0, fovDegrees: 65 }, 16 / 9);
    expect(((east - west) * (north - south)) / 4).toBeLessThan(0.4);
  });

  it('is never a chunk whose shadow falls in the picture, but often another', () => {
    const random = new Random(1, 'shadows');
    let leftOut = 0;
    for (let i = 0; i < 1000; i++) {
      const { point, view } = sight(random);
      const caster = cubeAt(point.clone().addScaledVector(TO_SUN, random.between(0, 80)));
      expect(caster.mayShade(view, TO_SUN, point.y)).toBe(true);
      if (!cubeAt(point.clone().negate()).mayShade(view, TO_SUN, -12)) leftOut++;
    }
    expect(leftOut).toBeGreaterThan(500);
  });
});
