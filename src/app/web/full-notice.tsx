import { render } from 'preact';
import type { Say } from '../../loader/messages.ts';
import '../../stage/shell/notices.css';

const holder = document.createElement('div');

/** Covers the page while its link waits for a place on a full server. */
export function showWhetherFull(say: Say, isFull: boolean): void {
  if (!isFull) return holder.remove();
  if (holder.isConnected) return;
  render(
    <div class="stoppage full" aria-modal="true">
      <div class="sheet" role="alert">
        <h2>{say('site.full.title')}</h2>
        <p>{say('site.full.text')}</p>
        <progress />
        <p>
          <a href="/">{say('site.full.home')}</a>
        </p>
      </div>
    </div>,
    holder,
  );
  document.body.append(holder);
}
