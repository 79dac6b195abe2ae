/** Mines, listening posts and the grid. */
import { cos, lerp, sin, TAU } from '../../../../kit/sim/exact-math.ts';
import { about, slope, TRIM, type Draft, type Span } from '../draft.ts';
import { ladderDeck, railAround } from '../parts/access.ts';
import { partOf, rooms } from '../parts/block.ts';
import { FOOTING_M } from '../parts/footings.ts';
import { dome, lattice, lump } from '../parts/ornaments.ts';
import { walkIn, wheel, yard } from '../parts/props.ts';
import { polar, polygon, rectangle } from '../rings.ts';
import type { Point3 } from '../shapes.ts';
import {
  CONCRETE,
  finish,
  GOLD,
  indoors,
  IRON,
  LEAVES,
  RED,
  SHADE,
  STEEL,
  WHITE,
  WHITEWASH,
  type Plan,
} from '../style.ts';
import { flatTop } from './amenities.ts';

export function headframe({ draft, style, width, depth, height }: Plan): void {
  const rust = finish(style.pick('rust', [0x9a4a30, 0x4f6a5c, 0x84402e]));
  const [reach, radius] = [0.3 * width, Math.min(2.2, 0.11 * height)];
  const [frame, z] = [draft.at(0, depth / 2 - reach - 0.6), height - 2 * radius - 0.3];
  lattice(frame, [reach, 0.8 * reach], z - 0.1, 0.3, [rust]);
  ladderDeck(frame, { sides: 4, reach: reach + 0.5, z, finish: rust, anchor: () => 0.85 * reach });
  frame.prism(rectangle(1.2 * reach, 1.2 * reach), -FOOTING_M, 0.6, SHADE, { edges: CONCRETE });
  const winch = reach + 1.8 - depth;
  for (const x of [-0.8 * reach, 0.8 * reach]) {
    frame.beam([x, -0.8 * reach, z], [1.3 * x, winch, -1], 0.5, rust);
    wheel(
      frame.at(0.8 * x, -0.3 * reach, height - radius, Math.PI / 2),
      radius,
      draft.near ? 0.16 : 0.3,
      IRON,
    );
    frame.beam([0.8 * x, -0.3 * reach, z], [0.8 * x, -0.3 * reach, height - radius], 0.3, rust);
    if (draft.near)
      frame.beam(
        [0.8 * x, -0.3 * reach - 0.8 * radius, height - 0.4 * radius],
        [0.4 * x, winch, 1.4],
        0.06,
        IRON,
      );
  }
  frame.box(about(1.4 * reach), about(2, winch), [-FOOTING_M, 1.6], rust, { edges: style.rubble });
}

export function observatory(plan: Plan): void {
  const { draft, style, width, depth, height } = plan;
  const radius = Math.min(0.44 * Math.min(width, depth), 0.5 * height);
  const spring = height - radius;
  const eaves = Math.max(3, Math.min(3.6, spring - 0.4));
  rooms(plan, eaves, {
    finish: WHITEWASH,
    windows: 'framed',
    hall: true,
    suite: 'office',
    bay: 3.6,
    door: { central: true },
  });
  flatTop(plan, eaves);
  draft.round([eaves + 0.2, spring + 0.1], radius, radius, WHITEWASH);
  draft.lathe(
    [
      radius,
      spring - 0.3,
      radius + 0.2,
      spring - 0.2,
      radius + 0.2,
      spring + 0.1,
      0.9 * radius,
      spring + 0.1,
    ],
    IRON,
  );
  dome(draft, radius, [spring, height], finish(0xd5dadb, 'ribs'));
  // The shutter stands open, and the telescope looks out.
  const turret = draft.turned(style.roll('azimuth') - 0.3);
  const on = (x: number, step: number, out = 1.02): Point3 => [
    x * radius,
    out * radius * cos(0.28 * step),
    spring + out * radius * sin(0.28 * step),
  ];
  for (let step = 0; step < 6; step++) {
    turret.sheet([on(-0.15, step), on(0.15, step), on(0.15, step + 1), on(-0.15, step + 1)], SHADE);
    for (const x of draft.near ? [-0.17, 0.17] : [])
      turret.beam(on(x, step, 1), on(x, step + 1, 1), 0.28, WHITE);
  }
  turret.beam(on(0, 2.5, 0.8), on(0, 2.5, 1.3), 0.17 * radius, WHITE);
  if (!draft.inside) return;
  const mount = draft.at(0, -0.12 * depth);
  mount.round([0, 1.3], 0.45, 0.2, indoors(0x4b5560));
  mount.beam([-0.7, 0.5, 1.1], [0.8, -0.6, 2.4], 0.3, { ...GOLD, indoors: true });
}

export function radarDome({ draft, style, width, depth, height }: Plan): void {
  const half = Math.min(width, depth) / 2;
  const radius = Math.min(0.95 * half, 0.32 * height);
  const z = height - 1.75 * radius - 1.4;
  const neck = 0.55 * radius;
  draft.prism(polygon(8, neck), -FOOTING_M, z + 1.6, CONCRETE);
  for (const share of [0.3, 0.6])
    draft.prism(
      polygon(8, neck + 0.04),
      share * z,
      (share + 0.15) * z,
      style.pick('band', [RED, finish(0x66735a, 'plaster')]),
      TRIM,
    );
  ladderDeck(draft, { sides: 8, reach: radius + 1, z, finish: STEEL, anchor: () => neck });
  const bands = draft.near ? 9 : 5;
  const profile = Array.from({ length: bands + 1 }, (_, i) => lerp(-1, TAU / 4, i / bands));
  draft.lathe(
    profile.flatMap((angle) => [Math.max(0, radius * cos(angle)), height - radius + radius * sin(angle)]),
    { ...WHITE, pattern: 'ashlar' },
  );
}

