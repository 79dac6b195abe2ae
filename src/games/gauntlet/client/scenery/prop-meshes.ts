/** A level's props, merged into a few meshes. Built things take the structures' patterns, and rocks the land's. */
import { Color, Mesh, type Material } from 'three';
import { writeFace } from '../../../../stage/models/structures/flat-face.ts';
import { MeshWriter, type StructureMesh } from '../../../../stage/models/structures/mesh-writer.ts';
import {
  structureGeometry,
  StructureMaterial,
} from '../../../../stage/models/structures/structure-material.ts';
import { AIR, SHADOWS, TO_SCREEN } from '../../../../stage/view/air-shader.ts';
import type { Air } from '../../../../stage/view/air.ts';
import { amendShader } from '../../../../stage/view/amend-shader.ts';
import type { Finish, Point3 } from '../../../../world/ground/structures/shapes.ts';
import type { PropBook } from '../../rules/worlds/prop-schema.ts';
import type { Lump, Model, Prop } from '../../rules/worlds/props.ts';
import { LAND_MAPS, LAND_PAINT } from './land-shader.ts';
import type { LandUniforms } from './land-uniforms.ts';

const BLOCK_M = 200;
const BARE: Finish = { colour: 0, pattern: 'plain' };

const ROCK_VERTEX = /* glsl */ `
  varying vec3 vAt, vNormal;

  void main() {
    vAt = position;
    vNormal = normal;
    gl_Position = projectionMatrix * vec4(mat3(viewMatrix) * (position - cameraPosition), 1.);
  }
`;

const ROCK_FRAGMENT = /* glsl */ `
  ${AIR}
  ${SHADOWS}
  ${LAND_MAPS}
  ${LAND_PAINT}
  varying vec3 vAt, vNormal;

  void main() {
    vec3 fromEye = vAt - cameraPosition, facing = normalize(vNormal), normal = facing;
    float patches = texture2D(airNoise, TURNED * vAt.xz / PATCH_M).r - .5;
    // Paler than the cliffs, so that it stands out from them at speed.
    vec3 albedo = mix(rockAt(vAt, patches, normal), rocks[2], .25);
    albedo = mix(albedo, dust.rgb, dust.a * smoothstep(.55, .8, normal.y + patches));
    float above = vAt.y - liquidZ + textureLod(nearMeasures, nearPlace(vAt), 0.).z;
    float sun = min(pastHills(vAt), sunShadow(fromEye + .12 * facing, facing, 1.)) * underClouds(vAt);
    vec3 light = lightOn(normal, sun, .7 + .3 * smoothstep(0., 2.5, above));
    light += lavaGlow(vAt, textureLod(nearMarks, nearPlace(vAt), 0.).w) * (1.1 - .8 * normal.y);
    gl_FragColor = vec4(throughAir(albedo * light, fromEye), 1.);
    ${TO_SCREEN}
  }
`;

export function propMaterials(air: Air, land: LandUniforms) {
  const built = new StructureMaterial();
  amendShader(built, 'weathered', (shader) => {
    shader.fragmentShader = shader.fragmentShader
      .replace('void main() {', 'uniform vec4 dust;\nvoid main() {')
      .replace(
        '#include <lights_lambert_fragment>',
        `vec3 weatheredAt = cameraPosition + offsetFromEye(vec4(-vViewPosition, 1.));
      float blotch = texture2D(airNoise, vec2(weatheredAt.x + weatheredAt.z, .35 * weatheredAt.y + .3 * weatheredAt.z) / 9.).r - .5;
      diffuseColor.rgb *= mix(vec3(1.), vec3(.62, .45, .34), smoothstep(.04, .2, blotch));
      diffuseColor.rgb = mix(diffuseColor.rgb, dust.rgb, dust.a * smoothstep(.45, .8, (normal * mat3(viewMatrix)).y - 2. * blotch));
      #include <lights_lambert_fragment>`,
      );
  });
  return {
    built,
    rock: air.material({ vertexShader: ROCK_VERTEX, fragmentShader: ROCK_FRAGMENT, uniforms: land.all }),
  };
}

