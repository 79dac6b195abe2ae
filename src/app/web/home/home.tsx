import type { Site } from '../site.ts';

export function showHome(root: HTMLElement, { say }: Site): void {
  const link = Object.assign(document.createElement('a'), { href: '/bearing' });
  link.textContent = say('site.games.bearing.title');
  root.replaceChildren(link);
}
