import { useEffect, useState } from 'preact/hooks';
import type { Say } from '../../../../loader/messages.ts';
import { levelOf } from '../../rules/commander.ts';
import type { Tables } from '../../rules/tables.ts';
import { Meter } from '../hud/bars.tsx';
import { Icon } from '../hud/icons.tsx';
import { lookOf } from '../session/content.ts';
import { Barracks } from './barracks.tsx';
import type { Retinue } from './retinue.ts';

export function Experience({ say, tables, experience }: { say: Say; tables: Tables; experience: number }) {
  const level = levelOf(tables, experience);
  const [from, next] = [tables.levels[level - 1].experience, tables.levels.at(level)?.experience];
  const label = next
    ? say('skirmish.commanders.to-next', { count: next - experience, level: level + 1 })
    : say('skirmish.commanders.highest');
  return (
    <div class="experience">
      <Meter share={next ? (experience - from) / (next - from) : 1} label={label} />
      <small>{label}</small>
    </div>
  );
}

/** Who goes into the next battle, and the way to the barracks. */
export function CommanderCard({ retinue }: { retinue: Retinue }) {
  const { say, content } = retinue.page;
  const { tables } = content;
  const [isOpen, setOpen] = useState(false);
  useEffect(() => retinue.change(), [retinue]);
  const { name, class: ofClass, experience, soldiers, skills } = retinue.chosen;
  const level = levelOf(tables, experience);
  const unspent = tables.levels[level - 1].skills - skills.length;
  return (
    <section class="card commander-card" aria-label={say('skirmish.commanders.yours')}>
      <p class="label">{say('skirmish.commanders.yours')}</p>
      <h2>
        <bdi>{name}</bdi>
      </h2>
      <p>
        <Icon name={lookOf(content, ofClass).icon} />{' '}
        {say('skirmish.commanders.rank', { level, class: say(`skirmish.classes.${ofClass}.name`) })}
      </p>
      <p class="company">
        {soldiers.map((id, i) => (
          <span key={i} title={say(`skirmish.classes.${id}.name`)}>
            <Icon name={lookOf(content, id).icon} />
          </span>
        ))}
      </p>
      <Experience {...{ say, tables, experience }} />
      <button class={unspent > 0 ? 'urgent' : ''} onClick={() => setOpen(true)}>
        {unspent > 0
          ? say('skirmish.commanders.unspent', { count: unspent })
          : say('skirmish.commanders.open')}
      </button>
      {isOpen && <Barracks retinue={retinue} close={() => setOpen(false)} />}
    </section>
  );
}
