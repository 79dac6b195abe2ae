/** The content that machines are made from, and its checks of meaning. */
import { z } from 'zod';
import type { Checker, ContentKind } from '../../../../loader/content-kind.ts';
import { catalogue } from '../../../../loader/messages.ts';
import { stockSchema } from '../design/design.ts';
import { faultsOf, sayFault } from '../design/faults.ts';
import { priceOf } from '../design/figures.ts';
import { machineTuningSchema, type Armoury } from './armoury.ts';
import { CELL_M, partSchema, type Part } from './schema.ts';

const partList = z.strictObject({ parts: z.array(partSchema).describe('Every part.') });
const designList = z.strictObject({ designs: z.array(stockSchema).describe('Every design.') });

const byId = <T extends { id: string }>(items: T[]) =>
  Object.fromEntries(items.map((item) => [item.id, item]));

function checkPart(part: Part, index: number, checker: Checker): void {
  const fault = (key: string, cause: string) => checker.fault(['parts', index, key], cause);
  const { kind, weapon, base } = part;
  if (part.from !== 'enemy') checker.needMessage(['parts', index, 'id'], `gauntlet.part.${part.id}.about`);
  if ((kind === 'weapon') !== Boolean(weapon)) fault('kind', 'A weapon, and only a weapon, has `weapon`.');
  if ((kind === 'chassis') !== Boolean(base)) fault('kind', 'A chassis, and only a chassis, has `base`.');
  if ((base === 'wheels') !== Boolean(part.wheels)) fault('kind', '`base: wheels` and `wheels` go together.');
  if (base && base !== 'wheels' && part.from !== 'enemy')
    fault('base', 'A player’s chassis must have wheels.');
  if (base && base !== 'loose' && part.soaks === 0) fault('kind', 'A chassis must soak some heat.');
  if (base && (part.cells[0] % 2 === 0 || part.cells[1] % 2 === 0))
    fault('cells', 'A chassis must be an odd number of cells wide and long, to have a middle line.');
  if (weapon && (weapon.sort === 'charged') !== weapon.chargeS > 0)
    fault('weapon', 'A charged gun, and only a charged gun, has `chargeS`.');
  const solid = part.shapes.filter(({ moves }) => moves !== 'barrel' && moves !== 'rotor');
  if (solid.length === 0) fault('shapes', 'It needs a solid shape, or nothing could hit it.');
  const spills = solid.some(({ at, size }) =>
    part.cells.some((cells, axis) => Math.abs(at[axis]) + size[axis] / 2 > (cells * CELL_M) / 2 + 0.03),
  );
  if (spills && base !== 'fixed') fault('shapes', 'A solid shape reaches outside the part’s cells.');
}

export const PARTS_KIND: ContentKind<z.infer<typeof partList>> = {
  name: 'parts',
  about: 'What vehicles, turrets, drones and crates are built from.',
  files: 'parts/*.yaml',
  schema: partList,
  ownsMessages: ['gauntlet.part'],
  check: ({ parts }, checker) => parts.forEach((part, index) => checkPart(part, index, checker)),
};

export const MACHINE_TUNING_KIND: ContentKind<Armoury['tuning']> = {
  name: 'machines',
  about: 'The figures that every machine shares.',
  files: 'tuning/machines.yaml',
  schema: machineTuningSchema,
};

export const DESIGNS_KIND: ContentKind<z.infer<typeof designList>> = {
  name: 'designs',
  about: 'Ready-made machines: starters, rivals for melee, enemies and crates.',
  files: 'designs/*.yaml',
  schema: designList,
  ownsMessages: ['gauntlet.design'],
  check({ designs }, checker) {
    const [list, tuning] = [checker.valueOf(PARTS_KIND), checker.valueOf(MACHINE_TUNING_KIND)];
    if (!list || !tuning) return;
    const [parts, say] = [byId(list.parts), catalogue(checker.messages)];
    designs.forEach(({ id, role, parts: placed }, index) => {
      const path = ['designs', index];
      if (role === 'starter') checker.needMessage([...path, 'id'], `gauntlet.design.${id}.about`);
      if (placed.some(({ part }) => !Object.hasOwn(parts, part))) return;
      const design = { name: id, parts: placed };
      const rams = placed.some(({ part }) => parts[part].rams > 0);
      for (const fault of faultsOf(parts, design)) {
        if (rams && fault.key.endsWith('.noWeapon')) continue;
        const where = fault.index === undefined ? [...path, 'id'] : [...path, 'parts', fault.index];
        checker[fault.isFatal ? 'fault' : 'warn'](where, sayFault(say, fault));
      }
      placed.forEach(({ part }, each) => {
        const { from, xp } = parts[part];
        if ((role === 'starter' && (from !== 'xp' || xp > 0)) || (role === 'rival' && from !== 'xp'))
          checker.fault([...path, 'parts', each], `A ${role} cannot use "${part}", which is locked.`);
      });
      if (role === 'starter' && priceOf(parts, design) > tuning.startScrap)
        checker.fault(
          [...path, 'id'],
          `It costs ${priceOf(parts, design)}, and a run starts with ${tuning.startScrap}.`,
        );
    });
  },
};

export const MACHINE_KINDS: ContentKind[] = [PARTS_KIND, DESIGNS_KIND, MACHINE_TUNING_KIND];

/** `load` gives the value of a kind of content. */
export function armouryFrom(load: <T>(kind: ContentKind<T>) => T): Armoury {
  return {
    parts: byId(load(PARTS_KIND).parts),
    designs: byId(load(DESIGNS_KIND).designs.map((design) => ({ ...design, name: design.id }))),
    tuning: load(MACHINE_TUNING_KIND),
  };
}
