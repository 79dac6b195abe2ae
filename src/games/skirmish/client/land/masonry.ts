/** Walls, fences, rails, crags and props, as one mesh for each square of the map. */
import { lerp } from '../../../../kit/sim/exact-math.ts';
import { hashUnit } from '../../../../kit/sim/random.ts';
import { MeshWriter, type StructureMesh } from '../../../../stage/models/structures/mesh-writer.ts';
import { writeShape } from '../../../../stage/models/structures/shape-faces.ts';
import { about, Draft } from '../../../../world/ground/structures/draft.ts';
import type { Blueprint } from '../../../../world/ground/structures/shapes.ts';
import { GAP, GROUNDS } from '../../rules/field/grounds.ts';
import { PROP_RADII_M, type Prop } from '../../rules/field/map.ts';
import type { Caster } from './ground-paint.ts';
import { ASHLAR, lump, MASONRY, PROPS, TIMBER } from './props.ts';
import { heightAt, type Cells, type Relief } from './relief.ts';

const SQUARE_M = 48;
const WALL = { heightM: 2.1, thickM: 1.25 };

export function writeDraft(writer: MeshWriter, draw: (draft: Draft) => void): MeshWriter {
  const blueprint: Blueprint = { shapes: [], ladders: [], openings: [], route: [] };
  draw(new Draft(blueprint, 'near'));
  for (const shape of blueprint.shapes) writeShape(writer, shape, 'near');
  return writer;
}

/** Draws each vertex further from its offset, since a draft has no scale. */
class ScaledWriter extends MeshWriter {
  scale = 1;

  override vertex(...[[x, y, z], ...rest]: Parameters<MeshWriter['vertex']>): number {
    return super.vertex([this.scale * x, this.scale * y, this.scale * z], ...rest);
  }
}

export function buildMasonry(
  cells: Cells,
  relief: Relief,
  props: Prop[],
  casters: Caster[],
): StructureMesh[] {
  const { grid, grounds, patches } = cells;
  const writers = new Map<string, ScaledWriter>();
  const put = (x: number, y: number, draw: (draft: Draft) => void, scale = 1) => {
    const key = `${Math.floor(x / SQUARE_M)} ${Math.floor(y / SQUARE_M)}`;
    if (!writers.has(key)) writers.set(key, new ScaledWriter());
    writeDraft(Object.assign(writers.get(key)!, { scale, offset: [x, y, heightAt(relief, x, y)] }), draw);
  };
  const isBrink = (cell: number) =>
    grounds[cell] === 'bridge' && patches[cell].some((it) => GROUNDS[grounds[it]].form === GAP);
  const linked = (cell: number) =>
    patches[cell].slice(1).filter((it) => grounds[it] === grounds[cell] && isBrink(it) === isBrink(cell));
  /** A cell in a row of its kind moves into line with its neighbours, which takes out the hexes' zigzag. */
  const nodeOf = (cell: number) => {
    const links = linked(cell);
    const pulls = links.length === 2 ? [cell, cell, ...links] : [cell];
    const mean = (of: (cell: number) => number) => pulls.reduce((sum, it) => sum + of(it), 0) / pulls.length;
    return { x: mean(grid.xOf), y: mean(grid.yOf) };
  };

  grounds.forEach((ground, cell) => {
    const luck = hashUnit(cell, 1, 1);
    const below = patches[cell].find((it) => grid.isCliff(cell, it) && grid.levelOf(it) < grid.levelOf(cell));
    if (ground === 'rock' && luck < 0.45)
      put(grid.xOf(cell), grid.yOf(cell), (draft) => lump(draft, 0.7 + luck, 0.5 + 2 * luck, cell));
    else if (below !== undefined && luck < 0.7) {
      const [x, y] = [grid.xOf, grid.yOf].map((of) => lerp(of(cell), of(below), 0.6));
      const heightM = grid.heightOf(cell) - heightAt(relief, x, y);
      put(x, y, (draft) => lump(draft, 0.6 + 0.6 * luck, Math.max(0.3, heightM) + 0.6 * luck, cell));
    }
    if (ground !== 'wall' && ground !== 'fence' && !isBrink(cell)) return;
    const { x, y } = nodeOf(cell);
    const z = heightAt(relief, x, y);
    const spans = linked(cell)
      .filter((it) => it > cell)
      .map(nodeOf)
      .map((to) => ({
        turn: Math.atan2(to.x - x, to.y - y),
        long: Math.hypot(to.x - x, to.y - y),
        rise: heightAt(relief, to.x, to.y) - z,
      }));
    if (ground === 'wall') casters.push({ x, y, radiusM: 0.9, heightM: WALL.heightM });
    put(x, y, (draft) => {
      if (ground === 'wall') {
        const top = WALL.heightM + 0.03 * luck;
        draft.round([-2, top + 0.04], 0.52 * WALL.thickM, 0.52 * WALL.thickM, MASONRY);
        draft.turned(spans[0]?.turn ?? 0).box(about(1.05), about(0.72), [top, top + 0.55], ASHLAR);
        spans.forEach(({ turn, long }, i) =>
          draft.turned(turn).box(about(WALL.thickM), [0, long], [-2, top - 0.02 * i], MASONRY),
        );
      } else if (ground === 'fence') {
        draft.beam([0, 0, -0.3], [0.1 * luck, 0, 1.2], 0.17, TIMBER);
        for (const { turn, long, rise } of spans)
          for (const rail of [0.45, 0.9])
            draft.turned(turn).beam([0, 0, rail], [0, long, rail + rise], 0.1, TIMBER);
      } else {
        // A bridge's kerb is low, since soldiers walk over these cells and can be thrown from them.
        for (const { turn, long } of spans)
          draft.turned(turn).box(about(0.5), [0, long], [-3, 0.2 + 0.02 * luck], ASHLAR);
      }
    });
  });
  for (const { kind, x, y, heading, scale } of props) {
    if (kind === 'tree') continue;
    const design = PROPS[kind];
    put(x, y, (draft) => design.draw(draft.turned((heading * Math.PI) / 180)), scale);
    casters.push({ x, y, radiusM: scale * PROP_RADII_M[kind], heightM: scale * design.heightM });
  }
  return [...writers.values()].map((writer) => writer.finish());
}