function writeLump(writer: MeshWriter, { rings, shape }: Lump, finish: Finish): void {
  const faces: Point3[][] = [rings[0].toReversed(), rings[rings.length - 1]];
  for (let ring = 1; ring < rings.length; ring++) {
    const [low, high] = [rings[ring - 1], rings[ring]];
    for (let i = 0; i < low.length; i++) {
      const next = (i + 1) % low.length;
      if (shape.form === 'rock') faces.push([low[i], low[next], high[next]], [low[i], high[next], high[i]]);
      else faces.push([low[i], low[next], high[next], high[i]]);
    }
  }
  for (const face of faces) writeFace(writer, face, finish);
}

function meshOf({ lumps }: Model, finishes: PropBook['finishes'], isRock: boolean): StructureMesh {
  const writer = new MeshWriter();
  for (const lump of lumps) {
    const [colour, pattern] = lump.shape.finish ? finishes[lump.shape.finish] : [];
    if (!pattern === isRock)
      writeLump(writer, lump, pattern ? { colour: new Color(colour).getHex(), pattern } : BARE);
  }
  return writer.finish();
}

function merged(copies: [Prop, StructureMesh][]): StructureMesh {
  const vertices = copies.reduce((sum, [, { uvs }]) => sum + uvs.length / 2, 0);
  const all = {
    positions: new Float32Array(3 * vertices),
    normals: new Int8Array(3 * vertices),
    finishes: new Uint8Array(4 * vertices),
    windows: new Uint8Array(4 * vertices),
    uvs: new Float32Array(2 * vertices),
    spins: new Int16Array(4 * vertices),
    indices: new Uint32Array(copies.reduce((sum, [, { indices }]) => sum + indices.length, 0)),
  };
  let [first, corner] = [0, 0];
  for (const [{ x, y, z, heading, size }, { positions, normals, finishes, uvs, indices }] of copies) {
    const [sin, cos] = [Math.sin(heading), Math.cos(heading)];
    for (let i = 0, to = 3 * first; i < positions.length; i += 3, to += 3) {
      all.positions[to] = x + size * (positions[i] * cos - positions[i + 2] * sin);
      all.positions[to + 1] = z + size * positions[i + 1];
      all.positions[to + 2] = -y + size * (positions[i] * sin + positions[i + 2] * cos);
      all.normals[to] = 0.98 * (normals[i] * cos - normals[i + 2] * sin);
      all.normals[to + 1] = 0.98 * normals[i + 1];
      all.normals[to + 2] = 0.98 * (normals[i] * sin + normals[i + 2] * cos);
    }
    all.finishes.set(finishes, 4 * first);
    all.uvs.set(uvs, 2 * first);
    for (const index of indices) all.indices[corner++] = first + index;
    first += uvs.length / 2;
  }
  return all;
}

/** The caller releases their geometries. */
export function propMeshes(
  props: readonly Prop[],
  finishes: PropBook['finishes'],
  materials: Record<'built' | 'rock', Material>,
): Mesh[] {
  return (['built', 'rock'] as const).flatMap((sort) => {
    const models = new Map<Model, StructureMesh>();
    const blocks = new Map<string, [Prop, StructureMesh][]>();
    for (const prop of props) {
      const mesh = models.get(prop.model) ?? meshOf(prop.model, finishes, sort === 'rock');
      models.set(prop.model, mesh);
      if (mesh.indices.length === 0) continue;
      const key = `${Math.floor(prop.x / BLOCK_M)} ${Math.floor(prop.y / BLOCK_M)}`;
      blocks.set(key, [...(blocks.get(key) ?? []), [prop, mesh]]);
    }
    return Array.from(
      blocks.values(),
      (copies) => new Mesh(structureGeometry(merged(copies)), materials[sort]),
    );
  });
}
