import { SoundEngine } from '../../../../stage/audio/engine.ts';
import type { Listener } from '../../../../stage/audio/hearing.ts';
import type { Emitter } from '../../../../stage/audio/sound.ts';
import type { Output } from '../../../../stage/audio/speakers.ts';
import type { Heard } from '../../../../kit/ai/hearing.ts';
import { clamp } from '../../../../kit/sim/exact-math.ts';
import type { Spot } from '../../rules/state.ts';
import { SOUNDS, type SoundName } from './sounds.ts';

/** A sound of this many dB is played at its own level. */
const USUAL_DB = 70;
/** Loudspeakers cannot span a whisper and a gunshot, so sources are brought closer together. What the way takes is not. */
const SOURCE_SPREAD = 0.35;
/** Within this distance, in the same room, a sound is at its full level. */
const FULL_M = 2.5;
/** A loss of this much at doors and walls dulls a sound as far as it can be dulled. */
const DULLEST_DB = 20;
const RETRACE_SECONDS = 0.1;

/** The rule by which the creature hears too. */
export interface Acoustics {
  hear(from: Spot, db: number, ear: Spot): Heard | null;
}

/** A sound with a place in the building. Whoever started it may move it and change its `level`. */
export interface Source {
  at: Spot;
  db: number;
  level: number;
  emitter: Emitter;
  until: number;
}

/** Plays each sound from the doorway that it comes through, as weak as the way has left it. */
export class Ears {
  readonly engine: SoundEngine<SoundName>;
  private readonly sources = new Set<Source>();
  private now = 0;
  private tracedAt = 0;

  /** `head` is read as it changes. */
  constructor(
    private readonly acoustics: Acoustics,
    private readonly head: Listener & Spot,
    output: Output,
  ) {
    this.engine = new SoundEngine(SOUNDS, head, output);
  }

  play(name: SoundName, at: Spot, db = USUAL_DB, level = 1): Source {
    const { seconds, isLoop } = SOUNDS[name];
    const until = isLoop ? Infinity : this.now + seconds;
    const source: Source = { at, db, level, until, emitter: { at: { ...at }, gain: 0, rate: 1 } };
    this.trace(source);
    source.emitter = this.engine.play(name, source.emitter);
    this.sources.add(source);
    return source;
  }

  /** Cuts off all that is not a loop, for a player who is suddenly somewhere else. */
  hush(): void {
    for (const source of this.sources) if (source.until < Infinity) source.level = 0;
  }

  update(seconds: number): void {
    this.now += seconds;
    if (this.now - this.tracedAt >= RETRACE_SECONDS) {
      this.tracedAt = this.now;
      for (const source of this.sources) {
        if (this.now > source.until) this.sources.delete(source);
        else this.trace(source);
      }
    }
    this.engine.update(seconds);
  }

  private trace({ at, db, level, emitter }: Source): void {
    const { head } = this;
    const heard = level > 0 && this.acoustics.hear(at, db, head);
    if (!heard) return void (emitter.gain = 0);
    const spreadM = Math.max(1, heard.distance);
    const barredDb = db - heard.db - 20 * Math.log10(spreadM);
    const sourceDb = SOURCE_SPREAD * (db - USUAL_DB);
    emitter.gain = level * Math.min(1, FULL_M / spreadM) * 10 ** ((sourceDb - barredDb) / 20);
    emitter.muffle = clamp(barredDb / DULLEST_DB, 0, 1);
    const [x, y, z] = heard.from;
    Object.assign(emitter.at!, { x, y, z });
  }
}
