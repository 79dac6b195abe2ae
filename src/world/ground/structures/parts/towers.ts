/** Masonry towers, with a door at the front and a winding stair to their top floor. */
import { clamp, cos, lerp, TAU } from '../../../../kit/sim/exact-math.ts';
import type { Points } from '../../../format/features.ts';
import { about, slope, TRIM, type Draft, type Span } from '../draft.ts';
import { polar, polygon, rectangle, reversed } from '../rings.ts';
import type { Finish } from '../shapes.ts';
import { finish, GLASS, indoors, IRON, SHADE, WHITE, type Style } from '../style.ts';
import { railing } from './access.ts';
import { FOOTING_M } from './footings.ts';
import { doorway } from './walls.ts';

export const NARROWEST_TOWER_M = 3.5;
const TREADS_A_TURN = 16;
const RISER_M = 0.2;
const LANDING_TREADS = 4;
const DOOR = { middle: 0, width: 1, height: 2.2 };
const DECK_M = 0.25;
const DAYLIGHT = finish(0xdcecff, 'glow');

export interface Tower {
  /** The height of the top floor. */
  floor: number;
  finish: Finish;
  /** The top floor's plan, which may overhang. */
  deck?: Points;
  /** Has neither glass nor a door in its openings. */
  bare?: boolean;
}

export function squareTower(draft: Draft, style: Style, width: number, tower: Tower): void {
  const ring = rectangle(width, width);
  shaft(draft, style, ring, ring, width / 2, { deck: ring, ...tower });
  if (!draft.inside) draft.prism(ring, -FOOTING_M, tower.floor - DECK_M, tower.finish);
  slits(draft, tower.floor, () => width / 2);
}

/** It tapers between two radii, in `bands` of equal height that take the finishes in turn. */
export function roundTower(
  draft: Draft,
  style: Style,
  [base, top]: Span,
  tower: Tower,
  bands = [tower.finish],
): void {
  const drum = polygon(12, base);
  const [from, to] = [draft.near ? DOOR.height + 0.35 : -FOOTING_M, tower.floor - DECK_M];
  const radius = (z: number) => lerp(base, top, (z - DOOR.height) / (to - DOOR.height));
  shaft(draft, style, drum, polygon(16, 0.96 * top), 0.96 * top, { deck: polygon(12, top), ...tower });
  if (draft.near && !draft.inside) draft.prism(drum, -FOOTING_M, from, tower.finish);
  bands.forEach((band, i) => {
    const [low, high] = [
      i === 0 ? from : lerp(DOOR.height, to, i / bands.length),
      lerp(DOOR.height, to, (i + 1) / bands.length),
    ];
    draft.lathe([radius(low), low, radius(high), high], band);
  });
  if (!tower.bare) slits(draft, tower.floor, radius);
}

function slits(draft: Draft, floor: number, reach: (z: number) => number): void {
  if (!draft.near) return;
  for (let z = 4.3, n = 0; z < floor - 2; z += Math.max(3.2, floor / 12), n++) {
    for (const turn of [0, Math.PI]) {
      const side = draft.turned(turn + ((n % 2) * Math.PI) / 2).facade(reach(z));
      side.box(about(0.66), [-0.04, 0.12], [z - 0.12, z + 1.07], WHITE, TRIM);
      side.face(about(0.42), -0.07, [z, z + 0.95], GLASS);
    }
  }
}

/** `base` is the plan up to the door's head, and `upper` the plan above, whose walls are `reach` from the middle. */
function shaft(
  draft: Draft,
  style: Style,
  base: Points,
  upper: Points,
  reach: number,
  tower: Tower & { deck: Points },
): void {
  const { floor, deck } = tower;
  doorway(draft.facade(base[1]), style, { ...DOOR, bare: tower.bare });
  const floorFinish = { ...style.ashlar, pattern: 'paving' } as const;
  if (!draft.inside) return draft.prism(deck, floor - DECK_M, floor, floorFinish, { edges: tower.finish });

  const wellM = clamp(reach - 0.3, 1.35, 1.7);
  const well = reversed(polygon(8, wellM));
  const lining = indoors(0xe4d8c0, 'ashlar');
  const [jamb, shoulder] = [DOOR.width / 2, DOOR.height + 0.35];
  // One ring runs round the outside, in through the door, and back round the well.
  const walls = [
    [-jamb, base[1]],
    base.slice(2),
    base.slice(0, 2),
    [jamb, base[1], jamb, wellM],
    well.slice(-2),
    well.slice(0, -2),
    [-jamb, wellM],
  ].flat();
  draft.prism(base, -FOOTING_M, 0, floorFinish, { edges: style.rubble });
  draft.slab([walls], [0, DOOR.height], tower.finish);
  draft.slab([base, well], [DOOR.height, shoulder], tower.finish, { lining });
  draft.slab([upper, well], [shoulder, floor - DECK_M], tower.finish, { lining });
  draft.slab([deck, well], [floor - DECK_M, floor], floorFinish, {
    lining,
    edges: tower.finish,
    underside: tower.finish,
  });
  draft.visit(0, base[1] + 1.4);
  windingStair(draft, wellM, floor);
}

