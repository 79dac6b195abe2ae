import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Key } from '../../../../stage/shell/keys.tsx';

/** Takes the pointer and the gamepad, and focuses what it marks as `data-first`. */
export function Sheet({
  kind,
  label,
  children,
}: {
  kind: string;
  label: string;
  children: ComponentChildren;
}) {
  const sheet = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => sheet.current!.querySelector<HTMLElement>('[data-first]')?.focus({ preventScroll: true }),
    [],
  );
  return (
    <div ref={sheet} class={`tower-sheet ${kind}`} role="dialog" aria-modal="true" aria-label={label}>
      {children}
    </div>
  );
}

export function Back({ text, onClick, isFirst }: { text: string; onClick: () => void; isFirst?: boolean }) {
  return (
    <button class="tower-back" data-first={isFirst || undefined} onClick={onClick}>
      <Key action="escape" /> {text}
    </button>
  );
}

export const Paragraphs = ({ text }: { text: string }) => (
  <>
    {text
      .trim()
      .split(/\n+/)
      .map((paragraph, i) => (
        <p key={i}>{paragraph}</p>
      ))}
  </>
);
