import { useSignal, type ReadonlySignal } from '@preact/signals';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { clamp } from '../../kit/sim/exact-math.ts';
import type { Say } from '../../loader/messages.ts';
import { speedAt, type Span } from '../../mocap/cut/finding.ts';
import type { Mark, Piece } from './piece.ts';

const SAMPLES = 300;
const NUDGE_S = 1 / 30;
const NUDGES: Record<string, number> = { ArrowLeft: -NUDGE_S, ArrowRight: NUDGE_S };
export const MARK_NAMES = { fromS: 'start', hitS: 'hit', toS: 'end' } as const;

interface Props {
  say: Say;
  piece: Piece;
  time: ReadonlySignal<number>;
  seek: (time: number) => void;
}

/** How fast the actor moves through the footage, with the cut's marks to drag. */
export function Timeline({ say, piece, time, seek }: Props) {
  const track = useRef<HTMLDivElement>(null);
  const zoomed = useSignal<Span | undefined>(undefined);
  useEffect(() => (zoomed.value = undefined), [piece]);
  const cut = piece.cut.value;
  const span = zoomed.value ?? piece.span;
  const lengthS = span.toS - span.fromS || 1;
  const outline = useMemo(() => {
    const speedOf = speedAt(piece.footage.clip);
    const speeds = Array.from({ length: SAMPLES + 1 }, (_, i) =>
      speedOf(span.fromS + (lengthS * i) / SAMPLES),
    );
    const fastest = Math.max(1.5, ...speeds);
    return `M0 1${speeds.map((speed, i) => `L${i} ${1 - (0.9 * speed) / fastest}`).join('')}V1z`;
  }, [piece, span]);

  const percent = (at: number) => 100 * clamp((at - span.fromS) / lengthS, 0, 1);
  const dragging = (to: (at: number) => void) => {
    const move = (event: PointerEvent & { currentTarget: HTMLElement }) => {
      event.stopPropagation();
      if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
      const { left, width } = track.current!.getBoundingClientRect();
      to(span.fromS + lengthS * clamp((event.clientX - left) / width, 0, 1));
    };
    const take: typeof move = (event) => {
      event.stopPropagation();
      event.currentTarget.setPointerCapture(event.pointerId);
      if (event.currentTarget === track.current) move(event);
    };
    return { onPointerDown: take, onPointerMove: move };
  };
  const handle = (mark: Mark) => {
    const at = cut[mark];
    const put = (to: number) => seek(piece.mark(mark, to));
    return (
      at !== undefined && (
        <div
          key={mark}
          class={`mark ${MARK_NAMES[mark]}`}
          style={{ left: `${percent(at)}%` }}
          role="slider"
          tabIndex={0}
          aria-label={say(`studio.marks.${MARK_NAMES[mark]}`)}
          aria-valuenow={at}
          aria-valuemax={piece.footage.clip.seconds}
          onKeyDown={({ key }) => NUDGES[key] && put(at + NUDGES[key])}
          {...dragging(put)}
        >
          <span>{say(`studio.marks.${MARK_NAMES[mark]}`)}</span>
        </div>
      )
    );
  };
  const zoom = () => {
    const margin = 0.25 * (cut.toS - cut.fromS);
    const around = {
      fromS: Math.max(0, cut.fromS - margin),
      toS: Math.min(piece.footage.clip.seconds, cut.toS + margin),
    };
    zoomed.value = zoomed.value ? undefined : around;
  };
  return (
    <div class="timeline">
      <div ref={track} class="track" {...dragging(seek)}>
        <div class="kept" style={{ left: `${percent(cut.fromS)}%`, right: `${100 - percent(cut.toS)}%` }} />
        <svg viewBox={`0 0 ${SAMPLES} 1`} preserveAspectRatio="none" aria-hidden="true">
          <path d={outline} />
        </svg>
        <Needle {...{ time, percent }} />
        {(['fromS', 'toS', 'hitS'] as const).map(handle)}
      </div>
      <footer>
        <span>{say('studio.seconds', { seconds: Number(span.fromS.toFixed(1)) })}</span>
        <button class="plain" onClick={zoom}>
          {say(zoomed.value ? 'studio.preview.zoom-out' : 'studio.preview.zoom-in')}
        </button>
        <span>{say('studio.seconds', { seconds: Number(span.toS.toFixed(1)) })}</span>
      </footer>
    </div>
  );
}

const Needle = ({ time, percent }: Pick<Props, 'time'> & { percent: (at: number) => number }) => (
  <div class="needle" style={{ left: `${percent(time.value)}%` }} />
);
