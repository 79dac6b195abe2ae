import { describe, expect, it } from 'vitest';
import { COVER_TYPES } from './covers.ts';
import { usualStructure } from './structures/footprint.ts';
import { command, EAST, hold, line, RUN_CAP, square, testSolids, walkerAt } from './walk.fixture.ts';
import { eyeHeight, isAtRest, newWalker, STEP_SECONDS, walk } from './walk.ts';
import { BASE_BREATH_RATE, BASE_SWIM_SPEED, RADIUS_M, RUN_SPEED, WALK_SPEED } from './walker.ts';

const GO = { forward: 1 };
const RUN = { forward: 1, run: true };
const meanSpeed = (steps) => steps.reduce((sum, { speed }) => sum + speed, 0) / steps.length;
// A pier is dead level, where the terrain has small lumps.
const pier = line('pier', [100, 20, 100, 1000], { width: 8, heights: [10.3, 10.3] });

describe('on level ground', () => {
  const solids = testSolids({ lines: [pier] });

  it('reaches its pace and stops within a fifth of a second', () => {
    const walker = walkerAt(solids, 100, 100);
    expect(hold(walker, solids, 0.2, RUN).at(-1).speed).toBeCloseTo(RUN_SPEED);
    hold(walker, solids, 0.2, {});
    expect(isAtRest(walker)).toBe(true);
    expect(hold(walker, solids, 0.2, GO).at(-1).speed).toBeCloseTo(WALK_SPEED);
  });

  it('goes where it is sent, and no faster on a diagonal or with an overlong push', () => {
    const walker = walkerAt(solids, 100, 100);
    hold(walker, solids, 0.5, { right: 1 });
    expect([walker.x > 101, walker.y]).toEqual([true, expect.closeTo(100)]);
    expect(hold(walker, solids, 0.5, { forward: 9, right: -9 }).at(-1).speed).toBeCloseTo(WALK_SPEED);
  });

  it('gains 0.02 a stride cycle up to the cap, and loses it all on stopping', () => {
    const walker = walkerAt(solids, 100, 50);
    const steps = hold(walker, solids, 30, RUN);
    for (let i = 1; i < steps.length; i++) {
      const gain = steps[i].stride < steps[i - 1].stride ? 0.02 : 0;
      expect(steps[i].runFactor).toBeCloseTo(Math.min(RUN_CAP, steps[i - 1].runFactor + gain), 9);
    }
    expect([steps[0].runFactor, walker.runFactor]).toEqual([1, RUN_CAP]);
    expect(walker.speed).toBeCloseTo(RUN_CAP * RUN_SPEED);
    hold(walker, solids, 1, { ...RUN, jump: true });
    expect(walker.runFactor).toBe(RUN_CAP);
    hold(walker, solids, STEP_SECONDS, { run: true });
    expect(walker.runFactor).toBe(1);
  });

  it('is lower and slower crouched, and more so prone', () => {
    const [stand, crouch, prone] = ['stand', 'crouch', 'prone'].map((stance) =>
      hold(walkerAt(solids, 100, 100), solids, 1, { ...GO, stance }).at(-1),
    );
    expect([stand, crouch, prone].map(eyeHeight)).toEqual([1.65, 1.05, 0.35]);
    expect(stand.speed > crouch.speed && crouch.speed > prone.speed && prone.speed > 0.5).toBe(true);
  });

  it('lands from any height, and stays inside the land', () => {
    const walker = newWalker(3, 3, 900, 0);
    hold(walker, solids, 25, { ...RUN, heading: -2.5 });
    expect(walker).toMatchObject({ x: RADIUS_M, y: RADIUS_M, medium: 'ground' });
    expect(walker.z).toBe(solids.ground.heightAt(RADIUS_M, RADIUS_M));
  });

  it('takes a command that is not numbers as standing still', () => {
    const walker = walkerAt(solids, 100, 100);
    hold(walker, solids, 2, { heading: NaN, pitch: NaN, forward: NaN, right: NaN, jump: true });
    expect(walker).toMatchObject({ x: 100, y: 100, heading: 0 });
  });
});

