import type { Say } from '../../../loader/messages.ts';
import { restingPlaces } from '../../../stage/net/resting.ts';
import { api } from '../api.ts';
import './updates.css';

const CHECK_MS = 60_000;

/** Names the code that this page runs. The server fills it in. */
export const BUILD = document.querySelector<HTMLMetaElement>('meta[name=build]')!.content;

const hasWorkInHand = () =>
  document.querySelector('dialog[open]') !== null ||
  [...document.querySelectorAll<HTMLInputElement>('input:read-write, textarea')].some(
    ({ value, defaultValue }) => value !== defaultValue,
  );

/** During a rolling upgrade two releases answer by turns, which must not set a page reloading without end. */
function hasJustReloaded(): boolean {
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return arrival.type === 'reload' && performance.now() < CHECK_MS / 2;
}

/** Reloads the page once the server has a new release and the page is at rest. */
export function keepUpToDate(say: Say): void {
  let notice: HTMLElement | undefined;
  const check = async () => {
    const { build } = await api<{ build: string }>('/api/build').catch(() => ({ build: BUILD }));
    if (build === BUILD || hasJustReloaded()) return;
    if (restingPlaces.peek().some((isIdle) => isIdle()) && !hasWorkInHand()) return location.reload();
    notice ??= document.body.appendChild(
      Object.assign(document.createElement('p'), {
        className: 'update-notice',
        role: 'status',
        textContent: say('site.update'),
      }),
    );
  };
  const look = () => void check();
  setInterval(look, CHECK_MS);
  document.addEventListener('visibilitychange', look);
  addEventListener('online', look);
  restingPlaces.subscribe((places) => places.length > 0 && look());
}
