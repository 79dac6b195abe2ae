import {
  Color,
  DataArrayTexture,
  DoubleSide,
  Group,
  Mesh,
  Sphere,
  Vector2,
  type InstancedBufferGeometry,
  type InstancedInterleavedBuffer,
  type Texture,
} from 'three';
import type { Box } from '../../../world/format/features.ts';
import { distanceToBox, type Bounds } from '../../terrain/chunk.ts';
import type { Air } from '../../view/air.ts';
import { filtered } from '../../view/textures.ts';
import {
  IMPOSTOR_FRAGMENT,
  IMPOSTOR_SHADOW_FRAGMENT,
  IMPOSTOR_VERTEX,
  MODEL_FRAGMENT,
  MODEL_SHADOW_FRAGMENT,
  MODEL_VERTEX,
} from './foliage-shaders.ts';
import { impostorGeometry, modelGeometry, setPlants } from './plant-geometry.ts';
import { growPlant } from './plant-model.ts';
import { impostorHalfWidth, type PlantPictures } from './plant-pictures.ts';
import { PLANT_FLOATS } from './planting.ts';
import { SPECIES } from './species.ts';
import { LEAF_KINDS, leafLayer, SPRAY_TEXELS } from './spray-pictures.ts';

const TALLEST_PLANT_M = 30;
/** Over this share of the models' reach, a picture gives way to its model. */
const CHANGING_SHARE = 0.2;
const FIRST_CAPACITY = 256;

interface Stand {
  mesh: Mesh<InstancedBufferGeometry>;
  buffer: InstancedInterleavedBuffer;
}

/** Draws plants: those around the eye as models, one batch to a species, and the rest as pictures. */
export class Foliage {
  readonly models = new Group();
  readonly impostorDepth;
  private readonly uniforms = {
    leaves: { value: SPECIES.flatMap((it) => [...new Color(it.leaf).toArray(), impostorHalfWidth(it)]) },
    barks: { value: SPECIES.flatMap((it) => [...new Color(it.bark).toArray(), leafLayer(it.leaves)]) },
    blooms: { value: SPECIES.flatMap(({ bloom = [0, 0] }) => [...new Color(bloom[0]).toArray(), bloom[1]]) },
    ownShare: { value: 1 },
    modelled: { value: new Vector2() },
    sprays: { value: null as Texture | null },
    impostors: { value: null as Texture | null },
  };

  private readonly stands: Stand[];
  private readonly sphere = new Sphere();

  constructor(private readonly air: Air) {
    const material = (vertexShader: string, fragmentShader: string, alphaToCoverage: boolean) =>
      air.material({ vertexShader, fragmentShader, alphaToCoverage, uniforms: this.uniforms });

    const modelMaterial = material(MODEL_VERTEX, MODEL_FRAGMENT, true);
    modelMaterial.shadowSide = DoubleSide;
    const customDepthMaterial = material(MODEL_VERTEX, MODEL_SHADOW_FRAGMENT, false);
    this.impostorDepth = material(IMPOSTOR_VERTEX, IMPOSTOR_SHADOW_FRAGMENT, false);
    this.stands = SPECIES.map((species, number) => {
      const mesh = new Mesh(modelGeometry(growPlant(species, number)), modelMaterial);
      Object.assign(mesh, { customDepthMaterial, castShadow: true, visible: false });
      mesh.geometry.boundingSphere = this.sphere;
      this.models.add(mesh);
      return { mesh, buffer: setPlants(mesh.geometry, new Float32Array(FIRST_CAPACITY * PLANT_FLOATS)) };
    });
  }

  setPictures({ sprays, impostors, texels }: PlantPictures, anisotropy: number): void {
    const kinds = Object.keys(LEAF_KINDS).length;
    this.uniforms.sprays.value = filtered(
      new DataArrayTexture(sprays, SPRAY_TEXELS, SPRAY_TEXELS, kinds),
      anisotropy,
    );
    this.uniforms.impostors.value = filtered(
      new DataArrayTexture(impostors, texels, texels, SPECIES.length),
      anisotropy,
    );
  }

