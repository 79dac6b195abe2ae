import {
  AdditiveBlending,
  CylinderGeometry,
  Group,
  Mesh,
  MeshLambertMaterial,
  PlaneGeometry,
  ShaderMaterial,
} from 'three';
import type { SeenSource } from '../../rules/power/state.ts';

/** Where the receiver is on a solar tower, in shares of the tower's height. */
export const RECEIVER = { middle: 0.9, tall: 0.104, radiusM: 3.3 };
const HALO_M = 22;
const CLOUD_DIMS = 0.8;

/** How brightly a tower shines, from 0 to 1. */
export function glowOf(share: number, overcast: number): number {
  return share * (1 - CLOUD_DIMS * overcast);
}

const HALO = {
  vertexShader: /* glsl */ `
    varying vec2 vAt;
    void main() {
      vAt = position.xy;
      vec4 middle = modelViewMatrix * vec4(0.0, 0.0, 0.0, 1.0);
      float size = max(${HALO_M.toFixed(1)}, 0.014 * length(middle.xyz));
      middle.xyz -= normalize(middle.xyz) * min(6.0, 0.5 * length(middle.xyz));
      gl_Position = projectionMatrix * (middle + vec4(position.xy * size, 0.0, 0.0));
    }`,
  fragmentShader: /* glsl */ `
    uniform float glow;
    varying vec2 vAt;
    void main() {
      float fall = max(0.0, 1.0 - length(vAt));
      float rays = 1.0 + 0.25 * cos(8.0 * atan(vAt.y, vAt.x + 1e-6));
      gl_FragColor = vec4(1.0, 0.86, 0.55, min(1.0, glow * (0.4 * fall * fall * rays + 1.5 * pow(fall, 6.0))));
    }`,
};

/** The drum at the top of a solar tower: sooty when the plant is dead, and a second sun when it is whole. */
export class Receiver {
  readonly object = new Group();
  private readonly drum: Mesh<CylinderGeometry, MeshLambertMaterial>;
  private readonly halo;

  constructor({ x, y, z }: SeenSource, heightM: number) {
    this.drum = new Mesh(
      new CylinderGeometry(RECEIVER.radiusM, RECEIVER.radiusM, RECEIVER.tall * heightM, 20, 1, true),
      new MeshLambertMaterial({ color: 0x35302c, emissive: 0xffe2a0, flatShading: true }),
    );
    const options = { transparent: true, depthWrite: false, blending: AdditiveBlending };
    this.halo = new Mesh(
      new PlaneGeometry(2, 2),
      new ShaderMaterial({ ...HALO, ...options, uniforms: { glow: { value: 0 } } }),
    );
    this.halo.frustumCulled = false;
    this.object.add(this.drum, this.halo).position.set(x, z + RECEIVER.middle * heightM, -y);
  }

  /** Eases towards a glow. */
  update(glow: number, ease: number): void {
    const shown = this.halo.material.uniforms.glow as { value: number };
    shown.value += (glow - shown.value) * ease;
    this.drum.material.emissiveIntensity = 3 * shown.value * shown.value;
    this.halo.visible = shown.value > 0.01;
  }

  dispose(): void {
    for (const { geometry, material } of [this.drum, this.halo]) {
      geometry.dispose();
      material.dispose();
    }
  }
}
