import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import './hold-button.css';

const HOLD_MS = 900;

/** For what cannot be undone: it acts only once it has been held down, by pointer, Enter or Space. */
export function HoldButton({ onHeld, children }: { onHeld: () => void; children: ComponentChildren }) {
  const [isDown, setDown] = useState(false);
  useEffect(() => {
    if (!isDown) return undefined;
    const timer = setTimeout(onHeld, HOLD_MS);
    return () => clearTimeout(timer);
  }, [isDown]);
  const up = () => setDown(false);
  return (
    <button
      class={isDown ? 'hold down' : 'hold'}
      style={{ '--hold': `${HOLD_MS}ms` }}
      onPointerDown={() => setDown(true)}
      onKeyDown={({ code }) => (code === 'Enter' || code === 'Space') && setDown(true)}
      onPointerUp={up}
      onPointerLeave={up}
      onKeyUp={up}
      onBlur={up}
    >
      {children}
    </button>
  );
}
