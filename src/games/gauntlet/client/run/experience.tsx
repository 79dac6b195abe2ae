import type { Desk } from '../desk.ts';

/** The way to the next part, and any that `gained` has just unlocked. */
export function Experience({ desk, xp, gained = 0 }: { desk: Desk; xp: number; gained?: number }) {
  const { say, rulebook } = desk;
  const ladder = Object.values(rulebook.armoury.parts)
    .filter(({ from }) => from === 'xp')
    .sort((a, b) => a.xp - b.xp);
  const next = ladder.find((part) => part.xp > xp);
  const last = ladder.findLast((part) => part.xp <= xp)!;
  const fresh = ladder.filter((part) => part.xp <= xp && part.xp > xp - gained);
  const nameOf = (id: string) => say(`gauntlet.part.${id}.name`);
  return (
    <div class="experience">
      <p>
        <b>{say(gained > 0 ? 'gauntlet.run.xp-gained' : 'gauntlet.run.xp', { count: xp, gained })}</b>
        <span>
          {next
            ? say('gauntlet.run.next-part', { part: nameOf(next.id), count: next.xp })
            : say('gauntlet.run.all-parts')}
        </span>
      </p>
      <i style={{ '--share': next ? (xp - last.xp) / (next.xp - last.xp) : 1 }} />
      {fresh.map(({ id }) => (
        <p class="unlocked" key={id}>
          <b>{say('gauntlet.run.unlocked', { part: nameOf(id) })}</b> {say(`gauntlet.part.${id}.about`)}
        </p>
      ))}
    </div>
  );
}
