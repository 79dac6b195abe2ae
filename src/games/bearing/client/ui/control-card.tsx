import type { Say } from '../../../../loader/messages.ts';
import type { Attempt } from '../../rules/job.ts';

/** Each marker's number, with the feature that it is at. */
export function ControlCard({ say, attempt }: { say: Say; attempt: Attempt }) {
  return (
    <ul class="control-card">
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
  );
}
