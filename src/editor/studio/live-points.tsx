import type { ReadonlySignal } from '@preact/signals';
import { useRef } from 'preact/hooks';
import type { Frame } from '../../mocap/record/stream.ts';

const AXES = [0, 1, 2];
/** The picture follows the actor this much with each frame, so that it holds still under a gesture. */
const FOLLOW = 0.02;

/** The camera's points as in a mirror, whatever their units and axes. */
export function LivePoints({ frame, label }: { frame: ReadonlySignal<Frame | undefined>; label: string }) {
  const view = useRef<{ middle: number[]; sizes: number[] }>(undefined);
  const named = Object.entries(frame.value?.points ?? {}).flatMap(([name, at]) => (at ? { name, at } : []));
  if (named.length < 2) return <svg class="live-points" role="img" aria-label={label} />;
  const ends = (pick: typeof Math.min) => AXES.map((axis) => pick(...named.map(({ at }) => at[axis])));
  const [low, high] = [ends(Math.min), ends(Math.max)];
  const follow = (now: number[], before = now) => now.map((to, i) => before[i] + FOLLOW * (to - before[i]));
  const { middle, sizes } = (view.current = {
    middle: follow(
      AXES.map((axis) => (low[axis] + high[axis]) / 2),
      view.current?.middle,
    ),
    sizes: follow(
      AXES.map((axis) => high[axis] - low[axis]),
      view.current?.sizes,
    ),
  });
  const up = sizes[2] > 1.3 * sizes[1] ? 2 : 1;
  const head = named.find(({ name }) => /^head$/i.test(name));
  const rise = head && head.at[up] < middle[up] ? -1 : 1;
  const scale = 1 / (sizes[up] || 1);
  return (
    <svg class="live-points" role="img" aria-label={label} viewBox="-0.6 -0.8 1.2 1.4">
      {named.map(({ name, at }) => (
        <circle
          key={name}
          cx={rise * scale * (at[0] - middle[0])}
          cy={-rise * scale * (at[up] - middle[up])}
          r={name === head?.name ? 0.05 : 0.02}
        />
      ))}
    </svg>
  );
}
