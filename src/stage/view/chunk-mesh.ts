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
  /** How many of its indices, from the first, cast shadows. */
  casting = Infinity;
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

  override onBeforeShadow(): void {
    this.geometry.drawRange.count = this.casting;
  }

  override onAfterShadow(): void {
    this.geometry.drawRange.count = Infinity;
  }

  /** Whether its shadow may fall inside a view, on anything above the height `floor`. */
  mayShade(view: Frustum, toSun: Vector3, floor: number): boolean {
    const { min, max } = this.space;
    const shadowM = (max.y - Math.min(min.y, floor)) / toSun.y;
    return view.planes.every(({ normal, constant }) => {
      const x = normal.x * (normal.x > 0 ? max.x : min.x);
      const y = normal.y * (normal.y > 0 ? max.y : min.y);
      const z = normal.z * (normal.z > 0 ? max.z : min.z);
      return x + y + z + constant + Math.max(0, -shadowM * normal.dot(toSun)) >= 0;
    });
  }
}

export function triangleCount({ geometry }: Mesh): number {
  return (
    (geometry.index!.count / 3) * (geometry instanceof InstancedBufferGeometry ? geometry.instanceCount : 1)
  );
}

/** What a chunk puts in the scene, and all that must be released with it. */
export interface Drawn {
  meshes: ChunkMesh[];
  owned: { dispose(): void }[];
}
