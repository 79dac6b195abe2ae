import { expect, test } from 'vitest';
import { Random } from '../../../../kit/sim/random.ts';
import { SAMPLE_RATE } from '../../../../stage/audio/sound.ts';
import { BattleSound } from './battle-sound.ts';
import { SOUNDS } from './sounds.ts';

test.each(['charge', 'warCry', 'crash', 'clang', 'twang', 'drums', 'won'])(
  '%s is sound, and not silence',
  (name) => {
    const out = new Float32Array(SOUNDS[name].seconds * SAMPLE_RATE);
    SOUNDS[name].synthesise(out, new Random(1, name), 0);
    expect(out.every(Number.isFinite)).toBe(true);
    expect(out.reduce((peak, value) => Math.max(peak, value))).toBeGreaterThan(0.1);
  },
);

test("a horde's horn is captioned on its own side, and many blows become a din", () => {
  const sound = new BattleSound({ x: 0, y: 0, z: 0, heading: 0 }, {});
  sound.play('horde', { x: -60, y: 0, z: 0 });
  sound.advance(0.1, 0, false);
  expect(sound.engine.captions.shown.value).toEqual([{ key: 'horde', side: 'left' }]);
  for (let blow = 0; blow < 60; blow++) sound.play('thud', { x: 3, y: 0, z: 0 });
  sound.advance(0.5, 0, false);
  expect(sound.engine.captions.shown.value.map(({ key }) => key)).toContain('din');
});
