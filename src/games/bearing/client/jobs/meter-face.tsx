import { strengthAt } from '../../rules/jobs/meter.ts';
import type { Playing } from '../ui/parts.tsx';
import { TRACE_SAMPLES } from './instruments.ts';

const SWEEP_DEGREES = 96;
const RANGES_M = [500, 200, 100, 50, 20, 0];
const TAPE = { left: 6, width: 188, middle: 112, half: 12 };
/** The tape's height stands for at least this much strength, so that noise does not look like news. */
const LEAST_TRACE_SPAN = 3;

const turned = (strength: number) => `rotate(${((strength / 100 - 0.5) * SWEEP_DEGREES).toFixed(1)} 100 122)`;

/** A moving-coil meter over a paper tape, on which a pen draws the signal or a marker's pips. */
export function MeterFace({ game }: Playing) {
  const { say, jobs, session } = game;
  const { strength, pips } = jobs.instruments;
  return (
    <svg class="face meter" viewBox="0 0 200 130" role="img" aria-label={say('bearing.handset.name.meter')}>
      <rect class="dial" x="2" y="2" width="196" height="90" rx="9" />
      <path class="hot" d="M148.9 40.6A95 95 0 0 1 170.6 58.4" />
      <path class="scale" d="M27.2 56.4A98 98 0 0 1 172.8 56.4" />
      {Array.from({ length: 21 }, (_, i) => (
        <g key={i} transform={turned(5 * i)}>
          <path class="scale" d={`M100 24v${i % 4 ? -3.5 : -7}`} />
          {i % 4 === 0 && (
            <text x="100" y="14">
              {5 * i}
            </text>
          )}
        </g>
      ))}
      {RANGES_M.map((metres) => (
        <g key={metres} class="range" transform={turned(strengthAt(session.field.tuning, metres))}>
          <path d="M100 24v6" />
          <text x="100" y="39">
            {metres}
          </text>
        </g>
      ))}
      <text class="range" x="100" y="54">
        {say('bearing.meter.metres')}
      </text>
      <text class="maker" x="100" y="72">
        {say('bearing.meter.scale')}
      </text>
      <path class="needle" d="M99 100L100 19L101 100z" transform={turned(strength.value)} />
      <path class="cover" d="M2 82h62q36-12 72 0h62v48H2z" />
      <circle class={pips.value ? 'lamp lit' : 'lamp'} cx="100" cy="87" r="4" />
      <rect class="tape" x={TAPE.left} y={TAPE.middle - 15} width={TAPE.width} height="30" rx="2" />
      {pips.value ? <Pips {...pips.value} /> : <Trace game={game} />}
    </svg>
  );
}

function Trace({ game }: Playing) {
  const trace = game.jobs.instruments.trace.value;
  const [low, high] = [Math.min(...trace), Math.max(...trace)];
  const points = trace.map((strength, i) => [
    TAPE.left + (TAPE.width - 8) * (1 - (trace.length - 1 - i) / (TRACE_SAMPLES - 1)),
    TAPE.middle - (TAPE.half * (2 * strength - low - high)) / Math.max(LEAST_TRACE_SPAN, high - low),
  ]);
  const pen = points.at(-1);
  return (
    <>
      <path
        class="ruling"
        d={[-8, 0, 8].map((up) => `M${TAPE.left} ${TAPE.middle + up}h${TAPE.width}`).join('')}
      />
      <polyline class="ink" points={points.join(' ')} />
      {pen && <path class="pen" d={`M${pen.join(' ')}l8-3v6z`} />}
    </>
  );
}

function Pips({ number, heard, latest }: { number: number; heard: number; latest: number }) {
  const tens = Math.floor(number / 10);
  const width = 19 * tens + 8 + 11 * (number % 10);
  const scale = Math.min(1, (TAPE.width - 8) / width);
  return (
    <g transform={`translate(${102 - (scale * width) / 2} ${TAPE.middle}) scale(${scale} 1)`}>
      {Array.from({ length: heard }, (_, i) => (
        <rect
          key={i}
          class={`pip ${i < tens ? 'long' : 'short'} ${i + 1 === latest ? 'latest' : ''}`}
          x={i < tens ? 19 * i : 19 * tens + 8 + 11 * (i - tens)}
          y="-3.5"
          width={i < tens ? 15 : 7}
          height="7"
          rx={i < tens ? 1 : 3.5}
        />
      ))}
    </g>
  );
}
