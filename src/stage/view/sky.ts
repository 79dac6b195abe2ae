import { Mesh, PlaneGeometry } from 'three';
import { AIR, TO_SCREEN } from './air-shader.ts';
import type { Air } from './air.ts';

export const SKY_VERTEX = /* glsl */ `
  varying vec3 vTowards;

  void main() {
    vTowards = vec3(position.xy / vec2(projectionMatrix[0][0], projectionMatrix[1][1]), -1.) * mat3(viewMatrix);
    gl_Position = vec4(position.xy, 1., 1.);
  }
`;

const FRAGMENT = /* glsl */ `
  ${AIR}
  varying vec3 vTowards;

  uniform vec3 airCloudShade, airCloudLight;
  #ifdef RICH
    const int SLICES = 10;
  #elif defined(PLAIN)
    const int SLICES = 1;
  #else
    const int SLICES = 2;
  #endif

  float grain() { return fract(dot(gl_FragCoord.xy, vec2(.7549, .5698))); }

  // A cloud's density rises over its soft edge. This is its integral by thickness.
  float gathered(float thickness) {
    const float EDGE = .03;
    float soft = clamp(thickness, 0., EDGE);
    return .5 * soft * soft / EDGE + max(thickness - EDGE, 0.);
  }

  // Heaped clouds are level slices that shrink from the base up. The colour is multiplied by the alpha.
  vec4 clouds(vec3 towards, vec3 clear) {
    // The layer curves down with the earth, which keeps far clouds from thinning to streaks.
    float up = max(towards.y, 0.);
    vec2 outward = towards.xz / (up + .1 * (1. - up));
    float tallM = (SLICES > 2 ? 520. : 200.) / (1. + .13 * length(outward));
    // Puffs are laid out on the dome of the sky, so that they stay round down to the horizon.
    vec2 dome = towards.xz / (1. + up) + airSeconds * vec2(.0005, -.0002);
    vec4 puffs = texture2D(airNoise, dome * 2.3);
    #ifdef RICH
      puffs = mix(puffs, texture2D(airNoise, dome * 5.9), .6 - .8 * min(up, .4));
    #endif
    float puffsLit = dot(textureLod(airNoise, dome * 2.3, 1.5).gb - .5, normalize(towards.xz + 1e-4) - airToSun.xz);
    vec4 sum = vec4(0.);
    float before = 0.;
    #ifndef ALOFT
    for (int slice = 0; slice <= SLICES; slice++) {
      float share = float(slice) / float(SLICES);
      vec4 billow = texture2D(airNoise, cloudPlace(cameraPosition.xz + outward * (CLOUD_BASE_M + share * tallM)));
      float thickness = billow.r - cloudEdge() - share * (.03 + .11 * share) + (.085 + .16 * share) * (puffs.r - .5);
      // The mean density between two slices, which shows no steps and needs no dither.
      float change = thickness - before;
      float density = (gathered(thickness) - gathered(abs(change) < 1e-4 ? thickness - 1e-4 : before));
      density /= abs(change) < 1e-4 ? 1e-4 : change;
      before = thickness;
      if (slice == 0) continue;
      float lit = .42 + 1.25 * share - 6. * thickness - .8 * dot(billow.gb - .5, airToSun.xz) + 1.1 * puffsLit;
      vec3 colour = mix(airCloudShade, airCloudLight, smoothstep(-.35, 1.25, lit));
      colour = mix(colour, clear * (1.3 - 1.1 * thickness), airOvercast);
      sum += (1. - sum.a) * vec4(colour, 1.) * (1. - exp(-density * 11. / float(SLICES)));
    }
    #endif
    #ifdef RICH
      vec2 high = mat2(.8, .6, -.6, .8) * outward;
      float wisps = texture2D(airNoise, high * vec2(.022, .13) + .03 * puffs.r + airSeconds * .0001).r;
      wisps = smoothstep(.48, .8, wisps) * smoothstep(.42, .62, texture2D(airNoise, high * .021 + .4).r);
      sum += (1. - sum.a) * vec4(airCloudLight, 1.) * .3 * wisps * (1. - airOvercast);
    #endif
    return sum * smoothstep(.005, .17, up);
  }

  void main() {
    vec3 towards = normalize(vTowards);
    // Land always hides this part, and software rendering would shade it all the same.
    if (towards.y < -.25 && airSubmerged == 0.) {
      gl_FragColor = vec4(.8, .86, .9, 1.);
      return;
    }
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
  const material = air.material({ vertexShader: SKY_VERTEX, fragmentShader: FRAGMENT, depthWrite: false });
  return Object.assign(new Mesh(new PlaneGeometry(2, 2), material), {
    frustumCulled: false,
    renderOrder: 10,
  });
}
