import { Mesh, PlaneGeometry } from 'three';
import { AIR, TO_SCREEN } from './air-shader.ts';
import type { Air } from './air.ts';

const VERTEX = /* glsl */ `
  varying vec3 vTowards;

  void main() {
    vTowards = vec3(position.xy / vec2(projectionMatrix[0][0], projectionMatrix[1][1]), -1.) * mat3(viewMatrix);
    gl_Position = vec4(position.xy, 1., 1.);
  }
`;

const FRAGMENT = /* glsl */ `
  ${AIR}
  varying vec3 vTowards;

  const vec3 CLOUD_SHADE = vec3(.6, .66, .77), CLOUD_LIGHT = vec3(1.16, 1.1, 1.);
  #ifdef RICH
    const int SLICES = 12;
  #else
    const int SLICES = 2;
  #endif

  float grain() { return fract(dot(gl_FragCoord.xy, vec2(.7549, .5698))); }

  // Heaped clouds are level slices that shrink from the base up. The colour is multiplied by the alpha.
  vec4 clouds(vec3 towards, vec3 clear) {
    // The layer curves down with the earth, which keeps far clouds from thinning to streaks.
    float up = max(towards.y, 0.);
    vec2 outward = towards.xz / (up + .1 * (1. - up));
    float tallM = 440. / (1. + .13 * length(outward));
    #ifdef RICH
      // Each pixel slices at slightly different heights, which turns steps into a fine grain.
      float jitter = grain();
    #else
      float jitter = 0.;
      tallM *= .3;
    #endif
    vec4 sum = vec4(0.);
    for (int slice = 0; slice < SLICES; slice++) {
      float share = (float(slice) + jitter) / float(SLICES);
      vec2 place = cloudPlace(cameraPosition.xz + outward * (CLOUD_BASE_M + share * tallM));
      vec4 billow = texture2D(airNoise, place);
      float thickness = billow.r - cloudEdge() - share * (.05 + .07 * share);
      #ifdef RICH
        thickness += (.05 + .07 * share) * (texture2D(airNoise, place.yx * 5.3 + airSeconds * .0006).r - .5);
      #endif
      float lit = .75 + 1.1 * share - 8. * thickness - .9 * dot(billow.gb - .5, airToSun.xz);
      vec3 colour = mix(CLOUD_SHADE, CLOUD_LIGHT, smoothstep(-.35, 1.15, lit));
      colour = mix(colour, clear * (1.3 - 1.1 * thickness), airOvercast);
      sum += (1. - sum.a) * vec4(colour, 1.) * smoothstep(0., .055, thickness) * (SLICES > 2 ? .6 : .9);
    }
    return sum * smoothstep(.005, .17, up);
  }

  void main() {
    vec3 towards = normalize(vTowards);
    vec3 clear = skyColour(towards);
    float sunward = max(dot(towards, airToSun), 0.);
    float glare = 6. * smoothstep(.99975, .99988, sunward) + .7 * pow(sunward, 700.) + .22 * pow(sunward, 60.);
    vec3 colour = clear + vec3(1.15, 1.15, .9) * glare * (1. - airOvercast);

    vec4 cloud = clouds(towards, clear);
    colour = colour * (1. - cloud.a) + cloud.rgb;
    gl_FragColor = vec4(airSubmerged > 0. ? underWater(colour, towards, 1e4) : colour, 1.);
    ${TO_SCREEN}
    // A little grain breaks up the bands of an 8-bit gradient.
    gl_FragColor.rgb += (grain() - .5) / 255.;
  }
`;

/** Fills whatever nothing else has been drawn on. */
export function createSky(air: Air): Mesh {
  const material = air.material({ vertexShader: VERTEX, fragmentShader: FRAGMENT, depthWrite: false });
  return Object.assign(new Mesh(new PlaneGeometry(2, 2), material), {
    frustumCulled: false,
    renderOrder: 10,
  });
}
