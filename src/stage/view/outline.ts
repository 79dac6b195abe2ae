import {
  DoubleSide,
  Float32BufferAttribute,
  InstancedBufferGeometry,
  Mesh,
  NotEqualStencilFunc,
  ReplaceStencilOp,
  Scene,
  ShaderMaterial,
  type Vector2,
  Vector4,
} from 'three';
import type { Structure } from '../../world/format/features.ts';
import type { Climate } from '../../world/ground/structures/blueprint.ts';
import { buildStructures } from '../models/structures/structure-mesh.ts';

const COPIES = 12;
/** From the inside out: how far each band reaches in CSS pixels, and its sRGB and opacity. */
const BANDS = [
  { pixels: 0, colour: new Vector4(1, 0.86, 0.45, 0.16) },
  { pixels: 2.5, colour: new Vector4(1, 0.93, 0.62, 1) },
  { pixels: 4.5, colour: new Vector4(0.12, 0.09, 0.05, 0.6) },
];

/**
 * A far cairn or a lattice mast may touch no pixel at all, so an upright stroke two pixels wide is added. Each
 * corner's nudge on the screen rides in its unused `spin`.
 */
const STROKE_SPINS = [-1, -1, 0, 0, 1, -1, 0, 0, 1, 1, 0, 0, -1, 1, 0, 0];

const VERTEX = /* glsl */ `
  attribute vec4 spin;
  uniform vec2 cssPixels;
  uniform float pixels;

  void main() {
    // Foundations are under the ground, and sails will have turned.
    vec3 at = spin.w == 0. ? vec3(position.x, max(position.y, -.3), position.z) : vec3(0.);
    gl_Position = projectionMatrix * modelViewMatrix * vec4(at, 1.);
    float around = 6.283 * float(gl_InstanceID) / ${COPIES}.;
    float pixelM = 2. * gl_Position.w / (projectionMatrix[1][1] * cssPixels.y);
    vec2 nudge = pixels * vec2(cos(around), sin(around)) + (spin.w == 0. && pixelM > .4 ? spin.xy : vec2(0.));
    gl_Position.xy += 2. * nudge / cssPixels * gl_Position.w;
  }
`;

/** Draws a band of even width around a structure, however far off it is, by nudging copies of it aside. */
export class Outline {
  readonly scene = new Scene();
  structure: Structure | undefined;
  // With no positions, three.js would compile a different shader ahead of time.
  private geometry = new InstancedBufferGeometry().setAttribute(
    'position',
    new Float32BufferAttribute([], 3),
  );
  private readonly bands;

  constructor(
    private readonly climate: Climate,
    cssPixels: Vector2,
  ) {
    // Each pixel takes the first band that reaches it.
    this.bands = BANDS.map(({ pixels, colour }, renderOrder) => {
      const material = new ShaderMaterial({
        vertexShader: VERTEX,
        fragmentShader: 'uniform vec4 colour; void main() { gl_FragColor = colour; }',
        uniforms: {
          cssPixels: { value: cssPixels },
          pixels: { value: pixels },
          colour: { value: colour },
        },
        side: DoubleSide,
        transparent: true,
        forceSinglePass: true,
        depthTest: false,
        stencilWrite: true,
        stencilRef: 1,
        stencilFunc: NotEqualStencilFunc,
        stencilZPass: ReplaceStencilOp,
      });
      return Object.assign(new Mesh(this.geometry, material), { renderOrder, frustumCulled: false });
    });
    this.scene.add(...this.bands);
  }

  set(structure: Structure | undefined): void {
    if (structure?.id === this.structure?.id) return;
    this.structure = structure;
    this.geometry.dispose();
    if (!structure) return;
    const { positions, spins, indices } = buildStructures([structure], this.climate, structure, 'far');
    this.geometry = new InstancedBufferGeometry();
    const stroke = [0, 0, 1, 1].flatMap((up) => [0, up * structure.height, 0]);
    const corners = [0, 1, 2, 0, 2, 3].map((corner) => positions.length / 3 + corner);
    this.geometry.setAttribute('position', new Float32BufferAttribute([...positions, ...stroke], 3));
    this.geometry.setAttribute('spin', new Float32BufferAttribute([...spins, ...STROKE_SPINS], 4));
    this.geometry.setIndex([...indices, ...corners]).instanceCount = COPIES;
    for (const band of this.bands) band.geometry = this.geometry;
    this.scene.position.set(structure.x, structure.z, -structure.y);
  }

  dispose(): void {
    this.geometry.dispose();
    for (const { material } of this.bands) material.dispose();
  }
}
