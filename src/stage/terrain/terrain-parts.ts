import { BufferAttribute, BufferGeometry, Color, Vector3, type DataTexture } from 'three';
import type { Box } from '../../world/format/features.ts';
import type { LandHeader } from '../../world/format/land.ts';
import { DEPTH_ONLY } from '../view/air-shader.ts';
import type { Air } from '../view/air.ts';
import { squareTexture } from '../view/textures.ts';
import type { BuiltTerrain } from './build-chunk.ts';
import { chunkSize, FINEST_LEVEL } from './chunk.ts';
import { PALETTES } from './palette.ts';
import { TERRAIN_DEPTH_VERTEX, TERRAIN_FRAGMENT, TERRAIN_VERTEX } from './terrain-shader.ts';

const GRAIN_M = 3;

/** What a chunk's ground is drawn from. Its children blend in from this too. */
export interface TerrainSkin {
  box: Box;
  textures: Record<'colours' | 'marks' | 'relief', DataTexture>;
  /** A uniform; see `ownShare`. */
  ownShare: { value: number };
}

export function terrainSkin(box: Box, { paint, relief }: BuiltTerrain, anisotropy: number): TerrainSkin {
  const textures = {
    colours: squareTexture(paint.colours, anisotropy),
    marks: squareTexture(paint.marks, anisotropy),
    relief: squareTexture(relief, Math.min(1, anisotropy)),
  };
  return { box, textures, ownShare: { value: 1 } };
}

export function terrainGeometry({ mesh, rises }: BuiltTerrain): BufferGeometry {
  return new BufferGeometry()
    .setAttribute('position', new BufferAttribute(mesh.positions, 3))
    .setAttribute('depth', new BufferAttribute(mesh.depths, 1))
    .setAttribute('rise', new BufferAttribute(rises, 1))
    .setIndex(new BufferAttribute(mesh.indices, 1));
}

export function terrainDepthMaterial(air: Air) {
  return air.material({ vertexShader: TERRAIN_DEPTH_VERTEX, fragmentShader: DEPTH_ONLY });
}

export function terrainMaterial(air: Air, header: LandHeader, own: TerrainSkin, parent = own) {
  const { box, textures, ownShare } = own;
  const palette = PALETTES[header.climate];
  const finestM = chunkSize(header, FINEST_LEVEL);
  const values = {
    ...textures,
    chunk: new Vector3(box.east - box.west, textures.colours.image.width, textures.relief.image.width),
    parentColours: parent.textures.colours,
    parentRelief: parent.textures.relief,
    parent: new Vector3(
      box.west - parent.box.west,
      parent.box.south - box.south,
      parent.textures.colours.image.width,
    ),
    grainM: finestM / Math.round(finestM / GRAIN_M),
    rockColour: new Color(palette.rock),
    dirtColour: new Color(palette.dirt),
    settsColour: new Color(palette.setts),
    asphaltColour: new Color(palette.asphalt),
  };
  const uniforms = Object.fromEntries(Object.entries(values).map(([name, value]) => [name, { value }]));
  return air.material({
    vertexShader: TERRAIN_VERTEX,
    fragmentShader: TERRAIN_FRAGMENT,
    uniforms: { ...uniforms, ownShare },
  });
}
