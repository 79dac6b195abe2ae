import type { ComponentChildren } from 'preact';
import { Key } from '../../../../stage/shell/keys.tsx';
import type { Board, OwnSquad } from '../../rules/board.ts';
import { PRESETS } from '../../rules/formations.ts';
import type { Ability } from '../../rules/tables.ts';
import type { Engagement } from '../engagement.ts';
import { ABILITY_ACTIONS, FORMATION_ACTIONS, type Action } from '../orders/bindings.ts';
import { Icon, type IconName } from './icons.tsx';

interface Props {
  game: Engagement;
  board: Board;
  own: OwnSquad;
}

interface ButtonProps {
  label: string;
  class?: string;
  isOn?: boolean;
  onPress: () => void;
  children: ComponentChildren;
}

/** A click leaves no focus on it, or it would take Space away from the charge. */
export function BarButton({ label, isOn, onPress, ...rest }: ButtonProps) {
  return (
    <button
      {...rest}
      aria-label={label}
      aria-pressed={isOn}
      onMouseDown={(event) => event.preventDefault()}
      onClick={onPress}
    />
  );
}

export function Meter({ share, label, class: name = '' }: { share: number; label: string; class?: string }) {
  const percent = Math.round(100 * share);
  return (
    <span
      class={`meter ${name}`}
      role="meter"
      aria-label={label}
      aria-valuenow={percent}
      style={{ '--share': `${percent}%` }}
    />
  );
}

const iconOf = ({ aim, heals, flightMps, damage }: Ability): IconName =>
  aim === 'rally'
    ? 'flag'
    : heals
      ? 'sword'
      : flightMps
        ? 'bow'
        : aim === 'around' || !damage
          ? 'star'
          : 'flame';

export function ActionBar({ game, board, own }: Props) {
  const { say, session, orders } = game;
  const { tables } = session;
  const channel = board.channels.find(({ seat }) => seat === session.seat);
  const progress = channel && (
    <p class="prompt">
      {say(`skirmish.interactions.${channel.interaction}.name`)}
      <Meter share={channel.share} label={say('skirmish.hud.progress')} />
    </p>
  );
  if (own.members.every(({ unit }) => unit < 0)) {
    const count = Math.ceil(own.respawnInS ?? 0);
    return (
      <p class="sheet action-bar wiped" role="status">
        {say(own.respawnInS === undefined ? 'skirmish.hud.out' : 'skirmish.hud.respawn', { count })}
      </p>
    );
  }
  if (own.isDowned) {
    const label = say('skirmish.hud.revive');
    return (
      <div class="action-bar" role="group" aria-label={say('skirmish.hud.actions')}>
        {progress ?? (
          <p class="prompt">
            {say(own.reviver === undefined ? 'skirmish.hud.downed' : 'skirmish.hud.help-coming')}
          </p>
        )}
        <BarButton class="revive" label={label} onPress={() => orders.press('use')}>
          <Icon name="cross" /> {label} <Key action="use" />
        </BarButton>
      </div>
    );
  }
  const order = (
    action: Action,
    sort: string,
    id: string,
    icon: IconName,
    readyInS: number,
    row: { cooldownS: number; cost?: number },
  ) => {
    const name = say(`skirmish.${sort}.${id}.name`);
    const isShort = (row.cost ?? 0) > own.resolve;
    const state = own.manoeuvre?.id === id ? 'active' : readyInS > 0 || isShort ? 'waiting' : 'ready';
    return (
      <BarButton
        key={id}
        class={`order ${action} ${state}`}
        label={name}
        isOn={orders.armed.value === action}
        onPress={() => orders.choose(action)}
      >
        <i style={{ '--left': `${(100 * readyInS) / (row.cooldownS || 1)}%` }} />
        <Key action={action} />
        {row.cost ? <small class={isShort ? 'short' : ''}>{row.cost}</small> : null}
        {readyInS > 0 ? <b>{Math.ceil(readyInS)}</b> : <Icon name={icon} />}
        <span>{name}</span>
        <em class="tip">{say(`skirmish.${sort}.${id}.text`)}</em>
      </BarButton>
    );
  };
  const { usable } = orders;
  const use = usable && say(`skirmish.interactions.${usable.interaction}.name`);
  return (
    <div class="action-bar" role="group" aria-label={say('skirmish.hud.actions')}>
      {orders.armed.value ? (
        <p class="prompt">{say('skirmish.hud.aim')}</p>
      ) : (
        (progress ??
        (use && (
          <BarButton class="prompt" label={use} onPress={() => orders.press('use')}>
            {use} <Key action="use" />
          </BarButton>
        )))
      )}
      <div class="resolve">
        <Meter share={own.resolve / own.fullResolve} label={say('skirmish.hud.resolve')} />
        <span>
          {say('skirmish.hud.resolve')} {Math.floor(own.resolve)}
        </span>
      </div>
      <div class="orders">
        {own.manoeuvres.map(({ id, category, readyInS }) =>
          order(
            category,
            'manoeuvres',
            id,
            category,
            readyInS,
            tables.manoeuvres.find((row) => row.id === id)!,
          ),
        )}
        {own.abilities.slice(0, ABILITY_ACTIONS.length).map(({ id, readyInS }, i) => {
          const row = tables.abilities.find((it) => it.id === id)!;
          return order(ABILITY_ACTIONS[i], 'abilities', id, iconOf(row), readyInS, row);
        })}
      </div>
    </div>
  );
}

export function FormationBar({ game, own }: Omit<Props, 'board'>) {
  const { say } = game;
  return (
    <div class="formation-bar" role="group" aria-label={say('skirmish.formation.title')}>
      {own.formations.map((all, i) => {
        const slots = all.slice(0, own.members.length);
        const reach =
          1.5 + Math.max(3, ...slots.flatMap(({ right, forward }) => [Math.abs(right), Math.abs(forward)]));
        const name = say(`skirmish.formations.${PRESETS[i]}`);
        return (
          <BarButton
            key={i}
            label={name}
            isOn={i === own.formation}
            onPress={() => game.press(FORMATION_ACTIONS[i])}
          >
            <svg viewBox={`${-reach} ${-reach} ${2 * reach} ${2 * reach}`} aria-hidden="true">
              {slots.map(({ right, forward }, slot) => (
                <circle key={slot} cx={right} cy={-forward} r={slot ? 0.52 : 0.7} />
              ))}
            </svg>
            <Key action={FORMATION_ACTIONS[i]} />
            <em class="tip">{name}</em>
          </BarButton>
        );
      })}
      <BarButton
        label={say('skirmish.action.editFormation')}
        isOn={game.panel.value === 'editFormation'}
        onPress={() => game.press('editFormation')}
      >
        <Icon name="edit" />
        <Key action="editFormation" />
        <em class="tip">{say('skirmish.action.editFormation')}</em>
      </BarButton>
    </div>
  );
}
