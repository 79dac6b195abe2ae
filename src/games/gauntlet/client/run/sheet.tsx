import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { focusFirst } from '../../../../stage/input/pad-focus.ts';
import { moveByArrow, useKeys } from '../../../../stage/ui/lobby/steering.ts';
import './sheets.css';

interface Props {
  name: string;
  label: string;
  children: ComponentChildren;
}

/** A menu over the driving view, whose shell lets a gamepad work it. */
export function Sheet({ name, label, children }: Props) {
  useEffect(focusFirst);
  useKeys(moveByArrow);
  return (
    <div class={`run-sheet ${name}`} aria-modal="true" role="dialog" aria-label={label}>
      <section>{children}</section>
    </div>
  );
}

export function Figures({ rows }: { rows: [label: string, value: string, note?: string | false][] }) {
  return (
    <dl class="run-figures">
      {rows.map(([label, value, note]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>
            {value} {note && <small>{note}</small>}
          </dd>
        </div>
      ))}
    </dl>
  );
}
