import {
  FramebufferTexture,
  LinearFilter,
  Mesh,
  PlaneGeometry,
  RGBFormat,
  ShaderMaterial,
  type WebGLRenderer,
} from 'three';
import type { Point } from '../../../../stage/effects/particle.ts';

const VERTEX = /* glsl */ `
  uniform float radius;
  varying vec2 vAt, vSpan;
  void main() {
    vAt = position.xy;
    vec4 middle = modelViewMatrix * vec4(0., 0., 0., 1.);
    gl_Position = projectionMatrix * (middle + vec4(radius * vAt, 0., 0.));
    vSpan = .5 * radius * vec2(projectionMatrix[0][0], projectionMatrix[1][1]) / gl_Position.w;
  }`;

const FRAGMENT = /* glsl */ `
  uniform sampler2D picture;
  uniform float time, strength;
  varying vec2 vAt, vSpan;
  void main() {
    float away = length(vAt), depth = strength * (1. - smoothstep(.15, 1., away));
    vec2 pull = vAt * (.3 + .13 * sin(20. * away - 5. * time)) + .2 * vec2(vAt.y, -vAt.x);
    vec2 here = gl_FragCoord.xy / vec2(textureSize(picture, 0)), shift = depth * vSpan * pull;
    vec3 seen = vec3(texture(picture, here + 1.12 * shift).r, texture(picture, here + shift).g, texture(picture, here + .88 * shift).b);
    gl_FragColor = vec4(seen * (1. - .3 * depth * depth), smoothstep(0., .08, depth));
  }`;

/** Bends the picture around a point. It copies the canvas, so it costs something only while it shows. */
export class HeatLens {
  private readonly uniforms = {
    picture: { value: null as FramebufferTexture | null },
    time: { value: 0 },
    strength: { value: 0 },
    radius: { value: 1 },
  };
  readonly object = new Mesh(
    new PlaneGeometry(2, 2),
    new ShaderMaterial({
      uniforms: this.uniforms,
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
      transparent: true,
      // A wall that cut through it would leave a hard edge.
      depthTest: false,
      depthWrite: false,
    }),
  );

  constructor() {
    this.object.visible = false;
    this.object.renderOrder = 1;
    this.object.onBeforeRender = (renderer) => this.copy(renderer);
  }

  show({ x, y, z }: Point, radiusM: number, strength: number, time: number): void {
    const { object, uniforms } = this;
    object.visible = strength > 0.01;
    object.position.set(x, z, -y);
    object.scale.setScalar((uniforms.radius.value = radiusM));
    uniforms.strength.value = strength;
    uniforms.time.value = time;
  }

  dispose(): void {
    this.uniforms.picture.value?.dispose();
    this.object.geometry.dispose();
    this.object.material.dispose();
  }

  private copy(renderer: WebGLRenderer): void {
    const { picture } = this.uniforms;
    const { width, height } = renderer.domElement;
    if (picture.value?.image.width !== width || picture.value.image.height !== height) {
      picture.value?.dispose();
      // The canvas has no alpha, and a copy may not add a channel.
      const format = {
        format: RGBFormat,
        internalFormat: 'RGB8',
        minFilter: LinearFilter,
        magFilter: LinearFilter,
      };
      picture.value = Object.assign(new FramebufferTexture(width, height), format);
    }
    renderer.copyFramebufferToTexture(picture.value);
  }
}
