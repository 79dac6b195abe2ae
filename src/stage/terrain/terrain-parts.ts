import { BufferAttribute, BufferGeometry, Color, Vector3, type Texture } from 'three';
import type { Box } from '../../world/format/features.ts';
import type { LandHeader } from '../../world/format/land.ts';
import type { Air } from '../view/air.ts';
import { squareTexture } from '../view/textures.ts';
import type { BuiltTerrain } from './build-chunk.ts';
import { chunkSize, FINEST_LEVEL } from './chunk.ts';
import { PALETTES } from './palette.ts';
import { TERRAIN_FRAGMENT, TERRAIN_VERTEX } from './terrain-shader.ts';

const GRAIN_M = 3;
/** Stands in for the sea level of a land with no sea. */
const NO_SEA_M = -20_000;

/** What three.js needs to draw a chunk's ground. The caller releases all of it. */
export function terrainParts(
  air: Air,
  header: LandHeader,
  box: Box,
  built: BuiltTerrain,
  anisotropy: number,
) {
  const { mesh, paint, relief } = built;
  const geometry = new BufferGeometry()
    .setAttribute('position', new BufferAttribute(mesh.positions, 3))
    .setAttribute('depth', new BufferAttribute(mesh.depths, 1))
    .setIndex(new BufferAttribute(mesh.indices, 1));
  const textures: Texture[] = [paint.colours, paint.marks, relief].map((it) => squareTexture(it, anisotropy));
  const palette = PALETTES[header.climate];
  const finestM = chunkSize(header, FINEST_LEVEL);
  const material = air.material({
    vertexShader: TERRAIN_VERTEX,
    fragmentShader: TERRAIN_FRAGMENT,
    uniforms: {
      colours: { value: textures[0] },
      marks: { value: textures[1] },
      relief: { value: textures[2] },
      chunk: { value: new Vector3(box.east - box.west, paint.samples, Math.sqrt(relief.length / 4)) },
      grainM: { value: finestM / Math.round(finestM / GRAIN_M) },
      seaLevel: { value: header.seaLevel ?? NO_SEA_M },
      rockColour: { value: new Color(palette.rock) },
      dirtColour: { value: new Color(palette.dirt) },
      asphaltColour: { value: new Color(palette.asphalt) },
    },
  });
  return { geometry, material, textures };
}
