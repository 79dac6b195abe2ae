import type { Browser } from '@playwright/test';
import type { Staging } from '../tower-building/page.ts';
import { episodeBuilding, openBuilding } from '../tower-building/site.ts';

const from = (x: number, y: number, floor: number, heading: number, pitch = -5): Staging => ({
  eye: {
    x,
    y,
    z: floor + 1.6,
    heading: (heading * Math.PI) / 180,
    pitch: (pitch * Math.PI) / 180,
    fovDegrees: 62,
  },
  seconds: 3,
  isPowered: true,
});

const BY_FUSES = {
  ...from(100.7, 109.3, 10, 55, -22),
  isPowered: false,
  lamps: { 'cellar-west-lamp-1': 'steady', 'switch-room-lamp-1': 'off' },
} satisfies Staging;

export const TOWER_VIEWS: Record<string, Staging> = {
  lobby: from(116.6, 104.8, 13, -50),
  corridor: from(100.8, 111.2, 40, 93),
  laundry: from(103, 112.7, 13, 50),
  stairs: from(130.6, 111.5, 13, 90, -20),
  boiler: from(116.8, 113.2, 10, -55),
  pumps: from(119, 112.7, 10, 40, -12),
  flat: from(107.2, 109.3, 40, 215),
  burnt: { ...from(126.8, 116.8, 40, -55), hasTorch: true },
  street: { ...from(135.5, 135, 40, 195, 22), swaps: ['street'], weather: 'clear' },
  roof: { ...from(86, 80, 49, 65, 0), hour: 6, weather: 'clear' },
  creature: { ...from(116.9, 111, 10, 270, 6), hasTorch: true, creature: { awayM: 1.9, pose: 'groping' } },
  cover: { ...from(122.4, 111.1, 40, 91, 3), hasTorch: true, creature: { awayM: 2.3, pose: 'listening' } },
  decal: { ...from(110.55, 107.2, 40, 18), hasTorch: true },
  'door-open': { ...BY_FUSES, doors: { 'switch-room-door': 1 } },
  'door-shut': BY_FUSES,
};

/** Gives a picture of each view, as a PNG in base 64. */
export async function* towerPictures(browser: Browser, quality: string, height: number) {
  const page = await browser.newPage({ viewport: { width: (16 * height) / 9, height } });
  page.on('console', (message) => message.type() === 'error' && console.error(message.text()));
  const { content, words } = episodeBuilding();
  const site = await openBuilding(page, content, quality, words);
  try {
    for (const [name, staging] of Object.entries(TOWER_VIEWS)) {
      const { png } = await page.evaluate((it) => towerRig.photograph(it), staging);
      yield { name: `tower-${name}`, png };
    }
  } finally {
    await page.close();
    site.close();
  }
}
