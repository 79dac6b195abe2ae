import { MeshStandardMaterial } from 'three';
import { amendShader } from '../../../../stage/view/amend-shader.ts';

const VARYINGS = /* glsl */ `
  varying vec3 vOnPart;
  flat varying vec4 vFinish, vState;
  flat varying float vAge;
`;

const VERTEX = /* glsl */ `
  // Coat and wear, shine, glow and rust.
  attribute vec4 finish;
  // Paint and its age; trim and a seed; damage, heat, flash and power.
  attribute vec4 paint, trim, state;
  ${VARYINGS}
`;

const PAINTED = /* glsl */ `
  vColor.rgb *= finish.x >= 2. ? trim.rgb : finish.x >= 1. ? paint.rgb * (.9 + .2 * fract(trim.a * 7.3)) : vec3(1.);
  vOnPart = position + 17. * fract(trim.a * vec3(.37, .61, .83));
  vFinish = finish;
  vState = state;
  vAge = paint.a;
`;

const FRAGMENT = /* glsl */ `
  ${VARYINGS}
  float speck(vec3 cell) {
    cell = fract(cell * .1031);
    cell += dot(cell, cell.zyx + 31.32);
    return fract((cell.x + cell.y) * cell.z);
  }
  float blotch(vec3 at) {
    vec3 cell = floor(at), share = smoothstep(0., 1., fract(at));
    vec2 step = vec2(0., 1.);
    vec4 low = vec4(speck(cell), speck(cell + step.yxx), speck(cell + step.xyx), speck(cell + step.yyx));
    vec4 high = vec4(speck(cell + step.xxy), speck(cell + step.yxy), speck(cell + step.xyy), speck(cell + 1.));
    low = mix(low, high, share.z);
    low.xy = mix(low.xy, low.zw, share.y);
    return mix(low.x, low.y, share.x);
  }
`;

const WEATHERED = /* glsl */ `
  float broad = blotch(vOnPart * vec3(3.4, 2., 3.4)), fine = blotch(vOnPart * 19.);
  float mottle = .7 * broad + .3 * fine, worn = 2. * fract(vFinish.x), hurt = vState.x;
  float decay = (mottle + .13 * worn) * vFinish.w + .16 * vAge;
  float rusted = smoothstep(.76, .79, decay);
  float chipped = worn * step(.01, vFinish.w) * smoothstep(.42, .55, fine);
  vec3 surface = diffuseColor.rgb * (.86 + .24 * mottle);
  surface = mix(surface, surface * vec3(.8, .6, .42), .7 * smoothstep(.58, .78, decay));
  surface = mix(surface, vec3(.42, .42, .4), .65 * chipped);
  surface = mix(surface, mix(vec3(.09, .03, .014), vec3(.3, .1, .03), fine), rusted);
  float scorched = smoothstep(0., .2, .95 * hurt - .12 - (1. - mottle) * .8);
  float holed = smoothstep(.0, .04, fine - 1.04 + .3 * sqrt(hurt));
  diffuseColor.rgb = mix(surface, vec3(.018, .016, .015), max(.9 * scorched, holed));
  float shine = vFinish.y * (1. - rusted) * (1. - scorched);
`;

const LIT = /* glsl */ `
  // There is no picture of the surroundings to mirror, so a bright sky over a dark ground stands in for one.
  vec3 sight = normalize(vViewPosition);
  float skyward = (reflect(-sight, normal) * mat3(viewMatrix)).y;
  float grazing = pow3(1. - saturate(dot(normal, sight)));
  vec3 mirrored = mix(vec3(.1, .08, .06), mix(vec3(.95, .9, .8), vec3(.3, .42, .6), saturate(1.4 * skyward)), smoothstep(-.1, .1, skyward));
  totalEmissiveRadiance += shine * mirrored * (.34 * diffuseColor.rgb + .012 + .16 * grazing);
  totalEmissiveRadiance += vColor.rgb * max(vFinish.z, 0.) * vState.w;
  float hot = pow2(vState.y) * max(-vFinish.z, .12 * smoothstep(.75, 1., vState.y)) * (.6 + .8 * broad);
  totalEmissiveRadiance += hot * vec3(2.4, .12 + .4 * hot, .02);
  diffuseColor.rgb *= 1. - .7 * saturate(hot);
  totalEmissiveRadiance += vec3(2.2, .35, .03) * smoothstep(.7, 1., hurt) * scorched * smoothstep(.74, .9, fine);
  totalEmissiveRadiance += vState.z * vec3(1.3, 1., .65);
  roughnessFactor = mix(.9, .32, saturate(shine));
  metalnessFactor = .45 * saturate(shine);
`;

/** Painted, rusted metal that scorches as it is hurt and glows as it heats. It is drawn by a `Foundry`. */
export function machineMetal(): MeshStandardMaterial {
  const material = new MeshStandardMaterial({ vertexColors: true });
  amendShader(material, 'machine', (shader) => {
    const after = (source: string, chunk: string, code: string) =>
      source.replace(`#include <${chunk}>`, `#include <${chunk}>\n${code}`);
    shader.vertexShader = after(after(shader.vertexShader, 'common', VERTEX), 'color_vertex', PAINTED);
    const weathered = after(after(shader.fragmentShader, 'common', FRAGMENT), 'color_fragment', WEATHERED);
    shader.fragmentShader = after(weathered, 'emissivemap_fragment', LIT);
  });
  return material;
}
