import type { Material } from 'three';
import { amendShader } from './amend-shader.ts';

const UNDER_THE_SEA = /* glsl */ `
  gl_FragDepth = gl_FragCoord.z;
  float sunkM = airSeaLevel - cameraPosition.y - airFromEye.y;
  if (sunkM > 0. && cameraPosition.y > airSeaLevel) {
    float wetShare = sunkM / -airFromEye.y;
    // Just before the surface, and still in order.
    vec4 surface = projectionMatrix * vec4(-vViewPosition * (1. - wetShare) * (.97 + .02 * wetShare), 1.);
    gl_FragDepth = .5 + .5 * surface.z / surface.w;
    vec3 water = vec3(.03, .26, .28) * (.55 * airSunlight + airSkylight);
    gl_FragColor.rgb = mix(water, gl_FragColor.rgb, exp(-(sunkM + .4) * vec3(1.3, .6, .55)));
    gl_FragColor.a = falling(.3, 2.2, sunkM) * smoothstep(.02, .16, -normalize(airFromEye).y);
    if (gl_FragColor.a < .1) discard;
  }
`;

/**
 * The sea is a solid surface, so what lies in its shallows is drawn in front of it, in the water's colour.
 * The material must have been dressed by `Air`. With `only`, it leaves out all that is above the water.
 */
export function showSunken(material: Material, only = false): void {
  material.alphaToCoverage = true;
  amendShader(material, only ? 'only sunken' : 'sunken', (shader) => {
    const code = UNDER_THE_SEA + (only ? 'else discard;\n' : '');
    shader.fragmentShader = shader.fragmentShader
      .replace('void main() {', 'uniform mat4 projectionMatrix;\nuniform float airSeaLevel;\nvoid main() {')
      .replace('gl_FragColor.rgb = throughAir', `${code}$&`);
  });
}
