/** Shader code for the light and air that every material shares. `Air` holds its uniforms. */

export const AIR = /* glsl */ `
  uniform sampler2D airNoise;
  uniform vec3 airToSun, airSunlight, airSkylight, airBounce;
  // The clear sky at the horizon, towards the sun and overhead.
  uniform vec3 airSkyLow, airSkyGlow, airSkyHigh;
  uniform float airSeconds, airOvercast, airHazePerM, airCloudEdge;
  // How far the eye is below the water's surface.
  uniform float airSubmerged;

  const float CLOUD_BASE_M = 2000.;
  const float CLOUD_SPAN_M = 17000.;

  // From 1 down to 0. GLSL leaves a smoothstep with its edges reversed undefined.
  float falling(float low, float high, float value) { return 1. - smoothstep(low, high, value); }

  vec3 fromSrgb(vec3 colour) { return colour * (colour * (colour * .305 + .682) + .013); }

  vec3 skyColour(vec3 towards) {
    float sunward = max(dot(towards, airToSun), 0.);
    sunward *= sunward;
    vec3 low = mix(airSkyLow, airSkyGlow, sunward);
    float up = max(towards.y, 0.);
    vec3 clear = mix(low, airSkyHigh, up / (up + .26) * 1.2);
    clear += airSkyGlow * vec3(.3, .39, .31) * sunward * sunward * sunward * up;
    return mix(clear, vec3(.66, .69, .73) - .2 * up, airOvercast * .9);
  }

  vec2 cloudPlace(vec2 place) { return (place + airSeconds * vec2(9., -4.)) / CLOUD_SPAN_M; }
  float cloudEdge() { return airCloudEdge - .37 * airOvercast; }

  // The share of the sun that the clouds let through to a point. Around the eye, shade would only look dull.
  float underClouds(vec3 at) {
    vec2 overhead = at.xz + airToSun.xz * (CLOUD_BASE_M - at.y) / airToSun.y;
    float thickness = textureLod(airNoise, cloudPlace(overhead), 0.).r - cloudEdge();
    float depth = mix(.15, .72, smoothstep(60., 500., distance(at.xz, cameraPosition.xz)));
    return 1. - depth * (1. - airOvercast) * smoothstep(.01, .07, thickness);
  }

  // What turns its back on the sun looks at sunlit ground and walls, and takes their warmth.
  vec3 thrownBack(vec3 normal) {
    float away = max(dot(normal, normalize(-airToSun + vec3(.3, 0., .3))) + .25, 0.);
    return airSunlight * vec3(.13, .115, .09) * away;
  }

  vec3 ambientLight(vec3 normal) { return mix(airBounce, airSkylight, .5 + .5 * normal.y) + thrownBack(normal); }

  // As a painter would, this makes the light of the sky bluer in shade and warmer in the sun.
  vec3 shadeTint(float sunlit) {
    return mix(mix(vec3(1.16, 1.2, 1.34), vec3(1., .97, .9), sunlit), vec3(1.), airOvercast);
  }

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
    #ifdef PLAIN
      return mix(colour + .022, mix(airSkyLow, airSkyGlow, .13), distance / (distance + .8 / airHazePerM));
    #endif
    vec3 clarity = exp(-distance * airHazePerM * vec3(.72, .95, 1.3)) * falling(20000., 32000., distance);
    // The tone curve takes away the few per cent that real surfaces mirror, and ours do not, so it is put in.
    return mix(skyColour(towards), colour + .022, clarity);
  }

  vec3 offsetFromEye(vec4 viewPosition) { return viewPosition.xyz * mat3(viewMatrix); }
`;

const SOFT_SHADOW = /* glsl */ `
  float softShadow(highp sampler2DShadow depths, vec3 at, float texel) {
    vec3 one = vec3(1.1, .45, 0.) * texel, other = vec3(-.45, 1.1, 0.) * texel;
    return .25 * (textureLod(depths, at + one, 0.) + textureLod(depths, at - one, 0.)
      + textureLod(depths, at + other, 0.) + textureLod(depths, at - other, 0.));
  }
`;

/** Past this share of its reach, the map that each frame draws is not looked at. */
export const NEAR_SHADOW_SHARE = 0.9;

/** The shadow map that each frame draws answers near the eye, then `FarShadows`, and then the baked value. */
export const SHADOWS = /* glsl */ `
  #ifdef SHADOWS
    uniform highp sampler2DShadow shadowDepths, farShadowDepths;
    uniform mat4 shadowFromEye, farShadowFromEye;
    uniform float shadowTexel, shadowReachM, farShadowTexel, farShadowReachM;
    ${SOFT_SHADOW}

    float pastNearShadows(vec3 fromEye) { return smoothstep(.62, ${NEAR_SHADOW_SHARE}, length(fromEye) / shadowReachM); }

    // A surface looks from a little way along its normal, or it would shade itself.
    float farShadow(vec3 fromEye, vec3 normal, float baked) {
      float past = smoothstep(.7, .94, length(fromEye) / max(farShadowReachM, .01));
      if (past == 1.) return baked;
      vec3 clear = (2.4 * normal + airToSun) * farShadowTexel * farShadowReachM;
      vec3 at = (farShadowFromEye * vec4(fromEye + clear, 1.)).xyz;
      return mix(softShadow(farShadowDepths, at, .45 * farShadowTexel), baked, past);
    }

    float sunShadow(vec3 fromEye, vec3 normal, float baked) {
      float past = pastNearShadows(fromEye);
      float far = past > 0. ? farShadow(fromEye, normal, baked) : 1.;
      if (past == 1.) return far;
      return mix(softShadow(shadowDepths, (shadowFromEye * vec4(fromEye, 1.)).xyz, shadowTexel), far, past);
    }
  #else
    float farShadow(vec3 fromEye, vec3 normal, float baked) { return baked; }
    float sunShadow(vec3 fromEye, vec3 normal, float baked) { return baked; }
  #endif
`;

/** For a caster that is solid. */
export const DEPTH_ONLY = 'void main() { gl_FragColor = vec4(1.); }';

/** Ends a fragment shader that has set `gl_FragColor` in linear light. */
export const TO_SCREEN = /* glsl */ `
  #include <tonemapping_fragment>
  #include <colorspace_fragment>
`;
