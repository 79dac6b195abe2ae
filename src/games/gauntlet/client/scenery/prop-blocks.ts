/** A level's props, merged into a few blocks of plain arrays. */
import { writeFace } from '../../../../stage/models/structures/flat-face.ts';
import { MeshWriter, type StructureMesh } from '../../../../stage/models/structures/mesh-writer.ts';
import type { Finish, Point3 } from '../../../../world/ground/structures/shapes.ts';
import type { PropBook } from '../../rules/worlds/prop-schema.ts';
import type { Lump, Model, Prop } from '../../rules/worlds/props.ts';

const BLOCK_M = 200;
const BARE: Finish = { colour: 0, pattern: 'plain' };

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
      writeLump(writer, lump, pattern ? { colour: parseInt(colour!.slice(1), 16), pattern } : BARE);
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

export function propBlocks(props: readonly Prop[], finishes: PropBook['finishes']) {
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
    return Array.from(blocks.values(), (copies) => ({ sort, mesh: merged(copies) }));
  });
}
