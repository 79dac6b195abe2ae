import { render } from 'preact';
import type { Say } from '../../loader/messages.ts';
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
