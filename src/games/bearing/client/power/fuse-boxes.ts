import {
  AdditiveBlending,
  BoxGeometry,
  BufferAttribute,
  Color,
  CylinderGeometry,
  DoubleSide,
  Group,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  Quaternion,
  Vector3,
  type BufferGeometry,
  type Material,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { STRUCTURE_TYPES } from '../../../../world/ground/structures/catalogue.ts';
import type { Station } from '../../rules/layer.ts';
import type { SeenSource } from '../../rules/power/state.ts';
import { RECEIVER } from './receiver.ts';

const COLOURS = {
  post: 0x6d7276,
  box: 0xe2b325,
  soot: 0x1e1b1a,
  glass: 0x55606e,
  wire: 0xb5552b,
  china: 0xd9d2c0,
  live: 0x46e07a,
  dead: 0xff3b1e,
};
const BEAM_OPACITY = 0.045;
const UP = new Vector3(0, 1, 0);

type Pieces = NonNullable<SeenSource['pieces']>;

function painted(geometry: BufferGeometry, colour: number): BufferGeometry {
  const rgb = new Color(colour).toArray();
  const colours = Float32Array.from({ length: 3 * geometry.attributes.position.count }, (_, i) => rgb[i % 3]);
  return geometry.setAttribute('color', new BufferAttribute(colours, 3));
}

const box = (colour: number, size: [number, number, number], x: number, y: number, z: number) =>
  painted(new BoxGeometry(...size).translate(x, y, z), colour);

/** A source's fuse boxes as they stand: a broken one hangs open, and its panel is black. It is built anew at each change. */
export class FuseBoxes {
  readonly object = new Group();
  private readonly meshes: Mesh<BufferGeometry, Material>[] = [];
  private readonly beams = new MeshBasicMaterial({
    color: 0xffe6b0,
    transparent: true,
    depthWrite: false,
    blending: AdditiveBlending,
    side: DoubleSide,
  });

  constructor(
    private readonly source: SeenSource,
    pieces: Pieces,
  ) {
    this.object.position.set(source.x, source.z, -source.y);
    const scorches = pieces.flatMap(({ panel, isBroken }) =>
      panel && isBroken ? scorch().map((part) => this.at(panel, part)) : [],
    );
    const bodies = pieces.flatMap((piece) => body(piece.isBroken).map((part) => this.at(piece, part)));
    const lamps = pieces.map((piece) =>
      this.at(piece, box(piece.isBroken ? COLOURS.dead : COLOURS.live, [0.16, 0.14, 0.16], 0, 1.69, 0)),
    );
    this.add([...bodies, ...scorches], new MeshLambertMaterial({ vertexColors: true }));
    this.add(lamps, new MeshBasicMaterial({ vertexColors: true }));
    this.add(
      pieces.flatMap(({ panel, isBroken }) => (panel && !isBroken ? this.beamFrom(panel) : [])),
      this.beams,
    );
  }

  update(glow: number): void {
    this.beams.opacity = BEAM_OPACITY * glow;
  }

  dispose(): void {
    for (const { geometry, material } of this.meshes) for (const part of [geometry, material]) part.dispose();
  }

  private add(parts: BufferGeometry[], material: Material): void {
    if (parts.length === 0) return;
    this.meshes.push(new Mesh(mergeGeometries(parts), material));
    this.object.add(this.meshes.at(-1)!);
  }

  private at({ x, y, z, heading }: Station, part: BufferGeometry): BufferGeometry {
    return part.rotateY(-heading).translate(x - this.source.x, z - this.source.z, this.source.y - y);
  }

  private beamFrom({ x, y, z }: Station): BufferGeometry {
    const { source } = this;
    const from = new Vector3(x - source.x, z + 2 - source.z, source.y - y);
    const along = new Vector3(0, RECEIVER.middle * (source.tower?.heightM ?? 0), 0).sub(from);
    return new CylinderGeometry(0.5, 1.3, along.length(), 10, 1, true)
      .translate(0, along.length() / 2, 0)
      .applyQuaternion(new Quaternion().setFromUnitVectors(UP, along.normalize()))
      .translate(from.x, from.y, from.z);
  }
}

/** Its front is towards -z. */
function body(isBroken: boolean): BufferGeometry[] {
  const door = box(COLOURS.box, [0.56, 0.66, 0.03], 0.28, 0, 0)
    .rotateY(isBroken ? 2.1 : 0)
    .rotateZ(isBroken ? 0.16 : 0);
  const parts = [
    box(COLOURS.post, [0.1, 1.6, 0.1], 0, 0.2, 0.04),
    box(COLOURS.box, [0.6, 0.7, 0.28], 0, 1.22, 0),
    box(COLOURS.post, [0.68, 0.05, 0.4], 0, 1.59, -0.03),
    door.translate(-0.28, 1.22, -0.16),
  ];
  if (!isBroken) return [...parts, box(COLOURS.soot, [0.05, 0.16, 0.04], 0.2, 1.2, -0.19)];
  const wires = [-0.14, 0, 0.13].map((x, i) =>
    box(COLOURS.wire, [0.025, 0.5, 0.025], 0, -0.25, 0)
      .rotateX(0.25)
      .rotateZ(0.3 * (i - 1))
      .translate(x, 1.25, -0.16),
  );
  const fuses = [-0.14, 0, 0.13].map((x, i) =>
    box(COLOURS.china, [0.08, i === 1 ? 0.07 : 0.2, 0.05], x, i === 1 ? 1.44 : 1.38, -0.16),
  );
  return [...parts, box(COLOURS.soot, [0.5, 0.6, 0.02], 0, 1.22, -0.14), ...wires, ...fuses];
}

/** Soot and cracks that lie on a panel's face. */
function scorch(): BufferGeometry[] {
  const { width, depth, height } = STRUCTURE_TYPES['solar-panel'];
  const fallM = 0.72 * height;
  const slopeM = Math.hypot(depth, fallM);
  const cracks = [0.3, 1.2, 2, 2.7].map((turn) =>
    box(COLOURS.glass, [0.04, 0.02, 0.8 * slopeM], 0, 0.03, 0)
      .rotateY(turn)
      .translate(0.6, 0, 0),
  );
  return [box(COLOURS.soot, [0.96 * width, 0.04, 0.94 * slopeM], 0, 0, 0), ...cracks].map((part) =>
    part.rotateX(-Math.atan2(fallM, depth)).translate(0, height - fallM / 2 + 0.03, 0),
  );
}
