import { render } from 'preact';
import type { Say } from '../../../loader/messages.ts';
import mark from '../mark.svg';
import { AWAY_PAGE } from './away-address.ts';
// oxlint-disable-next-line import/default -- Vite gives the worker's address.
import worker from './away.worker.ts?worker&url';

const RETRY_SECONDS = 4;
const STYLE = `
  body { display: grid; place-content: center; justify-items: center; min-height: 100vh; margin: 0;
    background: #f6efdd; color: #2b2620; font: 20px/1.35 Georgia, serif; text-align: center }
  img { width: 4rem }
  h1 { margin: 0.5em 1rem 0; font-size: 1.7em }
  p { max-width: 26em; padding: 0 1rem }`;

/** It needs nothing from the server, and keeps its address, so it turns into the page that was asked for. */
function awayPage(say: Say): string {
  const page = document.createElement('html');
  page.lang = document.documentElement.lang;
  render(
    <>
      <head>
        <meta name="viewport" content="width=device-width" />
        <meta http-equiv="refresh" content={String(RETRY_SECONDS)} />
        <link rel="icon" href={mark} />
        <title>Trigpoint</title>
        <style>{STYLE}</style>
      </head>
      <body>
        <img src={mark} alt="" />
        <h1>{say('site.away.title')}</h1>
        <p>{say('site.away.text')}</p>
      </body>
    </>,
    page,
  );
  return `<!doctype html>${page.outerHTML}`;
}

/** Browsers offer service workers only over HTTPS and on their own machine, and a setting can forbid them. */
export async function prepareAwayPage(say: Say): Promise<void> {
  try {
    const headers = { 'Content-Type': 'text/html; charset=utf-8' };
    await (
      await caches.open(AWAY_PAGE)
    ).put(AWAY_PAGE, new Response(awayPage(say), { headers, status: 503 }));
    await navigator.serviceWorker.register(worker, { scope: '/', updateViaCache: 'all' });
  } catch (error) {
    console.info('There will be no page for when the server is away.', error);
  }
}
