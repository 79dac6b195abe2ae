import { AIR, SHADOWS, TO_SCREEN } from '../../../../stage/view/air-shader.ts';
import { MARGIN_M, STEP_M } from './relief.ts';

/** Reads the relief and its paint at a point in three.js's x and z. */
export const LAND = /* glsl */ `
  uniform sampler2D landHeights, landColours, landMarks;
  uniform vec2 landSamples;

  vec2 onLand(vec2 place) { return ((vec2(place.x, -place.y) + ${MARGIN_M}.) / ${STEP_M} + .5) / landSamples; }
  float landHeight(vec2 place) { return textureLod(landHeights, onLand(place), 0.).r; }
`;

const SUNLIGHT = /* glsl */ `
  float sunOnGround(vec4 marks, vec3 fromEye, vec3 normal) {
    #ifdef SHADOWS
      return marks.a * sunShadow(fromEye + .05 * normal, normal, 1.);
    #else
      return marks.a * marks.b;
    #endif
  }

  // Broad, soft shadows of clouds drift over the field.
  float pastClouds(vec2 place) {
    return mix(.62, 1., smoothstep(.36, .5, textureLod(airNoise, (place + airSeconds * vec2(1.1, -.5)) / 610., 1.).r));
  }

  vec3 litGround(vec3 albedo, vec3 normal, float sunlit) {
    float direct = sunlit * max(dot(normal, airToSun), 0.);
    return albedo * (.86 * airSunlight * direct + ambientLight(normal) * shadeTint(direct));
  }
`;

export const GROUND_VERTEX = /* glsl */ `
  ${AIR}
  ${LAND}
  varying vec3 vAt, vNormal;

  void main() {
    vAt = position + modelMatrix[3].xyz;
    vAt.y = landHeight(vAt.xz);
    vec2 aside = vec2(${STEP_M}, 0.);
    vNormal = vec3(landHeight(vAt.xz - aside) - landHeight(vAt.xz + aside), 2. * aside.x, landHeight(vAt.xz - aside.yx) - landHeight(vAt.xz + aside.yx));
    vNormal = normalize(vNormal);
    gl_Position = projectionMatrix * viewMatrix * vec4(vAt, 1.);
  }
`;

export const GROUND_FRAGMENT = /* glsl */ `
  ${AIR}
  ${SHADOWS}
  ${LAND}
  ${SUNLIGHT}
  uniform sampler2D groundPicture;
  varying vec3 vAt, vNormal;

  vec3 water(vec3 bed, float depth, float reeds, float sunlit, vec3 toEye) {
    vec4 one = texture(airNoise, vAt.xz / 15. + airSeconds * vec2(.012, .018));
    vec4 other = texture(airNoise, vAt.zx / 9. - airSeconds * vec2(.021, .009));
    vec3 normal = normalize(vec3(one.g + other.b - 1., 1.1, one.b + other.g - 1.));
    float net = pow(1. - abs(one.r - other.r), 22.);
    vec3 body = mix(vec3(.07, .46, .43), vec3(.012, .17, .27), smoothstep(.55, 1., depth));
    vec3 colour = mix(bed * vec3(.7, .98, .95), body * (.7 + .5 * sunlit), smoothstep(.25, .85, depth));
    colour += sunlit * (net * vec3(.07, .13, .12) + .9 * pow(max(dot(normal, normalize(toEye + airToSun)), 0.), 180.));
    float foam = falling(.0, .07, depth - .29 - .035 * sin(1.3 * airSeconds + 14. * one.r));
    return mix(colour, vec3(.6 + .35 * sunlit), .55 * foam * falling(.3, .6, reeds));
  }

  void main() {
    vec4 tufts = texture(airNoise, mat2(.8, .6, -.6, .8) * vAt.xz / 23.);
    vec2 on = onLand(vAt.xz + 1.3 * (tufts.gb - .5));
    vec4 paint = texture(landColours, on), marks = texture(landMarks, on);
    vec3 normal = normalize(vNormal), albedo = fromSrgb(paint.rgb);
    #ifndef PLAIN
      vec4 close = texture(groundPicture, vAt.xz / 9.);
      float grassy = smoothstep(.15, .4, paint.a + .6 * (tufts.r - .5));
      vec3 sward = albedo * mix(vec3(1.1, 1.04, .95), vec3(.8, .93, .8), smoothstep(.4, .62, tufts.r)) * (.62 + .8 * close.r);
      vec3 soil = albedo * (.62 + .4 * close.g + .36 * tufts.r) * mix(1., .5 + 1.1 * close.a, close.b);
      albedo = mix(soil, sward, grassy);
      float flags = texture(airNoise, vAt.xz / 9.5).a;
      albedo = mix(albedo, fromSrgb(paint.rgb) * (.5 + .85 * flags), smoothstep(.4, .55, marks.g + .5 * (flags - .5)));
    #endif
    float bare = smoothstep(.0, .12, .8 - normal.y + .25 * (tufts.r - .5));
    float strata = texture(airNoise, vec2(.6 * (vAt.x + vAt.z), 2. * vAt.y) / 15.).a;
    albedo = mix(albedo, vec3(.5, .41, .29) * (.35 + 1.15 * strata) * smoothstep(.05, .45, paint.r + .1), bare);

    vec3 fromEye = vAt - cameraPosition;
    float sunlit = sunOnGround(marks, fromEye, normal) * pastClouds(vAt.xz);
    vec3 colour = litGround(albedo * (1. - .35 * smoothstep(.08, .28, marks.r) * falling(.28, .34, marks.r)), normal, sunlit);
    float depth = marks.r + .25 * (tufts.r - .5) * falling(.3, .6, marks.r) * smoothstep(.1, .25, marks.r);
    if (depth > .28) colour = mix(colour, water(colour, depth, paint.a, sunlit, -normalize(fromEye)), smoothstep(.28, .3, depth) * (1. - bare));
    gl_FragColor = vec4(colour + .015, 1.);
    ${TO_SCREEN}
  }
`;

