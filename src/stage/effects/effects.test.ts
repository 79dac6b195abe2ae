import { PointLight } from 'three';
import { expect, test } from 'vitest';
import { Effects } from './effects.ts';
import { effectsKind } from './schema.ts';

const EYE = { x: 0, y: 0, z: 0 };
const GLOW = { emits: 'glow', sizeM: 1, life: 100 };

function stage(book, options = {}) {
  const effects = new Effects(effectsKind(Object.keys(options.hooks ?? {})).schema.parse(book), options);
  const run = (seconds, eye = EYE) => {
    for (let frame = 0; frame < Math.round(50 * seconds); frame++) effects.update(0.02, eye);
    return effects.pool.all.slice(0, effects.pool.count);
  };
  const { geometry } = effects.object.children[0];
  const drawn = () =>
    Array.from({ length: geometry.instanceCount }, (_, i) => {
      const { from } = geometry.attributes;
      return { x: from.getX(i), y: -from.getZ(i), z: from.getY(i), radius: from.getW(i) };
    });
  return { effects, run, drawn };
}

const only = (emitter, rest = {}) => ({ it: { emitters: [{ ...GLOW, ...emitter }], ...rest } });

test('an emitter waits, spawns at its interval within its variance, and ends on time', () => {
  const { effects, run } = stage(only({ delay: 1, lasts: 20, every: 0.5, variance: 0.4 }));
  const effect = effects.spawn('it', EYE);
  expect(run(0.9)).toHaveLength(0);
  const ages = run(25).map(({ age }) => age);
  const gaps = ages.slice(1).map((age, i) => ages[i] - age);
  expect(Math.min(...gaps)).toBeGreaterThan(0.27);
  expect(Math.max(...gaps)).toBeLessThan(0.73);
  expect(Math.max(...gaps) - Math.min(...gaps)).toBeGreaterThan(0.25);
  expect(ages[0] - ages.at(-1)).toBeGreaterThan(19.2);
  expect(ages[0] - ages.at(-1)).toBeLessThan(20.05);
  expect(effect.running).toBe(0);
});

test('an emitter lasts while its condition holds, and then the next effect takes over', () => {
  const { effects, run, drawn } = stage({
    ...only({ lasts: { while: 'burning' }, life: undefined }, { parameters: { burning: 1 }, next: 'ash' }),
    ash: { emitters: [{ ...GLOW, sizeM: 2, count: 3 }] },
  });
  const [burnt, stopped] = [effects.spawn('it', EYE), effects.spawn('it', EYE)];
  expect(run(200)).toHaveLength(2);
  burnt.parameters.burning = 0;
  stopped.isStopped = true;
  run(0.1);
  expect(drawn().map(({ radius }) => radius)).toEqual([2, 2, 2]);
});

test('parameters scale a burst', () => {
  const scaledBy = { count: 'charge', size: 'charge', speed: 'charge' };
  const { effects, run, drawn } = stage(
    only({ count: 4, velocity: [0, 0, 1], scaledBy }, { parameters: { charge: 1 } }),
  );
  effects.spawn('it', EYE, { parameters: { charge: 3 } });
  expect(run(0.02).map(({ vz }) => vz)).toEqual(Array(12).fill(3));
  expect(drawn()[0].radius).toBe(3);
});

test('hooks refuse, change and update particles', () => {
  let asked = 0;
  const hooks = {
    alternate: () => asked++ % 2 === 0,
    raise: (particle) => void (particle.z = 5),
    drift: (particle, { seconds }) => void (particle.x += seconds),
  };
  const { effects, run } = stage(only({ count: 6, before: 'alternate', after: 'raise', update: 'drift' }), {
    hooks,
  });
  effects.spawn('it', EYE);
  expect(run(2.02)).toMatchObject(Array(3).fill({ x: expect.closeTo(2), z: 5 }));
});

test('it follows and turns with its parent, to the millimetre 20 km out, and can be hidden', () => {
  const emitters = [true, false].map((follows) => ({ ...GLOW, offset: [0, 2, 1], follows }));
  const { effects, run, drawn } = stage({ it: { emitters } });
  const eye = { x: 20_000, y: 20_000, z: 0 };
  const parent = { ...eye, heading: Math.PI };
  const effect = effects.spawn('it', parent);
  run(0.02, eye);
  Object.assign(parent, { x: 20_010.0001, heading: Math.PI / 2 });
  run(0.02, eye);
  const near = (x, y) => ({ x: expect.closeTo(x, 5), y: expect.closeTo(y, 5), z: 1 });
  expect(drawn().sort((a, b) => a.x - b.x)).toMatchObject([near(0, -2), near(12.0001, 0)]);
  effect.isHidden = true;
  run(0.02, eye);
  expect(drawn()).toEqual([]);
});

test('a burst is whole even when the pool is full, and spares what is meant to last', () => {
  const book = { ...only({ count: 200 }), burst: { emitters: [{ ...GLOW, count: 50 }] } };
  const lasting = { emitters: [{ ...GLOW, life: undefined, lasts: 'until-stopped' }] };
  const { effects, run } = stage({ ...book, lasting }, { particles: 64 });
  const lamp = effects.spawn('lasting', EYE);
  run(0.02);
  effects.spawn('it', EYE);
  run(1);
  const burst = effects.spawn('burst', EYE);
  const owners = run(0.02).map(({ effect }) => effect);
  expect(owners.filter((it) => it === burst)).toHaveLength(50);
  expect(owners).toContain(lamp);
});

test('far away there are fewer particles, which live longer, and out of range none', () => {
  const at = (x) => {
    const { effects, run } = stage(
      only({ lasts: 4, every: 0.1, life: 10 }, { fullWithinM: 50, rangeM: 500 }),
    );
    effects.spawn('it', { ...EYE, x });
    return run(3.94);
  };
  expect([at(50).length, at(200).length, at(501).length]).toEqual([40, 10, 0]);
  expect([at(50)[0].life, at(200)[0].life]).toEqual([10, 20]);
});

test('the nearest lights shine, and the number of lights in the scene never changes', () => {
  const { effects, run } = stage(only({ emits: 'light' }), { lights: 2 });
  const lights = () => effects.object.getObjectsByProperty('type', new PointLight().type);
  expect(lights().map(({ intensity, visible }) => [intensity, visible])).toEqual(Array(2).fill([0, true]));
  for (const x of [90, 5, 40, 10]) effects.spawn('it', { ...EYE, x });
  run(0.1);
  expect(new Set(lights().map(({ position }) => position.x))).toEqual(new Set([5, 10]));
});

test('content that names a missing parameter, or could never show, is a fault', () => {
  const kind = effectsKind();
  const causes = [];
  const book = kind.schema.parse(only({ life: undefined, scaledBy: { size: 'heat' } }));
  kind.check(book, { fault: (_, cause) => causes.push(cause) });
  expect(causes).toEqual([expect.stringContaining('"heat"'), expect.stringContaining('never show')]);
  expect(kind.schema.safeParse(only({ update: 'wobble' })).success).toBe(false);
});
