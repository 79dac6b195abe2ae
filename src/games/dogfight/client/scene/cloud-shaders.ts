import { AIR, TO_SCREEN } from '../../../../stage/view/air-shader.ts';

export const SCUD_SEEN_M = 2200;

const SHARED = /* glsl */ `
  ${AIR}
  uniform highp sampler3D billows;
  const vec3 SHADE = vec3(.43, .52, .7), LIGHT = vec3(1.2, 1.1, .97);
`;

export const PUFF_VERTEX = /* glsl */ `
  // Its middle and radius, then its cloud's heart and radius, which is negative for scud.
  attribute vec4 puff, cloud;
  uniform float spread;
  varying vec2 vAt;
  varying vec3 vAside;
  flat varying vec4 vPuff, vCloud, vToEye;

  void main() {
    vec3 toEye = cameraPosition - puff.xyz;
    float away = length(toEye);
    toEye /= away;
    float shown = smoothstep(.55, 1.7, away / puff.w);
    if (cloud.w < 0.) shown *= spread < 1. ? 0. : .5 * (1. - smoothstep(.45, 1., away / ${SCUD_SEEN_M}.));
    if (shown <= (spread < 1. ? .95 : 0.)) {
      gl_Position = vec4(0., 0., 2., 1.);
      return;
    }
    vec3 right = normalize(cross(vec3(.001, 1., 0.), toEye));
    vAt = position.xy;
    vAside = spread * (right * position.x + cross(toEye, right) * position.y);
    vPuff = puff;
    vCloud = cloud;
    vToEye = vec4(toEye, shown);
    gl_Position = projectionMatrix * vec4(mat3(viewMatrix) * (puff.w * vAside - away * toEye), 1.);
  }`;

const PUFF = /* glsl */ `
  varying vec2 vAt;
  varying vec3 vAside;
  flat varying vec4 vPuff, vCloud, vToEye;
`;

export const PUFF_FRAGMENT = /* glsl */ `
  ${SHARED}
  ${PUFF}

  void main() {
    float within = 1. - dot(vAt, vAt), size = abs(vCloud.w);
    bool isScud = vCloud.w < 0.;
    vec3 outward = vAside + .55 * within * vToEye.xyz;
    vec3 at = vPuff.xyz + vPuff.w * outward;
    vec3 place = (at + airSeconds * vec3(.7, -.9, .3)) / (90. + 1.5 * size);
    vec4 lump = texture(billows, place);
    #ifndef PLAIN
      lump = mix(lump, texture(billows, 2.7 * place), .33);
    #endif
    #ifdef RICH
      lump = mix(lump, texture(billows, 7.3 * place), isScud ? .3 : .13);
    #endif
    float height = (at.y - vCloud.y) / size;
    float body = within - (isScud ? 1.9 : 1.15) * (.88 - lump.a) - .06;
    float soft = isScud ? .75 : mix(.5, .16, smoothstep(0., .45, height)) + .5 * (1. - vToEye.w);
    float cover = smoothstep(0., soft, body) * smoothstep(0., .12, within) * smoothstep(-.08, .07, height + .2 * (lump.a - .6));
    if (cover < .004) discard;

    vec3 whole = normalize(at - vCloud.xyz - vec3(0., .28 * size, 0.));
    vec3 normal = normalize(whole + .6 * normalize(outward) + 2.1 * (lump.rgb - .5));
    float lit = smoothstep(-.7, 1.15, dot(normal, airToSun) * .8 + .25 * normal.y + 1.1 * (lump.a - .66)) * mix(.3, 1., smoothstep(0., .4, height));
    vec3 colour = mix(SHADE * (.98 + .2 * normal.y + .2 * min(height, 1.)), LIGHT, isScud ? .45 + .5 * lit : lit);
    // The sun shines through thin edges.
    float sunward = max(dot(-vToEye.xyz, airToSun), 0.);
    colour += LIGHT * (.06 + .75 * sunward * sunward * sunward) * falling(0., .6, body) * .6;
    gl_FragColor = vec4(throughAir(colour, at - cameraPosition), cover * vToEye.w);
    ${TO_SCREEN}
  }`;

/** The thick of a puff, which is drawn only in depth, so that smoke and tracers behind it are hidden. */
export const CORE_FRAGMENT = /* glsl */ `
  ${PUFF}

  void main() {
    if (dot(vAt, vAt) > 1. || vPuff.y + vPuff.w * vAside.y < vCloud.y + .05 * vCloud.w) discard;
    gl_FragColor = vec4(1.);
  }`;

/** Beyond the player's own aircraft, which so stays in sight. */
const MIST_M = 34;

export const MIST_VERTEX = /* glsl */ `
  varying vec3 vTowards;

  void main() {
    vec3 seen = vec3(position.xy / vec2(projectionMatrix[0][0], projectionMatrix[1][1]), -1.);
    vTowards = seen * mat3(viewMatrix);
    gl_Position = projectionMatrix * vec4(${MIST_M}. * seen, 1.);
  }`;

export const MIST_FRAGMENT = /* glsl */ `
  ${SHARED}
  uniform float thickness;
  varying vec3 vTowards;

  void main() {
    vec3 towards = normalize(vTowards);
    float rag = texture(billows, (cameraPosition + 70. * towards) / 260.).a + texture(billows, (cameraPosition + 150. * towards) / 420.).a - 1.3;
    vec3 colour = mix(SHADE, LIGHT, .5 + .17 * dot(towards, airToSun) + .1 * towards.y + .14 * rag);
    gl_FragColor = vec4(colour, clamp(thickness * (1. + 1.5 * rag * (1. - thickness)), 0., 1.));
    ${TO_SCREEN}
  }`;
