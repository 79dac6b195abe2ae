import { Random } from '../../kit/sim/random.ts';
import { Captions } from './captions.ts';
import { Hearing, SPEED_OF_SOUND, type Listener } from './hearing.ts';
import type { Emitter, Sound, Sounds } from './sound.ts';
import type { Output } from './speakers.ts';
import { Voice } from './voice.ts';

const MIX_EVERY_SECONDS = 0.045;
/** A loop that has been silent for this long gives up its nodes until it is heard again. */
const REST_SECONDS = 2;
const SILENT = 0.00005;
const MOST_AT_ONCE = 64;

interface Sounding {
  name: string;
  sound: Sound;
  emitter: Emitter;
  from: number;
  until: number;
  heardAt: number;
  voice?: Voice;
}

/** Plays a game's sounds around a listener. Captions come even while there is no output. */
export class SoundEngine<Name extends string> {
  readonly captions = new Captions();
  volume = 1;
  /** From 0 in the open to 1 under water. */
  muffle = 0;
  private readonly soundings = new Map<Emitter, Sounding>();
  private readonly lastTakes = new Map<string, number>();
  private readonly random = new Random(0, 'takes');
  private readonly hearing = new Hearing();
  private now = 0;
  private mixedAt = -Infinity;

  /** `listener` is read as it changes. */
  constructor(
    private readonly sounds: Sounds<Name>,
    private readonly listener: Listener,
    private readonly output: Output,
  ) {}

  /** A loop goes on until it is stopped. A single sound that cannot be played now is never played late. */
  play(name: Name, { at, gain = 1, rate = 1, muffle }: Partial<Emitter> = {}): Emitter {
    const sound = this.sounds[name];
    const emitter = { at, gain, rate, muffle };
    const { level, distanceM } = this.hearing.measure(sound, emitter, this.listener);
    if (!sound.isLoop && (level < SILENT || this.soundings.size >= MOST_AT_ONCE)) return emitter;
    const delay = sound.isDelayed ? distanceM / SPEED_OF_SOUND : 0;
    const from = this.now + delay;
    const until = sound.isLoop ? Infinity : from + sound.seconds / rate;
    const sounding: Sounding = { name, sound, emitter, from, until, heardAt: from };
    if (!sound.isLoop) this.giveVoice(sounding, delay)?.follow(this.hearing, rate);
    this.soundings.set(emitter, sounding);
    return emitter;
  }

  stop(emitter: Emitter): void {
    this.soundings.get(emitter)?.voice?.stop();
    this.soundings.delete(emitter);
  }

  /** Call it once a frame. */
  update(seconds: number): void {
    const now = (this.now += seconds);
    if (now - this.mixedAt < MIX_EVERY_SECONDS) return;
    this.mixedAt = now;
    this.output.mixer?.set(this.volume, this.muffle);
    for (const sounding of this.soundings.values()) {
      const { sound, emitter } = sounding;
      const hearing = this.hearing.measure(sound, emitter, this.listener);
      if (sound.isLoop && now >= sounding.from) this.wakeOrRest(sounding, hearing.level);
      sounding.voice?.follow(hearing, emitter.rate);
      if (sound.caption && now >= sounding.from) this.captions.hear(sound.caption, hearing, now);
      if (now > sounding.until) this.soundings.delete(emitter);
    }
    this.captions.settle(now);
  }

  private wakeOrRest(sounding: Sounding, level: number): void {
    if (level >= SILENT) {
      sounding.heardAt = this.now;
      if (!sounding.voice) this.giveVoice(sounding, 0);
    } else if (this.now - sounding.heardAt > REST_SECONDS) {
      sounding.voice?.stop();
      sounding.voice = undefined;
    }
  }

  private giveVoice(sounding: Sounding, delay: number): Voice | undefined {
    const { name, sound } = sounding;
    const { mixer } = this.output;
    const takes = mixer?.buffers.get(name);
    if (!mixer || !takes) return undefined;
    mixer.set(this.volume, this.muffle);
    const played = sound.isLoop ? takes : [takes[this.anotherTake(name, takes.length)]];
    return (sounding.voice = new Voice(mixer, sound, played, delay));
  }

  private anotherTake(name: string, count: number): number {
    const take = ((this.lastTakes.get(name) ?? 0) + 1 + this.random.below(count - 1)) % count;
    this.lastTakes.set(name, take);
    return take;
  }
}
