import { smoothstep } from '../../../../kit/sim/exact-math.ts';
import { degrees } from '../degrees.ts';
import type { Playing } from './parts.tsx';
import './vision.css';

/** The screen starts to whiten when this much breath is left above the blackout. */
const WHITENS_WITHIN = 0.07;

export function Binoculars({ game }: Playing) {
  return (
    <div class="binoculars">
      <svg viewBox="-160 -90 320 180" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
        <radialGradient id="lens">
          <stop offset="0.86" stop-color="#000" />
          <stop offset="1" stop-color="#000" stop-opacity="0" />
        </radialGradient>
        <mask id="lenses">
          <rect x="-160" y="-90" width="320" height="180" fill="#fff" />
          <circle cx="-46" r="90" fill="url(#lens)" />
          <circle cx="46" r="90" fill="url(#lens)" />
        </mask>
        <rect x="-160" y="-90" width="320" height="180" fill="#0d0f10" mask="url(#lenses)" />
      </svg>
      <output>
        {degrees(game.heading.value)} · {game.hands.magnification.value.toFixed(1)}×
      </output>
    </div>
  );
}

export function Breath({ game }: Playing) {
  const { warnAt, wakeAt } = game.session.field.tuning.body.breath;
  const breath = game.breath.value;
  const blackouts = game.blackouts.value;
  return (
    <>
      {breath < 1 && <div class="airless" style={{ opacity: smoothstep(warnAt + 0.2, wakeAt, breath) }} />}
      {breath < 1 && (
        <div class="whiteout" style={{ opacity: smoothstep(wakeAt + WHITENS_WITHIN, wakeAt, breath) }} />
      )}
      {blackouts > 0 && <div class="whiteout waking" key={blackouts} />}
    </>
  );
}
