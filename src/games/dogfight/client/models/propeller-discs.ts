import { CircleGeometry, DoubleSide, InstancedMesh, ShaderMaterial } from 'three';

const VERTEX = /* glsl */ `
  varying vec2 vAt;

  void main() {
    vAt = position.xz;
    gl_Position = projectionMatrix * modelViewMatrix * instanceMatrix * vec4(position, 1.);
  }`;

const FRAGMENT = /* glsl */ `
  uniform float clock;
  varying vec2 vAt;

  void main() {
    float reach = length(vAt), turn = atan(vAt.y, vAt.x);
    float blades = pow(.5 + .5 * sin(2. * turn - 1.5 * reach + 31. * clock), 5.);
    float tips = smoothstep(.86, .88, reach);
    float cover = (.07 + .26 * blades) * (1.25 - .6 * reach) + tips * (.08 + .16 * blades);
    gl_FragColor = vec4(mix(vec3(.2, .19, .18), vec3(1., .82, .35), tips), cover * (1. - smoothstep(.97, 1., reach)));
  }`;

/** The blur of every propeller that is turning too fast to be seen. */
export function propellerDiscs(most: number, clock: { value: number }) {
  const material = new ShaderMaterial({
    uniforms: { clock },
    vertexShader: VERTEX,
    fragmentShader: FRAGMENT,
    transparent: true,
    depthWrite: false,
    side: DoubleSide,
    forceSinglePass: true,
  });
  const discs = new InstancedMesh(new CircleGeometry(1, 32).rotateX(Math.PI / 2), material, most);
  return Object.assign(discs, { frustumCulled: false, renderOrder: 2, count: 0 });
}
