import {
  BufferGeometry,
  DynamicDrawUsage,
  Float32BufferAttribute,
  InstancedBufferAttribute,
  InstancedMesh,
  MeshPhongMaterial,
} from 'three';
import type { Point, Tint } from '../../../../stage/effects/particle.ts';
import { amendShader } from '../../../../stage/view/amend-shader.ts';

/** A shard is widest this far along. */
const SHOULDER = 0.22;

const SEAMS = /* glsl */ `
  float seamPixel = fwidth(vSeam.x) + fwidth(vSeam.y) + 1e-5;
  float seam = 1. - smoothstep(0., .045 + .6 * seamPixel, min(vSeam.x, vSeam.y));
  seam *= .1 / (.1 + seamPixel);
  float glancing = 1. - abs(dot(normal, normalize(vViewPosition)));
  vec3 sheen = mix(vec3(.05, .015, .1), vec3(.015, .09, .12), .5 + .5 * sin(9. * glancing + 4. * vSeam.z));
  totalEmissiveRadiance = sheen * glancing * glancing + vColor.rgb * (1.5 * seam + .25 * pow4(vSeam.z));
  totalEmissiveRadiance += max(vColor.rgb - 1., 0.);`;

/** Splinters of black glass with glowing seams, of which pylons and Guards are made. All are drawn in one call. */
export class Shards {
  readonly object: InstancedMesh<BufferGeometry, MeshPhongMaterial>;
  private readonly glow = { r: 0.5, g: 0.5, b: 0.5 };

  constructor(private readonly capacity: number) {
    const material = new MeshPhongMaterial({
      color: 0x191622,
      specular: 0x6a7088,
      shininess: 40,
      flatShading: true,
      // So that they are drawn after a heat lens, which would show a second, bent copy of them.
      transparent: true,
    });
    amendShader(material, 'shards', (shader) => {
      shader.vertexShader = shader.vertexShader.replace(
        'void main() {',
        'attribute vec3 seam;\nvarying vec3 vSeam;\nvoid main() {\nvSeam = seam;',
      );
      shader.fragmentShader = shader.fragmentShader
        .replace('#include <color_pars_fragment>', '$&\nvarying vec3 vSeam;')
        .replace('#include <color_fragment>', '')
        .replace('#include <emissivemap_fragment>', SEAMS);
    });
    this.object = new InstancedMesh(shardGeometry(), material, capacity);
    this.object.instanceMatrix.setUsage(DynamicDrawUsage);
    this.object.instanceColor = new InstancedBufferAttribute(new Float32Array(3 * capacity), 3);
    this.object.frustumCulled = false;
    this.object.castShadow = true;
    this.object.renderOrder = 1.5;
    this.object.count = 0;
  }

  begin({ x, y, z }: Point): void {
    this.object.position.set(x, z, -y);
    this.object.count = 0;
  }

  /** Sets the glow of the shards that follow. Above 1, their faces glow too. */
  lit({ r, g, b }: Tint, strength: number): this {
    this.glow.r = r * strength;
    this.glow.g = g * strength;
    this.glow.b = b * strength;
    return this;
  }

  /** From its blunt end to its point. `roll` turns it about its length. */
  add(from: Point, to: Point, radiusM: number, roll = 0): void {
    const { object, glow } = this;
    if (object.count === this.capacity) return;
    const x = to.x - from.x;
    const y = to.z - from.z;
    const z = from.y - to.y;
    const level = Math.sqrt(x * x + z * z);
    const whole = Math.sqrt(level * level + y * y);
    if (whole < 1e-4) return;
    // Two directions square to its length: one level, and the other square to both.
    const sideX = level > 1e-6 ? z / level : 1;
    const sideZ = level > 1e-6 ? -x / level : 0;
    const overX = (-sideZ * y) / whole;
    const overY = (sideZ * x - sideX * z) / whole;
    const overZ = (sideX * y) / whole;
    const cosine = radiusM * Math.cos(roll);
    const sine = radiusM * Math.sin(roll);
    const matrix = object.instanceMatrix.array;
    const i = 16 * object.count;
    matrix[i] = cosine * sideX + sine * overX;
    matrix[i + 1] = sine * overY;
    matrix[i + 2] = cosine * sideZ + sine * overZ;
    matrix[i + 4] = x;
    matrix[i + 5] = y;
    matrix[i + 6] = z;
    matrix[i + 8] = cosine * overX - sine * sideX;
    matrix[i + 9] = cosine * overY;
    matrix[i + 10] = cosine * overZ - sine * sideZ;
    matrix[i + 12] = from.x - object.position.x;
    matrix[i + 13] = from.z - object.position.y;
    matrix[i + 14] = -from.y - object.position.z;
    object.instanceColor!.setXYZ(object.count++, glow.r, glow.g, glow.b);
  }

  end(): void {
    const { object } = this;
    if (object.count > 0) object.instanceMatrix.needsUpdate = object.instanceColor!.needsUpdate = true;
  }

  dispose(): void {
    this.object.geometry.dispose();
    this.object.material.dispose();
    this.object.dispose();
  }
}

/** Two pyramids, base to base. The third of a corner's `seam` is 1 at the tips. */
function shardGeometry(): BufferGeometry {
  const corner = (i: number) => [Math.sin((i * Math.PI) / 2), SHOULDER, Math.cos((i * Math.PI) / 2)];
  const faces = [0, 1, 2, 3].flatMap((i) => [
    [corner(i), corner(i + 1), [0, 1, 0]],
    [corner(i + 1), corner(i), [0, 0, 0]],
  ]);
  const geometry = new BufferGeometry();
  geometry.setAttribute('position', new Float32BufferAttribute(faces.flat(2), 3));
  const seams = faces.flatMap((_, i) => [1, 0, 0, 0, 1, 0, 0, 0, i % 2 === 0 ? 1 : 0.7]);
  geometry.setAttribute('seam', new Float32BufferAttribute(seams, 3));
  geometry.computeVertexNormals();
  return geometry;
}
