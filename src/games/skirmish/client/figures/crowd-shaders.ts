import { AIR, SHADOWS, TO_SCREEN } from '../../../../stage/view/air-shader.ts';
import { CLIP_NAMES } from './moves.ts';
import { BAKED_WIDTH } from './rig.ts';

export const CROWD_VERTEX = /* glsl */ `
  ${AIR}
  uniform sampler2D motion;
  // The colour, and whether the team's dyes it. The bone, the shine and the flutter.
  attribute vec4 paint;
  attribute vec3 rig;
  // The foot and heading. Two rows of the motion, the second's share, and the size. The dye, and a flash.
  attribute vec4 place, play, dye;
  varying vec3 vAlbedo, vNormal, vFromEye;
  varying vec3 vFinish;

  // Between two rows, the texture blends them.
  vec4 boneRow(float row, vec2 frames) {
    float column = (3. * rig.x + row + .5) / ${BAKED_WIDTH}.;
    return mix(textureLod(motion, vec2(column, frames.x), 0.), textureLod(motion, vec2(column, frames.y), 0.), play.z);
  }

  void main() {
    float height = float(textureSize(motion, 0).y), rows = height / ${CLIP_NAMES.length}.;
    vec2 clips = floor(.5 * play.xy + .25);
    vec2 frames = (clips * rows + (play.xy - 2. * clips) * (rows - 1.) + .5) / height;
    mat3x4 bone = mat3x4(boneRow(0., frames), boneRow(1., frames), boneRow(2., frames));
    float gust = 7. * airSeconds + .3 * (place.x + place.z) - 28. * rig.z;
    vec3 at = vec4(position + rig.z * vec3(.7, .25, .8) * sin(gust), 1.) * bone;
    vNormal = vec4(normal + step(.001, rig.z) * .3 * cos(gust), 0.) * bone;
    mat2 turn = mat2(cos(place.w), sin(place.w), -sin(place.w), cos(place.w));
    at.xz = turn * at.xz;
    vNormal.xz = turn * vNormal.xz;
    vAlbedo = paint.rgb * mix(vec3(1.), dye.rgb, paint.a);
    vFinish = vec3(rig.y, dye.a, .62 + .38 * smoothstep(0., 1.2, at.y));
    vec4 viewPosition = viewMatrix * vec4(place.xyz + at * play.w, 1.);
    vFromEye = offsetFromEye(viewPosition);
    gl_Position = projectionMatrix * viewPosition;
  }
`;

export const CROWD_FRAGMENT = /* glsl */ `
  ${AIR}
  ${SHADOWS}
  varying vec3 vAlbedo, vNormal, vFromEye;
  varying vec3 vFinish;

  void main() {
    vec3 toEye = -normalize(vFromEye);
    vec3 normal = normalize(gl_FrontFacing ? vNormal : -vNormal);
    float sunlit = mix(.25, 1., sunShadow(vFromEye + .1 * normal + .12 * airToSun, normal, 1.));
    vec3 light = airSunlight * sunlit * smoothstep(-.25, .9, dot(normal, airToSun)) * .85 + ambientLight(normal) + .08;
    vec3 colour = vAlbedo * light * vFinish.z;
    float glint = pow(max(dot(normal, normalize(toEye + airToSun)), 0.), 24.);
    colour = mix(colour, .62 * colour + (.25 + vAlbedo) * glint * sunlit * 1.1, max(vFinish.x, 0.));
    // A dark edge parts one figure from the next, and from the ground.
    colour *= mix(.5, 1., smoothstep(.05, .42, abs(dot(normal, toEye))));
    colour = mix(colour, 1.9 * vAlbedo, max(-vFinish.x, 0.));
    // Below 0, the flash drains the dead of colour.
    colour = mix(colour, vec3(dot(colour, vec3(.26, .4, .1))), max(-vFinish.y, 0.));
    gl_FragColor = vec4(mix(colour, vec3(1.7, 1.5, 1.2), max(vFinish.y, 0.)), 1.);
    ${TO_SCREEN}
  }
`;
