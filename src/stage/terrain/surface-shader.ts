/** The layers of dry ground, each laid over the one before. It needs the terrain's varyings and `SOIL`. */
export const SURFACES = /* glsl */ `
  uniform sampler2D groundPicture;
  // The span of the ground picture. It divides every chunk's width, so it can be measured from a corner.
  uniform float grainM;
  uniform vec3 rockColour, dirtColour, asphaltColour;

  struct Surface { vec3 albedo; vec2 bump; };
  // The textures at a point, from the finest to the broadest.
  struct Grain { vec4 fine, stones, tufts; float patches, distance; };

  // How much of a pixel lies inside an edge.
  float within(float insideM, float pixelM) { return smoothstep(-pixelM, pixelM, insideM); }

  Grain grainHere() {
    Grain grain;
    grain.fine = texture2D(groundPicture, vLocal.xz / grainM);
    #ifdef RICH
      grain.stones = texture2D(groundPicture, vPlace / 17.3);
    #else
      grain.stones = vec4(.5, .5, 0., .5);
    #endif
    grain.tufts = soilTufts(vPlace);
    grain.patches = soilPatches(vPlace);
    grain.distance = length(vFromEye);
    return grain;
  }

  vec3 withPebbles(vec3 albedo, vec4 picture, vec3 colour, float share) {
    return mix(albedo, mix(albedo, colour, picture.b) * 2. * picture.a, share);
  }

  Surface soil(Grain grain, vec3 paint, float growth, vec3 normal) {
    float grassy = grassiness(growth, grain.tufts.r);
    float living = smoothstep(.03, .2, abs(growth));
    vec3 albedo = soilColour(paint, growth, grain.patches, grain.tufts.r);
    float bare = living * (1. - smoothstep(0., .3, grassy));
    albedo = mix(albedo, albedo * vec3(1.08, 1.02, .96) + .02, bare);
    albedo *= .45 + 1.1 * mix(mix(.5, grain.fine.g, .35 + .5 * living), grain.fine.r, living * (1. - .7 * bare));
    albedo *= 1. + .5 * living * (grain.stones.r - .5);
    float stony = living * smoothstep(.5, .62, 1. - grain.tufts.r - .3 * growth + .1);
    albedo = withPebbles(albedo, grain.fine, rockColour * .85, .8 * stony);
    albedo = withPebbles(albedo, grain.stones, rockColour, smoothstep(-.1, -.3, growth));

    vec2 bump = (grain.tufts.gb - .5) * (.15 + .4 * living);
    #ifdef RICH
      float far = smoothstep(120., 420., grain.distance);
      vec4 broad = texture2D(airNoise, mat2(.6, -.8, .8, .6) * vPlace / 730.);
      bump += (broad.gb - .5) * far * (.1 + 1.7 * length(normal.xz));
      // Shrubs dot wild ground beyond the range at which they are drawn.
      float wild = living * smoothstep(.7, .64, growth) * smoothstep(.36, .56, broad.r);
      albedo = withPebbles(albedo, texture2D(groundPicture, vPlace / 190.), vec3(.075, .115, .05), far * wild);
    #endif
    return Surface(albedo, bump);
  }

  // Its tone, and its two slopes.
  vec3 rockFace(vec2 across) {
    vec4 broad = texture2D(airNoise, across / vec2(113., 167.));
    vec4 blocks = texture2D(airNoise, across / vec2(29., 19.) + .22 * broad.r);
    float tone = .55 * broad.a + .4 * blocks.a + .6 * broad.r + .5 * blocks.r - .48;
    return vec3(max(tone, .1), broad.gb + blocks.gb - 1.);
  }

  void layRock(inout Surface ground, Grain grain, vec3 normal, float share) {
    #ifdef RICH
      // It is laid on from two sides and from above, so that a cliff does not stretch it.
      vec3 facing = normal * normal * vec3(1.6, 1., 1.6);
      facing *= facing;
      vec3 face = facing.x * rockFace(vec2(vPlace.y, vLocal.y)) + facing.z * rockFace(vec2(vPlace.x, vLocal.y));
      face = (face + facing.y * rockFace(vPlace * vec2(1., .55))) / (facing.x + facing.y + facing.z);
    #else
      vec3 face = vec3(.22 + .45 * grain.tufts.a + .2 * grain.tufts.r, 0., 0.);
    #endif
    vec3 stain = mix(vec3(1.1, 1., .86), vec3(.9, .96, 1.02), smoothstep(.35, .65, grain.patches));
    vec3 stone = rockColour * stain * 1.5 * face.x * (.55 + .45 * (grain.fine.g + grain.stones.g));
    ground.albedo = mix(ground.albedo, stone, share);
    ground.bump += face.yz * share;
  }

  void layStrand(inout Surface ground, Grain grain, float share) {
    share *= smoothstep(.9, .45, vAboveSea + grain.tufts.r - .5);
    vec3 sand = vec3(.7, .6, .41) * (.8 + .4 * grain.fine.g);
    // Meadows of sea grass darken the bed.
    sand = mix(sand, vec3(.1, .16, .08), smoothstep(.54, .6, grain.patches + .3 * grain.tufts.r - .15) * smoothstep(-1., -2.5, vAboveSea));
    ground.albedo = mix(ground.albedo, sand, share);
  }

  // Paved ways, then dirt ones: how far inside each the point is, and how wide a pixel is across its edge.
  void layWays(inout Surface ground, Grain grain, vec2 insideM, vec2 edgeM) {
    float fray = .7 * (grain.tufts.r - .5) + .5 * (grain.stones.r + grain.fine.r - 1.);
    float ruts = smoothstep(.25, .5, insideM.y) * smoothstep(1.2, .9, insideM.y);
    vec3 dirt = dirtColour * (.42 + .55 * grain.fine.g + .25 * grain.tufts.r + .12 * ruts);
    dirt = withPebbles(dirt, grain.fine, rockColour, .6 - .5 * ruts);
    float onDirt = within(max(insideM.y, insideM.x + .45 * step(-1.5, insideM.x)) + fray, edgeM.y + .06);
    ground.albedo = mix(ground.albedo, dirt, .92 * onDirt);

    float dust = smoothstep(.9, 0., insideM.x + fray);
    vec3 asphalt = asphaltColour * (.58 + .4 * grain.fine.g + .3 * grain.tufts.r + .14 * grain.patches);
    float line = within(.05 - abs(insideM.x - .36), edgeM.x) * smoothstep(.3, .1, edgeM.x);
    asphalt = mix(mix(asphalt, dirt, .3 * dust), vec3(.72, .69, .6), line * grain.stones.g);
    float paved = within(insideM.x + .12 * fray, edgeM.x);
    ground.albedo = mix(ground.albedo, asphalt, paved);
    ground.bump *= 1. - max(.6 * onDirt, .9 * paved);
  }
`;