export const TUFT_SPACING_M = 0.55;
export const TUFTS_ALONG = 120;

/** Tufts stand on an endless grid, of which a square about the camera's focus is drawn. */
export const TUFT_VERTEX = /* glsl */ `
  ${AIR}
  ${SHADOWS}
  ${LAND}
  ${SUNLIGHT}
  uniform vec2 focus;
  varying vec3 vColour;

  void main() {
    vec2 cell = floor(focus / ${TUFT_SPACING_M}) + vec2(gl_InstanceID % ${TUFTS_ALONG}, gl_InstanceID / ${TUFTS_ALONG}) - ${TUFTS_ALONG / 2}.;
    vec3 luck = fract(sin(vec3(dot(cell, vec2(12.9, 78.2)), dot(cell, vec2(39.3, 11.1)), dot(cell, vec2(73.1, 52.2)))) * 4375.85);
    vec2 foot = (cell + luck.xy) * ${TUFT_SPACING_M};
    vec4 paint = textureLod(landColours, onLand(foot), 0.), marks = textureLod(landMarks, onLand(foot), 0.);
    float clump = textureLod(airNoise, mat2(.8, .6, -.6, .8) * foot / 23., 0.).r;
    float ground = landHeight(foot);
    float size = smoothstep(.3, .85, paint.a + 1.3 * (clump - .5)) * step(.3, paint.a) * (.35 + .4 * luck.z);
    size *= falling(.36, .5, distance(foot, focus) / float(${TUFTS_ALONG * TUFT_SPACING_M})) * step(abs(landHeight(foot + .4) - landHeight(foot - .4)), .7);
    float wind = sin(1.7 * airSeconds - .35 * foot.x + 9. * clump) + .4 * sin(4.1 * airSeconds + 20. * luck.z);
    float turn = 6.28 * luck.x;
    vec2 aside = mat2(cos(turn), sin(turn), -sin(turn), cos(turn)) * position.xz + vec2(.16, -.07) * wind * position.y;
    vec3 at = vec3(foot.x, ground, foot.y) + size * vec3(aside.x, position.y, aside.y);

    vec3 albedo = fromSrgb(paint.rgb) * mix(vec3(.72, .82, .68), vec3(1.32, 1.28, 1.), position.y);
    if (luck.z > .975 && position.y > .9) albedo = clump > .56 ? vec3(1.3, .12, .05) : vec3(1.3, 1.25, 1.1);
    vec3 up = vec3(0., 1., 0.);
    vColour = litGround(albedo, up, sunOnGround(marks, vec3(foot.x, ground + .1, foot.y) - cameraPosition, up) * pastClouds(foot));
    gl_Position = projectionMatrix * viewMatrix * vec4(at, 1.);
  }
`;

export const TUFT_FRAGMENT = /* glsl */ `
  varying vec3 vColour;

  void main() {
    gl_FragColor = vec4(vColour + .015, 1.);
    ${TO_SCREEN}
  }
`;
