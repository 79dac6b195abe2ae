import { afterEach, describe, expect, test, vi } from 'vitest';
import { loadMessages } from '../../../../loader/message-files.ts';
import { catalogue } from '../../../../loader/messages.ts';
import { SoundEngine } from '../../../../stage/audio/engine.ts';
import { usualStructure } from '../../../../world/ground/structures/footprint.ts';
import { EAST, line, square, testSolids } from '../../../../world/ground/walk.fixture.ts';
import { captionKey } from '../../../../stage/audio/outdoors/sounds.ts';
import { listenAt } from './soundscape.fixture.ts';
import { SOUNDS } from './sounds.ts';
import { surroundingsOf } from '../../../../stage/audio/outdoors/surroundings.ts';

const say = catalogue(loadMessages());
const covered = (cover, rest = {}) => ({ areas: [{ cover, rings: square(0, 0, 1024, 1024) }], ...rest });
const COAST = { height: (x) => Math.min(10, (x - 300) / 5) };

afterEach(() => vi.restoreAllMocks());

function listen(land = {}, at = [500, 500]) {
  const play = vi.spyOn(SoundEngine.prototype, 'play').mockClear();
  const game = listenAt(testSolids(land), at, { say, output: { mixer: undefined } });
  const loops = Object.fromEntries(play.mock.calls.map(([name], i) => [name, play.mock.results[i].value]));
  /** Gives the sounds that were started meanwhile. */
  const hold = (seconds, command = {}) => {
    play.mockClear();
    for (let frame = 0; frame < 30 * seconds; frame++) game.frame(command);
    return play.mock.calls.map(([name]) => name);
  };
  return {
    ...game,
    loops,
    hold,
    captions: () =>
      game.soundscape.engine.captions.shown.value.map(({ key, side }) => ({
        text: say(captionKey('bearing', key)),
        side,
      })),
  };
}

test('every caption has its text', () => {
  const keys = Object.values(SOUNDS).flatMap(({ caption }) =>
    caption ? captionKey('bearing', caption.key) : [],
  );
  expect(Object.keys(loadMessages())).toEqual(expect.arrayContaining(keys));
});

describe('the land', () => {
  test.each([0, 0.6, 1.9, 3.3, 5])('puts the surf at the nearest shore, which bears %f', (bearing) => {
    const seaward = (x, y) => (x - 500) * Math.sin(bearing) + (y - 500) * Math.cos(bearing);
    const { hold, loops } = listen({ height: (x, y) => (80 - seaward(x, y)) / 10 });
    hold(2);
    const { x, y } = loops.surf.at;
    expect(Math.hypot(x - 500 - 80 * Math.sin(bearing), y - 500 - 80 * Math.cos(bearing))).toBeLessThan(6);
  });

  test('captions water by its side as the player turns, even at no volume', () => {
    const game = listen({ ...COAST, lines: [line('stream', [375, 0, 375, 1000])] }, [360, 500]);
    game.volume.value = 0;
    const sides = () => Object.fromEntries(game.captions().map(({ text, side }) => [text, side]));
    game.hold(3);
    expect(sides()).toMatchObject({ Surf: 'left', 'A stream': 'right' });
    game.hold(1, { heading: EAST });
    expect(sides()).toMatchObject({ Surf: 'behind', 'A stream': 'ahead' });
  });

  test('keeps a stream abeam of someone who runs beside it', () => {
    const { hold, loops, camera } = listen({ lines: [line('stream', [503, 0, 503, 1000])] });
    hold(2);
    for (let i = 0; i < 40; i++) {
      hold(0.1, { forward: 1, run: true });
      expect(loops.stream.at.y).toBeCloseTo(camera.eye.y, 0);
    }
  });

  test('has a gale on a summit, and none on the plain', () => {
    const hill = { height: (x, y) => Math.max(10, 130 - 0.4 * Math.hypot(x - 500, y - 500)) };
    const galeAt = (at) => {
      const { hold, loops } = listen(hill, at);
      hold(4);
      return loops.gale.gain;
    };
    expect(galeAt([500, 500])).toBeGreaterThan(0.7);
    expect(galeAt([100, 100])).toBe(0);
  });

  test.each([
    ['mediterranean', ['dove', 'hoopoe', 'warbler'], true],
    ['temperate', ['blackbird', 'chaffinch', 'tit'], false],
  ])('has its own wildlife in %s pines', (climate, birds, hasCicadas) => {
    const { hold, loops, captions } = listen(covered('pines', { climate }));
    expect(new Set(hold(90))).toEqual(new Set(birds));
    expect(loops.cicadas.gain > 0.5).toBe(hasCicadas);
    expect(captions(), 'what never stops is not captioned for ever').toEqual([]);
  });

  test('knows a room from the open air', () => {
    const solids = testSolids({
      structures: [usualStructure('barn', { id: 1, x: 500, y: 500, z: 10, angle: 0 })],
    });
    const isIndoors = (y, z) => {
      const looking = surroundingsOf(solids, { x: 500, y, z });
      for (let step = looking.next(); ; step = looking.next()) if (step.done) return step.value.isIndoors;
    };
    expect([isIndoors(500, 11.7), isIndoors(540, 11.7), isIndoors(500, 40)]).toEqual([true, false, false]);
  });
});

