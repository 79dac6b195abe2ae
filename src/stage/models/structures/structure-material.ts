import { BufferAttribute, BufferGeometry, MeshDepthMaterial, MeshLambertMaterial } from 'three';
import type { StructureMesh } from './mesh-writer.ts';
import { PATTERN_FRAGMENT, PATTERN_VERTEX } from './patterns.ts';

const SPIN = /* glsl */ `
  attribute vec4 spin;
  uniform float spinSeconds;

  vec3 spun(vec3 arm) {
    vec3 axle = vec3(sin(spin.z * .001), 0., -cos(spin.z * .001));
    float angle = mod(spin.w * .001 * spinSeconds, PI2);
    return mix(axle * dot(axle, arm), arm, cos(angle)) + cross(axle, arm) * sin(angle);
  }
`;

const SPIN_VERTEX = /* glsl */ `
  #include <begin_vertex>
  if (spin.w != 0.) {
    vec3 arm = .01 * vec3(spin.x * cos(spin.z * .001), spin.y, spin.x * sin(spin.z * .001));
    transformed += spun(arm) - arm;
  }
`;

/** The one material that draws every structure. */
export class StructureMaterial extends MeshLambertMaterial {
  /** Set its value each frame to turn sails and blades. */
  readonly seconds = { value: 0 };
  /** As a mesh's `customDepthMaterial`, this makes the shadows of sails and blades turn with them. */
  readonly depthMaterial = new MeshDepthMaterial();

  constructor() {
    super();
    const addSpin: MeshDepthMaterial['onBeforeCompile'] = (shader) => {
      shader.uniforms.spinSeconds = this.seconds;
      shader.vertexShader = shader.vertexShader
        .replace('#include <common>', `#include <common>\n${SPIN}`)
        .replace('#include <begin_vertex>', SPIN_VERTEX);
    };
    this.depthMaterial.onBeforeCompile = addSpin;
    this.onBeforeCompile = (shader, renderer) => {
      addSpin(shader, renderer);
      shader.vertexShader = shader.vertexShader
        .replace('void main() {', `${PATTERN_VERTEX}\nvoid main() {`)
        .replace(
          '#include <beginnormal_vertex>',
          `#include <beginnormal_vertex>
          choosePattern(objectNormal);
          if (spin.w != 0.) objectNormal = spun(objectNormal);`,
        );
      shader.fragmentShader = shader.fragmentShader
        .replace('void main() {', `${PATTERN_FRAGMENT}\nvoid main() {`)
        .replace(
          '#include <color_fragment>',
          `vec4 painted = surface();
          diffuseColor.rgb *= painted.rgb;
          totalEmissiveRadiance += painted.rgb * painted.w * vec3(1., .78, .52);`,
        );
    };
  }

  override dispose(): void {
    this.depthMaterial.dispose();
    super.dispose();
  }
}

export function structureGeometry(mesh: StructureMesh): BufferGeometry {
  return new BufferGeometry()
    .setAttribute('position', new BufferAttribute(mesh.positions, 3))
    .setAttribute('normal', new BufferAttribute(mesh.normals, 3, true))
    .setAttribute('finish', new BufferAttribute(mesh.finishes, 4))
    .setAttribute('windows', new BufferAttribute(mesh.windows, 4))
    .setAttribute('place', new BufferAttribute(mesh.uvs, 2))
    .setAttribute('spin', new BufferAttribute(mesh.spins, 4))
    .setIndex(new BufferAttribute(mesh.indices, 1));
}
