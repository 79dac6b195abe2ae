export const WATER = /* glsl */ `
  // Water is shaded in a branch, where the texture unit cannot tell the scale for itself.
  vec4 waves(vec2 place, float spanM, vec2 drift, float pixelM) {
    return textureLod(airNoise, (place + drift * airSeconds) / spanM, log2(pixelM * 110. / spanM));
  }

  float caustics(vec2 place) {
    float one = textureLod(airNoise, place / 15. + airSeconds * .013, 0.).r;
    float other = textureLod(airNoise, place.yx / 13. - airSeconds * .011, 0.).r;
    return .7 * smoothstep(.07, 0., abs(one - other)) - .1;
  }

  vec3 waterColour(vec3 bed, vec2 place, vec3 fromEye, float pixelM, float depthM,  float sea, float sunlit) {
    vec3 towards = normalize(fromEye);
    vec4 swell = waves(place * vec2(1., 1.7), 130., vec2(.9, -.6), pixelM);
    vec2 tilt = swell.gb - .5;
    #ifdef RICH
      vec4 ripples = waves(mat2(.8, -.6, .6, .8) * place, 27., vec2(-.35, .3), pixelM);
      vec4 gusts = waves(place * vec2(1., 1.5), 1400., vec2(2., -1.), pixelM);
      vec2 wavelets = waves(place * vec2(1., 1.6), 9.1, vec2(.22, .12), pixelM).gb - .5;
      tilt = (1.2 * tilt + ripples.gb - .5 + .7 * wavelets) * (.3 + gusts.r) + .35 * (gusts.gb - .5);
      bed *= 1. + .6 * caustics(place) * sunlit * smoothstep(.6, .1, pixelM) * smoothstep(0., .4, depthM);
    #else
      vec4 ripples = swell;
    #endif
    vec3 normal = normalize(vec3(tilt.x, mix(4.5, 1.7, sea), tilt.y));

    vec3 light = .55 * airSunlight * sunlit + airSkylight;
    vec3 shallow = mix(vec3(.05, .15, .11), vec3(.05, .43, .41), sea);
    vec3 deep = mix(vec3(.02, .085, .095), vec3(.004, .08, .18), sea);
    vec3 body = light * mix(deep, shallow, exp(-depthM * .24)) * (1. + .7 * sea * dot(tilt, towards.xz));
    vec3 colour = mix(body, bed * mix(vec3(1.), vec3(.8, .97, 1.4), sea * smoothstep(0., .5, depthM)), exp(-depthM * mix(vec3(2.6, 2., 2.4), vec3(1.3, .5, .45), sea)));

    vec3 mirrored = reflect(towards, normal);
    mirrored.y = abs(mirrored.y) + .07;
    mirrored = normalize(mirrored);
    float glancing = 1. - max(dot(-towards, normal), 0.);
    glancing *= glancing;
    colour = mix(colour, skyColour(mirrored), .02 + .5 * glancing * glancing * glancing);
    float sunward = max(dot(mirrored, airToSun), 0.);
    colour += airSunlight * sunlit * (1. - airOvercast) * (2.2 * pow(sunward, 420.) + .1 * pow(sunward, 24.));

    // Each wave runs up the shallows as a band of foam, and breaks into lace.
    float wave = fract(depthM * 1.1 + airSeconds * .13 + 1.2 * swell.r);
    float foam = smoothstep(1.3, .1, depthM) * smoothstep(.0, .03, wave) * smoothstep(.36, .03, wave);
    foam = max(foam, smoothstep(.16, .0, depthM));
    foam = smoothstep(.25, .75, foam * (.5 + 1.6 * ripples.r - 1.15 * ripples.a)) * sea;
    return mix(colour, .92 * light, .85 * foam);
  }
`;
