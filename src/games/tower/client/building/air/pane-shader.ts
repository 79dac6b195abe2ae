/** Dirty glass, with rain running down it. */
import { LIGHT_GLSL } from '../light/light-shader.ts';

export const PANE_VERTEX = /* glsl */ `
  ${LIGHT_GLSL}
  varying vec2 vAt;
  varying vec3 vLight;
  void main() {
    vAt = vec2(position.x + position.y, position.z);
    vLight = roomIndirect(position, normal);
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }
`;

export const PANE_FRAGMENT = /* glsl */ `
  uniform sampler2D wearNoise;
  uniform float seconds, rain;
  varying vec2 vAt;
  varying vec3 vLight;
  void main() {
    vec4 noise = texture(wearNoise, vAt * 0.5);
    float dirt = 0.08 + 0.4 * smoothstep(0.4, 0.85, 0.6 * noise.r + 0.4 * noise.b);
    float run = texture(wearNoise, vec2(vAt.x * 1.9 + 0.02 * noise.g, vAt.y * 0.1 + seconds * 0.04)).b;
    float drops = rain * smoothstep(0.66, 0.74, run) * smoothstep(0.4, 0.7, texture(wearNoise, vec2(vAt.x * 3.0, vAt.y * 0.4 + seconds * 0.12)).g);
    gl_FragColor = vec4(vLight * (0.45 * dirt + 0.7 * drops), dirt);
  }
`;
