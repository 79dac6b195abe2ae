/** Small things to fix a position by. */
import { lerp, TAU } from '../../../../kit/sim/exact-math.ts';
import { about, slope, TRIM, type Span } from '../draft.ts';
import { FOOTING_M } from '../parts/footings.ts';
import { hipRoof } from '../parts/hip-roof.ts';
import { dome, flag } from '../parts/ornaments.ts';
import { gableRoof } from '../parts/roofs.ts';
import { offset, polar, polygon, rectangle, reversed } from '../rings.ts';
import type { Finish } from '../shapes.ts';
import { CONCRETE, finish, GLASS, GOLD, IRON, STEEL, WATER, WHITE, WHITEWASH, type Plan } from '../style.ts';

const ORANGE = finish(0xe8622a);
const SPRAY = finish(0xd4eef0);

/** A ring of wall that holds water. */
function basin(
  { draft }: Plan,
  sides: number,
  radius: number,
  rim: number,
  look: Finish,
  water: Finish,
): void {
  const ring = polygon(draft.near ? sides : 6, radius);
  const inner = offset(ring, -0.25);
  draft.slab([ring, reversed(inner)], [-FOOTING_M, rim], look);
  draft.prism(inner, -0.5, 0.55 * rim, water);
}

export function well(plan: Plan): void {
  const { draft, style, width, height } = plan;
  const [radius, eaves] = [0.42 * width, 0.78 * height];
  basin(plan, 12, radius, 0.3 * height, style.rubble, GLASS);
  gableRoof(draft, 2 * radius, 1.6 * radius, [eaves, height], style.roof, undefined, 0.2);
  for (const x of [0.1 - radius, radius - 0.1])
    draft.beam([x, 0, 0], [x, 0, height - 0.2], 0.13, style.timber);
  if (!draft.near) return;
  const axle = 0.62 * height;
  draft.beam([-radius, 0, axle], [radius + 0.2, 0, axle], 0.12, style.timber);
  draft.beam([radius + 0.2, 0, axle], [radius + 0.2, 0.1, axle - 0.3], 0.04, IRON);
  draft.beam([0, 0, axle], [0, 0, axle - 0.45], 0.025, WHITE);
  draft.round([axle - 0.7, axle - 0.45], 0.11, 0.15, style.timber, 'trim');
}

export function fountain(plan: Plan): void {
  const { draft, style, width, height } = plan;
  const radius = 0.47 * width;
  basin(plan, 8, radius, 0.5, style.ashlar, WATER);
  const stone = finish(style.ashlar.colour, 'plaster');
  const tiers = [
    0.2, 0, 0.09, 0.14, 0.08, 0.36, 0.42, 0.47, 0.48, 0.53, 0.07, 0.52, 0.05, 0.72, 0.24, 0.8, 0.04, 0.8,
    0.07, 0.9, 0, 1,
  ];
  draft.lathe(
    tiers.map((value, i) => value * (i % 2 ? height : radius)),
    stone,
  );
  draft.round([0, 0.5 * height], 0.07 * radius, 0.07 * radius, stone);
  if (!draft.near) return;
  draft.round([0.52 * height, 0.532 * height], 0.42 * radius, 0.42 * radius, WATER, 'trim');
  for (let jet = 0; jet < 6; jet++) {
    const on = (out: number, z: number): [number, number, number] => [
      ...polar((jet * TAU) / 6, out * radius),
      z,
    ];
    draft.beam(on(0.46, 0.53 * height), on(0.56, 0.44 * height), 0.04, SPRAY);
    draft.beam(on(0.56, 0.44 * height), on(0.62, 0.2), 0.04, SPRAY);
  }
}

export function monument({ draft, style, width, depth, height }: Plan): void {
  const across = Math.min(width, depth);
  const stone = finish(0xe9dfc8, 'ashlar');
  const [die, tip] = [0.2 * height, 0.93 * height];
  draft.prism(rectangle(width, depth), -FOOTING_M, 0.2, style.ashlar);
  draft.prism(rectangle(0.78 * width, 0.78 * depth), 0.2, 0.45, style.ashlar);
  draft.prism(rectangle(0.52 * across, 0.52 * across), 0.45, die, stone);
  draft.prism(rectangle(0.6 * across, 0.6 * across), die, die + 0.18, stone);
  const [low, high] = [0.19 * across, 0.11 * across];
  draft.round([die, tip], 0.95 * low, 0.95 * high, stone);
  for (let turn = 0; turn < 4; turn++) {
    draft.turned((turn * TAU) / 4).panel(
      [
        [-low, -low, die],
        [low, -low, die],
        [high, -high, tip],
        [-high, -high, tip],
      ],
      stone,
    );
  }
  hipRoof(draft, rectangle(2 * high, 2 * high), [tip - 0.02, height], GOLD, 0.01);
  if (draft.near)
    draft
      .facade(0.26 * across)
      .face(
        about(0.32 * across),
        -0.03,
        [lerp(0.45, die, 0.3), lerp(0.45, die, 0.8)],
        finish(0x4d7566, 'slats'),
      );
}

