import {
  Box3,
  InstancedBufferGeometry,
  Mesh,
  Sphere,
  Vector3,
  type BufferGeometry,
  type Frustum,
  type Material,
} from 'three';
import type { Box } from '../../world/format/features.ts';
import type { Bounds } from '../terrain/chunk.ts';

/**
 * A mesh that never moves. Its vertices are measured from its chunk's south-west corner, so they keep their
 * precision however far that is from the origin. It is culled by its box, which fits far better than a sphere.
 */
export class ChunkMesh extends Mesh<BufferGeometry, Material> {
  private readonly space: Box3;

  constructor(geometry: BufferGeometry, material: Material, chunk: Box, bounds: Bounds, marginM = 0) {
    super(geometry, material);
    const corner = new Vector3(chunk.west, 0, -chunk.south);
    this.space = new Box3(
      new Vector3(bounds.west, bounds.bottom, -bounds.north),
      new Vector3(bounds.east, bounds.top, -bounds.south),
    ).expandByScalar(marginM);
    // Meshes are drawn nearest first, by this.
    geometry.boundingSphere = this.space.getBoundingSphere(new Sphere()).translate(corner.clone().negate());
    this.matrixWorld.makeTranslation(corner);
    this.matrixAutoUpdate = this.matrixWorldAutoUpdate = false;
  }

  override intersectsFrustum(frustum: Frustum): boolean {
    return frustum.intersectsBox(this.space);
  }
}

export function triangleCount({ geometry }: Mesh): number {
  return (
    (geometry.index!.count / 3) * (geometry instanceof InstancedBufferGeometry ? geometry.instanceCount : 1)
  );
}

/** What a chunk puts in the scene, and all that must be released with it. */
export interface Drawn {
  meshes: Mesh[];
  owned: { dispose(): void }[];
}
