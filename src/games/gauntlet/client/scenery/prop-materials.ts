/** Built things take the structures' patterns, and rocks the land's. */
import { StructureMaterial } from '../../../../stage/models/structures/structure-material.ts';
import { AIR, SHADOWS, TO_SCREEN } from '../../../../stage/view/air-shader.ts';
import type { Air } from '../../../../stage/view/air.ts';
import { amendShader } from '../../../../stage/view/amend-shader.ts';
import { LAND_MAPS, LAND_PAINT } from './land-shader.ts';
import type { LandUniforms } from './land-uniforms.ts';

const ROCK_VERTEX = /* glsl */ `
  varying vec3 vAt, vNormal;

  void main() {
    vAt = position;
    vNormal = normal;
    gl_Position = projectionMatrix * vec4(mat3(viewMatrix) * (position - cameraPosition), 1.);
  }
`;

const ROCK_FRAGMENT = /* glsl */ `
  ${AIR}
  ${SHADOWS}
  ${LAND_MAPS}
  ${LAND_PAINT}
  varying vec3 vAt, vNormal;

  void main() {
    vec3 fromEye = vAt - cameraPosition, facing = normalize(vNormal), normal = facing;
    float patches = texture2D(airNoise, TURNED * vAt.xz / PATCH_M).r - .5;
    // Paler than the cliffs, so that it stands out from them at speed.
    vec3 albedo = mix(rockAt(vAt, patches, normal), rocks[2], .25);
    albedo = mix(albedo, dust.rgb, dust.a * smoothstep(.55, .8, normal.y + patches));
    float above = vAt.y - liquidZ + textureLod(nearMeasures, nearPlace(vAt), 0.).z;
    float sun = min(pastHills(vAt), sunShadow(fromEye + .12 * facing, facing, 1.)) * underClouds(vAt);
    vec3 light = lightOn(normal, sun, .7 + .3 * smoothstep(0., 2.5, above));
    light += lavaGlow(vAt, textureLod(nearMarks, nearPlace(vAt), 0.).w) * (1.1 - .8 * normal.y);
    gl_FragColor = vec4(throughAir(albedo * light, fromEye), 1.);
    ${TO_SCREEN}
  }
`;

export function propMaterials(air: Air, land: LandUniforms) {
  const built = new StructureMaterial();
  amendShader(built, 'weathered', (shader) => {
    shader.fragmentShader = shader.fragmentShader
      .replace('void main() {', 'uniform vec4 dust;\nvoid main() {')
      .replace(
        '#include <lights_lambert_fragment>',
        `vec3 weatheredAt = cameraPosition + offsetFromEye(vec4(-vViewPosition, 1.));
      float blotch = texture2D(airNoise, vec2(weatheredAt.x + weatheredAt.z, .35 * weatheredAt.y + .3 * weatheredAt.z) / 9.).r - .5;
      diffuseColor.rgb *= mix(vec3(1.), vec3(.62, .45, .34), smoothstep(.04, .2, blotch));
      diffuseColor.rgb = mix(diffuseColor.rgb, dust.rgb, dust.a * smoothstep(.45, .8, (normal * mat3(viewMatrix)).y - 2. * blotch));
      #include <lights_lambert_fragment>`,
      );
  });
  return {
    built,
    rock: air.material({ vertexShader: ROCK_VERTEX, fragmentShader: ROCK_FRAGMENT, uniforms: land.all }),
  };
}
