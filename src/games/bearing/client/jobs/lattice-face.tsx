import type { Attempt } from '../../rules/jobs/attempt.ts';
import type { Playing } from '../ui/parts.tsx';
import { isInLane } from './instruments.ts';
import { LANE_COLOURS } from './labels.ts';

/** Two lane dials, whose hands go round once in ten lanes, over a card of the markers that are left. */
export function LatticeFace({ game, attempt }: Playing & { attempt: Attempt }) {
  const { say, jobs } = game;
  const lanes = jobs.instruments.lanes.value;
  const laneName = (i: number, lane: number | string) =>
    say(`bearing.lattice.lane.${LANE_COLOURS[i]}`, { lane });
  return (
    <div class="face lattice">
      <svg viewBox="0 0 200 98" role="img" aria-label={say('bearing.handset.name.lattice')}>
        {LANE_COLOURS.map((colour, i) => (
          <g key={colour} class={colour} transform={`translate(${50 + 100 * i} 49)`}>
            <circle class="rim" r="46" />
            {Array.from({ length: 20 }, (_, tick) => (
              <path
                key={tick}
                class="scale"
                d={`M0-42v${tick % 2 ? 3 : 5}`}
                transform={`rotate(${18 * tick})`}
              />
            ))}
            {Array.from({ length: 10 }, (_, digit) => (
              <text
                key={digit}
                x={31 * Math.sin(0.2 * Math.PI * digit)}
                y={3 - 31 * Math.cos(0.2 * Math.PI * digit)}
              >
                {digit}
              </text>
            ))}
            <path
              class="needle"
              d="M-2 0L0-41L2 0z"
              transform={`rotate(${(36 * (lanes?.[i] ?? 0)).toFixed(1)})`}
            />
            <rect class="counter" x="-23" y="-10" width="46" height="20" rx="4" />
            <text class="count" y="5">
              {laneName(i, lanes ? Math.round(lanes[i]) : '–')}
            </text>
          </g>
        ))}
      </svg>
      <table>
        {attempt.signals.map(
          (signal) =>
            !signal.cleared && (
              <tr key={signal.number}>
                <th>{signal.number}</th>
                {signal.lanes!.map((lane, i) => (
                  <td key={i} class={`${LANE_COLOURS[i]} ${lanes && isInLane(lanes[i], lane) ? 'lit' : ''}`}>
                    {laneName(i, lane)}
                  </td>
                ))}
              </tr>
            ),
        )}
      </table>
    </div>
  );
}
