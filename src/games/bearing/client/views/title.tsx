import { useResting } from '../../../../stage/net/resting.ts';
import { Key } from '../../../../stage/shell/keys.tsx';
import type { Playing } from '../ui/parts.tsx';
import './title.css';

export function Title({ game: { say, hands, session, tiles } }: Playing) {
  useResting();
  const { guidesMet, surveysDone } = session.progress.value;
  return (
    <div class="title">
      <p class="place">{tiles.header.name}</p>
      <h1>{say('bearing.title.name')}</h1>
      <p class="premise">{say('bearing.title.premise')}</p>
      <button class="primary" data-first onClick={() => hands.show({ name: 'walking' })}>
        {say(guidesMet.length + surveysDone > 0 ? 'bearing.title.resume' : 'bearing.title.begin')}{' '}
        <Key action="confirm" />
      </button>
      <a href="/">{say('bearing.home')}</a>
      <small>{tiles.header.credits.join(' · ')}</small>
    </div>
  );
}
