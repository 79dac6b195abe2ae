/** Shader code for the light and air that every material shares. `Air` holds its uniforms. */

export const AIR = /* glsl */ `
  uniform sampler2D airNoise;
  uniform vec3 airToSun, airSunlight, airSkylight, airBounce;
  uniform float airSeconds, airOvercast, airHazePerM;
  // How far the eye is below the water's surface.
  uniform float airSubmerged;

  const float CLOUD_BASE_M = 2000.;
  const float CLOUD_SPAN_M = 17000.;

  vec3 fromSrgb(vec3 colour) { return colour * (colour * (colour * .305 + .682) + .013); }

  vec3 skyColour(vec3 towards) {
    float sunward = max(dot(towards, airToSun), 0.);
    sunward *= sunward;
    vec3 low = mix(vec3(.62, .76, .86), vec3(.90, .91, .83), sunward);
    float up = max(towards.y, 0.);
    vec3 clear = mix(low, vec3(.085, .29, .66), up / (up + .26) * 1.2);
    clear += vec3(.3, .36, .24) * sunward * sunward * sunward * up;
    return mix(clear, vec3(.66, .69, .73) - .2 * up, airOvercast * .9);
  }

  vec2 cloudPlace(vec2 place) { return (place + airSeconds * vec2(9., -4.)) / CLOUD_SPAN_M; }
  float cloudEdge() { return .585 - .37 * airOvercast; }

  // The share of the sun that the clouds let through to a point.
  float underClouds(vec3 at) {
    vec2 overhead = at.xz + airToSun.xz * (CLOUD_BASE_M - at.y) / airToSun.y;
    float thickness = textureLod(airNoise, cloudPlace(overhead), 0.).r - cloudEdge();
    return 1. - .52 * (1. - airOvercast) * smoothstep(.01, .07, thickness);
  }

  vec3 ambientLight(vec3 normal) { return mix(airBounce, airSkylight, .5 + .5 * normal.y); }

  vec3 underWater(vec3 colour, vec3 towards, float distance) {
    vec3 murk = mix(vec3(.008, .09, .16), vec3(.06, .42, .47), smoothstep(-.7, .8, towards.y));
    murk *= exp(-airSubmerged * .03);
    float toSurface = airSubmerged / max(towards.y, .001);
    if (toSurface < distance) {
      vec2 place = cameraPosition.xz + towards.xz * toSurface;
      float ripple = textureLod(airNoise, place / 19. + airSeconds * .02, 0.).r;
      ripple += textureLod(airNoise, place / 13. - airSeconds * .025, 0.).r - 1.;
      colour = mix(murk * (1.5 + 2. * ripple), colour + .25, smoothstep(.45, .75, towards.y + .6 * ripple));
      distance = toSurface;
    }
    return mix(murk, colour * vec3(.55, .95, 1.), exp(-distance * vec3(.17, .075, .065)));
  }

  vec3 throughAir(vec3 colour, vec3 fromEye) {
    float distance = length(fromEye);
    vec3 towards = fromEye / distance;
    if (airSubmerged > 0.) return underWater(colour, towards, distance);
    vec3 clarity = exp(-distance * airHazePerM * vec3(.72, .95, 1.3)) * smoothstep(32000., 20000., distance);
    // The tone curve takes away the few per cent that real surfaces mirror, and ours do not, so it is put in.
    return mix(skyColour(towards), colour + .018, clarity);
  }

  vec3 offsetFromEye(vec4 viewPosition) { return viewPosition.xyz * mat3(viewMatrix); }
`;

export const SHADOWS = /* glsl */ `
  #ifdef SHADOWS
    uniform highp sampler2DShadow shadowDepths;
    uniform mat4 shadowFromEye;
    uniform float shadowTexel, shadowReachM;

    // Near the eye the shadow map answers; further off, the baked value that is passed in.
    float sunShadow(vec3 fromEye, float baked) {
      float far = smoothstep(.68, .95, length(fromEye) / shadowReachM);
      if (far == 1.) return baked;
      vec3 at = (shadowFromEye * vec4(fromEye, 1.)).xyz;
      vec3 one = vec3(1.1, .45, 0.) * shadowTexel, other = vec3(-.45, 1.1, 0.) * shadowTexel;
      float lit = textureLod(shadowDepths, at + one, 0.) + textureLod(shadowDepths, at - one, 0.)
        + textureLod(shadowDepths, at + other, 0.) + textureLod(shadowDepths, at - other, 0.);
      return mix(.25 * lit, baked, far);
    }
  #else
    float sunShadow(vec3 fromEye, float baked) { return baked; }
  #endif
`;

/** Ends a fragment shader that has set `gl_FragColor` in linear light. */
export const TO_SCREEN = /* glsl */ `
  #include <tonemapping_fragment>
  #include <colorspace_fragment>
`;
