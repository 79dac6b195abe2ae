/** Small pieces that every panel uses. */
import { useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { ICONS } from '../icons.ts';

export const Icon = ({ icon }: { icon: string }) => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={icon} />
  </svg>
);

export const Badge = ({ icon, colour }: { icon: string; colour: string }) => (
  <span class="badge" style={{ background: colour }}>
    <Icon icon={icon} />
  </span>
);

interface IconButtonProps {
  icon: string;
  title: string;
  onClick: () => void;
  disabled?: boolean;
}

export const IconButton = ({ icon, title, ...rest }: IconButtonProps) => (
  <button class="small" title={title} aria-label={title} {...rest}>
    <Icon icon={icon} />
  </button>
);

/** A schema's description, in which `backticks` mark keys and links are only their words. */
export function Help({ text }: { text?: string }) {
  const parts = text?.replace(/\[([^\]]+)\]\([^)]+\)/g, '$1').split('`');
  return parts ? (
    <small class="help">{parts.map((part, i) => (i % 2 ? <code key={i}>{part}</code> : part))}</small>
  ) : null;
}

interface RowProps {
  label: string;
  help?: string;
  /** The field goes below its label, not beside it. */
  isWide?: boolean;
  remove?: { title: string; run: () => void } | false;
  children: ComponentChildren;
}

export const Row = ({ label, help, isWide, remove, children }: RowProps) => (
  <div class={isWide ? 'row wide' : 'row'} role="group">
    <span class="label">{label}</span>
    <div class="control">{children}</div>
    {remove && <IconButton icon={ICONS.close} title={remove.title} onClick={remove.run} />}
    <Help text={help} />
  </div>
);

/** What is inside is not even made until it is opened. */
export function Fold({
  title,
  startsOpen = false,
  children,
}: {
  title: string;
  startsOpen?: boolean;
  children: () => ComponentChildren;
}) {
  const isOpen = useSignal(startsOpen);
  return (
    <div class="fold body">
      <button class="plain" aria-expanded={isOpen.value} onClick={() => (isOpen.value = !isOpen.value)}>
        <Icon icon={isOpen.value ? ICONS.down : ICONS.right} />
        <span>{title}</span>
      </button>
      {isOpen.value && <div class="unfolded">{children()}</div>}
    </div>
  );
}

export function Dialog({
  title,
  onClose,
  children,
}: {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current!.showModal(), []);
  return (
    <dialog ref={dialog} class="sheet" aria-label={title} onClose={onClose}>
      <h2>{title}</h2>
      {children}
    </dialog>
  );
}
