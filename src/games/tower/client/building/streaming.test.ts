import { describe, expect, it } from 'vitest';
import { Streaming } from './streaming.ts';

const row = Array.from({ length: 30 }, (_, i) => ({
  id: `room-${i}`,
  kind: 'corridor',
  west: 10 * i,
  east: 10 * i + 10,
  south: 0,
  north: 3,
  z: 0,
  height: 3,
}));

function open() {
  const [alive, jobs] = [new Set(), []];
  const build = (sector, detail) =>
    new Promise((resolve) =>
      jobs.push(() => {
        const made = { id: sector.id, detail, dispose: () => alive.delete(made) };
        alive.add(made);
        resolve(made);
      }),
    );
  const streaming = new Streaming(build, () => {});
  const finish = async (most = Infinity) => {
    for (; most > 0 && jobs.length > 0; most--) await jobs.shift()();
  };
  return { streaming, alive, finish, detailOf: (i) => streaming.loaded.get(`room-${i}`)?.detail };
}

describe('streaming', () => {
  it('loads what is in sight first, near sectors in full, far ones simply, and no others', async () => {
    const { streaming, finish, detailOf } = open();
    streaming.aim(row, [105, 1, 1], [row[10], row[12]]);
    expect(streaming.loaded.size).toBe(0);
    await finish(2);
    expect([...streaming.loaded.keys()]).toEqual(['room-10', 'room-12']);
    await finish();
    expect([8, 9, 12, 14, 20].map(detailOf)).toEqual(['far', 'near', 'near', 'far', undefined]);
    expect(streaming.isSettled).toBe(true);
  });

  it('keeps the simple mesh until the full one is whole', async () => {
    const { streaming, finish, detailOf } = open();
    streaming.aim(row, [105, 1, 1], []);
    await finish();
    streaming.aim(row, [145, 1, 1], []);
    expect(detailOf(14)).toBe('far');
    await finish();
    expect(detailOf(14)).toBe('near');
  });

  it('releases all that it built, however far the eye outruns it', async () => {
    const { streaming, alive, finish } = open();
    for (let x = 0; x < 900; x += 7) {
      streaming.aim(row, [x % 300, 1, 1], []);
      await finish(1);
      expect(alive).toEqual(new Set(streaming.loaded.values()));
    }
    streaming.dispose();
    await finish();
    expect(alive.size).toBe(0);
  });
});
