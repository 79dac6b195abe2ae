import type { Say } from '../../../../loader/messages.ts';
import { worldOf } from '../../rules/levels/plan.ts';
import { lastLevel } from '../../rules/run/progress.ts';
import type { Desk } from '../desk.ts';

export const sayNumber = (say: Say, count: number): string => say('gauntlet.run.number', { count });

/** Such as "The Gorge, 2 of 3". */
export function sayLevel({ say, rulebook }: Desk, level: number): string {
  const { levelsAWorld } = rulebook.atlas.plan;
  const lap = Math.ceil(level / lastLevel(rulebook));
  return say(lap > 1 ? 'gauntlet.run.level-of-lap' : 'gauntlet.run.level', {
    world: say(`gauntlet.world.${worldOf(rulebook.atlas, level)}.name`),
    number: ((level - 1) % levelsAWorld) + 1,
    of: levelsAWorld,
    lap,
  });
}

/** A design that ships is named by its id. */
export function sayVehicle({ say, rulebook }: Desk, name: string): string {
  if (Object.hasOwn(rulebook.armoury.designs, name)) return say(`gauntlet.design.${name}.name`);
  return name || say('gauntlet.run.nameless');
}
