import { useSignalEffect } from '@preact/signals';
import { useRef } from 'preact/hooks';
import { wrapAngle } from '../../../../kit/sim/exact-math.ts';
import { degrees } from '../degrees.ts';
import type { Playing } from './parts.tsx';
import './compass.css';

const NEEDLE_EASE_PER_SECOND = 12;
/** How far a true-to-life needle swings at a run, in radians, and how quickly it then settles. */
const SWING = 0.3;
const SETTLE_PER_SECOND = 2.5;
const POINTS: Record<number, string> = { 0: 'n', 90: 'e', 180: 's', 270: 'w' };

const turned = (radians: number) => `rotate(${((radians * 180) / Math.PI).toFixed(1)})`;

/** A baseplate compass, held pointing straight ahead. */
export function Compass({ game }: Playing) {
  const { say, hands, session } = game;
  const needle = useRef<SVGGElement>(null);
  const reading = useRef<HTMLOutputElement>(null);
  const motion = useRef({ heading: game.heading.peek(), swing: 0, time: game.time.peek() }).current;
  useSignalEffect(() => {
    const time = game.time.value;
    const ease = (perSecond: number) => 1 - Math.exp(-perSecond * (time - motion.time));
    const shaken = game.pilot.style.value.trueToLife
      ? SWING * Math.min(1, session.player.walker.speed / 5)
      : 0;
    motion.swing += (shaken - motion.swing) * ease(SETTLE_PER_SECOND);
    motion.heading += wrapAngle(game.heading.value - motion.heading) * ease(NEEDLE_EASE_PER_SECOND);
    motion.time = time;
    const shown = motion.heading + motion.swing * (Math.sin(5.3 * time) + 0.5 * Math.sin(2.1 * time));
    needle.current!.setAttribute('transform', turned(-shown));
    reading.current!.value = degrees(shown);
  });

  return (
    <div class="compass" onPointerDown={() => game.pilot.press('setBezel')}>
      <svg viewBox="-62 -122 124 186" role="img" aria-label={say('bearing.action.compass')}>
        <path class="plate" d="M-58-108q0-10 10-10h96q10 0 10 10V30q0 30-30 30h-56q-30 0-30-30z" />
        <path
          class="rule"
          d={Array.from(
            { length: 14 },
            (_, i) => `M-58 ${-106 + 5 * i}h${i % 5 ? 4 : 8}M58 ${-106 + 5 * i}h${i % 5 ? -4 : -8}`,
          ).join('')}
        />
        <path class="travel" d="M0-54v-30M-30-46v-62M30-46v-62" />
        <path class="travel-arrow" d="M0-94l7 13h-14z" />
        <g transform={turned(-hands.bezel.value)}>
          <circle class="capsule" r="41" />
          <circle class="bezel" r="47" />
          {Array.from({ length: 36 }, (_, i) => 10 * i).map((at) => (
            <g key={at} transform={`rotate(${at})`}>
              <path class="tick" d={`M0-40.5v${at % 30 ? -3 : -2}`} />
              {at % 30 === 0 && (
                <text class={at in POINTS ? `point ${POINTS[at]}` : ''} y="-44.5">
                  {at in POINTS ? say(`bearing.compass.${POINTS[at]}`) : at}
                </text>
              )}
            </g>
          ))}
          <path class="meridians" d="M-16-36v72M16-36v72M-29-27v54M29-27v54" />
          <path class="shed" d="M-7 6v-33l7-11l7 11v33" />
        </g>
        <g ref={needle}>
          <path class="north" d="M0-36l4.6 9V0h-9.2v-27z" />
          <path class="south" d="M-4.6 0h9.2v33h-9.2z" />
          <circle class="pivot" r="2.6" />
        </g>
      </svg>
      <output ref={reading} />
    </div>
  );
}
