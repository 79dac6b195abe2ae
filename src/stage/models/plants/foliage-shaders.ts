/** Plants as models and as pictures. They share their colour and light, so one can stand in for the other. */
import { AIR, SHADOWS, TO_SCREEN } from '../../view/air-shader.ts';
import { IMPOSTOR_SPAN } from './plant-pictures.ts';
import { SPECIES } from './species.ts';
import { leafLayer } from './spray-pictures.ts';

const PLANT = /* glsl */ `
  ${AIR}
  // See PLANT_FLOATS.
  attribute vec4 foot;
  attribute vec3 kind;
  // The leaves' colour, then the impostor's half width.
  uniform vec4 leaves[${SPECIES.length}];
  // The bark's colour, then the sprays' layer.
  uniform vec4 barks[${SPECIES.length}];
  uniform vec4 blooms[${SPECIES.length}];
  varying vec3 vLeaf, vBloom, vBark, vFromEye;
  varying float vSunlit, vShown;
  // Between these distances a model comes in over its picture, and then the picture goes.
  uniform vec2 modelled;

  float pictured(vec3 at) { return smoothstep(modelled.x, modelled.y, distance(at.xz, cameraPosition.xz)); }
  float variety(float times) { return fract(fract(kind.x) * times); }
  float girth() { return .88 + .24 * variety(13.); }

  void colourPlant(vec3 at) {
    vec3 tint = mix(vec3(.78, .9, .98), vec3(1.22, 1.06, .88), variety(29.));
    vLeaf = leaves[int(kind.x)].rgb * tint * (.92 + .42 * variety(53.));
    vBloom = variety(71.) < blooms[int(kind.x)].w ? blooms[int(kind.x)].rgb : vLeaf;
    vBark = barks[int(kind.x)].rgb;
    vSunlit = kind.y * underClouds(at);
  }
`;

const LIGHT = /* glsl */ `
  ${AIR}
  varying vec3 vLeaf, vBloom, vBark, vFromEye;
  varying float vSunlit, vShown;

  // Light wraps round a mass of leaves, and glows through it from behind.
  vec4 litPlant(vec3 albedo, vec3 normal, float shadow, float leafy, float alpha) {
    float direct = max((dot(normal, airToSun) + .2 * leafy) / (1. + .2 * leafy), 0.) * (1. + .25 * leafy);
    float through = max(dot(normalize(vFromEye), airToSun), 0.);
    vec3 light = airSunlight * vSunlit * shadow * (direct + .3 * leafy * through * through);
    return vec4(throughAir(albedo * (light + ambientLight(normal) * (1. + vec3(.05, .2, .3) * leafy)), vFromEye), alpha);
  }

  // The brightest leaves are the flowers.
  vec3 leafColour(float brightness) { return brightness * mix(vLeaf, vBloom, smoothstep(.62, .74, brightness)); }

  // An edge one pixel wide, for alpha-to-coverage.
  float cutOut(float alpha, float edge) { return clamp((alpha - edge) / max(fwidth(alpha), .001) + .5, 0., 1.); }

  float shown() {
    #ifdef RICH
      return vShown;
    #else
      return step(fract(dot(gl_FragCoord.xy, vec2(.7549, .5698))), vShown);
    #endif
  }
`;

export const MODEL_VERTEX = /* glsl */ `
  ${PLANT}
  // A spray's corner across the view, its shade, and 0 for bark.
  attribute vec3 spray;
  varying vec3 vNormal;
  varying vec4 vSpray;

  void main() {
    float turn = 6.283 * variety(7.);
    mat2 turning = mat2(cos(turn), sin(turn), -sin(turn), cos(turn));
    vec3 at = position;
    at.xz = turning * at.xz * girth();
    vNormal = normal;
    vNormal.xz = turning * normal.xz;
    float sway = sin(airSeconds * 1.1 + 40. * variety(3.)) + .4 * sin(airSeconds * 2.7 + 9. * (at.x + at.z));
    at.xz += vec2(.011, -.005) * sway * at.y * at.y;
    at = foot.xyz + at * foot.w;
    colourPlant(at + modelMatrix[3].xyz);
    vShown = min(1., 2. - 2. * pictured(foot.xyz + modelMatrix[3].xyz));

    vec4 viewPosition = modelViewMatrix * vec4(at, 1.);
    float flutter = .06 * sin(airSeconds * 2.3 + 37. * position.x + 23. * position.y + turn);
    // A spray that the eye walks into shrinks away, rather than being cut open.
    float size = foot.w * smoothstep(.25, 1.3, length(viewPosition.xyz));
    // The sun sees smaller sprays, so that its light dapples the ground.
    if (isOrthographic) size *= barks[int(kind.x)].w == ${leafLayer('needles')}. ? .5 : .65;
    viewPosition.xy += (spray.xy + flutter * vec2(-spray.y, spray.x)) * size;
    vSpray = vec4(uv, spray.z, barks[int(kind.x)].w);
    vFromEye = offsetFromEye(viewPosition);
    gl_Position = projectionMatrix * viewPosition;
  }
`;

