import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Controls } from './controls.ts';
import './thumb-controls.css';

/** A stick under the left thumb. */
export function ThumbStick({ stick }: Pick<Controls<string>, 'stick'>) {
  const [push, setPush] = useState({ right: 0, forward: 0 });
  const set = (right: number, forward: number) => setPush({ ...Object.assign(stick, { right, forward }) });
  const follow = ({ currentTarget, x, y, buttons }: PointerEvent) => {
    if (buttons === 0) return;
    const { left, top, width } = (currentTarget as HTMLElement).getBoundingClientRect();
    const radius = width / 2;
    const [right, forward] = [(x - left - radius) / radius, (top + radius - y) / radius];
    const beyond = Math.max(1, Math.hypot(right, forward));
    set(right / beyond, forward / beyond);
  };
  useEffect(() => () => set(0, 0), []);
  return (
    <div
      class="thumb-stick"
      ref={keepTouchesToItself}
      onPointerDown={follow}
      onPointerMove={follow}
      onPointerUp={() => set(0, 0)}
      onPointerCancel={() => set(0, 0)}
    >
      <span style={{ translate: `${80 * push.right}% ${-80 * push.forward}%` }} />
    </div>
  );
}

/** Holds an action for as long as it is touched, also while another finger is down, which a click would not. */
export function ThumbButton<Action extends string>({
  controls,
  action,
  children,
}: {
  controls: Controls<Action>;
  action: Action;
  children: ComponentChildren;
}) {
  const code = `Touch ${action}`;
  const release = () => controls.release(code);
  useEffect(() => release, []);
  return (
    <button
      class="thumb-button"
      tabIndex={-1}
      onPointerDown={() => controls.press(code, action)}
      onPointerUp={release}
      onPointerCancel={release}
      onContextMenu={preventDefault}
      ref={keepTouchesToItself}
    >
      {children}
    </button>
  );
}

const preventDefault = (event: Event) => event.preventDefault();

/** A click after the touch would land on whatever it has opened, and a flick would swallow the next tap. */
function keepTouchesToItself(element: HTMLElement | null): void {
  element?.addEventListener('touchstart', preventDefault, { passive: false });
}
