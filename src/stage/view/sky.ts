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

  float cloudThickness(vec2 place) {
    float thickness = texture2D(airNoise, place).r - cloudEdge();
    #ifdef RICH
      thickness += .13 * (texture2D(airNoise, place.yx * 4.7 + airSeconds * .0006).r - .5);
    #endif
    return thickness;
  }

  void main() {
    vec3 towards = normalize(vTowards);
    vec3 clear = skyColour(towards);
    float sunward = max(dot(towards, airToSun), 0.);
    float glare = 6. * smoothstep(.99975, .99988, sunward) + .7 * pow(sunward, 700.) + .22 * pow(sunward, 60.);
    vec3 colour = clear + airSunlight * glare * (1. - airOvercast);

    // The layer curves down with the earth, which keeps far clouds from thinning to streaks.
    float up = max(towards.y, 0.);
    vec2 place = cloudPlace(cameraPosition.xz + towards.xz * CLOUD_BASE_M / (up + .1 * (1. - up)));
    float thickness = cloudThickness(place);
    float lit = 1. - 3.2 * thickness;
    #ifdef RICH
      // The side that is nearer the zenith, or the sun, catches the light.
      lit += 4.5 * (thickness - cloudThickness(place + .006 * airToSun.xz - .007 * towards.xz));
    #endif
    vec3 cloud = mix(vec3(.56, .62, .74), vec3(1.12, 1.07, 1.), clamp(lit, 0., 1.));
    cloud = mix(cloud, clear * (1.22 - .9 * thickness), airOvercast);
    colour = mix(colour, cloud, smoothstep(0., .06, thickness) * smoothstep(.01, .2, up) * .96);

    gl_FragColor = vec4(airSubmerged > 0. ? underWater(colour, towards, 1e4) : colour, 1.);
    ${TO_SCREEN}
    // A little grain breaks up the bands of an 8-bit gradient.
    gl_FragColor.rgb += (fract(dot(gl_FragCoord.xy, vec2(.7549, .5698))) - .5) / 255.;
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
