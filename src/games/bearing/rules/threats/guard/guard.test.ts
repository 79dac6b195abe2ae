import { describe, expect, test } from 'vitest';
import { distance } from '../../../../../kit/sim/exact-math.ts';
import { Random } from '../../../../../kit/sim/random.ts';
import { insideRings } from '../../../../../world/format/plane.ts';
import { canSee, clearLine } from '../../../../../world/ground/sight.ts';
import { blueprintOf } from '../../../../../world/ground/structures/blueprint.ts';
import { footprint } from '../../../../../world/ground/structures/footprint.ts';
import { footingAt } from '../../../../../world/ground/walk.ts';
import { checkThreats } from '../../../server/check/threats.ts';
import { isIndoors } from '../../jobs/places/pool.ts';
import { placesOf } from '../../jobs/layer.ts';
import { newPlay } from '../../play.fixture.ts';
import { tuning } from '../../rules.fixture.ts';
import { Curtain } from '../curtain.ts';
import { Eyes } from '../eyes.ts';
import { surfaceAt } from '../motion.ts';
import { PYLON_KINDS } from '../state.ts';
import {
  catchesOf,
  exerciseGuard,
  guardOf,
  inJob,
  layerOf,
  pass,
  populatedIsland,
  rejoined,
  secondsUntil,
  standAt,
  withLayer,
} from '../threats.fixture.ts';
import { searchIndoors } from './errands.ts';
import { Precinct, precinctOf } from './precinct.ts';
import { Senses } from './senses.ts';

const island = populatedIsland(1, 3);
const indoorPlaces = (job) => placesOf(job).filter(isIndoors);
const town = layerOf(island).jobs.reduce((most, it) =>
  indoorPlaces(it).length > indoorPlaces(most).length ? it : most,
);
const job = { ...town, hazard: 'guard' };
const world = withLayer(island, { jobs: layerOf(island).jobs.with(job.id, job), threats: { pylons: [] } });
const { field, setting } = newPlay(world).play;
const { solids } = field;
const precinct = precinctOf(field, job);
const eyes = new Eyes(field);
const houses = solids.ground
  .structuresIn(precinct.box)
  .filter((it) => precinct.peepholesAround(it).length > 5);
const roomOf = (house, stage = -1) => {
  const [x, y, z] = blueprintOf(house, solids.ground.header.climate).route.at(stage);
  return { x: house.x + x, y: house.y + y, z: house.z + z };
};
const upstairs = houses
  .map((house) => roomOf(house))
  .find((room) => room.z > solids.ground.heightAt(room.x, room.y) + 2.5);

function guarded(seed = 1) {
  const { play } = inJob(world, job, seed);
  pass(play, 10);
  const guard = () => guardOf(play);
  const call = (place) => {
    play.happen({ type: 'marker-cleared', job: job.id, ...place, left: 1 });
    pass(play, 1 / 30);
  };
  /** Stands where the Guard has a full view, about this far from it. */
  const showAt = (awayM) => {
    const place = Array.from({ length: 63 }, (_, i) => {
      const [x, y] = [guard().x + awayM * Math.sin(i / 10), guard().y + awayM * Math.cos(i / 10)];
      return { x, y, z: footingAt(solids, x, y), stance: 'stand' };
    }).find((it) => eyes.ofGuard(guard(), it) === 1 && precinct.router.contains([it.x, it.y]));
    standAt(play, place);
    return place;
  };
  return { play, guard, call, showAt, hide: () => play.moveTo(play.player.progress.wakeAt) };
}

describe('its meters', () => {
  const after = (seconds, ...sight) => {
    const senses = new Senses(tuning.threats.guard);
    for (let step = 0; step < 30 * seconds; step++) senses.update(...sight);
    return senses;
  };

  test('track gains 0.75 x visibility a second', () => {
    expect([1, 1 / 3].map((seen) => after(1, seen, 5, true).track.value)).toEqual([
      expect.closeTo(0.75),
      expect.closeTo(0.25),
    ]);
  });

  test('catch gains 0.4 x visibility a second, from 10 m to 40 m, only at full track in a chase', () => {
    const caught = [
      [5, true],
      [10, true],
      [25, true],
      [40, true],
      [5, false],
    ].map((sight) => after(4 / 3 + 1, 1, ...sight).catch.value);
    expect(caught).toEqual([0.4, 0.4, 0.2, 0, 0].map((value) => expect.closeTo(value, 2)));
    expect(after(5, 1 / 3, 5, true).catch.value).toBeCloseTo(0.4 / 3, 2);
  });

  test('it tracks for 0.5 s out of sight, and then both drain', () => {
    const senses = after(3, 1, 5, true);
    const caught = senses.catch.value;
    for (let step = 0; step < 15; step++) senses.update(0, 5, true);
    expect([senses.isTracking, senses.catch.value]).toEqual([true, caught]);
    senses.update(0, 5, true);
    expect([senses.isTracking, senses.track.isFull, senses.catch.value < caught]).toEqual([
      false,
      false,
      true,
    ]);
  });
});

