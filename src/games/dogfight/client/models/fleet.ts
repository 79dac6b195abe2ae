import {
  BufferGeometry,
  CanvasTexture,
  DynamicDrawUsage,
  Group,
  InstancedInterleavedBuffer,
  InstancedMesh,
  InterleavedBufferAttribute,
  Matrix4,
  Quaternion,
  SRGBColorSpace,
  Vector3,
} from 'three';
import type { Section } from '../../rules/flight/sections.ts';
import { Vector, type Point } from '../../rules/flight/vector.ts';
import { kitOf, type Kit } from './kit-of.ts';
import { propellerDiscs } from './propeller-discs.ts';
import type { Models } from './schema.ts';
import { PIECES, skinOf } from './skin.ts';

/** One aircraft, target or torn-off section, as it is to be drawn. */
export class Figure {
  readonly position = new Vector();
  /** As a `Flight` has it. */
  readonly attitude = new Quaternion();
  scale = 1;
  /** The control surfaces, signed as the controls are. */
  roll = 0;
  pitch = 0;
  yaw = 0;
  /** The angle of the blades, unless they are a blur. */
  blades: number | undefined;
  /** Each from 0, whole, to 4, gone. */
  readonly states: Record<Section, number> = { engine: 0, body: 0, tail: 0, leftWing: 0, rightWing: 0 };
  opacity = 1;
  /** Shows this section alone. */
  only: Section | undefined;

  /** `paint` counts the model's schemes from 0. */
  constructor(
    readonly model: string,
    public paint = 0,
  ) {}
}

const MOST_OF_A_MODEL = 128;
const MOST_DISCS = 48;
const FIELDS = ['pose', 'harm', 'state'];
/** The far model takes over at this many of its own radii from the eye. */
const NEAR_RADII = 32;

interface Batch {
  mesh: InstancedMesh;
  buffer: InstancedInterleavedBuffer;
}

/** Draws any number of figures, written afresh in each frame, in at most two calls for each model. */
export class Fleet {
  readonly object = new Group();
  private readonly clock = { value: 0 };
  private readonly discs = propellerDiscs(MOST_DISCS, this.clock);
  private readonly models = new Map<string, { kit: Kit; batches: Batch[] }>();
  private readonly owned: { dispose(): void }[] = [this.discs, this.discs.geometry, this.discs.material];
  private readonly eye = new Vector();
  private readonly offset = new Vector3();
  private readonly size = new Vector3();
  private readonly matrix = new Matrix4();
  private readonly disc = new Matrix4();

  constructor(models: Models) {
    // Models and places are in the land's axes, and this turns them into three.js's.
    this.object.rotation.x = -Math.PI / 2;
    this.object.add(this.discs);
    for (const [id, model] of Object.entries(models)) {
      const kit = kitOf(model);
      const map = Object.assign(new CanvasTexture(kit.livery), {
        flipY: false,
        colorSpace: SRGBColorSpace,
        anisotropy: 8,
      });
      const { material, depthMaterial } = skinOf(model, map, kit.radiusM, this.clock);
      const batches = kit.geometries.map(({ index, attributes }) => {
        const geometry = Object.assign(new BufferGeometry(), { index, attributes: { ...attributes } });
        const stride = 4 * FIELDS.length;
        const buffer = new InstancedInterleavedBuffer(
          new Float32Array(stride * MOST_OF_A_MODEL),
          stride,
        ).setUsage(DynamicDrawUsage);
        FIELDS.forEach((name, i) =>
          geometry.setAttribute(name, new InterleavedBufferAttribute(buffer, 4, 4 * i)),
        );
        const mesh = new InstancedMesh(geometry, material, MOST_OF_A_MODEL);
        mesh.instanceMatrix.setUsage(DynamicDrawUsage);
        this.object.add(Object.assign(mesh, { frustumCulled: false, customDepthMaterial: depthMaterial }));
        this.owned.push(mesh, geometry);
        return { mesh, buffer };
      });
      this.owned.push(map, material, depthMaterial);
      this.models.set(id, { kit, batches });
    }
  }

  /** Starts a frame. Figures are stored from the eye, which keeps near ones steady. */
  begin(eye: Point, seconds: number): void {
    this.eye.copy(eye);
    this.object.position.set(eye.x, eye.z, -eye.y);
    this.clock.value = seconds;
    this.discs.count = 0;
    for (const { batches } of this.models.values()) for (const { mesh } of batches) mesh.count = 0;
  }

  add(figure: Figure): void {
    const { offset, matrix, discs } = this;
    const { kit, batches } = this.models.get(figure.model)!;
    const { states, scale, blades } = figure;
    offset.copy(figure.position).sub(this.eye);
    const isNear = offset.length() < NEAR_RADII * kit.radiusM * scale;
    const { mesh, buffer } = batches[isNear ? 0 : 1];
    if (mesh.count === MOST_OF_A_MODEL) return;
    const data = buffer.array;
    let at = buffer.stride * mesh.count;
    mesh.setMatrixAt(mesh.count++, matrix.compose(offset, figure.attitude, this.size.setScalar(scale)));
    data[at++] = figure.roll;
    data[at++] = figure.pitch;
    data[at++] = figure.yaw;
    data[at++] = blades ?? -1;
    for (const piece of PIECES) data[at++] = states[piece];
    data[at++] = figure.paint;
    data[at++] = figure.opacity;
    data[at] = figure.only ? PIECES.indexOf(figure.only) : -1;
    if (!isNear || blades !== undefined || figure.opacity < 0.5) return;
    for (const { at: hub, radius } of kit.propellers) {
      if (discs.count === MOST_DISCS) return;
      this.disc.makeScale(radius, radius, radius).setPosition(hub[0], hub[1], hub[2]);
      discs.setMatrixAt(discs.count++, this.disc.premultiply(matrix));
    }
  }

  end(): void {
    this.discs.instanceMatrix.needsUpdate = true;
    for (const { batches } of this.models.values()) {
      // Far figures are past the reach of the shadow map.
      batches[1].mesh.castShadow = false;
      for (const { mesh, buffer } of batches) {
        mesh.visible = mesh.count > 0;
        mesh.instanceMatrix.needsUpdate = buffer.needsUpdate = mesh.visible;
      }
    }
  }

  dispose(): void {
    for (const part of this.owned) part.dispose();
  }
}
