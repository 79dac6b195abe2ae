import { expect } from 'vitest';
import type { BusyClub } from './club.fixture.ts';

/** The players are told, and all of them write again afterwards. */
export async function outlast(club: BusyClub, begin: () => unknown, end: () => unknown): Promise<void> {
  await club.untilAllWrite();
  await begin();
  await club.untilTold(true);
  expect(await club.health()).toBe(503);
  await end();
  await club.untilTold(false);
  await club.untilAllWrite();
  expect(await club.health()).toBe(200);
  expect(new Set(club.logged.map(({ msg }) => msg))).toEqual(
    new Set(['The database cannot be written. Nothing is being saved.', 'The database is working again.']),
  );
}

/** In an outage, a kill loses whatever the server had confirmed without storing it. */
export async function lostInKill(
  club: BusyClub,
  begin?: () => unknown,
  end?: () => unknown,
): Promise<string[]> {
  await begin?.();
  if (begin) await club.untilTold(true);
  await club.kill();
  await end?.();
  await club.start();
  await club.untilAllWrite();
  return club.lost();
}
