import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { clockOf } from '../../../../stage/ui/clock.ts';
import type { Track } from '../../../../world/course/track.ts';
import type { Fixes } from '../../rules/analysis/along-track.ts';
import type { Desk } from '../desk/desk.ts';
import { SPEEDS, type Replay } from './replay.ts';
import { rangeOf, SPEED_COLOURS, speedsOf } from './speed-colours.ts';
import { legName } from './splits-table.tsx';
import type { Study } from './study.ts';

const BARS = 240;
const SYMBOL_SHARE = 0.72;
const LEAST_LABELLED_PX = 15;
const SLOWEST_SHOWN = 0.5;

/** Lies over the foot of the map: the replay's controls, and the runner's speed from start to finish. */
export function ReplayBar({ desk, study, replay }: { desk: Desk; study: Study; replay: Replay }) {
  const { say, table } = desk;
  const bar = useRef<HTMLDivElement>(null);
  const [leg, focus, seconds] = [study.leg.value, study.focus.value, replay.seconds.value];
  const part = replay.parts.value.find(({ runner }) => runner === focus)?.part;
  const second = Math.min(replay.second.value ?? 0, seconds);
  useLayoutEffect(() => {
    table.footPx = bar.current!.offsetHeight;
    table.symbolShare = SYMBOL_SHARE;
    return () => void Object.assign(table, { footPx: 0, symbolShare: 1 });
  }, []);
  useLayoutEffect(() => table.map.redraw(), [replay.second.value]);
  const graph = useMemo(
    () => part && <SpeedGraph part={part} whole={focus!.track!} seconds={seconds} />,
    [part, seconds],
  );
  const range = focus?.track && rangeOf(focus.track);
  const pace = (speed: number) => clockOf(1000 / Math.max(SLOWEST_SHOWN, speed));
  const choose = (to?: number) => {
    replay.stop();
    study.leg.value = to;
  };
  return (
    <div class="replay sheet" ref={bar}>
      <div class="controls">
        <button class="primary play" disabled={seconds === 0} onClick={() => replay.toggle()}>
          {say(replay.isPlaying.value ? 'review.pause' : 'review.play')}
        </button>
        <button
          aria-label={say('review.speed', { times: replay.speed.value })}
          onClick={() =>
            (replay.speed.value = SPEEDS[(SPEEDS.indexOf(replay.speed.value) + 1) % SPEEDS.length])
          }
        >
          {replay.speed.value}×
        </button>
        <button aria-pressed={leg === undefined} onClick={() => choose()} children={say('review.together')} />
        <button
          aria-pressed={leg !== undefined}
          onClick={() => choose(leg ?? 0)}
          children={say('review.by-leg')}
        />
        <b class="figure">
          {clockOf(second)} / {clockOf(seconds)}
        </b>
        {range && (
          <span class="key figure">
            {pace(range.slow)}
            <i style={{ background: `linear-gradient(90deg, ${SPEED_COLOURS.join()})` }} />
            {say('review.pace', { pace: pace(range.fast) })}
          </span>
        )}
      </div>
      <div class="timeline">
        {graph}
        {leg === undefined &&
          seconds > 0 &&
          focus?.punches.map(
            (at, index) =>
              at !== null && (
                <span style={{ right: `${100 - (100 * at) / seconds}%` }}>
                  {((at - (focus.punches[index - 1] ?? 0)) / seconds) * table.canvas.clientWidth >
                    LEAST_LABELLED_PX && legName(desk, study, index)}
                </span>
              ),
          )}
        <input
          type="range"
          aria-label={say('review.time')}
          aria-valuetext={clockOf(second)}
          max={Math.ceil(seconds)}
          value={second}
          onInput={({ currentTarget }) => {
            replay.pause();
            replay.second.value = currentTarget.valueAsNumber;
          }}
        />
      </div>
    </div>
  );
}

function SpeedGraph({ part, whole, seconds }: { part: Fixes; whole: Track; seconds: number }) {
  const { speeds, bands } = speedsOf(part, whole);
  const top = Math.max(1.15 * rangeOf(whole).fast, 1);
  const bars = SPEED_COLOURS.map(() => '');
  for (let bar = 0, fix = 0; bar < BARS; bar++) {
    const at = part.seconds[0] + ((bar + 0.5) * seconds) / BARS;
    if (at > part.seconds.at(-1)!) break;
    while (part.seconds[fix] < at) fix++;
    bars[bands[fix]] += `M${bar} 1v-${Math.max(0.06, speeds[fix] / top).toFixed(2)}h1.1V1z`;
  }
  return (
    <svg viewBox={`0 0 ${BARS} 1`} preserveAspectRatio="none" aria-hidden="true">
      {bars.map((outline, band) => (
        <path d={outline} fill={SPEED_COLOURS[band]} />
      ))}
    </svg>
  );
}