export function cairn({ draft, style, width, height }: Plan): void {
  const radius = width / 2;
  draft.round([-1, 0.85 * height], (draft.near ? 1 : 1.3) * radius, 0.1 * radius, style.rubble);
  const courses = draft.near ? 9 : 0;
  for (let course = 0; course < courses; course++) {
    const [out, stones] = [0.7 * radius * (1 - course / (courses - 1)), Math.max(1, 8 - course)];
    for (let i = 0; i < stones; i++) {
      const roll = (question: string) => style.roll(question, 10 * course + i);
      const bearing = ((i + 0.4 * roll('turn') + course / 2) * TAU) / stones;
      const stone = draft.at(
        ...polar(bearing, out),
        ((course - 0.1 - 0.4 * roll('sink')) * height) / courses,
      );
      const look = finish(0xdcd0b6 - 0x080808 * Math.floor(8 * roll('tone')), 'plaster');
      const [size, thick] = [radius * (0.26 + 0.12 * roll('size')), height / courses];
      const ring = polygon(5, size).map(
        (value, corner) => value * (0.85 + 0.3 * roll(`corner ${corner >> 1}`)),
      );
      const top = slope([-size, size], 1.35 * thick, 0.95 * thick);
      stone.turned(bearing + roll('lie') - 0.5).prism(ring, 0, top, look, TRIM);
    }
  }
}

export function sheepfold({ draft, style, width, depth, height }: Plan): void {
  const ring = polygon(draft.near ? 16 : 10, 0.48).map((value, i) => value * (i % 2 ? depth : width));
  draft.sides(ring).forEach(({ side, span }, i) => {
    const top = height * (0.86 + 0.14 * style.roll('wall', i));
    if (i > 0) return side.box([0, span], [0, 0.5], [-FOOTING_M, top], style.rubble);
    for (const x of [0, span]) side.at(x, 0.25).round([-FOOTING_M, 1.1 * height], 0.3, 0.26, style.ashlar);
    for (let bar = 1; bar < 4 && side.near; bar++)
      side.beam([0.2, -0.1, 0.28 * bar], [-0.3, -1.4, 0.28 * bar], 0.08, style.timber);
    if (side.near) side.beam([-0.3, -1.4, -0.5], [-0.3, -1.4, 1], 0.1, style.timber);
    side.visit(span / 2, -1.8);
    side.visit(span / 2, 2);
  });
  if (draft.near) draft.box(about(1.8), about(0.5, -0.3 * depth), [-1, 0.35], WATER, { edges: style.timber });
}

export function trigPillar({ draft, width, height }: Plan): void {
  const [reach, apex] = [0.62 * width, 0.76 * height];
  draft.prism(rectangle(0.8 * width, 0.8 * width), -FOOTING_M, 0.06, CONCRETE);
  draft.round([0, 1.2], 0.32, 0.2, WHITEWASH);
  if (draft.near) dome(draft, 0.11, [1.2, 1.27], GOLD);
  for (let leg = 0; leg < 3; leg++) {
    const on = (which: number, share: number): [number, number, number] => [
      ...polar(((which + 0.5) * TAU) / 3, reach * (1 - share)),
      share * apex,
    ];
    draft.beam(on(leg, -0.3), on(leg, 1), draft.near ? 0.08 : 0.16, WHITE);
    draft.sheet([on(leg, 0.58), on(leg + 1, 0.58), on(leg, 1)], ORANGE);
  }
  const vane = (height - apex) / 2;
  for (const turn of [0, Math.PI / 2]) {
    draft.at(0, 0, apex + vane, turn).sheet(
      [
        [0, 0, -vane],
        [vane, 0, 0],
        [0, 0, vane],
        [-vane, 0, 0],
      ],
      turn === 0 ? IRON : WHITE,
    );
  }
}

export function solarPanel({ draft, width, depth, height }: Plan): void {
  const run: Span = about(depth);
  const [high, low] = [height, 0.28 * height];
  draft.box(
    about(width),
    run,
    [slope(run, high - 0.12, low - 0.12), slope(run, high, low)],
    finish(0x27406e, 'cells'),
    { edges: STEEL, underside: STEEL },
  );
  const [west, east] = about(width);
  if (!draft.near)
    draft.panel(
      [
        [west, run[1], low - 0.12],
        [east, run[1], low - 0.12],
        [east, run[0], high - 0.12],
        [west, run[0], high - 0.12],
      ],
      STEEL,
    );
  for (const x of [-0.36 * width, 0.36 * width]) {
    for (const share of draft.near ? [0.2, 0.8] : [0.3]) {
      const y = lerp(run[0], run[1], share);
      draft.beam([x, y, -2], [x, y, lerp(high, low, share) - 0.15], 0.12, STEEL);
    }
  }
}

export function flagpole({ draft, style, width, height }: Plan): void {
  draft.round([-FOOTING_M, 0.35], 0.5 * width, 0.36 * width, style.ashlar);
  draft.round([0.35, height - 0.15], 0.1, 0.06, WHITE);
  flag(draft, [0.35, height - 0.15], style.pick('flag', [0xe8622a, 0x2f6ea5, 0xb8402f]), 0.14 * height);
  dome(draft, 0.13, [height - 0.15, height], GOLD);
}