function windingStair(draft: Draft, wellM: number, floor: number): void {
  const treads = Math.ceil(floor / RISER_M);
  const riser = floor / treads;
  const stone = indoors(0xcdbb9c, 'paving');
  const edges = indoors(0x9c8a6e, 'plaster');
  // The stair starts an eighth of a turn from the door, and its treads end on the well's corners and mid-walls.
  const bearing = (tread: number) => ((tread + 2) * TAU) / TREADS_A_TURN;
  const rim = (tread: number) => polar(bearing(tread), tread % 2 ? wellM / cos(Math.PI / 8) : wellM);
  const lane = 0.62 * wellM;
  draft.round([0, floor + 1], 0.16, 0.16, edges);
  draft.visit(0, lane);
  for (let tread = 0; tread < treads + LANDING_TREADS - 1; tread++) {
    const top = Math.min(floor, (tread + 1) * riser);
    draft.prism([0, 0, ...rim(tread + 1), ...rim(tread)], top - riser - 0.04, top, stone, {
      edges,
      buried: tread >= treads ? [2] : [],
    });
    if (tread <= treads && (treads - tread) % 2 === 0) draft.visit(...polar(bearing(tread + 0.5), lane), top);
    if (tread % 6 === 5 && top < floor - 2.6) {
      draft.turned(bearing(tread + 1)).face(about(0.36), wellM - 0.02, [top + 1.1, top + 2], DAYLIGHT);
    }
  }
  const last = treads + LANDING_TREADS - 1;
  const guard = [
    ...Array.from({ length: TREADS_A_TURN - LANDING_TREADS + 1 }, (_, i) => rim(last + i))
      .reverse()
      .flat(),
    0,
    0,
  ];
  for (const { side, span } of draft.sides(guard).slice(0, -1)) railing(side, [0, span], floor, IRON);
}

/** Walls round a top floor, with an arch over a parapet in each. */
export function arcade(draft: Draft, ring: Points, [floor, top]: Span, look: Finish, pier = 0.22): void {
  const sill = floor + Math.min(0.95, 0.25 * (top - floor));
  const head = lerp(floor, top, 0.86);
  for (const { side, span } of draft.sides(ring)) {
    const [left, right] = [pier * span, (1 - pier) * span];
    if (!draft.near) {
      side.face([0, span], 0, [floor, sill], look);
      side.face([0, span], 0, [head, top], look);
      side.face([0, left], 0, [sill, head], look);
      side.face([right, span], 0, [sill, head], look);
      side.face([left, right], 0, [sill, head], SHADE);
      continue;
    }
    const thick: Span = [0, 0.3];
    side.box([0, left], thick, [floor, head], look);
    side.box([right, span], thick, [floor, head], look);
    side.box([left, right], thick, [floor, sill], look);
    side.box([0, span], thick, [head, top], look);
    side.opening('window', span / 2, right - left, [sill, head]);
    const radius = Math.min((right - left) / 2, 0.4 * (head - sill));
    for (const [x, turn] of [
      [left, Math.PI / 2],
      [right, -Math.PI / 2],
    ]) {
      const haunch = side.at(x, 0.15, 0, turn);
      const curve = [
        [0, 1],
        [0.13, 0.5],
        [0.5, 0.13],
        [1, 0],
      ];
      for (let i = 1; i < curve.length; i++) {
        const run: Span = [curve[i - 1][0] * radius, curve[i][0] * radius];
        const under = slope(run, head - curve[i - 1][1] * radius, head - curve[i][1] * radius);
        haunch.box(about(0.3), run, [under, head], look, TRIM);
      }
    }
  }
}