describe('the ground', () => {
  const runOver = (land, heading = 0) => {
    const solids = testSolids(land);
    const walker = walkerAt(solids, 300, 300);
    return meanSpeed(
      Array.from(
        { length: 150 },
        () => (walk(walker, command({ ...RUN, heading }), solids, 1), { ...walker }),
      ).slice(10),
    );
  };

  it.each([
    ['light-green', 0.6, 0.8],
    ['middle-green', 0.2, 0.6],
    ['dark-green', 0.1, 0.2],
  ])('slows a runner in %s as the map promises, but not on a path through it', (cover, least, most) => {
    const areas = [{ cover, rings: square(0, 0, 1000, 1000) }];
    const share = runOver({ areas }) / runOver({});
    expect(share > least && share < most).toBe(true);
    expect(share).toBeCloseTo(COVER_TYPES[cover].pace, 1);
    expect(runOver({ areas, lines: [line('path', [300, 0, 300, 900])] })).toBeCloseTo(runOver({}));
  });

  it('is slower uphill than down', () => {
    const land = { height: (_, y) => 10 + 0.25 * y };
    expect(runOver(land) / RUN_SPEED).toBeCloseTo(0.71, 1);
    expect(runOver(land, Math.PI) / RUN_SPEED).toBeGreaterThan(0.93);
  });

  const cliff = (grade) => (_, y) => 10 + grade * Math.max(0, Math.min(y, 360) - 304);

  it('cannot be walked up where too steep, at any angle, but is slid along', () => {
    const solids = testSolids({ height: cliff(1.6) });
    for (const heading of [0, 0.5, 1, 1.4]) {
      const walker = walkerAt(solids, 300, 298);
      hold(walker, solids, 20, { ...RUN, heading });
      expect(walker.z).toBeLessThan(15);
      expect(walker.x).toBeGreaterThan(heading >= 1 ? 350 : 290);
    }
  });

  it('is walked up a low bank, however sheer a fine height grid makes it', () => {
    const solids = testSolids({
      widthM: 128,
      heightM: 128,
      cellM: 1,
      height: (_, y) => (y > 60 ? 11.2 : 10),
    });
    expect(hold(walkerAt(solids, 60, 57), solids, 5, GO).at(-1).y).toBeGreaterThan(64);
  });

  it('cannot be walked up at a mapped cliff that a bare slope would allow, unless a path leads up', () => {
    const topOf = (lines) => {
      const solids = testSolids({ height: cliff(0.75), lines });
      return hold(walkerAt(solids, 300, 298), solids, 30, RUN).at(-1).y;
    };
    const mapped = line('cliff', [200, 320, 400, 320]);
    expect(topOf([])).toBeGreaterThan(360);
    expect(topOf([mapped])).toBeLessThan(324);
    expect(topOf([mapped, line('path', [300, 200, 300, 400])])).toBeGreaterThan(360);
  });

  it('is scrambled up slowly with jump held, so that no pit is a trap', () => {
    const solids = testSolids({ height: (x, y) => Math.min(30, 10 + 2.5 * Math.hypot(x - 304, y - 304)) });
    const walker = walkerAt(solids, 304, 304);
    expect(hold(walker, solids, 10, RUN).at(-1).z).toBeLessThan(14);
    expect(hold(walker, solids, 8, { ...RUN, jump: true }).at(-1).z).toBeLessThan(22);
    expect(hold(walker, solids, 25, { ...RUN, jump: true }).at(-1).y).toBeGreaterThan(320);
  });
});

describe('things in the way', () => {
  it.each(['wall', 'fence', 'hedge'])(
    'a %s stops the fastest runner, and is jumped from a standstill',
    (kind) => {
      const solids = testSolids({ lines: [line(kind, [0, 500, 900, 500])] });
      const walker = walkerAt(solids, 300, 150);
      const steps = hold(walker, solids, 50, RUN);
      expect(Math.max(...steps.map(({ runFactor }) => runFactor))).toBe(RUN_CAP);
      expect(walker.y > 499 && walker.y < 500 - RADIUS_M).toBe(true);
      expect(walker.runFactor).toBe(1);
      hold(walker, solids, STEP_SECONDS, { ...GO, jump: true });
      expect(hold(walker, solids, 2, GO).at(-1).y).toBeGreaterThan(502);
    },
  );

  it('a wall is slid along, over the joints between its pieces', () => {
    const solids = testSolids({ lines: [line('wall', [0, 500, 900, 500])] });
    const steps = hold(walkerAt(solids, 300, 499), solids, 10, { ...GO, heading: Math.PI / 4 }).slice(30);
    expect(Math.min(...steps.map(({ speed }) => speed))).toBeGreaterThan(0.6 * WALK_SPEED);
  });

  it.each(['boulder', 'tree'])('a %s is walked round', (kind) => {
    const solids = testSolids({ spots: [{ kind, x: 300.05, y: 305, size: kind === 'tree' ? 10 : 2 }] });
    const steps = hold(walkerAt(solids, 300, 300), solids, 8, GO);
    expect(Math.min(...steps.map(({ x, y }) => Math.hypot(x - 300.05, y - 305)))).toBeGreaterThan(0.45);
    expect(steps.at(-1).y).toBeGreaterThan(310);
  });

  it('a low deck is crawled under, and nobody stands up beneath it', () => {
    const deck = line('road', [200, 305, 400, 305], { span: 'bridge', width: 4, heights: [11.4, 11.4] });
    const solids = testSolids({ lines: [deck] });
    const walker = walkerAt(solids, 300, 300);
    expect(hold(walker, solids, 3, { ...GO, stance: 'crouch' }).at(-1).y).toBeLessThan(303);
    hold(walker, solids, 2, { ...GO, stance: 'prone' });
    expect(hold(walker, solids, 1, { jump: true }).at(-1)).toMatchObject({
      stance: 'prone',
      medium: 'ground',
    });
    expect(hold(walker, solids, 5, GO).at(-1).stance).toBe('stand');
  });

  it('a walker put inside something solid gets out', () => {
    const solids = testSolids({ spots: [{ kind: 'boulder', x: 300, y: 300, size: 5 }] });
    const walker = walkerAt(solids, 300, 300);
    hold(walker, solids, STEP_SECONDS, GO);
    expect(Math.hypot(walker.x - 300, walker.y - 300)).toBeGreaterThan(3);
  });

  it('a walker who fell into a closed yard gets out by jumping at a wall', () => {
    const outline = [square(280, 280, 320, 320)[0], [296, 296, 296, 304, 304, 304, 304, 296]];
    const block = usualStructure('building', { id: 1, x: 300, y: 300, z: 10.1, angle: 0 });
    const solids = testSolids({ structures: [{ ...block, width: 40, depth: 40, outline }] });
    const steps = hold(walkerAt(solids, 300, 300), solids, 12, { ...GO, heading: EAST / 2, jump: true });
    expect(steps.some(({ x, y }) => Math.max(Math.abs(x - 300), Math.abs(y - 300)) > 20)).toBe(true);
  });

  it('so does one who fell between boulders, but not one who is merely at a tall one', () => {
    const spots = [0, 1, 2, 3, 4].map((i) => ({
      kind: 'boulder',
      x: 300 + 4.4 * Math.sin(1.257 * i),
      y: 300 + 4.4 * Math.cos(1.257 * i),
      size: 5,
    }));
    const solids = testSolids({ spots });
    const fromMiddle = (y) =>
      hold(walkerAt(solids, 300, y), solids, 6, { ...GO, jump: true, heading: y > 300 ? Math.PI : 0 }).map(
        (it) => Math.hypot(it.x - 300, it.y - 300),
      );
    expect(Math.max(...fromMiddle(300))).toBeGreaterThan(5);
    expect(fromMiddle(309).at(-1)).toBeCloseTo(7.7, 1);
  });
});

