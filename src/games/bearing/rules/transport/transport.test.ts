import { describe, expect, test } from 'vitest';
import { distance } from '../../../../kit/sim/exact-math.ts';
import { distanceToLine } from '../../../../world/format/plane.ts';
import { callPickUp, findTruck, ride, travelTowards } from '../../bot/transport/index.ts';
import { Play } from '../play.ts';
import { tuning } from '../rules.fixture.ts';
import { lengthOf } from './course.ts';
import { Network } from './network.ts';
import { isRiding } from './riding.ts';
import { newDriver, ROADS } from './transport.fixture.ts';

const isOnRoad = ({ x, y }) => ROADS.some(({ points, width }) => distanceToLine(points, x, y) <= width / 2);
const ofTrucks = (heard) => heard.filter(({ type }) => /^(truck|ride|horn)-/.test(type));

describe('the horn', () => {
  test('is heard to 750 m, late by the speed of sound, from about the right side', async () => {
    for (const awayM of [40, 340.29, 749]) {
      const { access, standAt, trucks, heard } = newDriver(1, 2);
      standAt(trucks[0].x + awayM, trucks[0].y);
      const outcome = await access.act('soundHorn', null);
      expect(Object.keys(outcome.heard).sort()).toEqual(['bearing', 'delaySeconds', 'isRepaired']);
      expect(outcome.heard.isRepaired).toBe(false);
      expect(Math.abs(outcome.heard.delaySeconds - awayM / 340.29)).toBeLessThanOrEqual(1 / 60);
      expect(Math.abs(outcome.heard.bearing + Math.PI / 2)).toBeLessThanOrEqual((8 * Math.PI) / 180);
      expect(outcome.heard.bearing).not.toBe(-Math.PI / 2);
      expect(heard).toContainEqual({ type: 'horn-used', x: trucks[0].x + awayM, y: trucks[0].y });
    }
  });

  test('is the nearest broken truck, else the nearest repaired one, else silence', async () => {
    const answer = async (repaired, x, y) => {
      const { access, standAt } = newDriver(...repaired);
      standAt(x, y);
      return (await access.act('soundHorn', null)).heard;
    };
    expect((await answer([], 700, 500)).delaySeconds).toBeLessThan(0.35);
    const [{ x, y }] = newDriver().trucks;
    expect(await answer([1, 2], x + 751, y)).toMatchObject({ isRepaired: true });
    const { access, standAt, play } = newDriver();
    play.layer = {
      ...play.layer,
      transport: { ...play.layer.transport, trucks: play.layer.transport.trucks.slice(0, 1) },
    };
    standAt(x + 751, y);
    expect(await access.act('soundHorn', null)).toEqual({ heard: null });
  });

  test('needs the handset, which recharges for 12 s even while the player stands still', async () => {
    const { access, bot, player } = newDriver();
    expect(await access.act('soundHorn', null)).toHaveProperty('heard');
    expect(access.live.value.isTimed).toBe(true);
    for (let step = 1; step < 12 * 30; step++) await bot.step();
    expect(await access.act('soundHorn', null)).toEqual({ refused: 'recharging' });
    await bot.step();
    expect(await access.act('soundHorn', null)).toHaveProperty('heard');
    player.progress.unlocked = [];
    expect(await access.act('soundHorn', null)).toEqual({ refused: 'no-horn' });
  });
});

