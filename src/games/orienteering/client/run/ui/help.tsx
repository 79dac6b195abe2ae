/** This game's parts of the menu. */
import { useState } from 'preact/hooks';
import { Legend } from '../../../../../stage/map/legend.tsx';
import type { Run } from '../run.ts';
import { Terms } from './cards.tsx';
import { wordsOf } from './hud.tsx';

const COLOURS = {
  white: '#fff',
  yellow: '#ffba35',
  green: '#3dc24a',
  olive: '#9eba1d',
  brown: '#c2622a',
  blue: '#00a6e8',
  black: '#000',
  purple: '#c012b4',
};

export function Help({ run }: { run: Run }) {
  const say = wordsOf(run);
  return (
    <div class="run-help">
      <Terms run={run} />
      <p>{say('help.forbidden')}</p>
      <h3>{say('help.map')}</h3>
      <ul class="colours">
        {Object.entries(COLOURS).map(([name, background]) => (
          <li key={name}>
            <i style={{ background }} />
            {say(`help.colours.${name}`)}
          </li>
        ))}
      </ul>
      {!run.tiles.manifest.clubMap && (
        <details>
          <summary>{run.say('map.legend')}</summary>
          <Legend say={run.say} />
        </details>
      )}
    </div>
  );
}

export function MapSettings({ run: { map, say } }: { run: Run }) {
  const { turnsByItself } = map.style.value;
  return (
    <p>
      <label>
        <input type="checkbox" checked={turnsByItself} onChange={() => map.setTurning(!turnsByItself)} />{' '}
        {say('orienteering.run.turns-itself')}
      </label>
    </p>
  );
}

export function PauseActions({ run, leave }: { run: Run; leave: () => void }) {
  const say = wordsOf(run);
  const { session, shell } = run;
  const [isAsked, setAsked] = useState(false);
  const act = (deed: 'aid' | 'retire') => {
    session.act([deed]);
    shell.pause(false);
  };
  if (session.seconds < 0) return <button onClick={leave}>{say('back')}</button>;
  return (
    <>
      {!session.runner.isAided && session.layout.drill !== 'locate' && (
        <button onClick={() => act('aid')} title={say('aid-note')}>
          {say('aid-now')}
        </button>
      )}
      <button onClick={() => (isAsked ? act('retire') : setAsked(true))}>
        {say(isAsked ? 'retire-surely' : 'retire')}
      </button>
    </>
  );
}
