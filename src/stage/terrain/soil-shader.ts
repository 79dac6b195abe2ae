/** How paint becomes soil and rock. The grass shares it, so that it fades into the ground that it grows on. */
export const SOIL = /* glsl */ `
  // Patches and tufts each add two unrelated scales, so that neither is seen to repeat.
  float soilPatches(vec2 place) {
    float patches = texture(airNoise, place / 311.).r;
    #ifdef RICH
      patches = .5 + .75 * (patches + texture(airNoise, mat2(.6, .8, -.8, .6) * place / 2270.).r - 1.);
    #endif
    return patches;
  }

  vec4 soilTufts(vec2 place) {
    vec4 tufts = texture(airNoise, mat2(.8, .6, -.6, .8) * place / 37.);
    #ifdef RICH
      tufts.rgb = .5 + .7 * (tufts.rgb + texture(airNoise, mat2(.28, .96, -.96, .28) * place / 79.3).rgb - 1.);
    #endif
    return tufts;
  }

  // The share of the ground that grass covers.
  float grassiness(float growth, float tufts) {
    return smoothstep(.08, .45, growth) * smoothstep(.15, .5, tufts + .55 * (growth - .6));
  }

  vec3 soilColour(vec3 paint, float growth, float patches, float tufts) {
    float living = smoothstep(.03, .3, abs(growth));
    float green = smoothstep(.4, .62, .55 * patches + .45 * tufts);
    vec3 tint = mix(vec3(1.1, 1.05, 1.), vec3(.76, .88, .82), green);
    return paint * mix(vec3(.92 + .16 * patches), tint * (1.27 - .56 * tufts), living);
  }

  // Above 0 where rock shows through.
  float rockiness(float growth, float upness, float patches, float tufts) {
    float bare = max(-growth - .55, (.78 - upness) * 2.2);
    return bare + .55 * (patches - .5) + .55 * (tufts - .5);
  }
`;