test('its quick sight agrees with the sight of the rest of the game', () => {
  const random = new Random(1);
  const places = placesOf(job);
  const { isClear } = new Curtain(solids);
  const answers = Array.from({ length: 600 }, () => {
    const { x, y, z } = random.pick(places);
    const [fromX, fromY] = precinct.router.snap([x + random.between(-40, 40), y + random.between(-40, 40)]);
    const ray = [
      [fromX, fromY, surfaceAt(solids.ground, fromX, fromY) + 2.5],
      [x, y, z + random.between(0.5, 1.6)],
    ];
    return [isClear(...ray), canSee(solids, ...ray)];
  });
  expect(answers.filter(([quick, full]) => quick !== full).length).toBeLessThan(15);
  expect(answers.filter(([quick]) => quick).length).toSatisfy((clear) => clear > 100 && clear < 500);
});

test('it comes 10 s into the job, and goes with it', () => {
  const { play } = inJob(world, job);
  expect(secondsUntil(play, () => guardOf(play), 20)).toBeCloseTo(10, 0);
  expect(play.threats.isTimed()).toBe(true);
  play.jobs.abandon();
  pass(play, 0.1);
  expect([guardOf(play), play.threats.isTimed()]).toEqual([undefined, false]);
});

test('it wanders 20-200 m at a time and idles, 2.5 m up, and a tenth of its moves are warps', () => {
  const { play, guard } = guarded();
  const moves = [];
  let [before, rest, offM] = [guard(), undefined, 0];
  while (moves.length < 120) {
    pass(play, 0.5);
    const now = guard();
    offM = Math.max(offM, Math.abs(now.z - surfaceAt(solids.ground, now.x, now.y) - 2.5));
    if (now.action === 'idle' && before.action !== 'idle') {
      if (rest) moves.push({ metres: distance(rest, now), isWarp: before.action === 'warp' });
      rest = now;
    }
    before = now;
  }
  expect(offM).toBeLessThan(1e-9);
  expect(moves.filter(({ metres }) => metres < 20 || metres > 200)).toEqual([]);
  expect(moves.filter(({ isWarp }) => isWarp).length).toSatisfy((warps) => warps >= 5 && warps <= 21);
});

test('it learns the position only at full track, whatever the stance, and then chases and catches', () => {
  const { play, guard, showAt } = guarded();
  secondsUntil(play, () => guard().action === 'idle', 90);
  const place = showAt(6);
  expect(secondsUntil(play, () => guard().lastKnown, 9, { stance: 'prone' })).toBeCloseTo(1 / 0.75, 1);
  expect(guard()).toMatchObject({
    mode: 'chase',
    alert: { cause: 'sighted' },
    lastKnown: { x: place.x, y: place.y },
  });
  expect(secondsUntil(play, () => catchesOf(play).length > 0, 9)).toBeCloseTo(1 / 0.4, 1);
  expect([catchesOf(play)[0].by, guard(), play.player.progress.attempt]).toEqual(['guard', undefined, null]);
});

test('a new sighting renews a chase; 5 s unseen it searches 5-15 m around, and then wanders', () => {
  const { play, guard, showAt } = guarded(2);
  const vanish = () => {
    const { wakeAt } = play.player.progress;
    play.player.progress.wakeAt = { ...play.player.walker };
    return () => (play.player.progress.wakeAt = wakeAt);
  };
  secondsUntil(play, () => guard().action === 'idle', 90);
  showAt(6);
  pass(play, 1.5);
  const appear = vanish();
  pass(play, 1);
  appear();
  const place = showAt(5);
  pass(play, 0.5);
  expect(guard()).toMatchObject({ alert: { cause: 'sighted-again' }, lastKnown: { x: place.x } });
  vanish();
  expect(secondsUntil(play, () => guard().mode === 'search', 20)).toBeCloseTo(0.5 + 5, 1);
  const stopsM = new Set();
  secondsUntil(
    play,
    () => guard().mode === 'wander' || (guard().action === 'idle' && !stopsM.add(distance(guard(), place))),
    60,
  );
  expect([...stopsM].filter((metres) => metres >= 5 && metres <= 15)).toHaveLength(3);
  expect(play.happenings.at(-1)).toEqual({ type: 'escaped', from: 'guard' });
});