describe('repairs', () => {
  test('need the truck in reach and in view, and hint at its neighbours once', async () => {
    const { access, bot, player, trucks, heard, standAt } = newDriver();
    const repair = (truck, gaze = bot.facing(trucks[truck] ?? trucks[0])) =>
      access.act('repairTruck', { truck, gaze });
    expect(await repair(0, { heading: trucks[0].door.heading + Math.PI, pitch: 0 })).toBe(false);
    expect([await repair(1), await repair(99)]).toEqual([false, false]);
    expect([await repair(0), await repair(0)]).toEqual([true, false]);
    expect(player.progress.truckHints).toEqual({ 1: trucks[1].hint });
    standAt(trucks[1].door.x, trucks[1].door.y);
    await repair(1);
    expect(player.progress).toMatchObject({ trucksRepaired: [0, 1] });
    expect(player.progress.truckHints).toEqual({ 2: trucks[2].hint });
    expect(ofTrucks(heard).map(({ type }) => type)).toEqual([
      'truck-repaired',
      'truck-hinted',
      'truck-repaired',
      'truck-hinted',
    ]);
  });

  test('an unfound truck is told of nowhere', async () => {
    const { access, play, trucks, player } = newDriver(0);
    play.transport.hint(0, 1, 2, 99);
    expect(Object.keys(player.progress.truckHints)).toEqual(['1', '2']);
    const told = JSON.stringify([
      await access.act('truckOverview', null),
      access.nearby.value.transport,
      player.progress.truckHints,
    ]);
    expect(told).toContain('Westby');
    for (const { name, x } of trucks.slice(1))
      for (const secret of [name, `"x":${x},`]) expect(told).not.toContain(secret);
  });
});

describe('rides', () => {
  test('run only from a repaired truck, by repaired neighbours', async () => {
    const { access, standAt } = newDriver(0, 2);
    for (const truck of [0, 1, 2, 99])
      expect(await access.act('rideTo', { truck })).toEqual({ refused: 'no-link' });
    standAt(250, 300);
    expect(await access.act('rideTo', { truck: 2 })).toEqual({ refused: 'no-truck' });
  });

  test('keep to the road at 20 m/s, skip the side road to a stop, and end beside the truck', async () => {
    const { access, bot, player, trucks, heard } = newDriver(0, 1, 2);
    const throughM = 1452.3 - 146.2 + 40;
    const { offer } = await access.act('truckOverview', null);
    expect(offer.trips).toEqual([
      { truck: 1, transfers: 0, seconds: expect.closeTo((800 - 146.2 + 40 + 200) / 20, 1) },
      { truck: 2, transfers: 1, seconds: expect.closeTo(throughM / 20, 1) },
    ]);
    await access.act('rideTo', { truck: 2 });
    expect(player.progress.ride.calls).toEqual([
      { truck: 1, name: 'Upton', alongM: expect.closeTo(800 - 146.2 + 40, 0) },
      { truck: 2, name: 'Eastleigh', alongM: expect.closeTo(throughM, 0) },
    ]);
    expect(await access.act('rideTo', { truck: 1 })).toEqual({ refused: 'riding' });
    let steps = 0;
    for (; isRiding(player); steps++) {
      expect(isOnRoad(player.walker) && player.walker.y <= 300).toBe(true);
      await bot.step({ forward: 1, run: true, jump: true });
    }
    expect(steps).toBe(Math.ceil((30 * throughM) / 20));
    expect(player.walker).toMatchObject(trucks[2].door);
    expect(ofTrucks(heard)).toEqual([
      { type: 'ride-began', isPickUp: false },
      { type: 'ride-ended', truck: 2 },
    ]);
  });

  test('take the track only when classes are not weighed', () => {
    const { transport } = newDriver().play.layer;
    const metres = (weighsByClass) => {
      const network = new Network(transport, { ...tuning.transport.ride, weighsByClass });
      return lengthOf(network.courseAlong(network.journey(0, 1, [0, 1]).junctions));
    };
    expect(metres(true) - metres(false)).toBeCloseTo(40, 1);
  });

  test.each(['getting off', 'a lost link'])(
    '%s leaves the player there, facing along the road',
    async (cause) => {
      const { access, bot, play, player, heard } = newDriver(0, 1);
      await access.act('rideTo', { truck: 1 });
      await bot.wait(40, { heading: 2 });
      if (cause === 'getting off') await access.act('getOff', null);
      const told =
        cause === 'getting off' ? heard : new Play(play.setting, player, play.secrets()).happenings;
      expect(told).toContainEqual({ type: 'ride-ended', truck: null });
      expect(isRiding(player)).toBe(false);
      expect(player.walker).toMatchObject({
        x: 800,
        y: expect.closeTo(300 + 800 - 693.8, 0),
        z: expect.closeTo(10, 0),
        heading: 0,
      });
    },
  );

  test('end when something else moves the player', async () => {
    const { access, bot, player, standAt } = newDriver(0, 1);
    await access.act('rideTo', { truck: 1 });
    standAt(500, 600);
    await bot.step();
    expect([isRiding(player), player.walker.x, player.walker.y]).toEqual([false, 500, 600]);
  });

  test("count in an untimed job's track, and are refused while a limit runs", async () => {
    const { access, bot, play, player, trucks } = newDriver(0, 1);
    const [guide] = play.layer.guides;
    await bot.walkTo({ x: guide.x + 1.5, y: guide.y });
    await access.act('takeJob', { job: 0, gaze: bot.facing(guide) });
    play.moveTo(trucks[0].door);
    player.progress.attempt.limitSeconds = 600;
    expect(await access.act('rideTo', { truck: 1 })).toEqual({ refused: 'timed-job' });
    expect((await access.act('truckOverview', null)).objection).toBe('timed-job');
    player.progress.attempt.limitSeconds = null;
    expect(await ride(bot, 1)).toBe(true);
    expect(player.track.lengthM).toBeCloseTo(800 - 146.2 + 40 + 200, -1);
  });
});

