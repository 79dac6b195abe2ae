/** Wraps one seamless skin round lumps, and gives it their colours and bones. */
import { BufferAttribute, BufferGeometry, Color } from 'three';
import { smoothstep } from '../../../../kit/sim/exact-math.ts';
import { smoothNoise } from '../../../../stage/models/smooth-noise.ts';
import { Blob, type Lump } from './lumps.ts';

const OUTSIDE = 1;
const BONES_PER_VERTEX = 4;

export interface Sculpting {
  /** The size of the finest detail. */
  cellM: number;
  /** For lumps with no colour of their own. */
  colour: number;
  /** How blotchy it is, from 0 to 1. */
  mottle?: number;
  bones?: readonly string[];
  /** Lumps that only colour the skin that they touch, fading out over their `meltM`. */
  stains?: Lump[];
}

export function sculpt(lumps: Lump[], options: Sculpting): BufferGeometry {
  const blobs = lumps.map((lump) => new Blob(lump));
  const geometry = wrap(fieldOf(blobs, options.cellM));
  geometry.computeVertexNormals();
  paint(geometry, blobs, options);
  return geometry;
}

interface Field {
  distances: Float32Array;
  origin: number[];
  counts: number[];
  cellM: number;
}

/** Each lump is measured only in the cells near it. */
function fieldOf(blobs: Blob[], cellM: number): Field {
  const spans = blobs.map((blob) => [0, 1, 2].map((axis) => blob.span(axis, 2 * cellM)));
  const origin = [0, 1, 2].map((axis) => Math.min(...spans.map((span) => span[axis][0])));
  const cellOf = (axis: number, metres: number) => Math.round((metres - origin[axis]) / cellM);
  const counts = [0, 1, 2].map((axis) => 1 + cellOf(axis, Math.max(...spans.map((span) => span[axis][1]))));
  const distances = new Float32Array(counts[0] * counts[1] * counts[2]).fill(OUTSIDE);
  for (const [index, blob] of blobs.entries()) {
    const [[x0, x1], [y0, y1], [z0, z1]] = spans[index].map((span, axis) =>
      span.map((it) => cellOf(axis, it)),
    );
    for (let z = z0; z <= z1; z++)
      for (let y = y0; y <= y1; y++)
        for (let x = x0, cell = x0 + counts[0] * (y + counts[1] * z); x <= x1; x++, cell++) {
          const own = blob.distanceTo(origin[0] + x * cellM, origin[1] + y * cellM, origin[2] + z * cellM);
          distances[cell] = blob.join(distances[cell], own);
        }
  }
  return { distances, origin, counts, cellM };
}

/** Surface nets: a vertex in each cell that the surface passes through, and a quad across each edge that it cuts. */
function wrap({ distances, origin, counts, cellM }: Field): BufferGeometry {
  const strides = [1, counts[0], counts[0] * counts[1]];
  const corners = Array.from(
    { length: 8 },
    (_, i) => (i & 1) + ((i >> 1) & 1) * strides[1] + (i >> 2) * strides[2],
  );
  const vertexOf = new Int32Array(distances.length);
  const positions: number[] = [];
  const indices: number[] = [];
  for (let cell = 0; cell < distances.length - corners[7]; cell++) {
    if (distances[cell] > 2 * cellM) continue;
    const sum = [0, 0, 0];
    let cuts = 0;
    for (let corner = 0; corner < 7; corner++)
      for (let axis = 0; axis < 3; axis++) {
        if (corner & (1 << axis)) continue;
        const near = distances[cell + corners[corner]];
        const far = distances[cell + corners[corner] + strides[axis]];
        if (near < 0 === far < 0) continue;
        cuts++;
        for (let i = 0; i < 3; i++) sum[i] += i === axis ? near / (near - far) : (corner >> i) & 1;
        if (corner > 0) continue;
        const [u, v] = [strides[(axis + 1) % 3], strides[(axis + 2) % 3]];
        const [a, b, c, d] = [
          positions.length / 3,
          vertexOf[cell - u],
          vertexOf[cell - u - v],
          vertexOf[cell - v],
        ];
        indices.push(...(near < 0 ? [a, b, c, a, c, d] : [a, c, b, a, d, c]));
      }
    if (cuts === 0) continue;
    vertexOf[cell] = positions.length / 3;
    for (let i = 0; i < 3; i++)
      positions.push(origin[i] + cellM * ((Math.floor(cell / strides[i]) % counts[i]) + sum[i] / cuts));
  }
  return new BufferGeometry()
    .setAttribute('position', new BufferAttribute(new Float32Array(positions), 3))
    .setIndex(indices);
}