test('a marker calls it from anywhere, and the horn only from near', () => {
  const { play, guard, call } = guarded();
  const horn = (awayM) => {
    standAt(play, { x: guard().x + awayM, y: guard().y });
    play.happen({ type: 'horn-used', x: guard().x + awayM, y: guard().y });
    pass(play, 1 / 30);
    return guard().alert?.cause;
  };
  expect([horn(260), horn(240)]).toEqual([undefined, 'horn']);
  call(upstairs);
  expect(guard()).toMatchObject({ mode: 'chase', alert: { cause: 'marker' }, lastKnown: upstairs });
});

test('it rises to the openings that see a room, and looks in for 3-30 s without a break', () => {
  const { play, guard, call } = guarded();
  call(upstairs);
  let [before, steepest] = [guard(), 0];
  secondsUntil(
    play,
    () => {
      steepest = Math.max(steepest, Math.abs(guard().z - before.z));
      return (before = guard()).action === 'slide';
    },
    200,
  );
  expect(steepest).toBeLessThan(0.5);
  call({ x: job.area[0], y: job.area[1], z: 0 });
  expect(secondsUntil(play, () => guard().action === 'wait', 5)).toBeCloseTo(1, 0);
  const { x, y, z, opening } = guard();
  expect(opening.depth).toBe(1);
  expect(z).toSatisfy(() => z > opening.z && z < opening.z + opening.height && z > upstairs.z);
  expect(
    [0.15, 0.9, 1.65].some((up) => clearLine(solids, [x, y, z], [upstairs.x, upstairs.y, upstairs.z + up])),
  ).toBe(true);
  expect(secondsUntil(play, () => guard().action === 'slide', 40)).toSatisfy(
    (seconds) => seconds >= 3 && seconds <= 30.1,
  );
  expect(secondsUntil(play, () => guard().action === 'follow-path', 5)).toBeCloseTo(1, 0);
});

test('it stays at a window for as long as it sees the player', () => {
  const { play, guard, call, hide } = guarded();
  call(upstairs);
  secondsUntil(play, () => guard().action === 'wait', 200);
  const { catch: figures } = tuning.threats.guard;
  const { gain } = figures;
  figures.gain = 0;
  standAt(play, upstairs);
  const leftAfter = secondsUntil(play, () => guard().action !== 'wait', 60);
  figures.gain = gain;
  hide();
  expect([leftAfter, secondsUntil(play, () => guard().action !== 'wait', 5)]).toEqual([
    Infinity,
    expect.closeTo(0.5, 0),
  ]);
});

test('it looks in at every opening that sees the place, or at two random ones if none does', () => {
  const peepholes = precinct.peepholesAround(upstairs);
  const search = (sees, seed) =>
    searchIndoors(tuning.threats.guard, upstairs, peepholes, sees, new Random(seed));
  const some = peepholes.slice(1, 5);
  const blind = Array.from({ length: 40 }, (_, seed) => search(() => false, seed));
  expect(new Set(search((it) => some.includes(it), 1).map(({ peephole }) => peephole))).toEqual(
    new Set(some),
  );
  expect(
    blind.every(([a, b, c]) => !c && a.peephole !== b.peephole && a.seconds >= 3 && a.seconds <= 15),
  ).toBe(true);
  expect(new Set(blind.flat().map(({ peephole }) => peephole)).size).toBeGreaterThan(4);
});

test('its paths go round houses and trunks, and over walls', () => {
  const isFree = ({ x, y }) => precinct.router.contains([x, y]);
  const isInArea = ({ x, y }) => insideRings([job.area], x, y);
  const scenery = placesOf(job)
    .flatMap(({ x, y }) => solids.near(x, y).scenery)
    .filter(isInArea);
  const trunks = scenery.filter(({ rings, highest, lowest }) => rings.length === 0 && highest - lowest > 6);
  expect([houses.length > 5, trunks.length > 0]).toEqual([true, true]);
  expect(
    [
      ...trunks,
      ...houses.flatMap((house) => ({ x: footprint(house)[0][0], y: footprint(house)[0][1] })),
    ].filter(isFree),
  ).toEqual([]);
  expect(scenery.filter(({ rings }) => rings.length > 0).some(isFree)).toBe(true);
});

test('it never enters a wall or leaves its area', () => {
  const report = exerciseGuard(world, job, new Random(1).shuffled(indoorPlaces(job)).slice(0, 8), 120);
  expect(report.trespasses).toEqual([]);
  expect(report.looks).toBeGreaterThan(8);
});

