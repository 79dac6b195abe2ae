/** One loaded sector: all its meshes, which enter the picture together or not at all. */
import type { ShaderMaterial } from 'three';
import { TAU } from '../../../../kit/sim/exact-math.ts';
import type { Sector } from '../../rules/building/layout.ts';
import { TEXTURES, type Looks } from '../../rules/looks.ts';
import { spriteGeometry, spritesOf } from './air/sprites.ts';
import type { LampLight } from './light/lights.ts';
import type { Link } from './links.ts';
import { RoomUniforms, type Materials } from './materials.ts';
import type { SectorData, Spinner } from './mesh/build-sector.ts';
import { linearOf } from './mesh/coats.ts';
import type { Detail } from './mesh/job.ts';
import { MOST_LAMPS } from '../../rules/schema/building.ts';
import { scaled } from './mesh/vectors.ts';
import type { MeshData } from './mesh/writer.ts';
import { Piece, release, shapesOf } from './piece.ts';

export class SectorView {
  readonly room = new RoomUniforms();
  readonly dustiness: number;
  /** By the door's id: its leaf, and then any plate. */
  readonly doors: Record<string, Piece[]>;
  readonly spinners: (Omit<Spinner, 'mesh'> & { piece: Piece })[];
  private readonly fixed: Piece[];
  private readonly plugs: Record<string, Piece[]>;
  private readonly all: Piece[] = [];

  constructor(
    public sector: Sector,
    readonly detail: Detail,
    data: SectorData,
    materials: Materials,
    looks: Looks,
  ) {
    const keep = (piece: Piece) => {
      piece.room = this.room;
      this.all.push(piece);
      return piece;
    };
    const pieces = (mesh: MeshData, material: ShaderMaterial = materials[detail]) =>
      mesh.drawn.length > 0 ? [keep(new Piece(shapesOf(mesh), material, materials))] : [];
    const sprites = keep(
      new Piece({ drawn: spriteGeometry(spritesOf(sector, looks), looks) }, materials.sprite, materials),
    );
    sprites.mesh.frustumCulled = false;
    sprites.mesh.renderOrder = 1;
    this.fixed = [
      ...pieces(data.body),
      ...pieces(data.decals, materials.decal),
      ...pieces(data.panes, materials.pane),
    ];
    if (sector.sprites.length + sector.lamps.length > 0) this.fixed.push(sprites);
    this.spinners = data.spinners.flatMap(({ mesh, ...rest }) =>
      pieces(mesh).map((piece) => ({ ...rest, piece })),
    );
    this.plugs = Object.fromEntries(Object.entries(data.plugs).map(([id, mesh]) => [id, pieces(mesh)]));
    this.doors = Object.fromEntries(
      Object.entries(data.doors).map(([id, { leaf, plate }]) => [
        id,
        [...pieces(leaf), ...pieces(plate, materials.decal)],
      ]),
    );
    const look = looks.looks[sector.look] ?? Object.values(looks.looks)[0];
    const { colours, accent = colours[0], texture, sizeM } = looks.finishes[look.under];
    const { z, height, parapet, wear } = sector;
    this.dustiness = look.dust;
    this.room.surface.set([
      z,
      z + (parapet ?? height),
      wear,
      look.wet * (0.4 + 0.6 * wear),
      ...linearOf(look.stain),
      look.grime,
    ]);
    this.room.surface.set(
      [...linearOf(colours[0]), TEXTURES.indexOf(texture), ...linearOf(accent), 1 / sizeM],
      8,
    );
  }

  /** All but its doors, as they are at a time. */
  pieces(links: readonly Link[], seconds: number): Piece[] {
    for (const { piece, origin, heading, turnsPerSecond, along } of this.spinners)
      piece.place(origin, heading, TAU * ((turnsPerSecond * seconds) % 1), along);
    const plugs = links.flatMap(({ portal, beyond }) => (beyond ? [] : (this.plugs[portal.id] ?? [])));
    return [...this.fixed, ...plugs, ...this.spinners.map(({ piece }) => piece)];
  }

  showLamps(lamps: readonly LampLight[]): void {
    lamps
      .slice(0, MOST_LAMPS)
      .forEach(({ tint, level, isSparking }, i) =>
        this.room.lamps.set([...scaled(tint, level), isSparking ? Math.min(1, 2 * level) : 0], 4 * i),
      );
  }

  dispose(): void {
    for (const { shapes } of this.all) release(shapes);
  }
}
