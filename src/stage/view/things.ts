import { BackSide, BufferAttribute, BufferGeometry, Mesh, type Frustum } from 'three';
import type { Box } from '../../world/format/features.ts';
import { StructureMaterial, structureGeometry } from '../models/structures/structure-material.ts';
import type { BuiltThings } from '../terrain/build-chunk.ts';
import type { Air } from './air.ts';
import { ChunkMesh, type Drawn } from './chunk-mesh.ts';
import { Dissolve, dissolving } from './dissolve.ts';
import { showSunken } from './sunken.ts';

export type DrawnThings = Drawn & BuiltThings & { sunkenMesh?: Mesh };

/** Sails and blades swing out of the bounds that they have at rest. */
const SWING_M = 15;
/** How far below the eye a shadow from out of sight is still followed. */
const SHADED_BELOW_M = 12;

/** Draws the chunks of structures and props. */
export class Things {
  private readonly looks = {
    steady: dissolving(new StructureMaterial()),
    arriving: dissolving(new StructureMaterial()),
    leaving: dissolving(new StructureMaterial()),
  };
  readonly dissolve = new Dissolve<DrawnThings>(this.looks);
  private readonly sunkenMaterial = new StructureMaterial();
  /** Offered for one frame, so that its shader is compiled at the start and not on reaching a shore. */
  readonly primer = new Mesh(new BufferGeometry(), this.sunkenMaterial);

  constructor(private readonly air: Air) {
    this.looks.steady.material.depthMaterial.side = BackSide;
    for (const { material } of Object.values(this.looks)) air.dress(material);
    air.dress(this.sunkenMaterial);
    showSunken(this.sunkenMaterial, true);
    for (const name of ['position', 'normal'])
      this.primer.geometry.setAttribute(name, new BufferAttribute(new Float32Array(9), 3));
    Object.assign(this.primer, { frustumCulled: false, receiveShadow: true });
    this.primer.onAfterRender = () => (this.primer.visible = false);
  }

  get sunkenMeshes(): Mesh[] {
    return [...this.dissolve.present].flatMap(({ sunkenMesh }) => sunkenMesh ?? []);
  }

  /** Turns sails and blades. */
  setClock(seconds: number): void {
    for (const { material } of Object.values(this.looks)) material.seconds.value = seconds;
  }

  /** Leaves out of the near shadow map each chunk whose shadow misses a view from the height `eyeZ`. */
  castInto(view: Frustum, eyeZ: number): void {
    const toSun = this.air.uniforms.airToSun.value;
    for (const { meshes } of this.dissolve.present) {
      for (const mesh of meshes) mesh.castShadow = mesh.mayShade(view, toSun, eyeZ - SHADED_BELOW_M);
    }
  }

  draw(box: Box, built: BuiltThings): DrawnThings {
    if (built.mesh.indices.length === 0) return { ...built, meshes: [], owned: [] };
    const { material } = this.looks.steady;
    const mesh = new ChunkMesh(
      structureGeometry(built.mesh),
      material,
      box,
      built.bounds,
      built.spinning ? SWING_M : 0,
    );
    mesh.receiveShadow = true;
    mesh.casting = built.casting;
    mesh.customDepthMaterial = material.depthMaterial;
    if (built.sunken.length === 0) return { ...built, meshes: [mesh], owned: [mesh.geometry] };

    const geometry = new BufferGeometry().setIndex(new BufferAttribute(built.sunken, 1));
    geometry.attributes = mesh.geometry.attributes;
    const sunkenMesh = new ChunkMesh(geometry, this.sunkenMaterial, box, built.bounds);
    sunkenMesh.receiveShadow = true;
    return { ...built, meshes: [mesh], sunkenMesh, owned: [mesh.geometry, geometry] };
  }

  dispose(): void {
    for (const part of [this.dissolve, this.sunkenMaterial, this.primer.geometry]) part.dispose();
  }
}
