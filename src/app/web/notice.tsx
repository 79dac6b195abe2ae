import { render } from 'preact';
import type { GameListing } from '../../loader/manifest.ts';
import type { Say } from '../../loader/messages.ts';
import { assetUrl } from './api.ts';
import mark from './mark.svg';

/** Fills the page with one sentence and the way home. */
export function showNotice(root: HTMLElement, say: Say, key: string): void {
  const page = document.createElement('main');
  root.replaceWith(page);
  render(
    <div class="site-notice" role="alert">
      <img src={mark} alt="" />
      <h1>{say(`site.notices.${key}.title`)}</h1>
      <p>{say(`site.notices.${key}.text`)}</p>
      <a class="button primary" href="/">
        {say('site.notices.home')}
      </a>
    </div>,
    page,
  );
}

/** Stands in for a game while its code arrives. The game's own styles can use its picture as `var(--cover)`. */
export function showLoading(root: HTMLElement, say: Say, { id, cover }: GameListing): void {
  if (cover) document.documentElement.style.setProperty('--cover', `url(${assetUrl(cover)})`);
  const page = Object.assign(document.createElement('div'), { className: 'site-loading' });
  root.replaceChildren(page);
  render(
    <div class="sheet" role="status">
      <p>{say('site.loading', { game: say(`site.games.${id}.title`) })}</p>
      <progress />
    </div>,
    page,
  );
}
