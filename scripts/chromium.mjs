import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fail, run } from './tools.mjs';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const USUAL_PLACES = [
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

/** The browser that TRIGPOINT_CHROMIUM names, or else the system's. Undefined if there is none. */
export function systemChromium() {
  const named = process.env.TRIGPOINT_CHROMIUM;
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = (name) => folders.map((folder) => join(folder, name));
  const candidates = named ? [named, ...onPath(named)] : [...NAMES.flatMap(onPath), ...USUAL_PLACES];
  const found = candidates.find((path) => existsSync(path));
  if (named && !found) fail(`TRIGPOINT_CHROMIUM names ${named}, and there is no such program.`);
  return found;
}

/** Root on Debian gets Debian's Chromium. Anyone else gets Playwright's, which needs no privileges. */
export async function installChromium() {
  if (systemChromium()) return;
  const { chromium } = await import('@playwright/test');
  if (existsSync(chromium.executablePath())) return;
  console.error('Installing Chromium...');
  const isRoot = process.getuid?.() === 0;
  const apt = (...args) => run('apt-get', ['-qq', ...args], { env: { DEBIAN_FRONTEND: 'noninteractive' } });
  if (isRoot && apt('update') && apt('install', '-y', '--no-install-recommends', 'chromium')) return;
  if (run('playwright', ['install', ...(isRoot ? ['--with-deps'] : []), 'chromium'])) return;
  fail('Chromium could not be installed. Install it, or name a copy in TRIGPOINT_CHROMIUM.');
}
