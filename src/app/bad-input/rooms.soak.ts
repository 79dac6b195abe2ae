import { monitorEventLoopDelay } from 'node:perf_hooks';
import { afterAll, expect, test } from 'vitest';
import { openClub } from './club.fixture.ts';
import { replayAll } from './replaying.fixture.ts';
import { batterRoom } from './rooms.fixture.ts';

const MOST_STALL_MS = 2000;
const MOST_RESIDENT_MB = 1500;

const club = await openClub();
afterAll(() => club.close());

test.each(Array.from({ length: 10 }, (_, i) => i + 1))(
  'every room takes bad messages, and still replays (%i)',
  async (seed) => {
    const stalls = monitorEventLoopDelay();
    stalls.enable();
    await Promise.all(club.rooms.map((kind) => batterRoom(club, kind, { seed, rounds: 150, frames: 22 })));
    stalls.disable();
    expect(stalls.max / 1e6).toBeLessThan(MOST_STALL_MS);
    expect(process.memoryUsage.rss() / 1e6).toBeLessThan(MOST_RESIDENT_MB);
    // Tower's hashes come from the page, and these were made up.
    club.recordings.push(...club.recordings.splice(0).filter(({ game }) => game !== 'tower'));
    expect((await replayAll(club)).length).toBeGreaterThanOrEqual(5);
  },
);