describe('pick-ups', () => {
  test.each([
    ['no-road', 1000, 330],
    ['no-road', 1200, 600],
    ['no-service', 300, 705],
    ['broken', 1400, 310],
    ['at-truck', 150, 300],
  ])('are refused with "%s" at %i, %i', async (refused, x, y) => {
    const { access, standAt } = newDriver(0, 1);
    standAt(x, y);
    expect(await access.act('callPickUp', null)).toEqual({ refused });
  });

  test('are refused to a swimmer', async () => {
    const { access, standAt, player } = newDriver(0);
    standAt(250, 310);
    player.walker.medium = 'water';
    expect(await access.act('callPickUp', null)).toEqual({ refused: 'in-water' });
  });

  test.each([
    [250, 315, 0, 103.8],
    [110, 290, 0, 36.2],
    [1000, 300, 1, 400],
    [1200, 305, 2, 252.3],
  ])('from %i, %i go to truck %i', async (x, y, truck, metres) => {
    const { access, bot, standAt, player, trucks } = newDriver(0, 1, 2);
    standAt(x, y);
    const { offer } = await access.act('truckOverview', null);
    expect(offer).toEqual({ pickUp: { truck, transfers: 0, seconds: expect.closeTo(metres / 20, 1) } });
    expect(await callPickUp(bot)).toBe(true);
    expect(player.walker).toMatchObject(trucks[truck].door);
  });

  test('the drawn part of the overview is the same wherever the player is', async () => {
    const { access, standAt } = newDriver(0, 1);
    const atTruck = await access.act('truckOverview', null);
    standAt(700, 310);
    expect({ ...(await access.act('truckOverview', null)), offer: atTruck.offer }).toEqual(atTruck);
    expect(atTruck.links).toMatchObject([{ from: 0, to: 1 }]);
  });
});

describe('a bot', () => {
  test('finds one truck after another by hint and ear', async () => {
    const { bot, standAt, heard } = newDriver();
    standAt(420, 560);
    expect([await findTruck(bot), await findTruck(bot), await findTruck(bot)]).toEqual([0, 1, 2]);
    expect(heard.filter(({ type }) => type === 'horn-used').length).toBeGreaterThanOrEqual(3);
    expect(await findTruck(bot)).toBeUndefined();
  });

  test('rides only where that saves time', async () => {
    const { bot, standAt, player, trucks } = newDriver(0, 1, 2);
    standAt(250, 360);
    expect(await travelTowards(bot, { x: 250, y: 790 })).toBe(false);
    expect(player.clock).toBe(0);
    expect(await travelTowards(bot, { x: 1550, y: 400 })).toBe(true);
    expect(distance(player.walker, trucks[2])).toBeLessThan(3);
    expect(player.clock / 30).toBeLessThan(1300 / 6.5 / 2);
  });
});
