/** Where the harvest is pressed, ground and kept. */
import { TAU } from '../../../../kit/sim/exact-math.ts';
import { about, TRIM, type Draft } from '../draft.ts';
import { flight, GOING } from '../parts/access.ts';
import { vault } from '../parts/arches.ts';
import { block, partOf, rooms } from '../parts/block.ts';
import { FOOTING_M } from '../parts/footings.ts';
import { canopy, cross, disc, lump } from '../parts/ornaments.ts';
import { jar, posts, signboard, wheel, yard } from '../parts/props.ts';
import { gableRoof } from '../parts/roofs.ts';
import { cornersOf, polar, rectangle } from '../rings.ts';
import { finish, IRON, LEAVES, STEEL, WATER, WHITE, type Plan } from '../style.ts';

/** A thick stone on its edge, about the y axis. */
function millstone(at: Draft, radius: number): void {
  const stone = finish(0xb5b0a2, 'plaster');
  for (const turn of [0, Math.PI]) disc(at.turned(turn), -0.2, 0, radius, stone);
  for (let i = 0; i < 14; i++) {
    const [[x0, z0], [x1, z1]] = [i, i + 1].map((corner) => polar((TAU * corner) / 14, radius));
    at.panel(
      [
        [x0, -0.2, z0],
        [x1, -0.2, z1],
        [x1, 0.2, z1],
        [x0, 0.2, z0],
      ],
      stone,
    );
  }
}

export function olivePress(plan: Plan): void {
  const { draft, style, width, depth, height } = plan;
  const hall = partOf(plan, [-width / 2, 0.08 * width], about(depth), height);
  const eaves = Math.max(2.9, 0.58 * height);
  const { entrance } = rooms(hall, eaves, {
    finish: style.rubble,
    hall: true,
    suite: 'press',
    windows: 'tall',
    door: { central: true, width: 1.6 },
  });
  vault(hall.draft.turned(Math.PI / 2), depth, hall.width, [eaves, height], style.roof, style.wall, {
    overhang: 0.3,
    sweep: 1.15,
  });
  yard(plan);
  // In the yard a mule's beam rolls a stone round a basin.
  const [mill, radius] = [draft.at(0.3 * width, 0.08 * depth), 0.13 * width];
  mill.round([-0.1, 0.7], radius, radius, style.ashlar);
  mill.beam([0, 0, 0.7], [0, 0, 2.7], 0.22, style.timber);
  if (!draft.near) return;
  mill.round([0.7, 0.72], 0.85 * radius, 0.85 * radius, finish(0x55602e, 'stone'), 'trim');
  millstone(mill.at(0, 0.45 * radius, 1.45), 0.75);
  mill.beam([0, -0.3, 1.45], [0, radius + 1, 1.45], 0.14, style.timber);
  for (let i = 0; i < 3; i++)
    jar(draft.at((0.18 + 0.12 * i) * width, 0.8 - depth / 2), 1.2 + 0.5 * style.roll('jar', i));
  if (entrance) disc(entrance, -0.05, (2 * eaves + height) / 3, 0.4, finish(0x38444f, 'glass'));
}

export function winery(plan: Plan): void {
  const { draft, style, width, depth, height } = plan;
  const hall = partOf(plan, [-width / 2, 0.26 * width], about(depth), height - 1);
  const { entrance, eaves, top } = block(hall, {
    ridge: 'back',
    hall: true,
    suite: 'cellar',
    windows: 'tall',
    quoined: true,
    door: { width: 2.4, height: 2.8 },
  });
  const front = hall.draft.facade(depth / 2);
  // A stepped gable hides the roof.
  for (let step = 0; step < 4; step++) {
    const level = (i: number) => eaves + (i * (Math.max(height, top + 0.8) - eaves)) / 4 + (i ? 0.3 : 0);
    front.box(
      about((hall.width + 0.9) * (1 - 0.27 * step)),
      [-0.36, 0.05],
      [level(step), level(step + 1)],
      WHITE,
      { ...TRIM, edges: style.wall },
    );
  }
  for (const y of [-0.32, 0, 0.32]) {
    const [tank, radius] = [draft.at(0.39 * width, y * depth), Math.min(0.095 * width, 0.14 * depth)];
    tank.round([-FOOTING_M, 0.5 * height], radius, radius, { ...STEEL, pattern: 'ribs' });
    tank.round([0.5 * height, 0.5 * height + 0.6], radius, 0, STEEL);
  }
  if (!entrance || !draft.near) return;
  signboard(entrance.at(0, -0.36), 0.36 * hall.width, [eaves + 0.3, eaves + 1], finish(0x6e2438));
  for (const x of [-0.39 * hall.width, 0.39 * hall.width]) {
    entrance.at(x, -0.6).lathe([0.4, -0.3, 0.52, 0.6, 0.42, 1.3, 0, 1.3], style.timber);
    lump(entrance.at(x, -0.1, 1.5), 0.7, eaves - 1.6, LEAVES);
  }
}