describe('the body', () => {
  test.each([
    ['grass', {}],
    ['sand', covered('sand')],
    ['gravel', { lines: [line('path', [500, 0, 500, 1000])] }],
    ['stone', { lines: [line('road', [500, 0, 500, 1000], { width: 5 })] }],
  ])('steps on %s, twice a stride, and only while moving', (surface, land) => {
    const { hold } = listen(land);
    const steps = (...args) => hold(...args).filter((name) => name === surface).length;
    expect(steps(1)).toBe(0);
    expect(steps(9, { forward: 1 })).toBe(20);
    expect(steps(6, { forward: 1, run: true })).toBe(18);
  });

  test('lands from a jump', () => {
    const { hold } = listen(covered('rock'));
    expect([...hold(0.1, { jump: true }), ...hold(2)]).toEqual(['cloth', 'landing', 'stone']);
  });

  test('wades, swims and dives', () => {
    const { hold, captions } = listen(COAST, [305, 500]);
    expect(hold(12, { forward: 1, heading: -EAST })).toEqual(expect.arrayContaining(['wade', 'stroke']));
    hold(2, { forward: 1, heading: -EAST, pitch: -1 });
    expect(captions()).toContainEqual({ text: 'Muffled bubbling', side: undefined });
  });
});

describe('the hands', () => {
  test('answers each action once', () => {
    const { hold, progress, hands, session } = listen(covered('rock'));
    const marking = { name: 'marking', structure: {} };
    const actions = [
      ['unfold', () => hands.toggle('map')],
      ['pencil', () => (session.pencil.value = [{}])],
      ['eraser', () => (session.pencil.value = [])],
      ['fold', () => hands.toggle('map')],
      ['binoculars', () => (hands.binocularsAreUp.value = true)],
      ['unfold', () => hands.show(marking)],
      ['mark', () => hands.show({ ...marking, mark: { x: 1, y: 1 } })],
      ['refusal', () => hands.notify('bad', 'no-answer')],
      ['surveyDone', () => [progress({ surveysDone: 1 }), hands.show({ name: 'result' })]],
      ['good', () => hands.notify('good', 'job.abandoned')],
      ['cleared', () => hands.notify('good', 'job.all-cleared', {}, 'cleared')],
      ['fold', () => hands.show({ name: 'walking' })],
      ['talk', () => hands.show({ name: 'talking', guide: { x: 501, y: 501, z: 10, look: 1 }, meeting: {} })],
    ];
    for (const [sound, act] of actions) {
      act();
      expect(hold(0.2)).toEqual([sound]);
    }
  });
});
