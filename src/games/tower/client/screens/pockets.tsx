import { useState } from 'preact/hooks';
import type { Night } from '../play/night.ts';
import { Icon } from './icons.tsx';
import { Back, Paragraphs, Sheet } from './sheet.tsx';
import './papers.css';

function Paper({ night: { shell, page }, id }: { night: Night; id: string }) {
  const { hand } = page.content.plan.notes.find((note) => note.id === id)!;
  return (
    <article key={id} class={`tower-paper ${hand}`} tabIndex={-1}>
      <h3>{shell.say(`tower.notes.${id}.title`)}</h3>
      <Paragraphs text={shell.say(`tower.notes.${id}.text`)} />
    </article>
  );
}

export function Note({ night, id }: { night: Night; id: string }) {
  const { say } = night.shell;
  return (
    <Sheet kind="note" label={say(`tower.notes.${id}.title`)}>
      <Paper night={night} id={id} />
      <Back isFirst text={say('tower.screen.put-down')} onClick={() => night.back()} />
    </Sheet>
  );
}

/** What is carried, what has been read, and what to do next. */
export function Pockets({ night }: { night: Night }) {
  const { say } = night.shell;
  const { items, notes, objective, chapter } = night.episode.state;
  const carried = night.page.content.plan.items.filter(({ id }) => items[id] > 0);
  const [first] = useState(() => (notes.length > 0 ? { note: notes.at(-1) } : { item: carried[0]?.id }));
  const [chosen, choose] = useState<{ note?: string; item?: string }>(first);
  const entry = (type: 'note' | 'item', id: string) => ({
    'aria-current': chosen[type] === id,
    'data-first': first[type] === id || undefined,
    onFocus: () => choose({ [type]: id }),
    onClick: () => choose({ [type]: id }),
  });
  const item = carried.find(({ id }) => id === chosen.item);
  return (
    <Sheet kind="pockets" label={say('tower.screen.pockets')}>
      <nav>
        {chapter && <small>{say(`tower.chapters.${chapter}`)}</small>}
        <h2>{objective ? say(`tower.objectives.${objective}`) : say('tower.screen.pockets')}</h2>
        <small>{say('tower.screen.carried')}</small>
        <div class="carried">
          {carried.map(({ id, icon }) => (
            <button key={id} {...entry('item', id)}>
              <Icon icon={icon} />
              {say(items[id] > 1 ? 'tower.screen.several' : 'tower.screen.one', {
                item: say(`tower.items.${id}.name`),
                count: items[id],
              })}
            </button>
          ))}
        </div>
        <small>
          {say('tower.screen.papers', { found: notes.length, all: night.page.content.plan.notes.length })}
        </small>
        {notes.toReversed().map((id) => (
          <button key={id} {...entry('note', id)}>
            {say(`tower.notes.${id}.title`)}
          </button>
        ))}
        <Back
          isFirst={!first.note && !first.item}
          text={say('tower.screen.close')}
          onClick={() => night.back()}
        />
      </nav>
      {chosen.note && <Paper night={night} id={chosen.note} />}
      {item && (
        <article class="tower-item">
          <Icon icon={item.icon} />
          <h3>{say(`tower.items.${item.id}.name`)}</h3>
          <p>{say(`tower.items.${item.id}.about`)}</p>
        </article>
      )}
    </Sheet>
  );
}
