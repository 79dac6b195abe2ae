import { cardOf, type Attempt } from '../../rules/jobs/attempt.ts';
import { describePlace } from '../../rules/jobs/places/describe.ts';
import type { Playing } from '../ui/parts.tsx';
import { workedExample } from './draw-lattice.ts';
import { LANE_COLOURS, letterOf } from './labels.ts';

/** On a smaller screen the card starts folded, since it would cover markers. */
const ROOMY_PX = 560;
const isRoomy = () => Math.min(innerWidth, innerHeight) > ROOMY_PX && innerWidth > 1.5 * ROOMY_PX;

/** About how much of the map's width the card covers at first. */
export const cardWidthPx = ({ lattice }: Attempt) => (!isRoomy() ? 0 : lattice ? 300 : 210);

/** Each marker's number, if it is known, with the feature that it is at. */
export function ControlCard({ game, attempt }: Playing & { attempt: Attempt }) {
  const { say, jobs, hands } = game;
  const example = workedExample(game.session.progress.value);
  return (
    <details class="control-card" open={isRoomy()}>
      <summary>{say('bearing.job.descriptions')}</summary>
      <ul>
        {cardOf(attempt).map((line, i) => (
          <li key={i} class={`${line.cleared ? 'cleared' : ''} ${i === jobs.loudest.value ? 'loudest' : ''}`}>
            {attempt.handset === 'finder' && <b>{letterOf(i)}</b>}
            <b>{line.number ?? '?'}</b>
            {line.lanes?.map((lane, colour) => (
              <span key={colour} class={LANE_COLOURS[colour]}>
                {say(`bearing.lattice.lane.${LANE_COLOURS[colour]}`, { lane })}
              </span>
            ))}
            <span>{describePlace(say, line)}</span>
          </li>
        ))}
      </ul>
      {example && <p>{say('bearing.lattice.example', { number: example.number! })}</p>}
      <div onMouseDown={(event) => event.preventDefault()}>
        <button onClick={() => jobs.showJob(attempt)}>{say('bearing.job.show')}</button>
        {attempt.stands.length > 0 && hands.isOn('map') && (
          <button onClick={() => hands.show({ name: 'plotting' })}>
            {say('bearing.finder.plot.reopen')}
          </button>
        )}
      </div>
    </details>
  );
}
