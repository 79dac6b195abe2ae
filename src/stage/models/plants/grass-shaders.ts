import { SOIL } from '../../terrain/soil-shader.ts';
import { AIR, SHADOWS, TO_SCREEN } from '../../view/air-shader.ts';

const SCATTER = /* glsl */ `
  ${AIR}
  ${SOIL}
  uniform sampler2D sward, heights;
  uniform float swardM, sunlit, shore;
  uniform vec3 lattice;
  // The patch's width, and the instances along its side.
  uniform vec2 spread;
  // The first cell that is drawn, and how many are drawn in a row.
  uniform vec3 cells;
  varying vec3 vFromEye, vSun, vAmbient;
  varying float vFacing;

  struct Spot { vec3 at, normal; vec2 place; vec4 luck, paint; float growth, patches, tufts, fade; };

  vec4 luckOf(ivec2 cell) {
    uvec4 bits = uvec4(cell.x) * uvec4(1597334673u, 3812015801u, 2798796415u, 1979697957u);
    bits = (bits ^ (bits >> 15u) ^ (uint(cell.y) * 2246822519u)) * 3266489917u;
    bits = (bits ^ (bits >> 16u)) * 668265263u;
    return vec4(bits >> 8u) / 16777216.;
  }

  Spot scatter() {
    Spot spot;
    float cellM = spread.x / spread.y;
    int along = int(spread.y);
    vec2 cell = cells.xy + vec2(gl_InstanceID % int(cells.z), gl_InstanceID / int(cells.z));
    spot.luck = luckOf(ivec2(cell) + along);
    spot.place = cell * cellM + (spot.luck.xy - .5) * cellM;
    vec2 local = (cell * cellM - modelMatrix[3].xz) + (spot.luck.xy - .5) * cellM;
    vec2 land = vec2(local.x, -local.y);

    vec2 across = (land - lattice.xy) / lattice.z;
    ivec2 corner = ivec2(across);
    vec2 share = fract(across);
    vec2 south = vec2(texelFetch(heights, corner, 0).r, texelFetch(heights, corner + ivec2(1, 0), 0).r);
    vec2 north = vec2(texelFetch(heights, corner + ivec2(0, 1), 0).r, texelFetch(heights, corner + 1, 0).r);
    vec2 between = mix(south, north, share.y);
    spot.at = vec3(local.x, mix(between.x, between.y, share.x), local.y);
    spot.normal = normalize(vec3(between.x - between.y, lattice.z, mix(north.x - south.x, north.y - south.y, share.x)));

    spot.paint = texture(sward, land / swardM);
    spot.growth = 2. * spot.paint.a - 1.;
    spot.patches = soilPatches(spot.place);
    spot.tufts = soilTufts(spot.place).r;
    spot.fade = falling(.27, .5, distance(spot.place, cameraPosition.xz) / spread.x);
    return spot;
  }

  void finish(vec3 at, vec3 normal, vec3 albedo) {
    vec4 viewPosition = modelViewMatrix * vec4(at, 1.);
    vFromEye = offsetFromEye(viewPosition);
    vSun = albedo * airSunlight * max(dot(normal, airToSun), 0.) * sunlit * underClouds(at + modelMatrix[3].xyz);
    vFacing = clamp(2.5 * dot(normal, airToSun), 0., 1.) * sunlit;
    vAmbient = albedo * ambientLight(normal);
    gl_Position = projectionMatrix * viewPosition;
  }
`;

export const BLADE_VERTEX = /* glsl */ `
  ${SCATTER}

  void main() {
    Spot spot = scatter();
    float thick = grassiness(spot.growth, spot.tufts);
    float soil = step(rockiness(spot.growth, spot.normal.y, spot.patches, spot.tufts), 0.) * step(shore, spot.at.y);
    float size = step(spot.luck.z, thick) * soil * spot.fade;
    float heightM = (.13 + .36 * spot.growth * spot.growth) * (.45 + .6 * spot.luck.w + .9 * (spot.tufts - .3));

    // Tussocks stand above the rest in patches.
    float tussock = smoothstep(.56, .64, textureLod(airNoise, spot.place / 17., 0.).r) * step(spot.growth, .78);
    heightM *= 1. + 1.1 * tussock;

    float turn = 628. * spot.luck.w;
    vec3 blade = vec3(0., position.y * heightM, 0.);
    blade.xz = mat2(cos(turn), sin(turn), -sin(turn), cos(turn)) * position.xz;
    float gust = textureLod(airNoise, (spot.place - airSeconds * vec2(3.2, -1.4)) / 110., 1.).r;
    float bend = 1.5 * (gust - .35) + .12 * sin(airSeconds * 3.1 + turn);
    blade.xz += vec2(.9, -.4) * bend * blade.y;

    vec3 albedo = soilColour(fromSrgb(spot.paint.rgb), spot.growth, spot.patches, spot.tufts);
    vec3 tip = mix(vec3(.9, 1.04, .85), vec3(1.6, 1.4, 1.12), spot.luck.x) * (.8 + .45 * gust);
    albedo *= mix(vec3(1.), mix(vec3(.62, .65, .6) - .22 * tussock, tip, position.y), spot.fade);
    // In drifts, a tuft here and there opens into a flower.
    if (spot.luck.y > .975 && spot.patches > .5 && spot.tufts > .52 && spot.growth < .78) {
      albedo = spot.luck.x > .55 ? vec3(.95, .93, .85) : spot.luck.x > .2 ? vec3(.95, .7, .06) : vec3(.8, .08, .04);
      blade = vec3(.9 * bend, 1., -.4 * bend) * heightM + position * vec3(.26, .03, .26);
    }
    finish(spot.at + blade * size - vec3(0., .02, 0.), spot.normal, albedo);
  }
`;

export const STONE_VERTEX = /* glsl */ `
  ${SCATTER}
  uniform vec3 rockColour;

  void main() {
    Spot spot = scatter();
    float share = spot.growth < -.1 ? .75 : .3 * step(.25, spot.growth) * falling(.5, .72, spot.growth) * falling(.3, .5, spot.tufts);
    float sizeM = step(spot.luck.z, share) * (.05 + .19 * spot.luck.w * spot.luck.w) * smoothstep(0., .4, spot.fade);
    float turn = 628. * spot.luck.w;
    mat2 turning = mat2(cos(turn), sin(turn), -sin(turn), cos(turn));
    vec3 at = position * (1. + .22 * sin(dot(position, 31. * spot.luck.xyz + 5.))) * vec3(1.25, .65, .9);
    at.y = min(at.y, .3 + .2 * at.x);
    vec3 facing = mix(normal, position, .65);
    at.xz = turning * at.xz;
    facing.xz = turning * facing.xz;
    finish(spot.at + at * sizeM, normalize(facing + vec3(0., .5, 0.)), rockColour * vec3(1.04, 1.02, .9) * (.65 + .3 * spot.luck.x) * (.8 + .4 * at.y + .2 * normal.x));
  }
`;

export const SWARD_FRAGMENT = /* glsl */ `
  ${AIR}
  ${SHADOWS}
  varying vec3 vFromEye, vSun, vAmbient;
  varying float vFacing;

  void main() {
    float shadow = .14 + .86 * sunShadow(vFromEye + .1 * airToSun, airToSun, 1.);
    gl_FragColor = vec4(throughAir(vAmbient * shadeTint(shadow * vFacing) + vSun * shadow, vFromEye), 1.);
    ${TO_SCREEN}
  }
`;
