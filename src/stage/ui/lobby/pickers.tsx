import { useEffect, useState } from 'preact/hooks';
import {
  seatCount,
  valuesOf,
  type Field,
  type Picks,
  type Scenario,
  type Value,
} from '../../../kit/net/lobby/scenario.ts';
import type { Matches } from '../../net/matches.ts';
import { peopleOf, type LobbyProps } from './roster.tsx';
import type { Words } from './words.ts';

interface Props {
  words: Words;
  fields: Field[];
  picks: Picks;
  /** Without it, the picks are only shown. */
  onPick?: (name: string, value: Value) => void;
}

/** Rows of buttons, which keys, a gamepad and a thumb all work alike. */
export function Pickers({ words, fields, picks, onPick }: Props) {
  return fields.map(({ name }, index) => (
    <div key={name} class="picker" role="group" aria-label={words.field(name)}>
      <span>{words.field(name)}</span>
      {onPick ? (
        <div>
          {valuesOf(fields[index], picks).map((value) => (
            <button
              key={String(value)}
              aria-pressed={picks[name] === value}
              onClick={() => onPick(name, value)}
            >
              {words.value(name, value)}
            </button>
          ))}
        </div>
      ) : (
        <b>{words.value(name, picks[name])}</b>
      )}
    </div>
  ));
}

/** Lets a host step through the scenarios that have a seat for everyone. */
export function ScenarioPicker({ words, lobby, ask, matches }: LobbyProps & { matches: Matches }) {
  const [listed, setListed] = useState<Scenario[]>([]);
  useEffect(() => {
    matches.catalogue().then(
      ({ scenarios }) => setListed(scenarios),
      () => setListed([]),
    );
  }, [matches]);
  const [first] = useState(lobby.scenario);
  const offered = (listed.some(({ id }) => id === first.id) ? listed : [first, ...listed]).filter(
    (scenario) => seatCount(scenario) >= peopleOf(lobby).length,
  );
  if (offered.length < 2) return null;
  const at = offered.findIndex(({ id }) => id === lobby.scenario.id);
  const step = (by: number) => ask({ type: 'scenario', id: offered.at((at + by) % offered.length)!.id });
  return (
    <div class="picker" role="group" aria-label={words.say('lobby.room.scenario')}>
      <span>{words.say('lobby.room.scenario')}</span>
      <div class="stepper">
        <button aria-label={words.say('lobby.room.earlier')} onClick={() => step(-1)}>
          ‹
        </button>
        <b>{words.title(lobby.scenario)}</b>
        <button aria-label={words.say('lobby.room.later')} onClick={() => step(1)}>
          ›
        </button>
      </div>
    </div>
  );
}