test('rejoining is no escape and no instant catch', () => {
  const { play, guard, showAt } = guarded();
  play.player.clock += 9000;
  secondsUntil(play, () => guard().action === 'idle', 90);
  showAt(6);
  secondsUntil(play, () => guard().catch > 0.9, 9);
  const again = rejoined(play, play.secrets());
  expect(guardOf(again)).toMatchObject({ mode: 'chase', x: guard().x, catch: guard().catch });
  expect(secondsUntil(again, () => catchesOf(again).length > 0, 9)).toSatisfy(
    (seconds) => seconds > 3 && seconds < 3.5,
  );
});

test('a game goes the same whether or not the precinct was surveyed before', () => {
  const [cold, warm] = [withLayer(world, {}), world].map((it) => {
    const { play } = inJob(it, job, 7);
    pass(play, 90);
    return play.secrets();
  });
  expect(cold).toEqual(warm);
});

test("in the island's houses, a Spike sees someone at a window in part, and nobody under its sill", () => {
  const seen = houses.flatMap((house) =>
    precinct.peepholesAround(house).flatMap(({ opening: { x, y, z, outward, height } }) => {
      const out = (metres) => ({ x: x + metres * Math.sin(outward), y: y + metres * Math.cos(outward) });
      const floor = footingAt(solids, out(-0.8).x, out(-0.8).y);
      if (z < floor + 0.7 || z > floor + 1.2) return [];
      const pose = { ...out(30), z: z + height, heading: 0 };
      return [
        ['stand', 'prone'].map((stance) => eyes.ofPylon('spike', pose, { ...out(-0.8), z: floor, stance })),
      ];
    }),
  );
  expect(Math.max(...seen.map(([standing]) => standing))).toSatisfy((most) => most > 0 && most <= 4 / 6);
  expect(seen.filter(([, lying]) => lying > 0)).toEqual([]);
});

test("the story's jobs have the pylons that it promises", () => {
  const { story, jobs, threats } = layerOf(island);
  for (const kind of PYLON_KINDS) {
    const { id } = jobs[story.tasks[`${kind}-job`].goal.job];
    expect(threats.pylons.find((pylon) => pylon.job === id)?.kind).toBe(kind);
  }
});

test('its area is surveyed before it is due', () => {
  const fresh = new Precinct(field, job.area);
  let steps = 0;
  for (; !fresh.isSurveyed; steps++) fresh.prepare();
  expect(steps).toBeLessThan(30 * tuning.threats.guard.arrivesAfterSeconds);
});

test('the check passes the island, and finds each kind of fault', () => {
  const layer = layerOf(island);
  const check = (parts) =>
    checkThreats({ ...setting, layer: { ...layer, ...parts }, field: { ...field } }).join(' ');
  const pylon = (kind, place) => ({
    threats: {
      pylons: [
        ...layer.threats.pylons,
        { id: layer.threats.pylons.length, kind, job: null, phase: 0, spin: 1, ...place },
      ],
    },
  });
  expect(layer.threats.pylons.length).toBeGreaterThan(0);
  expect(check({})).toBe('');
  expect(check(pylon('spike', { ...layer.guides[2], id: layer.threats.pylons.length }))).toContain(
    'can reach Guide 2',
  );
  const places = [
    ['bench 1', layer.views.benches[1]],
    ['the chair of Guide 3', layer.guides[3].chair],
    ['flag 5', layer.story.stakes[5]],
    ['fuse box 0 of power source 0', layer.power.sources[0].pieces[0]],
  ];
  const spikes = places.map(([, { x, y, z }], id) => ({ id, kind: 'spike', phase: 0, x: x + 63, y, z }));
  const faults = check({ threats: { pylons: spikes }, jobs: [] });
  for (const [id, [name]] of places.entries()) expect(faults).toContain(`Pylon ${id} can reach ${name}.`);
  const tree = solids.ground
    .tileAt(upstairs.x, upstairs.y)
    .spots.find(({ kind, size }) => kind === 'tree' && size > 6);
  expect(check(pylon('spike', { x: tree.x + 1, y: tree.y, z: 0 }))).toContain('hidden in a tree');
  expect(check(pylon('thorn', { ...upstairs, z: upstairs.z - 6 }))).toContain('inside a structure');
  expect(check(pylon('watchdog', upstairs))).toContain('has no beat');
  expect(check(pylon('maypole', placesOf(job)[0]))).toContain('no room between its lines');
  expect(check({ threats: { pylons: [] } })).toContain('watches any of its marker places');
  expect(check({ jobs: [{ ...job, area: [0, 0, 1, 0, 1, 1] }] })).toContain('no room for its Guard');
});
