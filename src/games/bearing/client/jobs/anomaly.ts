import { Mesh, PlaneGeometry, ShaderMaterial } from 'three';

const RADIUS_M = 0.85;

const VERTEX = /* glsl */ `
  #include <common>
  #include <logdepthbuf_pars_vertex>
  varying vec2 vAt;
  void main() {
    vAt = position.xy;
    vec4 middle = modelViewMatrix * vec4(0.0, 0.0, 0.0, 1.0);
    gl_Position = projectionMatrix * (middle + vec4(position.xy * ${RADIUS_M.toFixed(2)}, 0.0, 0.0));
    #include <logdepthbuf_vertex>
  }`;

const FRAGMENT = /* glsl */ `
  #include <logdepthbuf_pars_fragment>
  uniform float time;
  uniform float strength;
  varying vec2 vAt;
  void main() {
    #include <logdepthbuf_fragment>
    float angle = atan(vAt.y, vAt.x);
    float radius = length(vAt) + 0.035 * sin(5.0 * angle + 2.1 * time) + 0.025 * sin(8.0 * angle - 3.3 * time);
    float ripples = pow(0.5 + 0.5 * sin(26.0 * radius - 4.0 * time), 3.0) * smoothstep(0.92, 0.3, radius);
    float rim = smoothstep(0.06, 0.0, abs(radius - 0.62));
    float core = smoothstep(0.3, 0.0, length(vAt));
    float sparks = 0.0;
    for (float i = 0.0; i < 9.0; i++) {
      float turn = 2.4 * i + time * (0.5 + 0.13 * i);
      vec2 spark = (0.5 + 0.045 * i) * vec2(cos(turn), sin(1.3 * turn + i));
      sparks += smoothstep(0.035, 0.0, distance(vAt, spark));
    }
    vec3 sheen = mix(vec3(0.55, 0.03, 0.6), vec3(0.05, 0.75, 0.95), 0.5 + 0.5 * sin(2.0 * angle + 7.0 * radius - time));
    vec3 colour = mix(mix(sheen, vec3(0.62, 0.04, 0.6), rim), vec3(1.6), min(1.0, core + sparks));
    float haze = 0.3 * smoothstep(0.85, 0.2, radius);
    gl_FragColor = vec4(colour, strength * min(1.0, haze + 0.55 * ripples + 0.6 * rim + core + sparks));
    #include <tonemapping_fragment>
    #include <colorspace_fragment>
  }`;

/** A marker as it is seen in the world: a shimmer in the air, which always faces the eye. */
export class Anomaly {
  private readonly uniforms = { time: { value: 0 }, strength: { value: 0 } };
  readonly object = new Mesh(
    new PlaneGeometry(2, 2),
    new ShaderMaterial({
      uniforms: this.uniforms,
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
      transparent: true,
      depthWrite: false,
    }),
  );

  update(time: number, strength: number): void {
    this.uniforms.time.value = time;
    this.uniforms.strength.value = strength;
  }

  dispose(): void {
    this.object.geometry.dispose();
    this.object.material.dispose();
  }
}