  /** Gives a species other leaves, and no flowers. */
  recolour(species: number, leaf: Color): void {
    leaf.toArray(this.uniforms.leaves.value, 4 * species);
    this.uniforms.blooms.value[4 * species + 3] = 0;
  }

  /** All the plants of a chunk as pictures. The caller releases both parts. */
  impostors(plants: Float32Array, ownShare: { value: number }, instanced: boolean) {
    const geometry = impostorGeometry(plants, instanced);
    const material = this.air.material({
      vertexShader: IMPOSTOR_VERTEX,
      fragmentShader: IMPOSTOR_FRAGMENT,
      alphaToCoverage: true,
      uniforms: { ...this.uniforms, ownShare },
    });
    return [geometry, material] as const;
  }

  /** Makes models of the plants within `radius` of a point, which the eye leaves by at most `strayM`. */
  gather(
    chunks: Iterable<{ box: Box; plants: Float32Array }>,
    x: number,
    y: number,
    z: number,
    radius: number,
    strayM: number,
  ) {
    for (const { mesh } of this.stands) mesh.geometry.instanceCount = 0;
    for (const { box, plants } of chunks) {
      if (distanceToBox(box, x, y) > radius) continue;
      for (let i = 0; i < plants.length; i += PLANT_FLOATS) {
        const east = plants[i] + box.west - x;
        const south = plants[i + 2] - box.south + y;
        if (east * east + south * south > radius * radius) continue;
        const stand = this.stands[plants[i + 4] | 0];
        const at = PLANT_FLOATS * stand.mesh.geometry.instanceCount;
        if (at === stand.buffer.array.length) enlarge(stand);
        const { array } = stand.buffer;
        for (let part = 0; part < PLANT_FLOATS; part++) array[at + part] = plants[i + part];
        array[at] = east;
        array[at + 2] = south;
        stand.mesh.geometry.instanceCount++;
      }
    }
    for (const { mesh, buffer } of this.stands) {
      // One batch is always offered, so that its shaders are compiled at the start and not on a run.
      mesh.visible = mesh.geometry.instanceCount > 0 || mesh === this.stands[0].mesh;
      buffer.needsUpdate = true;
    }
    this.models.position.set(x, 0, -y);
    this.sphere.center.y = z;
    this.sphere.radius = radius + TALLEST_PLANT_M;
    this.uniforms.modelled.value.set((1 - CHANGING_SHARE) * (radius - strayM), radius - strayM);
  }

  dispose(): void {
    for (const { mesh } of this.stands) mesh.geometry.dispose();
    this.uniforms.sprays.value?.dispose();
    this.uniforms.impostors.value?.dispose();
  }
}

/** The space that a chunk's plants take up. */
export function plantBounds(plants: Float32Array, box: Box): Bounds {
  const bounds = {
    west: Infinity,
    south: Infinity,
    bottom: Infinity,
    east: -Infinity,
    north: -Infinity,
    top: -Infinity,
  };
  for (let i = 0; i < plants.length; i += PLANT_FLOATS) {
    const [x, y, height] = [box.west + plants[i], box.south - plants[i + 2], plants[i + 3]];
    bounds.west = Math.min(bounds.west, x - height);
    bounds.east = Math.max(bounds.east, x + height);
    bounds.south = Math.min(bounds.south, y - height);
    bounds.north = Math.max(bounds.north, y + height);
    bounds.bottom = Math.min(bounds.bottom, plants[i + 1]);
    bounds.top = Math.max(bounds.top, plants[i + 1] + 1.3 * height);
  }
  return bounds;
}

function enlarge(stand: Stand): void {
  const { geometry } = stand.mesh;
  const { instanceCount } = geometry;
  const plants = new Float32Array(2 * stand.buffer.array.length);
  plants.set(stand.buffer.array);
  geometry.dispose();
  stand.buffer = setPlants(geometry, plants);
  geometry.instanceCount = instanceCount;
}
