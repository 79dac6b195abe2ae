/** The material of a model: its paint, its moving parts, its wounds and its fading. */
import {
  DoubleSide,
  MeshDepthMaterial,
  MeshPhongMaterial,
  Vector4,
  type Material,
  type Texture,
} from 'three';
import { amendShader } from '../../../../stage/view/amend-shader.ts';
import type { Section } from '../../rules/flight/sections.ts';
import { MOVERS } from './patches.ts';
import type { Model } from './schema.ts';

/** The order in which the shaders count sections. */
export const PIECES: readonly Section[] = ['engine', 'tail', 'leftWing', 'rightWing', 'body'];
export const GONE = 4;

const SHARED = /* glsl */ `
  varying vec3 vLocal;
  flat varying vec4 vHarm, vState;
  varying float vPainted;
`;

const VERTEX = /* glsl */ `
  ${SHARED}
  // Aileron, elevator and rudder from -1 to 1, and the propeller's angle, which below 0 hides its blades.
  attribute vec4 pose;
  // Each section's state from 0 to 4, then the paint, the opacity, and the one section to show, if any.
  attribute vec4 harm, state;
  attribute vec4 pivot;
  attribute float painted;
  uniform float clock, paints;

  vec2 turned(vec2 it, float angle) { return mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * it; }

  vec3 swung(vec3 it) {
    int mover = int(pivot.w + .5);
    if (mover == ${MOVERS.aileron}) it.yz = turned(it.yz, -.5 * pose.x * sign(pivot.x));
    if (mover == ${MOVERS.elevator}) it.yz = turned(it.yz, -.5 * pose.y);
    if (mover == ${MOVERS.rudder}) it.xy = turned(it.xy, .5 * pose.z);
    if (mover == ${MOVERS.propeller}) it.xz = turned(it.xz, -pose.w);
    return it;
  }
`;

const MOVE = /* glsl */ `
  vec3 transformed = pivot.xyz + swung(position - pivot.xyz);
  if (int(pivot.w + .5) == ${MOVERS.propeller} && pose.w < 0.) transformed = pivot.xyz;
  if (int(pivot.w + .5) == ${MOVERS.scarf}) {
    float loose = pivot.y - position.y, wave = 8. * loose - 26. * clock;
    transformed.xz += loose * vec2(.08 * sin(.61 * wave) - .2 * pose.x, .08 * sin(wave + 9. * position.x));
  }
  vLocal = position;
  vHarm = harm;
  vState = state;
  vPainted = painted;
  #ifdef USE_MAP
    vMapUv.y = (vMapUv.y + state.y) / paints;
  #endif
`;

const FRAGMENT = /* glsl */ `
  ${SHARED}
  uniform vec4 tears;
  uniform float clock, scale;

  vec3 scatter(vec3 at) {
    at = fract(at * vec3(.1031, .103, .0973));
    at += dot(at, at.yxz + 33.33);
    return fract((at.xxy + at.yxx) * at.zyx);
  }
  float blotch(vec3 at) {
    at += .7 * sin(1.7 * at.yzx + 1.3 * at.zxy);
    return .5 + .17 * (sin(at.x) + sin(at.y + 2.) + sin(at.z + 4.));
  }
`;

