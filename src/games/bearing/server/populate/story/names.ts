import type { Guide } from '../../../rules/guides/state.ts';
import type { Plan } from '../plan.ts';

/** Gives every Guide a character: that of their first named role, or else an extra whose lines fit their setting. */
export function nameGuides(plan: Plan, cast: Map<string, Guide>): void {
  const { roles, extras, looks } = plan.rulebook.story;
  const random = plan.random('names');
  const unnamed = new Set(plan.layer.guides);
  for (const [role, guide] of cast) if (!roles[role].isExtra && unnamed.delete(guide)) guide.character = role;
  const pools = new Map(Object.entries(extras).map(([setting, names]) => [setting, random.shuffled(names)]));
  const draw = (guide: Guide, pool: string[] | undefined) => {
    if (!pool?.length) return;
    guide.character = pool.pop()!;
    unnamed.delete(guide);
  };
  for (const guide of unnamed) draw(guide, pools.get(guide.setting));
  for (const guide of unnamed) draw(guide, pools.get('anywhere'));
  for (const guide of unnamed)
    draw(
      guide,
      [...pools.values()].find(({ length }) => length > 0),
    );
  // Only a cast smaller than the land's Guides comes to this.
  const everyone = [...Object.values(extras).flat(), ...cast.keys()].filter((name) => !roles[name]?.isExtra);
  for (const guide of unnamed) guide.character = everyone[guide.id % everyone.length];
  for (const guide of plan.layer.guides) guide.look = looks[guide.character] ?? guide.look;
}
