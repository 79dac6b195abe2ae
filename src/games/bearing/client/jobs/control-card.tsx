import type { Say } from '../../../../loader/messages.ts';
import type { Attempt } from '../../rules/jobs/attempt.ts';

/** On a smaller screen the card starts folded, since it would cover markers. */
const ROOMY_PX = 560;

/** Each marker's number, with the feature that it is at. */
export function ControlCard({ say, attempt }: { say: Say; attempt: Attempt }) {
  return (
    <details class="control-card" open={Math.min(innerWidth, innerHeight) > ROOMY_PX}>
      <summary>{say('bearing.job.descriptions')}</summary>
      <ul>
        {attempt.markers.map(({ number, feature, side, cleared }) => (
          <li key={number} class={cleared ? 'cleared' : ''}>
            <b>{number}</b>
            <span>
              {side
                ? say('bearing.job.place', { feature: say(feature), side: say(`bearing.side.${side}`) })
                : say(feature)}
            </span>
          </li>
        ))}
      </ul>
    </details>
  );
}
