export const WATER = /* glsl */ `
  // See Mirror.
  uniform sampler2D mirrorPicture;
  uniform mat4 mirrorToClip;
  uniform float mirrorShare;

  // Water is shaded in a branch, where the texture unit cannot tell the scale for itself.
  vec4 waves(vec2 place, float spanM, vec2 drift, float pixelM) {
    return textureLod(airNoise, (place + drift * airSeconds) / spanM, log2(pixelM * 110. / spanM));
  }

  float caustics(vec2 place) {
    float one = textureLod(airNoise, place / 15. + airSeconds * .013, 0.).r;
    float other = textureLod(airNoise, place.yx / 13. - airSeconds * .011, 0.).r;
    return .7 * falling(0., .07, abs(one - other)) - .1;
  }

  // The far view in one direction, or where that is not to hand, the clear sky in another.
  vec3 mirroredAlong(vec3 image, vec3 skyward) {
    vec3 sky = skyColour(normalize(skyward + vec3(0., .07, 0.)));
    #ifdef RICH
      vec4 clip = mirrorToClip * vec4(image, 0.);
      vec2 at = clip.xy / max(clip.w, .001);
      float share = mirrorShare * falling(1., 1.3, abs(at.x)) * falling(.75, 1., abs(at.y));
      vec3 seen = fromSrgb(textureLod(mirrorPicture, .5 + .5 * at, 0.).rgb);
      return mix(sky, seen * vec3(.85, .95, 1.), share);
    #else
      return sky;
    #endif
  }

  // Cobbles, gravel and weed, which waver as the ripples pass over them.
  vec3 inlandBed(vec2 place, vec2 perX, vec2 perY, float depthM, float patches) {
    place += .22 * min(depthM, .6) * (textureLod(airNoise, (place + airSeconds * vec2(.5, .3)) / 9., 1.).gb - .5);
    float cobbles = textureGrad(airNoise, place / 2.9, perX / 2.9, perY / 2.9).a;
    vec4 gravel = textureGrad(groundPicture, place / 9., perX / 9., perY / 9.);
    float stony = .8 * smoothstep(.4, .6, patches);
    vec3 bed = mix(vec3(.3, .23, .12) * (.3 + 1.4 * gravel.g), mix(vec3(.05, .05, .03), vec3(.62, .52, .36), cobbles * cobbles * 1.6), stony);
    bed = withPebbles(bed, gravel, rockColour, .9);
    return mix(bed, vec3(.06, .13, .03), .8 * smoothstep(.56, .66, patches) * smoothstep(.15, .5, depthM));
  }

  vec3 waterColour(vec3 bed, vec2 place, vec3 fromEye, float pixelM, float depthM, float sea, float sunlit) {
    vec3 towards = normalize(fromEye);
    vec4 swell = waves(place * vec2(1., 1.7), 130., vec2(.9, -.6), pixelM);
    vec2 tilt = swell.gb - .5;
    #ifdef RICH
      vec4 ripples = waves(mat2(.8, -.6, .6, .8) * place, 27., vec2(-.35, .3), pixelM);
      vec4 gusts = waves(place * vec2(1., 1.5), 1400., vec2(2., -1.), pixelM);
      vec2 wavelets = waves(place * vec2(1., 1.6), 9.1, vec2(.22, .12), pixelM).gb - .5;
      tilt = (1.2 * tilt + ripples.gb - .5 + .7 * wavelets) * (.3 + gusts.r) + .35 * (gusts.gb - .5);
      bed *= 1. + .6 * caustics(place) * sunlit * falling(.1, .6, pixelM) * smoothstep(0., .4, depthM);
    #else
      vec4 ripples = swell;
    #endif
    // Lakes lie calm, and so do the sea's shallows.
    float rough = sea * (.45 + .55 * smoothstep(1., 9., depthM));
    vec3 normal = normalize(vec3(tilt.x, mix(5., 1.7, rough), tilt.y));

    vec3 light = .55 * airSunlight * sunlit + airSkylight;
    vec3 shallow = mix(vec3(.05, .24, .19), vec3(.05, .43, .41), sea);
    vec3 deep = mix(vec3(.012, .075, .1), vec3(.004, .08, .18), sea);
    vec3 body = light * mix(deep, shallow, exp(-depthM * mix(.45, .24, sea))) * (1. + .7 * sea * dot(tilt, towards.xz));
    vec3 tint = mix(vec3(.66, 1., 1.), vec3(.8, .97, 1.4), sea);
    vec3 clarity = exp(-depthM * mix(vec3(1.15, .7, .75), vec3(1.3, .5, .45), sea));
    vec3 colour = mix(body, bed * mix(vec3(1.), tint, smoothstep(0., .5, depthM)), clarity);

    vec3 mirrored = reflect(towards, normal);
    mirrored.y = abs(mirrored.y);
    float glancing = 1. - max(dot(-towards, normal), 0.);
    glancing *= glancing;
    // Each ripple leans the image by a little only, or no shape would be left in it.
    vec3 image = normalize(mix(towards * vec3(1., -1., 1.), mirrored, .2 + .25 * rough));
    // Far off, only the faces of waves that tilt towards the eye are seen, and they mirror the higher sky.
    float lift = .16 * rough * smoothstep(3., 40., pixelM);
    image.y += lift;
    mirrored.y += lift;
    // Inland, shade means trees or a bank overhead.
    vec3 above = mirroredAlong(image, mirrored) * mix(mix(vec3(.2, .3, .16), vec3(1.), sunlit), vec3(1.), sea);
    colour = mix(colour, above, .025 + mix(.8, .5, rough) * glancing * glancing * mix(1., glancing, rough));
    float sunward = max(dot(mirrored, airToSun), 0.);
    // From high up a pixel holds many waves, so the sun's image spreads into a sheen, with sparks on the swell.
    float sheen = pow(sunward, 45.) * (.16 + .5 * smoothstep(.45, .68, swell.r));
    float glint = mix(2.2 * pow(sunward, 420.), sheen, smoothstep(40., 220., -fromEye.y));
    colour += airSunlight * sunlit * (1. - airOvercast) * (glint + .1 * pow(sunward, 24.));

    // Each wave runs up the shallows as a band of foam, and breaks into lace.
    float wave = fract(depthM * 1.1 + airSeconds * .13 + 1.2 * swell.r);
    float foam = falling(.1, 1.3, depthM) * smoothstep(.0, .03, wave) * falling(.03, .36, wave);
    foam = max(foam, falling(.0, .16, depthM));
    foam = smoothstep(.25, .75, foam * (.5 + 1.6 * ripples.r - 1.15 * ripples.a)) * sea;
    return mix(colour, .92 * light, .85 * foam);
  }
`;