/** Drops what is torn away, and works out how the rest is scarred. */
const WOUND = /* glsl */ `
  if (vState.z < 1. && fract(dot(gl_FragCoord.xy, vec2(.7549, .5698))) >= vState.z) discard;
  float soot = 0., bared = 0., ember = 0., chipped = 0.;
  if (vState.x + dot(vHarm, vec4(1.)) > 0. || vState.w >= 0.) {
    vec3 at = vLocal / scale;
    float jag = .7 * (blotch(9. * at) - .5);
    vec4 past = vec4(min(vLocal.y - tears.x, abs(vLocal.x) - tears.w), tears.y - vLocal.y, vec2(-vLocal.x, vLocal.x) - tears.z) + jag * vec4(.3, 1., 1., 1.);
    int piece = past.x > 0. ? 0 : past.y > 0. ? 1 : past.z > 0. ? 2 : past.w > 0. ? 3 : 4;
    float level = piece == 4 ? vState.x : vHarm[piece];
    if (vState.w >= 0. ? piece != int(vState.w) : level > 3.5) discard;
    level = min(level, 3.);
    vec4 raw = (1. - smoothstep(.1, .6, abs(past))) * step(3.5, vHarm);
    float edge = max(max(raw.x, raw.y), max(raw.z, raw.w));

    bool isWing = piece == 2 || piece == 3 || (piece == 1 && abs(at.x) > .3);
    vec3 cell = 3.4 * at * vec3(1., 1., isWing ? .02 : 1.), luck = scatter(floor(cell) + 7.);
    vec3 off = fract(cell) - .3 - .4 * luck;
    float hole = luck.z < .22 * level ? length(isWing ? off.xy : abs(at.x) > .2 ? off.yz : off.xy) : 1.;
    chipped = step(hole, .19) * vPainted;
    float rot = .7 * blotch(2.3 * at + 1.) + .3 * blotch(7.1 * at) - (level < .5 ? 2. : level < 1.5 ? .8 : level < 2.5 ? .62 : .49);
    soot = max(max(smoothstep(-.17, .0, rot) * .9, edge), step(hole, .12));
    if (rot > 0. && vPainted > .5 && level > 1.5) {
      vec2 ribs = fract(isWing ? at.xy / vec2(.33, .62) : at.yz / vec2(.42, .3));
      if (min(ribs.x, ribs.y) > .17 && rot > .015) discard;
      bared = step(.015, rot);
      ember = (1. - bared) * step(2.5, level) * (.6 + .4 * sin(9. * clock + 14. * at.x + 11. * at.y));
    }
  }
`;

const SCAR = /* glsl */ `
  diffuseColor.rgb = mix(diffuseColor.rgb, vec3(.62, .6, .55), chipped);
  diffuseColor.rgb = mix(diffuseColor.rgb, vec3(.018, .015, .013), soot);
  diffuseColor.rgb = mix(diffuseColor.rgb, vec3(.36, .2, .08), bared);
  if (!gl_FrontFacing) diffuseColor.rgb = vec3(.05, .035, .025) + .12 * bared;
  specularStrength = (1. - soot) * (.35 + .65 * vPainted);
  totalEmissiveRadiance += ember * vec3(2.4, .6, .06);
  // Dope is glossy, so it takes the sky's colour at a glancing angle.
  float glancing = pow3(1. - abs(dot(normal, normalize(vViewPosition))));
  totalEmissiveRadiance += specularStrength * glancing * vec3(.1, .13, .17) + .07 * diffuseColor.rgb;
`;

/** An aircraft's scars are about this size, and a larger thing has larger ones. */
const USUAL_RADIUS_M = 6;
const NEVER_M = 1e4;

export function skinOf({ tears, paints }: Model, map: Texture, radiusM: number, clock: { value: number }) {
  const uniforms = {
    clock,
    paints: { value: Math.max(1, Object.keys(paints).length) },
    scale: { value: Math.max(1, radiusM / USUAL_RADIUS_M) },
    tears: {
      value: new Vector4(
        ...(tears ? [tears.engine, tears.tail, tears.wing, tears.nacelles] : [NEVER_M, -NEVER_M, NEVER_M, 0]),
      ),
    },
  };
  const amended = <Kind extends Material>(material: Kind) => {
    amendShader(material, 'airframe', (shader) => {
      Object.assign(shader.uniforms, uniforms);
      shader.vertexShader = shader.vertexShader
        .replace('#include <common>', `$&\n${VERTEX}`)
        .replace('#include <beginnormal_vertex>', 'vec3 objectNormal = swung(normal);')
        .replace('#include <begin_vertex>', MOVE);
      shader.fragmentShader = shader.fragmentShader
        .replace('#include <clipping_planes_pars_fragment>', `$&\n${FRAGMENT}`)
        .replace('#include <clipping_planes_fragment>', WOUND)
        .replace('#include <emissivemap_fragment>', SCAR);
    });
    return material;
  };
  return {
    material: amended(
      new MeshPhongMaterial({ map, vertexColors: true, side: DoubleSide, shininess: 46, specular: 0x333333 }),
    ),
    depthMaterial: amended(new MeshDepthMaterial()),
  };
}
