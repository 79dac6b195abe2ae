import { AdditiveBlending, Mesh, PlaneGeometry } from 'three';
import { AIR } from '../../../../stage/view/air-shader.ts';
import type { Air } from '../../../../stage/view/air.ts';
import { SKY_VERTEX } from '../../../../stage/view/sky.ts';
import type { LandUniforms } from './land-uniforms.ts';

const FRAGMENT = /* glsl */ `
  ${AIR}
  uniform vec3 aurora;
  varying vec3 vTowards;

  // A curtain hangs from a hem that wanders round the sky, and fades upwards in rays.
  vec3 curtain(float around, float up, float seed, float hem) {
    vec4 fold = textureLod(airNoise, vec2(around + airSeconds * .001, seed), 2.5);
    float above = up - hem - .16 * sin(12.566 * around + 9. * seed) * hem / .3 - .5 * hem * (fold.r - .5);
    float rays = textureLod(airNoise, vec2(7. * around + .1 * above + .3 * fold.r, seed + airSeconds * .004), 0.).r;
    float glow = smoothstep(-.012, .02, above) * exp(-max(above, 0.) * (21. - 22. * min(rays, .75)));
    return mix(aurora, vec3(.55, .2, .8), smoothstep(.05, .3, above)) * glow * rays * smoothstep(.38, .56, fold.r + .05);
  }

  void main() {
    vec3 towards = normalize(vTowards);
    if (towards.y < .03) discard;
    float around = atan(towards.x, towards.z) / 6.2832;
    vec3 light = curtain(around, towards.y, .21, .3);
    #ifndef PLAIN
      light += .7 * curtain(around, towards.y, .63, .19);
      vec3 cell = towards * 150.;
      float luck = fract(sin(dot(floor(cell), vec3(12.99, 78.23, 37.72))) * 43758.55);
      light += smoothstep(.975, 1., luck) * falling(.08, .3, length(fract(cell) - .5)) * smoothstep(.12, .4, towards.y);
    #endif
    gl_FragColor = vec4(light * smoothstep(.03, .2, towards.y) * falling(.5, 1.05, dot(towards, airToSun)) * falling(.8, 1., towards.y), 1.);
  }
`;

/** Stars and northern lights, added to the sky. */
export function createAurora(air: Air, land: LandUniforms): Mesh {
  const material = air.material({
    vertexShader: SKY_VERTEX,
    fragmentShader: FRAGMENT,
    uniforms: land.all,
    transparent: true,
    blending: AdditiveBlending,
    depthWrite: false,
  });
  return Object.assign(new Mesh(new PlaneGeometry(2, 2), material), {
    frustumCulled: false,
    renderOrder: -1,
  });
}
