import { afterEach, expect, test, vi } from 'vitest';
import { loadMessages } from '../../../../loader/message-files.ts';
import { catalogue } from '../../../../loader/messages.ts';
import { SoundEngine } from '../../../../stage/audio/engine.ts';
import { onJob } from '../../rules/jobs/jobs.fixture.ts';
import { Hands } from '../hands.ts';
import { SOUNDS } from '../sound/sounds.ts';
import { Instruments } from './instruments.ts';
import { JobNews } from './news.ts';

const FRAME = 1 / 30;

afterEach(() => vi.restoreAllMocks());

async function listen(handset) {
  const game = await onJob(handset);
  const { play, player } = game;
  const session = {
    player,
    field: play.field,
    nearby: { peek: () => play.nearby() },
    live: { peek: () => play.live() },
  };
  const engine = new SoundEngine(SOUNDS, player.walker, { mixer: undefined });
  const played = vi.spyOn(engine, 'play');
  const instruments = new Instruments(session, engine);
  const loops = Object.fromEntries(
    played.mock.calls.map(([name], i) => [name, played.mock.results[i].value]),
  );
  const marker = game.markers.toSorted((a, b) => a.y - b.y)[0];
  /** Stands this far south of the marker, and gives the sounds that were started meanwhile. */
  const stand = (southM, seconds, heading = 0) => {
    game.standBy(marker, southM);
    played.mockClear();
    for (let frame = 0; frame < seconds / FRAME; frame++) instruments.update(FRAME, heading, true);
    return played.mock.calls.map(([name]) => name);
  };
  return { ...game, session, marker, instruments, loops, stand };
}

test.each(['map', 'lattice'])(
  'with the %s handset, a marker is heard no farther than it shows',
  async (handset) => {
    const { stand, loops, marker, punch } = await listen(handset);
    stand(55, 0.1);
    expect(loops.shimmer.gain).toBe(0);
    stand(12, 0.1);
    expect(loops.shimmer).toMatchObject({ gain: 1, at: { x: marker.x, y: marker.y } });
    await punch(marker);
    stand(12, 0.1);
    expect(loops.shimmer.gain).toBe(0);
  },
);

test('the meter clicks faster near a marker, and then pips its number', async () => {
  const { stand, marker } = await listen('meter');
  expect(stand(300, 10).length).toBeLessThan(20);
  expect(stand(30, 10).length).toBeGreaterThan(70);
  const [tens, units] = [Math.floor(marker.number / 10), marker.number % 10];
  const pips = [...Array(tens).fill('longPip'), ...Array(units).fill('shortPip')];
  expect(stand(5, 20).slice(0, 2 * pips.length)).toEqual([...pips, ...pips]);
});

test('the finder whistles when it points at a marker', async () => {
  const { stand, loops, instruments } = await listen('finder');
  stand(100, 0.1, Math.PI);
  expect(loops.finderWhistle.gain).toBe(0);
  stand(100, 0.1, -0.02);
  expect(loops.finderWhistle.gain).toBeGreaterThan(0.9);
  expect(instruments.peaks.value[0].off).toBeCloseTo(1.15, 1);
});

test("the receiver chimes once in a marker's lanes", async () => {
  const { stand } = await listen('lattice');
  expect(stand(100, 1)).toEqual([]);
  const heard = stand(0, 3);
  expect(heard).toContain('laneTick');
  expect(heard.filter((name) => name === 'inLane')).toHaveLength(1);
});

test('a score whose answer was lost is told of, once', async () => {
  const { session, finish } = await listen('map');
  const hands = new Hands(catalogue(loadMessages()));
  hands.show({ name: 'walking' });
  const news = new JobNews(session, hands);
  const noticeAfterAWhile = () => {
    hands.notice.value = undefined;
    news.update(5, null);
    return hands.notice.value?.text;
  };
  expect(noticeAfterAWhile()).toBeUndefined();
  await finish();
  expect(noticeAfterAWhile()).toContain('550 points');
  expect(noticeAfterAWhile()).toBeUndefined();
});