describe('in water', () => {
  const sea = testSolids({ height: (_, y) => Math.max(-30, 3 - (y - 100) * 0.15) });
  const afloat = () => hold(walkerAt(sea, 300, 100), sea, 60, GO).at(-1);

  it('wades, swims at 1.5 times the base speed with its face out, and walks ashore again', () => {
    const walker = afloat();
    expect(walker).toMatchObject({
      medium: 'water',
      breath: 1,
      speed: expect.closeTo(1.5 * BASE_SWIM_SPEED),
    });
    expect(walker.z + eyeHeight(walker)).toBeCloseTo(0.3);
    hold(walker, sea, 1, { stance: 'prone' });
    expect([isAtRest(walker), walker.stance]).toEqual([true, 'stand']);
    const back = hold(walker, sea, 65, { ...GO, heading: Math.PI });
    expect(walker.z > 1 && walker.medium === 'ground').toBe(true);
    expect(new Set(back.map(({ medium }) => medium))).toEqual(new Set(['water', 'ground']));
  });

  it('dives by looking down, loses breath at 0.7 of the base rate, and has it all back in the air', () => {
    const walker = afloat();
    expect(hold(walker, sea, 2, { ...GO, pitch: -0.3 }).at(-1).medium).toBe('water');
    const { breath, medium } = hold(walker, sea, 2, { ...GO, pitch: -1 }).at(-1);
    expect(medium).toBe('underwater');
    hold(walker, sea, 10, { ...GO, pitch: -1 });
    expect(breath - walker.breath).toBeCloseTo(10 * 0.7 * BASE_BREATH_RATE);
    expect(walker.z).toBeCloseTo(sea.ground.heightAt(walker.x, walker.y));
    const rising = hold(walker, sea, 12, { jump: true });
    expect(rising.find((step) => step.medium === 'water').breath).toBe(1);
    expect(isAtRest(walker)).toBe(true);
  });

  it('plunges from a height and drifts back up', () => {
    const walker = newWalker(300, 300, 20, 0);
    const steps = [...hold(walker, sea, 0.1, GO), ...hold(walker, sea, 10, {})];
    expect(steps.some(({ medium }) => medium === 'underwater')).toBe(true);
    expect([walker.medium, isAtRest(walker)]).toEqual(['water', true]);
  });

  it('swims a lake, or crosses it dry by a bridge', () => {
    const bridge = line('road', [400, 290, 400, 320, 410, 350], {
      span: 'bridge',
      width: 5,
      heights: [10, 12, 10],
    });
    const solids = testSolids({
      areas: [{ cover: 'water', rings: square(0, 300, 900, 340) }],
      lines: [bridge],
    });
    const mediums = (x, heading) => {
      const steps = hold(walkerAt(solids, x, 280), solids, 30, { ...GO, heading });
      return [steps.some(({ medium }) => medium === 'water'), steps.at(-1).y > 350];
    };
    expect(mediums(300, 0)).toEqual([true, true]);
    expect(mediums(397.5, 0.13)).toEqual([false, true]);
  });
});