export const MODEL_FRAGMENT = /* glsl */ `
  ${LIGHT}
  ${SHADOWS}
  uniform highp sampler2DArray sprays;
  varying vec3 vNormal;
  varying vec4 vSpray;

  void main() {
    vec4 leaf = texture(sprays, vSpray.xyw);
    float leafy = step(.01, vSpray.z);
    float alpha = mix(1., cutOut(leaf.a, .38), leafy) * shown();
    if (alpha < .05) discard;
    vec3 normal = normalize(vNormal);
    vec4 grain = texture2D(airNoise, vSpray.xy * vec2(1., 2.2));
    vec3 albedo = mix(vBark * (.15 + .8 * grain.r + .8 * grain.a), leafColour(vSpray.z * leaf.r / max(leaf.a, .01)), leafy);
    // Sprays face the sun in the shadow map and the eye here, so leaves look past their own.
    float shadow = sunShadow(vFromEye + mix(.12 * normal, 1.3 * airToSun, leafy), 1.5 * airToSun, 1.);
    gl_FragColor = litPlant(albedo, normal, mix(shadow, 1., .08 + .17 * leafy), leafy, alpha);
    ${TO_SCREEN}
  }
`;

export const MODEL_SHADOW_FRAGMENT = /* glsl */ `
  uniform highp sampler2DArray sprays;
  varying vec4 vSpray;

  void main() {
    if (texture(sprays, vSpray.xyw).a < .5 && vSpray.z > .01) discard;
    gl_FragColor = vec4(1.);
  }
`;

export const IMPOSTOR_VERTEX = /* glsl */ `
  ${PLANT}
  uniform float ownShare;
  varying vec3 vPicture, vRight;
  varying float vCrownM;

  #ifdef PLAIN
    // Software rendering shades every hidden pixel of a wood, so all that can be is worked out here.
    vec3 onScreen(vec3 albedo) {
      vec3 light = airSunlight * vSunlit * (.12 + .5 * uv.y) + airSkylight;
      return pow(max(throughAir(albedo * light, vFromEye) - .025, 0.), vec3(.4545));
    }
  #endif

  void main() {
    vec3 at = foot.xyz + modelMatrix[3].xyz;
    vShown = isOrthographic ? 1. : min(1., 2. * pictured(at));
    if (vShown == 0.) {
      gl_Position = vec4(0., 0., 2., 1.);
      return;
    }
    colourPlant(at);
    vec3 footFromEye = offsetFromEye(modelViewMatrix * vec4(foot.xyz, 1.));
    vec3 toEye = isOrthographic ? airToSun : -normalize(footFromEye);
    vec3 right = normalize(vec3(toEye.z, 0., -toEye.x));
    // It leans back from a high viewpoint, so that a wood does not thin to slivers.
    vec3 up = normalize(mix(vec3(0., 1., 0.), cross(toEye, right), isOrthographic ? 0. : .6));
    float halfWidth = leaves[int(kind.x)].w * girth();
    float height = mix(-${IMPOSTOR_SPAN.below}, ${IMPOSTOR_SPAN.above}, uv.y);
    float size = mix(kind.z, foot.w, ownShare);
    vFromEye = footFromEye + size * (right * halfWidth * (2. * uv.x - 1.) + up * height + toEye * (isOrthographic ? 0. : .5 * halfWidth));
    vCrownM = size * halfWidth;
    float flip = sign(variety(7.) - .5);
    vRight = right * flip;
    vPicture = vec3(.5 + flip * (uv.x - .5), uv.y, floor(kind.x));
    #ifdef PLAIN
      vBark = onScreen(.6 * vBark);
      vBloom = onScreen(vLeaf);
      vLeaf = onScreen(.15 * vLeaf);
    #endif
    gl_Position = projectionMatrix * vec4(mat3(viewMatrix) * vFromEye, 1.);
  }
`;

export const IMPOSTOR_SHADOW_FRAGMENT = /* glsl */ `
  uniform highp sampler2DArray impostors;
  varying vec3 vPicture;

  void main() {
    if (texture(impostors, vPicture).a < .6) discard;
    gl_FragColor = vec4(1.);
  }
`;

export const IMPOSTOR_FRAGMENT = /* glsl */ `
  ${LIGHT}
  ${SHADOWS}
  uniform highp sampler2DArray impostors;
  varying vec3 vPicture, vRight;
  varying float vCrownM;

  void main() {
    vec4 picture = texture(impostors, vPicture);
    #ifdef PLAIN
      if (picture.a * shown() < .36) discard;
      gl_FragColor = vec4(picture.r < .1 ? vBark : mix(vLeaf, vBloom, picture.r / picture.a), 1.);
      return;
    #endif
    float alpha = cutOut(picture.a, .36) * shown();
    if (alpha < .05) discard;
    picture.rgb /= max(picture.a, .01);
    vec2 across = 2. * picture.gb - 1.;
    vec3 normal = vRight * across.x + vec3(0., across.y, 0.);
    normal = normalize(normal - normalize(vFromEye) * sqrt(max(1. - dot(across, across), 0.)));
    float leafy = smoothstep(.05, .3, picture.r);
    // The shade that a model gets from its own crown.
    float shadow = mix(.35, .9, leafy) * (.22 + .78 * farShadow(vFromEye + 1.2 * vCrownM * airToSun, airToSun, .85));
    gl_FragColor = litPlant(mix(vBark, leafColour(picture.r), leafy), normal, shadow, leafy, alpha);
    ${TO_SCREEN}
  }
`;
