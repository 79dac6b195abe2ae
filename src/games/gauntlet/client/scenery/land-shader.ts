/** Shader code for the land, which its ground, rocks, grass and whatever stands on it share. */

export const LIQUIDS = ['water', 'lava', 'ice'];
export const MOST_PADS = 4;

/** Needs nothing else. A grid is its west, its south, its samples a metre, and nothing. */
export const LAND_MAPS = /* glsl */ `
  uniform sampler2D nearMeasures, nearMarks;
  uniform vec3 nearGrid, lavaLight;
  uniform vec2 nearSamples;
  uniform float liquidZ;

  vec2 nearCell(vec3 at) { return (vec2(at.x, -at.z) - nearGrid.xy) * nearGrid.z; }
  vec2 nearPlace(vec3 at) { return (nearCell(at) + .5) / nearSamples; }

  // From 0 at the edge of the level's own ground to 1 a little way in.
  float withinNear(vec3 at) {
    vec2 inset = min(nearCell(at), nearSamples - 1. - nearCell(at));
    return smoothstep(0., 20., min(inset.x, inset.y));
  }

  float pastHills(vec3 at) { return smoothstep(-1.6, .8, at.y - textureLod(nearMeasures, nearPlace(at), 0.).w); }

  vec3 lavaGlow(vec3 at, float nearness) { return lavaLight * sqrt(nearness) / (1. + .05 * max(at.y - liquidZ, 0.)); }
`;

/** For a vertex shader. */
export const LAND_HEIGHT = /* glsl */ `
  uniform highp sampler2D nearHeights, farHeights;
  uniform vec3 farGrid;

  float between(highp sampler2D heights, vec2 cell) {
    cell = clamp(cell, vec2(0.), vec2(textureSize(heights, 0)) - 1.001);
    ivec2 first = ivec2(cell);
    vec2 share = fract(cell);
    return mix(
      mix(texelFetch(heights, first, 0).r, texelFetch(heights, first + ivec2(1, 0), 0).r, share.x),
      mix(texelFetch(heights, first + ivec2(0, 1), 0).r, texelFetch(heights, first + 1, 0).r, share.x), share.y);
  }

  float landHeight(vec3 at) {
    float within = withinNear(at), height = 0.;
    if (within > 0.) height = within * between(nearHeights, nearCell(at));
    if (within < 1.) height += (1. - within) * between(farHeights, (vec2(at.x, -at.z) - farGrid.xy) * farGrid.z);
    return height;
  }
`;

/** Needs `AIR`. */
export const LAND_PAINT = /* glsl */ `
  uniform vec3 soils[2], rocks[3];
  uniform vec4 growth, dust;
  uniform float strata;

  const mat2 TURNED = mat2(.8, .6, -.6, .8);
  const float BROAD_M = 830., PATCH_M = 127.;

  // Above 0 where things grow. The noises' sizes share no factor, so nothing repeats.
  float lushness(float broad, float patches) { return .8 * (broad + patches - 1.) + .6 * (growth.a - .5); }

  // Also bends the normal to the rock's cracks and bands.
  vec3 rockAt(vec3 at, float warp, inout vec3 normal) {
    float band = texture2D(airNoise, vec2((at.y + 7. * warp) / 140., .37 + (at.x + at.z) / 9000.)).r;
    #ifdef PLAIN
      float stone = texture2D(airNoise, vec2(at.x + at.z, 1.5 * at.y) / 50.).a;
      return mix(rocks[0], rocks[1], smoothstep(.4, .6, band)) * (.7 + .7 * stone);
    #endif
    vec3 facing = normal * normal;
    facing *= facing;
    facing /= facing.x + facing.y + facing.z;
    vec2 squeeze = vec2(1., mix(.45, 1.7, strata)) / 43.;
    vec4 east = texture2D(airNoise, at.zy * squeeze), south = texture2D(airNoise, at.xy * squeeze + .4);
    vec4 face = mix(south, east, facing.x / (facing.x + facing.z + 1e-4));
    vec3 tilt = facing.x * vec3(0., east.b - .5, east.g - .5) + facing.z * vec3(south.g - .5, south.b - .5, 0.);
    face = mix(face, vec4(.5 + warp, .5, .5, .5), facing.y);
    float tone = mix(face.r, band, .8 * strata) + .16 * (face.a - .5);
    vec3 colour = mix(mix(rocks[0], rocks[1], smoothstep(.42, .53, tone)), rocks[2], smoothstep(.57, .63, tone));
    colour *= .8 + .45 * face.a;
    #ifdef RICH
      vec4 fine = texture2D(airNoise, vec2(at.x + at.z, 1.6 * at.y + .8 * (at.x - at.z) * facing.y) / 7.3);
      float lines = texture2D(airNoise, vec2((at.y + 4. * warp) / 17., .11 + (at.x - at.z) / 700.)).g - .5;
      colour *= .72 + .35 * fine.r + .2 * fine.a + .5 * strata * lines;
      tilt += .5 * vec3(fine.g - .5, fine.b - .5 + 1.6 * strata * lines, fine.g - .5);
    #endif
    normal = normalize(normal - 1.3 * tilt);
    return colour;
  }

  vec3 lightOn(vec3 normal, float sun, float open) {
    float direct = max(dot(normal, airToSun), 0.) * sun;
    return airSunlight * direct + ambientLight(normal) * open * shadeTint(min(1., 3. * direct));
  }
`;
