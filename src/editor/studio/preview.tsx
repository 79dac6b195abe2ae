/** A piece playing round and round, over its timeline. */
import { effect, useSignal } from '@preact/signals';
import { useEffect, useRef } from 'preact/hooks';
import { clamp } from '../../kit/sim/exact-math.ts';
import { clipTime, takeTime } from '../../mocap/cut/cut.ts';
import { isProbed, runFrames } from '../../stage/shell/frames.ts';
import { NoWebGlError } from '../../stage/view/web-gl.ts';
import { ICONS } from '../icons.ts';
import { Icon } from '../ui/parts.tsx';
import { ClipScene, FIRST_LOOK } from './clip-scene.ts';
import type { Piece } from './piece.ts';
import type { Studio } from './studio.ts';
import { Timeline } from './timeline.tsx';

const PAUSE = 'M8 5v14M16 5v14';
const SLOW = 0.25;
const TURN_PER_PIXEL = 0.008;

export function Preview({ studio, piece }: { studio: Studio; piece: Piece }) {
  const { say, chosen } = studio;
  const canvas = useRef<HTMLCanvasElement>(null);
  /** In the footage's time. */
  const time = useSignal(0);
  const isPlaying = useSignal(!isProbed());
  const isSlow = useSignal(false);
  const look = useSignal(FIRST_LOOK);
  const size = useSignal([1, 1]);
  const hasNoPicture = useSignal(false);

  useEffect(() => void (time.value = piece.cut.peek().fromS), [piece, piece.move.value]);
  useEffect(() => {
    const [view, ending] = [canvas.current!, new AbortController()];
    let scene: ClipScene;
    try {
      scene = new ClipScene(view);
    } catch (error) {
      if (!(error instanceof NoWebGlError)) throw error;
      return void (hasNoPicture.value = true);
    }
    const advance = (seconds: number) => {
      const cut = chosen.peek()?.cut.peek();
      if (!cut || !isPlaying.peek() || document.querySelector('dialog[open]')) return;
      const next = clipTime(cut, time.peek()) + Math.min(seconds, 0.1) * (isSlow.peek() ? SLOW : 1);
      time.value = takeTime(cut, next < 0 || next > clipTime(cut, cut.toS) ? 0 : next);
    };
    runFrames({ advance, draw() {} }, ending.signal);
    const resizes = new ResizeObserver(() => {
      [view.width, view.height] = [view.clientWidth, view.clientHeight].map(
        (side) => side * devicePixelRatio,
      );
      size.value = [view.width, view.height];
    });
    resizes.observe(view);
    view.addEventListener('webglcontextrestored', () => (size.value = [...size.peek()]), ending);
    const stop = effect(() => {
      const footage = chosen.value?.footage;
      if (footage && size.value[1] > 1) scene.draw(footage.clip, footage.source, time.value, look.value);
    });
    return () => {
      ending.abort();
      resizes.disconnect();
      stop();
      scene.dispose();
    };
  }, []);

  const orbit = ({ buttons, movementX, movementY }: PointerEvent) => {
    const { yaw, pitch } = look.peek();
    if (!buttons) return;
    look.value = {
      ...look.peek(),
      yaw: yaw + TURN_PER_PIXEL * movementX,
      pitch: clamp(pitch + TURN_PER_PIXEL * movementY, -0.1, 1.4),
    };
  };
  const zoom = ({ deltaY }: WheelEvent) =>
    (look.value = { ...look.peek(), awayM: clamp(look.peek().awayM * 1.1 ** Math.sign(deltaY), 2.5, 12) });
  const seek = (to: number) => {
    isPlaying.value = false;
    time.value = to;
  };
  return (
    <section class="preview">
      <canvas
        ref={canvas}
        role="img"
        aria-label={say('studio.preview.picture')}
        onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
        onPointerMove={orbit}
        onWheel={zoom}
      />
      <p class="aside">
        {say(
          `studio.preview.${hasNoPicture.value ? 'no-webgl' : piece.footage.source ? 'hint' : 'no-points'}`,
        )}
      </p>
      <div class="transport">
        <button onClick={() => (isPlaying.value = !isPlaying.value)}>
          <Icon icon={isPlaying.value ? PAUSE : ICONS.play} />
          {say(isPlaying.value ? 'studio.preview.pause' : 'studio.preview.run')}
        </button>
        <button aria-pressed={isSlow.value} onClick={() => (isSlow.value = !isSlow.value)}>
          {say('studio.preview.slow')}
        </button>
        <button
          aria-pressed={!look.value.isApart}
          disabled={!piece.footage.source}
          onClick={() => (look.value = { ...look.value, isApart: !look.value.isApart })}
        >
          {say('studio.preview.overlay')}
        </button>
      </div>
      <Timeline {...{ say, piece, time, seek }} />
    </section>
  );
}
