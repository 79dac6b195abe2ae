import { clamp } from '../../../../kit/sim/exact-math.ts';
import { SoundEngine } from '../../../../stage/audio/engine.ts';
import type { Listener } from '../../../../stage/audio/hearing.ts';
import type { Point } from '../../../../stage/audio/sound.ts';
import type { Output } from '../../../../stage/audio/speakers.ts';
import { SOUNDS, type SoundName } from './sounds.ts';

/** One sound is not started again sooner than this. What is left out goes into the din. */
const LEAST_GAP_S = 0.09;
const EARSHOT_M = 40;
const BLOWS_OF_A_FULL_DIN = 45;
const BIRD_EVERY_S = 7;

/** All that a battle sounds like. */
export class BattleSound {
  readonly engine: SoundEngine<SoundName>;
  private readonly loops;
  private readonly playedAt = new Map<SoundName, number>();
  private seconds = 0;
  private blows = 0;
  private birdAt = 2;

  constructor(
    private readonly ear: Listener,
    output: Output,
  ) {
    const engine = (this.engine = new SoundEngine(SOUNDS, ear, output));
    engine.play('breeze');
    const silent = (name: SoundName) => engine.play(name, { gain: 0 });
    this.loops = { tramp: silent('tramp'), drums: silent('drums'), din: silent('din') };
  }

  play(name: SoundName, at?: Point, rate = 1): void {
    if (at && (name === 'clang' || name === 'thud')) {
      if (Math.hypot(at.x - this.ear.x, at.y - this.ear.y) > EARSHOT_M) return;
      this.blows++;
    }
    if (this.seconds - (this.playedAt.get(name) ?? -1) < LEAST_GAP_S) return;
    this.playedAt.set(name, this.seconds);
    this.engine.play(name, { at: at && { x: at.x, y: at.y, z: at.z }, rate });
  }

  /** `speed` is the player's squad's, in m/s. */
  advance(seconds: number, speed: number, isCharging: boolean): void {
    const { tramp, drums, din } = this.loops;
    const ease = 1 - Math.exp(-6 * seconds);
    this.seconds += seconds;
    this.blows *= Math.exp(-0.7 * seconds);
    tramp.gain += (clamp(speed / 3.5, 0, 2) - tramp.gain) * ease;
    tramp.rate = clamp(0.7 + speed / 10, 0.8, 1.6);
    drums.gain += (Number(isCharging) - drums.gain) * ease;
    din.gain = clamp((this.blows - 5) / BLOWS_OF_A_FULL_DIN, 0, 1);
    if (this.blows > 1) this.birdAt = this.seconds + BIRD_EVERY_S;
    if (this.seconds > this.birdAt) {
      const { x, y, z } = this.ear;
      this.birdAt += BIRD_EVERY_S * (0.5 + Math.random());
      this.play(Math.random() < 0.7 ? 'warbler' : 'dove', {
        x: x + 20 * Math.sin(this.birdAt),
        y: y + 10,
        z,
      });
    }
    this.engine.update(seconds);
  }
}
