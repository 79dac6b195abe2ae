import { degrees } from '../degrees.ts';
import type { Playing } from '../ui/parts.tsx';
import { letterOf } from './labels.ts';

/** The tube shows this many degrees to each side of the aerial. */
const SHOWN_DEGREES = 60;
const TUBE = { halfWidth: 88, floor: 74, tallest: 48 };
const PEAK_DEGREES = 5;

const across = (off: number) => 100 + (TUBE.halfWidth * off) / SHOWN_DEGREES;
/** The aerial is deaf to the side, so a peak grows as it nears the hairline. */
const heightOf = (off: number) => TUBE.tallest / (1 + (off / 38) ** 2);

/** A green tube on which each marker is a peak that slides across as the player turns. */
export function FinderFace({ game }: Playing) {
  const { say, jobs, session } = game;
  const peaks = jobs.instruments.peaks.value;
  const beam = session.field.tuning.jobs.finder.beamDegrees;
  const isOnBeam = peaks.length > 0 && Math.abs(peaks[0].off) < beam;
  const trace = Array.from({ length: 2 * SHOWN_DEGREES + 1 }, (_, i) => {
    const at = i - SHOWN_DEGREES;
    const heights = peaks.map(({ off }) => heightOf(off) * Math.exp(-(((at - off) / PEAK_DEGREES) ** 2)));
    const hiss = 1.2 * Math.sin(2.3 * i + 40 * game.heading.value) * Math.sin(0.7 * i);
    return `${across(at).toFixed(1)},${(TUBE.floor - Math.max(0, ...heights) + hiss).toFixed(1)}`;
  });
  const beyond = (side: number) =>
    peaks
      .flatMap(({ signal, off }) => (side * off > SHOWN_DEGREES ? letterOf(signal) : []))
      .sort()
      .join('');
  return (
    <svg class="face finder" viewBox="0 0 200 116" role="img" aria-label={say('bearing.handset.name.finder')}>
      <rect class="tube" x="3" y="3" width="194" height="86" rx="16" />
      <rect
        class={isOnBeam ? 'beam lit' : 'beam'}
        x={across(-beam)}
        y="6"
        width={2 * (across(beam) - 100)}
        height="80"
      />
      <path
        class="graticule"
        d={[-45, -30, -15, 15, 30, 45].map((off) => `M${across(off)} 8v76`).join('') + 'M8 26h184M8 50h184'}
      />
      <polyline class="glow" points={trace.join(' ')} />
      <polyline class="trace" points={trace.join(' ')} />
      <path class="hairline" d="M100 5v82" />
      {peaks.map(
        ({ signal, off }) =>
          Math.abs(off) <= SHOWN_DEGREES && (
            <text key={signal} x={across(off)} y={TUBE.floor - heightOf(off) - 5}>
              {letterOf(signal)}
            </text>
          ),
      )}
      <text class="left" x="12" y="20">
        {beyond(-1) && `◂${beyond(-1)}`}
      </text>
      <text class="right" x="188" y="20">
        {beyond(1) && `${beyond(1)}▸`}
      </text>
      {peaks.length === 0 && (
        <text x="100" y="45">
          {say('bearing.finder.all-fixed')}
        </text>
      )}
      <rect class="counter" x="72" y="94" width="56" height="20" rx="3" />
      <text class="count" x="100" y="109">
        {degrees(game.heading.value)}
      </text>
      {[52, 148].map((x) => (
        <circle key={x} class={isOnBeam ? 'lamp lit' : 'lamp'} cx={x} cy="104" r="5" />
      ))}
    </svg>
  );
}
