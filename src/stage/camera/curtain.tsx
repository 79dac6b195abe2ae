import type { ViewShow } from './view-show.ts';
import './curtain.css';

/** A show's fades and cinema bars. It fills its parent, and `--curtain` is the colour that it fades to. */
export function Curtain({ show }: { show: ViewShow }) {
  return (
    <div class={show.hasBars ? 'curtain barred' : 'curtain'}>
      <div style={{ opacity: show.shade.value }} />
    </div>
  );
}
