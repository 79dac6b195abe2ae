/** Land and water are one surface, so there is no depth to fight over at a shore. */
import { AIR, SHADOWS, TO_SCREEN } from '../view/air-shader.ts';
import { MARK_TEXELS } from './ground-paint.ts';
import { DEEPEST_M } from './relief.ts';
import { SOIL } from './soil-shader.ts';
import { SURFACES } from './surface-shader.ts';
import { WATER } from './water-shader.ts';

export const TERRAIN_VERTEX = /* glsl */ `
  ${AIR}
  attribute float depth, rise;
  uniform float airSeaLevel, ownShare;
  varying vec3 vFromEye, vLocal;
  varying vec2 vPlace;
  varying float vAboveSea, vUnderClouds;

  void main() {
    vLocal = position;
    vAboveSea = position.y - depth - airSeaLevel;
    vLocal.y += rise * (1. - ownShare);
    if (airSubmerged > 0.) vLocal.y -= depth;
    vPlace = position.xz + modelMatrix[3].xz;
    #ifndef RICH
      vUnderClouds = underClouds(vec3(vPlace.x, vLocal.y, vPlace.y));
    #endif
    vec4 viewPosition = modelViewMatrix * vec4(vLocal, 1.);
    vFromEye = offsetFromEye(viewPosition);
    gl_Position = projectionMatrix * viewPosition;
  }
`;

/** The land casts its shadow from a little lower, so that its facets do not shade each other. */
export const TERRAIN_DEPTH_VERTEX = /* glsl */ `
  void main() { gl_Position = projectionMatrix * modelViewMatrix * vec4(position - vec3(0., 2., 0.), 1.); }
`;

/** The least that still shows slope, cover, ways and water, for software rendering. */
const PLAIN_GROUND = /* glsl */ `
  void main() {
    vec2 place = texelPlace(vLocal.xz, chunk.y);
    vec4 paint = texture2D(colours, place);
    vec4 mark = texture2D(marks, place);
    vec3 inside = step(.5, mark.rgb);
    vec4 lie = texture2D(relief, texelPlace(vLocal.xz, chunk.z));
    vec2 slope = (lie.rg * 255. - 128.) / 127.;
    vec3 normal = vec3(slope.x, sqrt(max(.01, 1. - dot(slope, slope))), -slope.y);
    vec4 grain = texture2D(airNoise, vPlace / 9.);
    vec3 albedo = mix(fromSrgb(paint.rgb) * (.25 + 1.5 * grain.r), dirtColour * (.7 + .5 * grain.g), inside.g);
    albedo = mix(albedo, mark.a < .4 ? settsColour * (.45 + .6 * grain.a) : asphaltColour, inside.r);
    float sea = step(vAboveSea, -.001);
    vec3 water = mix(vec3(.05, .4, .4), vec3(.02, .12, .26), min(1., 2. * lie.a));
    float wet = max(sea, inside.b * (1. - max(inside.r, inside.g))) * step(airSubmerged, 0.);
    float sunlit = max(dot(normal, airToSun), 0.) * lie.b * (.1 + .9 * paint.a) * vUnderClouds;
    vec3 colour = mix(albedo * (airSunlight * sunlit + airSkylight), water, wet);
    gl_FragColor = vec4(throughAir(colour, vFromEye), 1.);
    ${TO_SCREEN}
  }
`;

