/** What can be picked up, hidden or moved. Things of one prop share their geometry. */
import type { Layout, Thing } from '../../rules/building/layout.ts';
import type { Looks } from '../../rules/looks.ts';
import { boundsOf, type Props } from '../../rules/props.ts';
import type { ThingState } from '../../rules/state.ts';
import { spriteGeometry } from './air/sprites.ts';
import type { Materials } from './materials.ts';
import type { MeshData } from './mesh/writer.ts';
import { Piece, release, shapesOf, type Shapes } from './piece.ts';

const GLINT_M = 0.22;
/** What is lower than this casts no shadow, so that a rat does not have every lamp drawn again. */
const SHADOWLESS_M = 0.2;

export interface ThingView {
  thing: Thing;
  piece: Piece;
  glint: Piece | undefined;
  top: number;
}

export class Things {
  readonly views: ThingView[];
  private readonly shapes: Shapes[];

  constructor(
    layout: Layout,
    meshes: Record<string, MeshData>,
    materials: Materials,
    props: Props,
    looks: Looks,
  ) {
    const byProp = new Map(Object.entries(meshes).map(([id, mesh]) => [id, shapesOf(mesh)]));
    const star = {
      drawn: spriteGeometry([{ sprite: 'glint', foot: [0, 0, -GLINT_M / 2], size: GLINT_M }], looks),
    };
    this.shapes = [star, ...byProp.values()];
    this.views = [...layout.things.values()].flatMap((thing) => {
      const shapes = byProp.get(thing.prop);
      if (!shapes) return [];
      const { mount } = props[thing.prop];
      const top = mount === 'floor' ? boundsOf(props[thing.prop]).high[2] : 0;
      const isLow = mount === 'floor' && top < SHADOWLESS_M;
      const piece = new Piece(isLow ? { drawn: shapes.drawn } : shapes, materials.near, materials);
      const glint = thing.item || thing.note ? new Piece(star, materials.sprite, materials) : undefined;
      if (glint) Object.assign(glint.mesh, { frustumCulled: false, renderOrder: 1 });
      return { thing, piece, glint, top };
    });
  }

  dispose(): void {
    this.shapes.forEach(release);
  }
}

/** A thing's pieces, put where its state says. A note stops glinting once it has been read. */
export function piecesOf(
  { thing, piece, glint, top }: ThingView,
  { x, y, z, heading, uses }: ThingState,
): Piece[] {
  piece.place([x, y, z], heading);
  glint?.place([x, y, z + top + 0.04], 0);
  return glint && (thing.item || uses === 0) ? [piece, glint] : [piece];
}