/** The nearest lumps give a vertex its colour and its bones. Creases are darkened. */
function paint(
  geometry: BufferGeometry,
  blobs: Blob[],
  { cellM, colour, mottle = 0, bones, stains = [] }: Sculpting,
): void {
  const { position, normal } = geometry.attributes;
  const colours = new BufferAttribute(new Float32Array(3 * position.count), 3);
  const indices = new BufferAttribute(new Uint8Array(4 * position.count), 4);
  const weights = new BufferAttribute(new Float32Array(4 * position.count), 4);
  const tints = blobs.map(({ lump }) => new Color(lump.colour ?? colour));
  const boneOf = blobs.map(({ lump }) => (lump.bone && bones ? bones.indexOf(lump.bone) : -1));
  const pulls = new Float64Array(bones?.length ?? 0);
  const dyes = stains.map((lump) => ({ blob: new Blob(lump), tint: new Color(lump.colour) }));
  const probeM = 2.5 * cellM;
  const mix = new Color();
  for (let vertex = 0; vertex < position.count; vertex++) {
    const [x, y, z] = [position.getX(vertex), position.getY(vertex), position.getZ(vertex)];
    const [nx, ny, nz] = [normal.getX(vertex), normal.getY(vertex), normal.getZ(vertex)];
    let [total, clearM] = [0, OUTSIDE];
    mix.setRGB(0, 0, 0);
    pulls.fill(0);
    for (let i = 0; i < blobs.length; i++) {
      const awayM = Math.abs(blobs[i].distanceTo(x, y, z));
      if (awayM > 8 * cellM + blobs[i].meltM) continue;
      clearM = blobs[i].join(clearM, blobs[i].distanceTo(x + probeM * nx, y + probeM * ny, z + probeM * nz));
      const share = Math.exp((-2.5 * awayM) / cellM);
      mix.setRGB(mix.r + share * tints[i].r, mix.g + share * tints[i].g, mix.b + share * tints[i].b);
      total += share;
      if (boneOf[i] >= 0) pulls[boneOf[i]] += Math.exp(-awayM / cellM);
    }
    const open = Math.max(0.12, Math.min(1, (1.15 * clearM) / probeM));
    const blotch =
      mottle * (0.6 * smoothNoise(9 * (x + z), 7 * y, 1) + 0.4 * smoothNoise(41 * (x - z), 29 * y, 2));
    mix.multiplyScalar((open * (1 + blotch)) / total);
    for (const { blob, tint } of dyes) mix.lerp(tint, smoothstep(blob.meltM, 0, blob.distanceTo(x, y, z)));
    // Where it is dark it is also bruised.
    colours.setXYZ(vertex, mix.r * (1 + 0.35 * (1 - open)), mix.g * (1 + 0.2 * blotch), mix.b);
    if (bones) bind(vertex, pulls, indices, weights);
  }
  geometry.setAttribute('color', colours);
  if (bones) geometry.setAttribute('skinIndex', indices).setAttribute('skinWeight', weights);
}

function bind(vertex: number, pulls: Float64Array, indices: BufferAttribute, weights: BufferAttribute): void {
  let total = 0;
  for (let slot = 0; slot < BONES_PER_VERTEX; slot++) {
    let strongest = 0;
    for (let bone = 1; bone < pulls.length; bone++) if (pulls[bone] > pulls[strongest]) strongest = bone;
    indices.setComponent(vertex, slot, strongest);
    weights.setComponent(vertex, slot, pulls[strongest]);
    total += pulls[strongest];
    pulls[strongest] = 0;
  }
  for (let slot = 0; slot < BONES_PER_VERTEX; slot++)
    weights.setComponent(vertex, slot, weights.getComponent(vertex, slot) / total);
}