export const TERRAIN_FRAGMENT = /* glsl */ `
  varying vec3 vFromEye, vLocal;
  varying vec2 vPlace;
  varying float vAboveSea, vUnderClouds;
  ${AIR}
  ${SHADOWS}
  ${SOIL}
  ${SURFACES}
  ${WATER}
  uniform sampler2D colours, marks, relief;
  // The chunk's width, and the texels along its paint and its relief.
  uniform vec3 chunk;
  uniform sampler2D parentColours, parentRelief;
  // This chunk's corner, from its parent's, and the texels along the parent's paint.
  uniform vec3 parent;
  uniform float ownShare;

  vec2 texelPlace(vec2 local, float texels) {
    return (vec2(local.x, -local.y) / chunk.x * (texels - 1.) + .5) / texels;
  }

  #ifdef PLAIN
    ${PLAIN_GROUND}
  #else
  void main() {
    float pixelM = length(fwidth(vLocal.xz));
    vec4 lie = texture2D(relief, texelPlace(vLocal.xz, chunk.z));
    Grain grain = grainHere();
    vec4 paint = texture2D(colours, texelPlace(vLocal.xz + (grain.tufts.gb - .5) * .6, chunk.y));
    #ifdef RICH
      if (ownShare < 1.) {
        vec2 inParent = .5 * (vLocal.xz + parent.xy);
        lie = mix(texture2D(parentRelief, texelPlace(inParent, chunk.z)), lie, ownShare);
        paint = mix(texture2D(parentColours, texelPlace(inParent, parent.z)), paint, ownShare);
      }
    #endif
    vec4 mark = texture2D(marks, texelPlace(vLocal.xz, chunk.y));
    vec3 insideM = (2. * mark.rgb - 1.) * ${MARK_TEXELS}. * chunk.x / chunk.y;
    vec3 edgeM = .7 * fwidth(insideM) + .01;
    #ifdef RICH
      float sunlit = lie.b * underClouds(vec3(vPlace.x, vLocal.y, vPlace.y));
    #else
      float sunlit = lie.b * vUnderClouds;
    #endif
    vec2 slope = (lie.rg * 255. - 128.) / 127.;
    vec3 normal = vec3(slope.x, sqrt(max(.01, 1. - dot(slope, slope))), -slope.y);

    float growth = 2. * mark.a - 1.;
    Surface ground = soil(grain, fromSrgb(paint.rgb), growth, normal);
    float rock = smoothstep(0., .03, rockiness(growth, normal.y, grain.patches, grain.tufts.r) + .25 * (grain.stones.r - .5));
    layRock(ground, grain, normal, rock);
    layStrand(ground, grain, 1. - rock);
    layWays(ground, grain, insideM.rg, edgeM.rg, falling(-.3, -.02, growth));

    insideM.b += (.9 * (grain.tufts.r - .5) + .4 * (grain.stones.r - .5)) * step(.02, mark.b);
    float sea = step(vAboveSea, -.001);
    float wet = max(sea, within(min(insideM.b, -max(insideM.r, insideM.g)), edgeM.b));
    float depthM = lie.a * lie.a * ${DEEPEST_M}.;
    vec2 perX = dFdx(vLocal.xz), perY = dFdy(vLocal.xz);
    if (sea > 0.) depthM = mix(depthM, -vAboveSea, smoothstep(-2., -.5, vAboveSea));
    else if (wet > 0.) {
      // Only the finest chunks know a lake's depth, and none knows a stream's.
      depthM = max(depthM * smoothstep(0., 2., insideM.b), min(.06 + .42 * sqrt(max(insideM.b, 0.)) + .1 * insideM.b, 2.5));
      ground.albedo = mix(ground.albedo, inlandBed(vPlace, perX, perY, depthM, grain.tufts.r), wet);
    }

    // The shore is dark where the water reaches.
    float splashed = falling(.1, .3, vAboveSea) * (1. - sea);
    ground.albedo *= 1. - .3 * max(splashed, smoothstep(-.7, 0., insideM.b) * step(.02, mark.b));

    // Some sunlight reaches any shade, off the leaves and walls around it.
    float shadow = .14 + .86 * sunShadow(vFromEye + .06 * normal, normal, paint.a);
    // Far slopes are lit as if steeper, so that spurs and re-entrants can be read through the haze.
    normal.xz *= 1. + .9 * smoothstep(200., 1400., grain.distance) * smoothstep(.7, .9, normal.y);
    normal = normalize(normal - vec3(ground.bump.x, 0., ground.bump.y));
    float facing = max(dot(normal, airToSun), 0.);
    vec3 light = airSunlight * facing * sunlit * shadow;
    vec3 colour = ground.albedo * (light + ambientLight(normal) * shadeTint(sunlit * shadow * min(1., 2.5 * facing)));

    if (airSubmerged > 0.) colour *= 1. + caustics(vPlace) * step(vFromEye.y, airSubmerged);
    else if (wet > 0.) {
      colour = mix(colour, waterColour(colour, vPlace, vFromEye, pixelM, depthM, sea, sunlit * shadow), wet);
    }
    gl_FragColor = vec4(throughAir(colour, vFromEye), 1.);
    ${TO_SCREEN}
  }
  #endif
`;
