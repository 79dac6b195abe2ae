import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Say } from '../../../../loader/messages.ts';
import { SECTION_STATES, SECTIONS, type Section } from '../../rules/flight/sections.ts';
import type { Readings } from './hud-state.ts';

interface Props {
  say: Say;
  readings: Readings;
}

const polar = (degrees: number, radius: number) => {
  const angle = (degrees * Math.PI) / 180;
  return [radius * Math.sin(angle), -radius * Math.cos(angle)].map((it) => Math.round(100 * it) / 100);
};
const arc = (from: number, to: number, radius: number) =>
  `M${polar(from, radius).join()}A${radius} ${radius} 0 ${Number(Math.abs(to - from) > 180)} ${Number(to > from)} ${polar(to, radius).join()}`;

function Dial({ name, text, children }: { name: string; text: string; children: ComponentChildren }) {
  return (
    <svg class={`dial ${name}`} viewBox="-50 -50 100 100" role="img" aria-label={text}>
      {children}
    </svg>
  );
}

/** `figures` are spread from one angle to the other, each with `between` small ticks after it. */
function Scale({
  from,
  to,
  figures,
  between,
}: {
  from: number;
  to: number;
  figures: string[];
  between: number;
}) {
  return useMemo(() => {
    const count = (figures.length - 1) * (between + 1);
    const angle = (tick: number) => from + ((to - from) * tick) / count;
    const ticks = Array.from(
      { length: count + 1 },
      (_, i) => `M${polar(angle(i), 47).join()}L${polar(angle(i), i % (between + 1) ? 44 : 40).join()}`,
    );
    return (
      <>
        <path class="ticks" d={ticks.join('')} />
        {figures.map((figure, i) => {
          const [x, y] = polar(angle(i * (between + 1)), 32);
          return <text key={i} class="figure" x={x} y={y + 3.5} children={figure} />;
        })}
      </>
    );
  }, []);
}

const Needle = ({ degrees, isShort }: { degrees: number; isShort?: boolean }) => (
  <path
    class="needle"
    style={{ rotate: `${degrees}deg` }}
    d={isShort ? 'M0-23 4-12 2 6H-2L-4-12Z' : 'M0-43 2.2-30 1.8 9H-1.8L-2.2-30Z'}
  />
);

const Window = ({ figure, unit }: { figure: number; unit: string }) => (
  <>
    <circle class="hub" r="3.6" />
    <rect class="window" x="-16" y="6" width="32" height="13.5" rx="2" />
    <text class="reading" y="17" children={figure} />
    <text class="legend" y="-11" children={unit} />
  </>
);

const SPEED = { from: -150, to: 150, mostKmh: 600 };

export function Speed({ say, readings: { kmh, stallKmh } }: Props) {
  const angle = (value: number) =>
    SPEED.from + (SPEED.to - SPEED.from) * Math.min(1.03, value / SPEED.mostKmh);
  return (
    <Dial name="speed" text={say('dogfight.hud.speed', { kmh })}>
      <path class="danger" d={arc(SPEED.from, angle(stallKmh), 45)} />
      <Scale {...SPEED} figures={['0', '1', '2', '3', '4', '5', '6']} between={4} />
      <Needle degrees={angle(kmh)} />
      <Window figure={kmh} unit={say('dogfight.hud.speed-unit')} />
    </Dial>
  );
}

export function Height({ say, readings: { heightM } }: Props) {
  return (
    <Dial name="height" text={say('dogfight.hud.height', { m: heightM })}>
      <Scale from={0} to={360} figures={[...'0123456789'.split(''), '']} between={1} />
      <Needle degrees={0.036 * heightM} isShort />
      <Needle degrees={0.36 * heightM} />
      <Window figure={heightM} unit={say('dogfight.hud.height-unit')} />
    </Dial>
  );
}

/** The throttle on the left, and the heat of the guns on the right. */
export function Engine({ say, readings: { throttle, isThrottleHeld, heat, isOverheated } }: Props) {
  const [open, hot] = [Math.round(100 * throttle), Math.round(100 * heat)];
  return (
    <Dial name="engine" text={say('dogfight.hud.engine', { throttle: open, heat: hot })}>
      <path class="track" d={arc(-160, -20, 41) + arc(160, 20, 41)} />
      <path class="filled" d={arc(-160, -160 + 140 * throttle, 41)} />
      <path
        class={isOverheated || heat > 0.75 ? 'filled hot' : 'filled heat'}
        d={arc(160, 160 - 140 * heat, 41)}
      />
      <text class="legend" y="-19" children={`◂ ${say('dogfight.hud.throttle')}`} />
      <text class="reading" y="-5" children={isThrottleHeld ? open : say('dogfight.hud.automatic')} />
      <text class="legend" y="11" children={`${say('dogfight.hud.guns')} ▸`} />
      <text class="reading" y="25" children={isOverheated ? say('dogfight.hud.jammed') : hot} />
    </Dial>
  );
}

const OUTLINES: Record<Section, string> = {
  engine: 'M-8-26V-33Q-8-38 0-38T8-33V-26Z',
  body: 'M-7.5-24H7.5V-4L4.5 14H-4.5L-7.5-4Z',
  tail: 'M-4 16H4L16 20Q19 27 13 28H2L0 31-2 28H-13Q-19 27-16 20Z',
  leftWing: 'M-9.5-21H-33Q-41-20-41-12T-33-3H-9.5Z',
  rightWing: 'M9.5-21H33Q41-20 41-12T33-3H9.5Z',
};

/** Each state has its own hatching as well as its colour. The ring round it all is what is left overall. */
export function Damage({ say, readings: { states, health } }: Props) {
  const told = SECTIONS.map((section, i) =>
    say(`dogfight.hud.sections.${section}`, {
      state: say(`dogfight.hud.states.${SECTION_STATES[states[i]]}`),
    }),
  );
  return (
    <Dial name="damage" text={told.join(' ')}>
      {['M2 2h.1', 'M0 4 4 0', 'M0 4 4 0M0 0 4 4'].map((hatch, i) => (
        <pattern key={i} id={SECTION_STATES[i + 1]} width="4" height="4" patternUnits="userSpaceOnUse">
          <rect width="4" height="4" />
          <path d={hatch} />
        </pattern>
      ))}
      <g transform="translate(0 -3) scale(.95)">
        {SECTIONS.map((section, i) => (
          <path
            key={section}
            class={`section ${SECTION_STATES[states[i]]}`}
            d={OUTLINES[section]}
            fill={`url(#${SECTION_STATES[states[i]]})`}
          />
        ))}
      </g>
      <path class="track" d={arc(-110, -250, 42)} />
      <path class={health < 0.35 ? 'filled hot' : 'filled'} d={arc(-110, -110 - 140 * health, 42)} />
    </Dial>
  );
}
