/** How paint becomes soil and rock. The grass shares it, so that it fades into the ground that it grows on. */
export const SOIL = /* glsl */ `
  // Two unrelated scales, so that neither is seen to repeat.
  float soilPatches(vec2 place) {
    float patches = texture(airNoise, place / 311.).r;
    #ifdef RICH
      patches = .5 + .75 * (patches + texture(airNoise, mat2(.6, .8, -.8, .6) * place / 2270.).r - 1.);
    #endif
    return patches;
  }

  vec3 soilColour(vec3 paint, float growth, float patches, float tufts) {
    float living = smoothstep(.03, .3, abs(growth));
    float green = smoothstep(.3, .7, .7 * patches + .3 * tufts);
    vec3 tint = mix(vec3(1.16, 1.03, .9), vec3(.74, .9, .78), green);
    return paint * mix(vec3(.92 + .16 * patches), tint * (1.16 - .32 * tufts), living);
  }

  // Above 0 where rock shows through.
  float rockiness(float growth, float upness, float patches, float tufts) {
    float bare = max(-growth - .55, (.78 - upness) * 2.2);
    return bare + .55 * (patches - .5) + .55 * (tufts - .5);
  }
`;
