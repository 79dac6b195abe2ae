/** Land and water are one surface, so there is no depth to fight over at a shore. */
import { AIR, SHADOWS, TO_SCREEN } from '../view/air-shader.ts';
import { MARK_TEXELS } from './ground-paint.ts';
import { DEEPEST_M } from './relief.ts';
import { SOIL } from './soil-shader.ts';
import { WATER } from './water-shader.ts';

export const TERRAIN_VERTEX = /* glsl */ `
  ${AIR}
  attribute float depth;
  uniform float seaLevel;
  varying vec3 vFromEye, vLocal;
  varying vec2 vPlace;
  varying float vAboveSea;

  void main() {
    vLocal = position;
    vAboveSea = position.y - depth - seaLevel;
    if (airSubmerged > 0.) vLocal.y -= depth;
    vPlace = position.xz + modelMatrix[3].xz;
    vec4 viewPosition = modelViewMatrix * vec4(vLocal, 1.);
    vFromEye = offsetFromEye(viewPosition);
    gl_Position = projectionMatrix * viewPosition;
  }
`;

export const TERRAIN_FRAGMENT = /* glsl */ `
  ${AIR}
  ${SHADOWS}
  ${SOIL}
  ${WATER}
  uniform sampler2D colours, marks, relief;
  // The chunk's width, and the texels along its paint and its relief.
  uniform vec3 chunk;
  // The span of the finest texture, which divides every chunk's width.
  uniform float grainM;
  uniform vec3 rockColour, dirtColour, asphaltColour;
  varying vec3 vFromEye, vLocal;
  varying vec2 vPlace;
  varying float vAboveSea;

  vec2 texelPlace(vec2 local, float texels) {
    return (vec2(local.x, -local.y) / chunk.x * (texels - 1.) + .5) / texels;
  }

  // How much of a pixel lies inside an edge.
  float within(float insideM, float pixelM) { return smoothstep(-pixelM, pixelM, insideM); }

  vec4 rockFace(vec2 across) {
    vec4 broad = texture2D(airNoise, across / vec2(83., 47.));
    #ifdef RICH
      vec4 blocks = texture2D(airNoise, across / vec2(17., 7.3) + .1 * broad.r);
      return vec4(.35 * broad.a + .3 * blocks.a + .3 * broad.r + .25 * blocks.r, broad.gb + blocks.gb - 1., 0.);
    #else
      return vec4(.6 * broad.a + .6 * broad.r, broad.gb - .5, 0.);
    #endif
  }

  void main() {
    float distance = length(vFromEye);
    float texelM = chunk.x / chunk.y;
    float pixelM = length(fwidth(vLocal.xz));
    vec4 lie = texture2D(relief, texelPlace(vLocal.xz, chunk.z));
    vec4 mark = texture2D(marks, texelPlace(vLocal.xz, chunk.y));
    vec3 insideM = (2. * mark.rgb - 1.) * ${MARK_TEXELS}. * texelM;
    vec3 edgeM = .7 * fwidth(insideM) + .01;
    float sea = step(vAboveSea, -.001);
    float wet = airSubmerged > 0. ? 0. : max(sea, within(min(insideM.b, -max(insideM.r, insideM.g)), edgeM.b));
    float depthM = mix(lie.a * lie.a * ${DEEPEST_M}., -vAboveSea, sea * smoothstep(-2., -.5, vAboveSea));
    float sunlit = lie.b * underClouds(vec3(vPlace.x, vLocal.y, vPlace.y));

    vec4 tufts = texture2D(airNoise, mat2(.8, .6, -.6, .8) * vPlace / 43.);
    #ifdef RICH
      vec4 grain = texture2D(airNoise, vLocal.xz / grainM);
    #else
      vec4 grain = vec4(.5) + vec4(.5, 0., 0., 0.) * (tufts.a - .5) * smoothstep(40., 5., distance);
    #endif
    vec4 paint = texture2D(colours, texelPlace(vLocal.xz + (tufts.gb - .5) * .6, chunk.y));
    float growth = 2. * mark.a - 1.;
    float patches = soilPatches(vPlace);
    vec3 albedo = soilColour(fromSrgb(paint.rgb), growth, patches, tufts.r);
    albedo *= .72 + .56 * grain.r;

    vec2 slope = (lie.rg * 255. - 128.) / 127.;
    vec3 normal = vec3(slope.x, sqrt(max(.01, 1. - dot(slope, slope))), -slope.y);
    float way = within(max(insideM.r, insideM.g), .3);
    float rock = smoothstep(.0, .05, rockiness(growth, normal.y, patches, tufts.r)) * (1. - way);
    vec2 bump = (tufts.gb - .5) * vec2(.5, .5) * (1. - way) + (grain.gb - .5) * .45;
    #ifdef RICH
      float pebbles = smoothstep(.58, .66, grain.a) * smoothstep(.5, .62, tufts.r - .45 * growth + .05);
      albedo = mix(albedo, rockColour * (.5 + .8 * grain.a), .7 * pebbles * step(.06, abs(growth)));
      bump += (texture2D(airNoise, mat2(.6, -.8, .8, .6) * vPlace / 610.).gb - .5)
        * smoothstep(80., 600., distance) * (.25 + 1.6 * length(slope));
      // Rock is laid on from each side and from above, so that it is not stretched on a cliff.
      vec3 facing = normal * normal * normal * normal;
      facing /= facing.x + facing.y + facing.z;
      vec4 face = facing.x * rockFace(vec2(vPlace.y, vLocal.y)) + facing.z * rockFace(vec2(vPlace.x, vLocal.y))
        + facing.y * rockFace(vPlace * vec2(1., .55));
    #else
      vec4 face = vec4(.25 + .4 * tufts.a + .3 * tufts.r, 0., 0., 0.);
    #endif
    vec3 stone = rockColour * (.12 + 1.35 * face.x) * mix(vec3(1.12, .98, .84), vec3(.92, .96, 1.02), patches);
    albedo = mix(albedo, stone * (.85 + .3 * grain.r), rock);
    bump += face.yz * rock;

    float dirt = within(insideM.g + .7 * (tufts.r - .5) + .4 * (grain.r - .5), edgeM.g + .08);
    float ruts = smoothstep(.25, .5, insideM.g) * smoothstep(1.2, .9, insideM.g);
    albedo = mix(albedo, dirtColour * (.62 + .22 * grain.r + .16 * grain.a + .2 * tufts.r + .12 * ruts), dirt * .92);
    vec3 asphalt = asphaltColour * (.74 + .16 * grain.r + .22 * tufts.r + .14 * patches);
    float edgeLine = within(.06 - abs(insideM.r - .36), edgeM.r) * smoothstep(.3, .1, edgeM.r);
    albedo = mix(albedo, mix(asphalt, vec3(.72, .69, .6), .7 * edgeLine), within(insideM.r, edgeM.r));

    // A strand of sand or bare rock, dark where the waves reach.
    float strand = smoothstep(.9, .45, vAboveSea + tufts.r - .5) * (1. - way) * (1. - rock);
    albedo = mix(albedo, vec3(.7, .6, .39) * (.85 + .3 * grain.r), strand);
    albedo *= 1. - .3 * max(smoothstep(.3, .1, vAboveSea) * (1. - sea), smoothstep(-.7, 0., insideM.b) * step(.02, mark.b));

    float shadow = sunShadow(vFromEye + .06 * normal, paint.a);
    normal = normalize(normal - vec3(bump.x, 0., bump.y));
    vec3 light = airSunlight * max(dot(normal, airToSun), 0.) * sunlit * shadow;
    vec3 colour = albedo * (light + ambientLight(normal) * (.86 + .14 * paint.a));
    if (airSubmerged > 0.) colour *= 1. + caustics(vPlace) * step(vFromEye.y, airSubmerged);
    if (wet > 0.) {
      float shoreM = sea > 0. ? depthM : insideM.b;
      depthM = sea > 0. ? depthM : max(depthM, min(.35 + insideM.b, 2.5));
      vec3 water = waterColour(colour, vPlace, vFromEye, pixelM, depthM, shoreM, sea, sunlit * shadow);
      colour = mix(colour, water, wet);
    }
    gl_FragColor = vec4(throughAir(colour, vFromEye), 1.);
    ${TO_SCREEN}
  }
`;
