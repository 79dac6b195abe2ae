import type { PlotOutcome } from '../../rules/jobs/finder.ts';
import { degrees } from '../degrees.ts';
import { BackButton, type Playing } from '../ui/parts.tsx';
import { letterOf } from './labels.ts';

export function PlotCard({ game, outcome }: Playing & { outcome?: PlotOutcome }) {
  const { say, session } = game;
  const stand = session.progress.value.attempt?.stands.at(-1);
  const taken = (stand?.bearings ?? []).flatMap((bearing, signal) =>
    bearing === null ? [] : `${letterOf(signal)} ${degrees((bearing * Math.PI) / 180)}`,
  );
  return (
    <div class="sheet report plot-card" role="status">
      <small>{taken.join(' · ')}</small>
      <h3>{say(`bearing.finder.plot.title.${outcome ?? 'unplaced'}`)}</h3>
      <p>{say(outcome ? `bearing.finder.outcome.${outcome}` : 'bearing.finder.plot.text')}</p>
      {outcome && outcome !== 'fixed' && <p class="advice">{say('bearing.finder.plot.again')}</p>}
      <BackButton game={game} label={stand?.at ? 'bearing.finder.plot.done' : 'bearing.offers.decline'} />
    </div>
  );
}
