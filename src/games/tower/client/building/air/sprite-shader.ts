/** Animated pictures that stand in a room. `sprite` is a picture, loops a second, height and heading. */
import { LIGHT_GLSL } from '../light/light-shader.ts';
import { MOST_LAMPS } from '../../../rules/schema/building.ts';
import { SPRITE_FRAMES } from '../paint/pictures.ts';

/** A sprite with this heading faces the eye. */
export const FACING_EYE = 99;

export const SPRITE_VERTEX = /* glsl */ `
  ${LIGHT_GLSL}
  attribute vec4 sprite, tint;
  attribute vec3 corner;
  uniform vec4 roomLamps[${MOST_LAMPS}];
  uniform float seconds;
  varying vec4 vFrame;
  varying vec4 vTint;

  void main() {
    vec3 foot = toSite((modelMatrix * vec4(position, 1.0)).xyz);
    vec2 toEye = sprite.w == ${FACING_EYE}.0 ? normalize(toSite(cameraPosition).xy - foot.xy) : vec2(sin(sprite.w), cos(sprite.w));
    vec3 at = foot + sprite.z * vec3((corner.x - 0.5) * vec2(-toEye.y, toEye.x), corner.y);
    vFrame = vec4(corner.xy, sprite.x * ${SPRITE_FRAMES}.0, ${SPRITE_FRAMES}.0 * fract(seconds * sprite.y + 0.37 * (foot.x + foot.y)));
    vTint = vec4(tint.rgb * (tint.a > 0.0 ? vec3(tint.a) : 0.05 + 0.35 * lightInAir(foot + vec3(0.0, 0.0, 0.5 * sprite.z))), 1.0);
    // A lamp's sparks show only while it is sparking.
    if (corner.z > 0.0) vTint *= roomLamps[int(corner.z) - 1].a;
    gl_Position = vTint.a > 0.0 ? projectionMatrix * viewMatrix * vec4(fromSite(at), 1.0) : vec4(2.0, 2.0, 2.0, 1.0);
  }
`;

export const SPRITE_FRAGMENT = /* glsl */ `
  uniform highp sampler2DArray sprites;
  varying vec4 vFrame;
  varying vec4 vTint;

  void main() {
    float frame = floor(vFrame.w), first = floor(vFrame.z + 0.5);
    vec4 now = texture(sprites, vec3(vFrame.xy, first + frame));
    vec4 next = texture(sprites, vec3(vFrame.xy, first + mod(frame + 1.0, ${SPRITE_FRAMES}.0)));
    gl_FragColor = vTint * mix(now, next, vFrame.w - frame);
  }
`;
