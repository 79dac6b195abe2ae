import type { Board, OwnSquad } from '../../rules/board.ts';
import type { Engagement } from '../engagement.ts';
import { lookOf } from '../session/content.ts';
import { Meter } from './bars.tsx';
import { Icon } from './icons.tsx';

const GRAVE_BELOW = 0.35;

/** The commander's health and states, and an icon for each soldier. */
export function Vitals({ game, board, own }: { game: Engagement; board: Board; own: OwnSquad }) {
  const { say, session } = game;
  const [commander, ...soldiers] = own.members;
  const name = board.seats.find(({ seat }) => seat === session.seat)?.name;
  const graveness = (share: number) => (share < GRAVE_BELOW ? 'grave' : '');
  const share = commander.health / commander.fullHealth;
  const states = own.states.flatMap((held) =>
    session.tables.states.filter(({ id, isShown }) => id === held.id && isShown),
  );
  return (
    <section class="vitals" aria-label={say('skirmish.hud.squad')}>
      <ul class="states">
        {states.map(({ id, kind }) => (
          <li key={id} class={kind}>
            {kind === 'buff' ? '▲' : '▼'} {say(`skirmish.states.${id}.name`)}
          </li>
        ))}
      </ul>
      <div class="plate">
        <header>
          <b>
            <bdi>{name}</bdi>
          </b>
          <span>{say(`skirmish.modes.${own.mode}`)}</span>
          <output>{Math.ceil(commander.health)}</output>
        </header>
        <Meter class={graveness(share)} share={share} label={say('skirmish.hud.health')} />
        <ul class="soldiers">
          {soldiers.map(({ unit, class: id, level, health, fullHealth }, i) => {
            const title = say(unit < 0 ? 'skirmish.hud.fallen' : 'skirmish.hud.soldier', {
              class: say(`skirmish.classes.${id}.name`),
              level,
            });
            return (
              <li key={i} class={unit < 0 ? 'fallen' : ''} title={title}>
                <Icon name={unit < 0 ? 'skull' : lookOf(session.content, id).icon} />
                <Meter
                  class={graveness(health / fullHealth)}
                  share={unit < 0 ? 0 : health / fullHealth}
                  label={title}
                />
              </li>
            );
          })}
        </ul>
      </div>
    </section>
  );
}
