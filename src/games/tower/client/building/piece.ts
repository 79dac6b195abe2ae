/** A mesh of the building, with the simpler twin that casts its shadow. */
import { BufferAttribute, BufferGeometry, Matrix4, Mesh, Sphere, Vector3, type ShaderMaterial } from 'three';
import type { Point3 } from '../../../../world/ground/structures/shapes.ts';
import type { Ball } from './light/shadows.ts';
import type { Materials, RoomUniforms } from './materials.ts';
import type { MeshData } from './mesh/writer.ts';

/** three.js has y up, and z to the south. */
export const FROM_SITE = new Matrix4().makeRotationX(-Math.PI / 2);
const AXES = { x: new Vector3(1, 0, 0), y: new Vector3(0, 1, 0), z: new Vector3(0, 0, 1) };
const turning = new Matrix4();

export interface Shapes {
  drawn: BufferGeometry;
  caster?: BufferGeometry;
}

export function shapesOf(data: MeshData): Shapes {
  const position = new BufferAttribute(data.position, 3);
  const drawn = new BufferGeometry()
    .setAttribute('position', position)
    .setIndex(new BufferAttribute(data.drawn, 1));
  drawn.setAttribute('weave', new BufferAttribute(data.weave, 4));
  const { normal, tangent: along, paint, accent, traits, mark } = data;
  for (const [name, bytes] of Object.entries({ normal, along, paint, accent, traits, mark }))
    if (bytes.length > 0) drawn.setAttribute(name, new BufferAttribute(bytes, 4, true));
  const caster = new BufferGeometry()
    .setAttribute('position', position)
    .setIndex(new BufferAttribute(data.casters, 1));
  drawn.boundingSphere = caster.boundingSphere = new Sphere(new Vector3(...data.middle), data.radius);
  return { drawn, caster: data.casters.length > 0 ? caster : undefined };
}

export function release({ drawn, caster }: Shapes): void {
  drawn.dispose();
  caster?.dispose();
}

export class Piece {
  readonly mesh: Mesh;
  readonly caster: Mesh | undefined;
  /** What it is lit by. */
  room!: RoomUniforms;
  private pose = [0, 0, 0, 0, 0];

  constructor(
    readonly shapes: Shapes,
    material: ShaderMaterial,
    materials: Materials,
  ) {
    this.mesh = new Mesh(shapes.drawn, material);
    this.caster = shapes.caster && new Mesh(shapes.caster, materials.caster);
    this.mesh.matrixWorld.copy(FROM_SITE);
    if (this.caster) this.caster.matrixWorld = this.mesh.matrixWorld;
    this.mesh.onBeforeRender = () => {
      if (material.userData.room !== this.room) material.uniformsNeedUpdate = true;
      material.userData.room = this.room;
      materials.use(this.room);
    };
  }

  get ball(): Ball {
    const { center, radius } = this.shapes.drawn.boundingSphere!.clone().applyMatrix4(this.mesh.matrixWorld);
    return { at: [center.x, -center.z, center.y], radius };
  }

  /** Returns whether it has moved. It is spun about one of its own axes. */
  place([x, y, z]: Point3, heading: number, spin = 0, along: 'x' | 'y' | 'z' = 'z'): boolean {
    const pose = [x, y, z, heading, spin];
    if (pose.every((value, i) => value === this.pose[i])) return false;
    this.pose = pose;
    const matrix = this.mesh.matrixWorld.multiplyMatrices(
      FROM_SITE,
      turning.makeRotationZ(-heading).setPosition(x, y, z),
    );
    if (spin !== 0) matrix.multiply(turning.makeRotationAxis(AXES[along], spin));
    return true;
  }
}
