import type { Say } from '../../loader/messages.ts';
import './storage-banner.css';

const CAUSES = ['storage-full', 'storage-away', 'newer-format'];
const MENDED_SHOWN_MS = 4000;

const banner = Object.assign(document.createElement('p'), { className: 'storage-banner', role: 'alert' });
let shown: string | null = null;
let hiding: ReturnType<typeof setTimeout> | undefined;

/** Says, over any page, why progress is not being saved. Null says that it is again. */
export function showStorageTrouble(say: Say, cause: string | null): void {
  if (cause === shown || (cause !== null && !CAUSES.includes(cause))) return;
  shown = cause;
  clearTimeout(hiding);
  banner.textContent = cause === null ? say('site.saving-again') : say(`site.errors.${cause}`);
  banner.classList.toggle('mended', cause === null);
  document.body.append(banner);
  if (cause === null) hiding = setTimeout(() => banner.remove(), MENDED_SHOWN_MS);
}
