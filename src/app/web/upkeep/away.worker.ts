/** The service worker. It only stands in for a server that is away: the browser's own cache keeps code and assets. */
import { AWAY_PAGE } from './away-address.ts';

interface FetchEvent extends Event {
  request: Request;
  respondWith(response: Promise<Response>): void;
}

declare function skipWaiting(): Promise<void>;

/** A proxy answers so for a server that is down. The server's own 503 has a page, and says when to come back. */
const isFromProxy = ({ status, headers }: Response) =>
  [502, 503, 504].includes(status) && !headers.has('Retry-After');

async function pageOrAway(request: Request): Promise<Response> {
  const page = await fetch(request).catch(() => undefined);
  if (page && !isFromProxy(page)) return page;
  return (await caches.match(AWAY_PAGE)) ?? page ?? Response.error();
}

addEventListener('install', () => void skipWaiting());
addEventListener('fetch', (event) => {
  const asked = event as FetchEvent;
  if (asked.request.mode === 'navigate') asked.respondWith(pageOrAway(asked.request));
});
