import { ShaderChunk, type Material } from 'three';
import { amendShader } from '../../../../stage/view/amend-shader.ts';
import { LAND_MAPS } from './land-shader.ts';
import type { LandUniforms } from './land-uniforms.ts';

const SUN_READ = 'getDirectionalLightInfo( directionalLight, directLight );';

/** Gives a lit material the shadows of the hills and the glow of lava. */
export function dressInLand(material: Material, land: LandUniforms): void {
  amendShader(material, 'in a level', (shader) => {
    Object.assign(shader.uniforms, land.all);
    shader.fragmentShader = shader.fragmentShader
      .replace('void main() {', `${LAND_MAPS}\nvoid main() {`)
      .replace(
        '#include <lights_fragment_begin>',
        `vec3 landAt = cameraPosition + offsetFromEye(vec4(-vViewPosition, 1.));
        totalEmissiveRadiance += .5 * diffuseColor.rgb * lavaGlow(landAt, textureLod(nearMarks, nearPlace(landAt), 0.).w);
        ${ShaderChunk.lights_fragment_begin.replace(SUN_READ, `${SUN_READ} directLight.color *= pastHills(landAt);`)}`,
      );
  });
}
