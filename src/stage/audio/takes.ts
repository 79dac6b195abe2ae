import { Random } from '../../kit/sim/random.ts';
import { SAMPLE_RATE, type Sound, type Sounds } from './sound.ts';

const OVERLAP_SAMPLES = SAMPLE_RATE / 2;
const END_FADE_SAMPLES = SAMPLE_RATE / 100;
/** Each take of a loop is this much longer than the last, so that together they seldom repeat. */
const LENGTH_STEP = 0.2137;

export interface Takes {
  name: string;
  takes: Float32Array<ArrayBuffer>[];
}

/** Synthesises every take of a sound, at its level. */
export function takesOf(name: string, sound: Sound): Takes['takes'] {
  return Array.from({ length: sound.takes ?? 1 }, (_, take) => {
    const length = Math.round(SAMPLE_RATE * sound.seconds * (sound.isLoop ? 1 + LENGTH_STEP * take : 1));
    const raw = new Float32Array(length + (sound.isLoop ? OVERLAP_SAMPLES : 0));
    sound.synthesise(raw, new Random(take, name), take);
    const samples = sound.isLoop ? joinEnds(raw, length) : fadeEnd(raw);
    let peak = 0;
    let energy = 0;
    for (let i = 0; i < length; i++) {
      peak = Math.max(peak, Math.abs(samples[i]));
      energy += samples[i] * samples[i];
    }
    const scale = sound.level / (sound.isLoop ? Math.sqrt(energy / length) : peak);
    for (let i = 0; i < length; i++) samples[i] *= scale;
    return samples;
  });
}

/** Fades what follows the loop's end into its start, at constant power. */
function joinEnds(raw: Float32Array<ArrayBuffer>, length: number): Float32Array<ArrayBuffer> {
  for (let i = 0; i < OVERLAP_SAMPLES; i++) {
    const angle = (Math.PI / 2) * (i / OVERLAP_SAMPLES);
    raw[i] = raw[i] * Math.sin(angle) + raw[length + i] * Math.cos(angle);
  }
  return raw.subarray(0, length);
}

function fadeEnd(raw: Float32Array<ArrayBuffer>): Float32Array<ArrayBuffer> {
  for (let i = 0; i < END_FADE_SAMPLES; i++) raw[raw.length - 1 - i] *= i / END_FADE_SAMPLES;
  return raw;
}

/** The whole of a game's sound worker: it posts each sound in turn, and ends. */
export function postTakes(sounds: Sounds<string>): void {
  for (const [name, sound] of Object.entries(sounds)) {
    const takes = takesOf(name, sound);
    postMessage({ name, takes } satisfies Takes, { transfer: takes.map(({ buffer }) => buffer) });
  }
  close();
}
