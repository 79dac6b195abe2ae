import { clockOf } from '../../../../stage/ui/clock.ts';
import type { Desk } from '../desk/desk.ts';
import { legName } from './splits-table.tsx';
import { IDEAL, type Study } from './study.ts';

const [WIDTH, HEIGHT, LEFT, TOP] = [380, 130, 38, 16];
const STEPS = [5, 10, 20, 30, 60, 120, 300, 600, 1200, 3600, 14_400, 86_400];
const LEAST_LABEL_GAP = 13;

/** How far each shown runner has fallen behind the fastest routes at each control. A steep line is a bad leg. */
export function BehindGraph({
  desk,
  study,
  choose,
}: {
  desk: Desk;
  study: Study;
  choose: (leg: number) => void;
}) {
  const ideal = study.runners.value.find(({ id }) => id === IDEAL)?.punches as number[] | undefined;
  const runners = study.shown.value.filter(({ id }) => id !== IDEAL);
  if (!ideal || runners.length === 0) return null;
  const xs = [0, ...ideal].map((second) => LEFT + ((WIDTH - LEFT - 6) * second) / (ideal.at(-1) || 1));
  const lines = runners.map(({ punches }) =>
    [0, ...punches].flatMap((second, at) =>
      second === null ? [] : { x: xs[at], behind: second - (ideal[at - 1] ?? 0) },
    ),
  );
  const behinds = lines.flat().map(({ behind }) => behind);
  const [least, most] = [Math.min(...behinds), Math.max(10, ...behinds)];
  const step = STEPS.find((each) => most / each <= 4) ?? most;
  const yOf = (behind: number) => TOP + ((HEIGHT - TOP - 8) * (behind - least)) / (most - least);
  return (
    <figure class="behind">
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={desk.say('review.behind')}>
        {ideal.map((_, leg) => (
          <g onClick={() => choose(leg)} class={leg === study.leg.value ? 'chosen' : leg % 2 ? 'even' : ''}>
            <rect x={xs[leg]} width={xs[leg + 1] - xs[leg]} y={TOP - 3} height={HEIGHT} />
            {xs[leg + 1] - xs[leg] > LEAST_LABEL_GAP && (
              <text
                x={(xs[leg] + xs[leg + 1]) / 2}
                y={9}
                text-anchor="middle"
                children={legName(desk, study, leg)}
              />
            )}
          </g>
        ))}
        {Array.from({ length: Math.floor(most / step) + 1 }, (_, line) => (
          <>
            <path class="rule" d={`M${LEFT} ${yOf(line * step)}H${WIDTH - 6}`} />
            <text
              x={LEFT - 4}
              y={yOf(line * step) + 3}
              text-anchor="end"
              children={`+${clockOf(line * step)}`}
            />
          </>
        ))}
        {lines.map((line, index) => (
          <polyline
            points={line.map(({ x, behind }) => `${x},${yOf(behind)}`).join(' ')}
            stroke={runners[index].colour}
            stroke-width={runners[index] === study.focus.value ? 3 : 1.5}
          >
            <title>{runners[index].name}</title>
          </polyline>
        ))}
      </svg>
      <figcaption class="hint">{desk.say('review.behind')}</figcaption>
    </figure>
  );
}