export function watermill(plan: Plan): void {
  const { draft, style, width, depth, height } = plan;
  const join = width / 2 - 1.7;
  const { entrance } = block(partOf(plan, [-width / 2, join], about(depth), height), {
    ridge: 'back',
    pitch: 0.75,
    finish: style.rubble,
    chimneys: 1,
    suite: 'press',
    blind: [3],
  });
  if (entrance) canopy(entrance, about(2.2), 0.9, 2.8, style.roof);
  const radius = Math.min(0.3 * height, 0.34 * depth);
  const axle = draft.at(join + 0.9, 0, radius - 0.1, Math.PI / 2).spinning(0.5);
  axle.beam([0, -1, 0], [0, 0.8, 0], 0.34, IRON);
  for (const y of draft.near ? [-0.45, 0.45] : [0])
    wheel(axle.at(0, y), radius, draft.near ? 0.17 : 0.4, style.timber);
  for (let i = 0; i < 12 && draft.near; i++) {
    const [x, z] = polar((TAU * i) / 12, radius);
    axle.sheet(
      [
        [0.75 * x, -0.45, 0.75 * z],
        [1.08 * x, -0.45, 1.08 * z],
        [1.08 * x, 0.45, 1.08 * z],
        [0.75 * x, 0.45, 0.75 * z],
      ],
      style.timber,
    );
  }
  draft.box([join, width / 2], about(depth), [-FOOTING_M, 0.1], WATER, { edges: style.rubble });
  draft.box([join, width / 2], about(2 * radius), [0.1, 2 * radius], WATER, { role: 'barrier' });
  const race = 2 * radius + 0.25;
  draft.box(about(1, join + 0.9), [-depth / 2, -0.3], [race, race + 0.35], WATER, {
    ...TRIM,
    edges: style.timber,
    underside: style.timber,
  });
  draft.box(about(0.6, join + 0.9), about(0.5, 0.3 - depth / 2), [0, race], style.rubble);
}

/** A slatted store on stone mushrooms, which mice cannot climb. */
export function granary(plan: Plan): void {
  const { draft, style, width, depth, height } = plan;
  const floor = 1.1;
  const store = partOf(plan, about(width), [-depth / 2, depth / 2 - GOING * floor], height);
  const [at, ring, eaves] = [
    store.draft,
    rectangle(width, store.depth),
    Math.max(floor + 2.3, 0.72 * height),
  ];
  const slats = finish(style.pick('slats', [0x9a4a35, 0x8a7359, 0x96744f]), 'slats');
  for (const share of [0.4, 0.9])
    posts(at, rectangle(width - 0.6, share * store.depth), [-FOOTING_M, floor - 0.2], 0.34, style.ashlar);
  for (const [x, y] of draft.near ? cornersOf(rectangle(width - 0.6, 0.9 * store.depth)) : [])
    at.at(x, y).round([floor - 0.4, floor - 0.2], 0.55, 0.4, style.ashlar, 'trim');
  at.prism(ring, floor - 0.2, floor, style.timber);
  at.sides(ring).forEach(({ side, span }, i) => {
    const pieces: [number, number][] = i
      ? [[0, span]]
      : [
          [0, span / 2 - 0.5],
          [span / 2 + 0.5, span],
        ];
    for (const across of pieces)
      side.box(across, [0, 0.12], [floor, eaves], slats, { lining: { ...slats, indoors: true } });
  });
  const top = Math.max(eaves + 0.8, height - 0.5);
  gableRoof(at.turned(Math.PI / 2), store.depth, width, [eaves, top], style.roof, slats);
  if (!draft.near) return;
  posts(at, ring, [floor - 0.2, eaves], 0.26, style.ashlar);
  cross(at.at(0, store.depth / 2), [top, top + 0.7], style.ashlar);
  flight(draft.facade(depth / 2), 1.1, floor, style.ashlar, style.rubble);
  for (const x of draft.inside ? [-0.55, 0.1, 0.6] : [])
    lump(at.at(x, 0.6 - store.depth / 2, floor), 0.33, 0.8, finish(0xd6b45c));
  draft.visit(0, depth / 2 + 1.4);
  at.visit(0, 0, floor);
}
