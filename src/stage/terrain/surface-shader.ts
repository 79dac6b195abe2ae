/** The layers of dry ground, each laid over the one before. It needs the terrain's varyings and `SOIL`. */
export const SURFACES = /* glsl */ `
  uniform sampler2D groundPicture;
  // The span of the ground picture. It divides every chunk's width, so it can be measured from a corner.
  uniform float grainM;
  uniform vec3 rockColour, dirtColour, asphaltColour, settsColour;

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
    albedo = mix(albedo, albedo * vec3(1.1, .98, .9) + .02, bare);
    #ifdef RICH
      // Mats of thyme and moss, a stride or two across.
      float mats = texture2D(airNoise, vPlace / 13.7 + .7 * grain.patches).r + .5 * (grain.tufts.r - .5) + .22 * (grain.stones.r + grain.fine.r - 1.);
      float wildness = living * falling(.62, .75, growth);
      albedo *= mix(vec3(1.), vec3(.6, .72, .62), wildness * smoothstep(.54, .62, mats));
      albedo *= 1. + .2 * wildness * falling(.38, .46, mats);
    #endif
    albedo *= .45 + 1.1 * mix(mix(.5, grain.fine.g, .35 + .5 * living), grain.fine.r, living * (1. - .7 * bare));
    albedo *= 1. + .5 * living * (grain.stones.r - .5);
    float stony = living * smoothstep(.5, .62, 1. - grain.tufts.r - .3 * growth + .1);
    albedo = withPebbles(albedo, grain.fine, rockColour * .85, .8 * stony);
    albedo = withPebbles(albedo, grain.stones, rockColour, falling(-.3, -.1, growth));

    vec2 bump = (grain.tufts.gb - .5) * (.15 + .4 * living);
    #ifdef RICH
      float far = smoothstep(120., 420., grain.distance);
      vec4 broad = texture2D(airNoise, mat2(.6, -.8, .8, .6) * vPlace / 730.);
      bump += (broad.gb - .5) * far * (.08 + 1.1 * length(normal.xz));
      // Shrubs dot wild ground beyond the range at which they are drawn.
      float wild = living * falling(.64, .7, growth) * smoothstep(.36, .56, broad.r);
      albedo = withPebbles(albedo, texture2D(groundPicture, vPlace / 190.), vec3(.075, .115, .05), far * wild);
    #endif
    return Surface(albedo, bump);
  }

  // Rock is shaded in a branch, so each point comes with how it changes across a pixel.
  struct Plane { vec2 at, perX, perY; };

  vec4 noiseOn(Plane plane, vec2 spanM, vec2 shift) {
    return textureGrad(airNoise, plane.at / spanM + shift, plane.perX / spanM, plane.perY / spanM);
  }

  // Its tone, and its two slopes. A block's edge is lit where the next block, towards the sun, lies lower.
  vec3 rockFace(Plane plane, vec2 broadM, vec2 blocksM, vec2 sunward) {
    vec4 broad = noiseOn(plane, broadM, vec2(0.));
    vec4 blocks = noiseOn(plane, blocksM, vec2(.1 * broad.r));
    float edges = 1. * (broad.a - noiseOn(plane, broadM, .006 * sunward).a);
    edges += 1.3 * (blocks.a - noiseOn(plane, blocksM, .1 * broad.r + .005 * sunward).a);
    float tone = .32 * broad.a + .4 * blocks.a + 1.1 * broad.r + .6 * blocks.r - .64 + .5 * edges;
    return vec3(max(tone, .1), broad.gb + blocks.gb - 1.);
  }

  void layRock(inout Surface ground, Grain grain, vec3 normal, float share) {
    vec3 stain = mix(vec3(1.08, 1.01, .88), vec3(.97, .97, .93), smoothstep(.35, .65, grain.patches));
    #ifdef RICH
      vec3 at = vec3(vPlace.x, vLocal.y, vPlace.y), perX = dFdx(vLocal), perY = dFdy(vLocal);
      if (share == 0.) return;
      // It is laid on from two sides and from above, so that a cliff does not stretch it.
      vec3 facing = normal * normal * vec3(2., 1., 2.);
      facing *= facing;
      facing /= facing.x + facing.y + facing.z;
      const vec2 PILLARS_M = vec2(103., 190.), BEDS_M = vec2(41., 33.), UP = vec2(-.7, .8);
      vec3 face = facing.x * rockFace(Plane(at.zy, perX.zy, perY.zy), PILLARS_M, BEDS_M, UP * vec2(-1., 1.))
        + facing.z * rockFace(Plane(at.xy, perX.xy, perY.xy), PILLARS_M, BEDS_M, UP)
        + facing.y * rockFace(Plane(at.xz, perX.xz, perY.xz), vec2(61., 53.), vec2(8.3, 9.7), airToSun.xz);
      // From far off its blocks would only be speckle, and hide the shape of the hill.
      face = mix(face, vec3(.6, 0., 0.), .55 * smoothstep(250., 900., grain.distance) * facing.y);
      // Beds of ochre and grey dip across a face, and the sea blackens its foot.
      vec3 dip = vec3(.13, 1., .08);
      Plane beds = Plane(vec2(dot(at, dip) + 9. * grain.patches, 0.), vec2(dot(perX, dip), 0.), vec2(dot(perY, dip), 0.));
      float bed = smoothstep(.36, .64, noiseOn(beds, vec2(90.), vec2(0.)).r);
      stain *= mix(vec3(1.), mix(vec3(.82, .84, .85), vec3(1.14, 1.04, .9), bed), 1. - facing.y);
      // Buttresses stand out of a face, with scrub in the clefts between them.
      vec4 ribs = noiseOn(Plane(at.xz + .15 * at.y, perX.xz, perY.xz), vec2(150.), vec2(0.));
      face.yz += 2.2 * (ribs.gb - .5) * (1. - facing.y);
      stain *= 1. + 1.1 * (ribs.r - .5) * (1. - facing.y);
      float scrub = falling(.24, .3, .55 * face.x + .25 * ribs.r) * smoothstep(4., 9., vAboveSea);
      stain = mix(stain, vec3(.42, .58, .32), scrub * smoothstep(15., 50., grain.distance));
    #else
      vec3 face = vec3(.22 + .45 * grain.tufts.a + .2 * grain.tufts.r, 0., 0.);
    #endif
    stain *= 1. - .55 * falling(1.2, 2.4, abs(vAboveSea) + 2. * grain.tufts.r - 1.);
    vec3 stone = rockColour * stain * 1.35 * face.x * (.55 + .45 * (grain.fine.g + grain.stones.g));
    ground.albedo = mix(ground.albedo, stone, share);
    ground.bump += face.yz * share;
  }

  void layStrand(inout Surface ground, Grain grain, float share) {
    share *= falling(.45, .9, vAboveSea + grain.tufts.r - .5);
    vec3 sand = vec3(.7, .6, .41) * (.8 + .4 * grain.fine.g);
    // Meadows of sea grass darken the bed.
    sand = mix(sand, vec3(.1, .16, .08), smoothstep(.54, .6, grain.patches + .3 * grain.tufts.r - .15) * falling(-2.5, -1., vAboveSea));
    ground.albedo = mix(ground.albedo, sand, share);
  }

  // Paved ways, then dirt ones: how far inside each the point is, and how wide a pixel is across its edge.
  void layWays(inout Surface ground, Grain grain, vec2 insideM, vec2 edgeM, float street) {
    float fray = .7 * (grain.tufts.r - .5) + .5 * (grain.stones.r + grain.fine.r - 1.);
    float ruts = smoothstep(.25, .5, insideM.y) * falling(.9, 1.2, insideM.y);
    vec3 dirt = dirtColour * (.42 + .55 * grain.fine.g + .25 * grain.tufts.r + .12 * ruts);
    dirt = withPebbles(dirt, grain.fine, rockColour, .6 - .5 * ruts);
    float onDirt = within(max(insideM.y, insideM.x + .45 * step(-1.5, insideM.x)) + fray, edgeM.y + .06);
    ground.albedo = mix(ground.albedo, dirt, .92 * onDirt);

    float dust = falling(0., .9, insideM.x + fray);
    vec3 asphalt = asphaltColour * (.58 + .4 * grain.fine.g + .3 * grain.tufts.r + .14 * grain.patches);
    float line = within(.05 - abs(insideM.x - .36), edgeM.x) * falling(.1, .3, edgeM.x);
    asphalt = mix(mix(asphalt, dirt, .3 * dust), vec3(.72, .69, .6), line * grain.stones.g);
    #ifdef RICH
      vec2 laid = vLocal.xz / grainM;
      float sett = texture2D(airNoise, laid).a;
      sett += .8 * (sett - texture2D(airNoise, laid + .006 * airToSun.xz).a);
    #else
      float sett = grain.fine.g;
    #endif
    vec3 setts = settsColour * (.3 + .85 * sett + .3 * grain.tufts.r) * mix(vec3(.94, .98, 1.06), vec3(1.04, 1., .94), sett);
    // A gutter, and then a pale kerb.
    setts *= 1. - .3 * within(.06 - abs(insideM.x - .34), edgeM.x);
    setts = mix(setts, settsColour * (.75 + .7 * grain.fine.g), within(.28 - insideM.x, edgeM.x));
    asphalt = mix(asphalt, setts, street);
    float paved = within(insideM.x + .12 * fray, edgeM.x);
    ground.albedo = mix(ground.albedo, asphalt, paved);
    ground.bump *= 1. - max(.6 * onDirt, .9 * paved);
  }
`;
