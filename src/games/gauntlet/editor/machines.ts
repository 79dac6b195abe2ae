import { Matrix4 } from 'three';
import { asNew, drawPart, drawWheel, restingWheels } from '../client/machines/drawing.ts';
import type { Foundry } from '../client/machines/foundry.ts';
import { CRATE_PAINT, ENEMY_PAINT } from '../client/machines/paints.ts';
import { TURRET_DECK_M } from '../rules/battle/placing.ts';
import { layoutOf } from '../rules/design/layout.ts';
import type { Level } from '../rules/levels/level.ts';
import type { Armoury } from '../rules/parts/armoury.ts';

/** Draws a level's enemies and crates at rest, with no battle. */
export function standMachines(foundry: Foundry, armoury: Armoury, { enemies, crates }: Level): void {
  foundry.begin();
  for (const placed of [...enemies, ...crates]) {
    const design = armoury.designs[placed.design];
    if (!design) continue;
    const { parts } = layoutOf(armoury.parts, design);
    const [{ part: base, collider }] = parts;
    const wheels = restingWheels(base);
    const heightM = {
      wheels: (base.wheels?.radiusM ?? 0) - (wheels[0]?.at.z ?? 0),
      hover: armoury.tuning.hoverM,
      fixed: TURRET_DECK_M,
      loose: collider.half.z - collider.centre.z,
    }[base.base!];
    const frame = new Matrix4()
      .makeRotationY(-placed.heading)
      .setPosition(placed.x, placed.z + heightM, -placed.y);
    const condition = asNew(enemies.includes(placed) ? ENEMY_PAINT : CRATE_PAINT);
    for (const part of parts) drawPart(foundry, frame, part, condition);
    for (const wheel of wheels) drawWheel(foundry, frame, base, wheel, condition);
  }
  foundry.end();
}