export function satelliteDish({ draft, style, width, depth, height }: Plan): void {
  const radius = Math.min(0.5 * Math.min(width, depth), 0.46 * height);
  const tilt = lerp(0.5, 0.8, style.roll('elevation'));
  const hub = height - radius * (cos(tilt) + 0.3 * sin(tilt));
  draft.prism(polygon(8, 0.42 * radius), -FOOTING_M, 0.4, CONCRETE);
  draft.round([0.4, hub - 0.2 * radius], 0.28 * radius, 0.12 * radius, WHITEWASH);
  const [mount, sides] = [draft.at(0, 0.15 * radius), draft.near ? 16 : 8];
  const on = (side: number, out: number, ahead = 0.3 * out * out): Point3 => {
    const [x, up] = polar((TAU * side) / sides, out * radius);
    return [
      x,
      ahead * radius * cos(tilt) - up * sin(tilt),
      hub + ahead * radius * sin(tilt) + up * cos(tilt),
    ];
  };
  mount.beam(on(0, 0, -0.02), on(0, 0, -0.4), 0.24 * radius, STEEL);
  for (let side = 0; side < sides; side++) {
    mount.sheet([on(0, 0), on(side, 0.55), on(side + 1, 0.55)], WHITE);
    mount.sheet([on(side, 0.55), on(side, 1), on(side + 1, 1), on(side + 1, 0.55)], WHITE);
    if (draft.near) mount.beam(on(side, 1), on(side + 1, 1), 0.14, STEEL);
    if (side % (sides / 4) === 0) mount.beam(on(side + sides / 8, 0.85), on(0, 0, 0.8), 0.12, STEEL);
  }
  mount.beam(on(0, 0, 0.74), on(0, 0, 0.88), 0.12 * radius, RED);
}

function insulator(at: Draft, z: number): void {
  if (at.near)
    at.lathe(
      [0.06, z, 0.18, z + 0.15, 0.06, z + 0.3, 0.18, z + 0.45, 0.06, z + 0.6, 0, z + 0.9],
      finish(0x7a4530),
    );
}

export function substation(plan: Plan): void {
  const { draft, width, depth, height } = plan;
  yard(plan, finish(0xb3ada0, 'stone'));
  railAround(draft, rectangle(width - 0.2, depth - 0.2), 0, STEEL, 2);
  for (const y of [-0.36 * depth, 0.2 * depth]) {
    for (const x of [-0.42, 0.42]) draft.beam([x * width, y, 0], [x * width, y, height], 0.3, STEEL);
    draft.beam([-0.46 * width, y, 0.85 * height], [0.46 * width, y, 0.85 * height], 0.36, STEEL);
    for (const x of [-0.26, 0, 0.26]) insulator(draft.at(x * width, y), 0.85 * height - 1);
  }
  for (const x of [-0.26 * width, 0.26 * width]) {
    const transformer = draft.at(x, -0.08 * depth);
    transformer.prism(rectangle(2.6, 2), 0, 2.2, finish(0x6f8a84, 'ribs'));
    if (!draft.near) continue;
    transformer.facade(1.02).panel(
      [
        [-0.35, 0, 1],
        [0.35, 0, 1],
        [0, 0, 1.65],
      ],
      finish(0xf0c420),
    );
    for (const along of [-0.8, 0, 0.8]) insulator(transformer.at(along, 0), 2.2);
    for (const y of [-0.36 * depth, 0.2 * depth])
      draft.beam([x, -0.08 * depth, 3.1], [x, y, 0.85 * height - 1], 0.04, IRON);
  }
  walkIn(plan);
}

export function bunker(plan: Plan): void {
  const { draft, style, width, depth, height } = plan;
  const concrete = finish(style.pick('concrete', [0xa5a28f, 0x99a08a, 0xb0a78f]), 'plaster');
  const eaves = 2.5;
  const room = partOf(plan, about(width - 0.8), about(depth - 0.8), eaves);
  rooms(room, eaves, {
    finish: concrete,
    windows: 'high',
    hall: true,
    suite: 'store',
    bay: 4,
    door: { central: true, alone: true, bare: true, width: 1 },
  });
  draft.prism(rectangle(width, depth), eaves, eaves + 0.55, concrete);
  // Earth is banked against its sides, up to the loopholes.
  for (const turn of [Math.PI / 2, -Math.PI / 2]) {
    const bank: Span = [room.width / 2 + 0.06, room.width / 2 + 2];
    draft
      .turned(turn)
      .box(about(room.depth), bank, [-FOOTING_M, slope(bank, 1.45, -0.4)], finish(0x8f9160, 'leaves'), {
        edges: concrete,
      });
  }
  const [radius, top] = [0.36 * Math.min(width, depth), Math.max(height, eaves + 1.2)];
  draft.round([eaves + 0.55, eaves + 0.8], 0.9 * radius, 0.9 * radius, SHADE);
  dome(draft, radius, [eaves + 0.8, top], concrete);
  // The gun looks away from the door.
  draft.beam([0, 0, eaves + 0.7], [0, -depth / 2 - 1.4, eaves + 1.1], 0.2, IRON);
  for (const x of draft.near ? [-0.42, 0.4] : [])
    lump(draft.at(x * width, 0.38 * depth, eaves + 0.45), 0.55, 0.5, LEAVES);
}
