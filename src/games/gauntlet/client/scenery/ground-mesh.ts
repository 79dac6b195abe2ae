import {
  Box3,
  DynamicDrawUsage,
  Float32BufferAttribute,
  InstancedBufferAttribute,
  InstancedBufferGeometry,
  Mesh,
  Vector3,
  type Frustum,
  type ShaderMaterial,
} from 'three';
import type { Air } from '../../../../stage/view/air.ts';
import type { Quality } from '../../../../stage/view/quality.ts';
import type { Baked } from './bake.ts';
import { GROUND_FRAGMENT, GROUND_VERTEX } from './ground-shader.ts';
import type { LandUniforms } from './land-uniforms.ts';

const ROOT_M = 40_960;
const MOST_NODES = 1024;
/** A node splits within this many of its own sizes. Below 1.5 or so, its neighbours could not match its edge. */
const SPLIT = 1.8;
const HEIGHTS = { least: -50, most: 2500 };

/**
 * All of the land in one draw: one patch of squares, repeated over a quadtree and lifted by the height maps.
 * A node turns into its parent as the eye leaves, so there are no cracks and nothing pops.
 */
export class GroundMesh {
  readonly mesh: Mesh<InstancedBufferGeometry, ShaderMaterial>;
  private readonly fineness = new Vector3(0, SPLIT + Math.SQRT2, 2 * SPLIT);
  private readonly nodes = new InstancedBufferAttribute(new Float32Array(3 * MOST_NODES), 3).setUsage(
    DynamicDrawUsage,
  );
  private readonly box = new Box3();

  constructor(air: Air, land: LandUniforms) {
    const uniforms = { ...land.all, fineness: { value: this.fineness } };
    const material = air.material({ vertexShader: GROUND_VERTEX, fragmentShader: GROUND_FRAGMENT, uniforms });
    this.mesh = new Mesh(new InstancedBufferGeometry(), material);
    // It is the dearest to shade, so it comes after whatever hides it.
    Object.assign(this.mesh, { frustumCulled: false, renderOrder: 1 });
  }

  setQuality({ rich, plain }: Quality): void {
    const squares = rich ? 32 : plain ? 8 : 16;
    const [corners, indices]: number[][] = [[], []];
    for (let row = 0, i = 0; row <= squares; row++) {
      for (let column = 0; column <= squares; column++, i++) {
        corners.push(column, row, 0);
        const above = i + squares + 1;
        // Split as a battle splits it, from south-east to north-west.
        if (row < squares && column < squares) indices.push(i, i + 1, above, i + 1, above + 1, above);
      }
    }
    this.fineness.x = squares;
    this.mesh.geometry.dispose();
    this.mesh.geometry = new InstancedBufferGeometry().setIndex(indices);
    this.mesh.geometry
      .setAttribute('position', new Float32BufferAttribute(corners, 3))
      .setAttribute('node', this.nodes);
  }

  /** Chooses the nodes in view, from the nearest outwards. */
  face(eye: { x: number; y: number }, view: Frustum, cellM: number, far: Baked): void {
    const { box, nodes } = this;
    const farM = far.cellM * (far.columns - 1);
    let count = 0;
    const visit = (west: number, south: number, sizeM: number) => {
      if (
        west > far.west + farM ||
        west + sizeM < far.west ||
        south > far.south + farM ||
        south + sizeM < far.south
      )
        return;
      box.min.set(west, HEIGHTS.least, -south - sizeM);
      box.max.set(west + sizeM, HEIGHTS.most, -south);
      if (!view.intersectsBox(box) || count === MOST_NODES) return;
      const half = sizeM / 2;
      const [east, north] = [eye.x - west - half, eye.y - south - half];
      const awayM = Math.hypot(Math.max(0, Math.abs(east) - half), Math.max(0, Math.abs(north) - half));
      if (sizeM <= cellM * this.fineness.x || awayM >= SPLIT * sizeM)
        return void nodes.setXYZ(count++, west, south, sizeM);
      const nearest = (east > 0 ? 1 : 0) + (north > 0 ? 2 : 0);
      for (let i = 0; i < 4; i++)
        visit(west + half * ((i ^ nearest) & 1), south + half * ((i ^ nearest) >> 1), half);
    };
    visit(-ROOT_M / 2, -ROOT_M / 2, ROOT_M);
    this.mesh.geometry.instanceCount = count;
    nodes.needsUpdate = true;
  }

  dispose(): void {
    this.mesh.geometry.dispose();
  }
}
