/** A page that renders sounds offline, a frame at a time, for tests to measure. */
import { listenAt } from '../../src/games/bearing/client/sound/soundscape.fixture.ts';
import { SOUNDS } from '../../src/games/bearing/client/sound/sounds.ts';
import type { Warning } from '../../src/games/dogfight/client/flying/warnings.ts';
import type { Happening, ShownAircraft } from '../../src/games/dogfight/client/session/shown.ts';
import { AirSound } from '../../src/games/dogfight/client/sound/air-sound.ts';
import { SOUNDS as FLYING_SOUNDS } from '../../src/games/dogfight/client/sound/sounds.ts';
import { Vector } from '../../src/games/dogfight/rules/flight/vector.ts';
import { SOUNDS as FIGHTING_SOUNDS } from '../../src/games/gauntlet/client/sound/sounds.ts';
import { SoundEngine } from '../../src/stage/audio/engine.ts';
import { Mixer } from '../../src/stage/audio/mixer.ts';
import { SAMPLE_RATE, type Sound } from '../../src/stage/audio/sound.ts';
import { tone } from '../../src/stage/audio/synth.ts';
import { takesOf } from '../../src/stage/audio/takes.ts';
import type { LandHeader } from '../../src/world/format/land.ts';
import type { Tile } from '../../src/world/format/tile.ts';
import { Ground } from '../../src/world/ground/ground.ts';
import { Solids } from '../../src/world/ground/solids.ts';
import { STEP_SECONDS } from '../../src/world/ground/walk.ts';
import { haunt, hauntingTakes, type Haunting } from './tower.ts';

export interface Land {
  header: LandHeader;
  tiles: Tile[];
}

/** Its cycles do not fit its length, so that a loop with a seam would click. */
const hum: Sound = {
  seconds: 1,
  level: 0.1,
  synthesise: (out) => tone(out, { hz: 200.25, envelope: () => 1 }),
};
const ALL = {
  ...SOUNDS,
  horn: { ...hum, isDelayed: true, reach: { fullM: 40, rangeM: 750 } },
  rumble: { ...hum, isLoop: true, reach: { band: [30, 55, 95, 120] } },
} satisfies Record<string, Sound>;
const takes = Object.entries(ALL).map(([name, sound]) => ({ name, takes: takesOf(name, sound) }));

const flyingTakes = Object.entries(FLYING_SOUNDS).map(([name, sound]) => ({
  name,
  takes: takesOf(name, sound),
}));

/** `start` returns what to do in each frame. Gives the left and right channels. */
async function render(seconds: number, start: (mixer: Mixer) => (time: number) => void, given = takes) {
  const context = new OfflineAudioContext(2, seconds * SAMPLE_RATE, SAMPLE_RATE);
  const mixer = new Mixer(context);
  for (const each of given) mixer.add(each);
  const frame = start(mixer);
  for (let time = 0; time < seconds - STEP_SECONDS; time += STEP_SECONDS) {
    void context.suspend(time).then(() => {
      frame(time);
      return context.resume();
    });
  }
  const buffer = await context.startRendering();
  return [buffer.getChannelData(0), buffer.getChannelData(1)];
}

function solidsOf({ header, tiles }: Land): Solids {
  const byKey = new Map(tiles.map((it) => [[it.level, it.column, it.row].join(), it]));
  return new Solids(new Ground({ header, tile: (...key) => byKey.get(key.join()) }));
}

const soundRig = {
  /** Plays sounds half a second in, once the limiter has settled, to a listener at the origin. */
  play(seconds: number, names: (keyof typeof ALL)[], { x = 0, y = 0, heading = 0, volume = 1, muffle = 0 }) {
    return render(seconds, (mixer) => {
      const engine = new SoundEngine(ALL, { x: 0, y: 0, z: 0, heading }, { mixer });
      Object.assign(engine, { volume, muffle });
      return (time) => {
        if (time > 0.49) for (const name of names.splice(0)) engine.play(name, { at: { x, y, z: 0 } });
        engine.update(STEP_SECONDS);
      };
    });
  },
  /** Bearing's whole mix, while a walking command is held. */
  walk(seconds: number, land: Land, at: number[], command = {}) {
    return render(seconds, (mixer) => {
      const game = listenAt(solidsOf(land), at, { output: { mixer } });
      return () => game.frame(command);
    });
  },
  /** Dogfight's whole mix, to an ear at rest at the origin, among aircraft that fly straight on. */
  fly(seconds: number, aircraft: ShownAircraft[], happenings: Happening[] = [], warning?: Warning) {
    const bodies = new Map(aircraft.map((it) => [it.id, it]));
    for (const { flight } of aircraft)
      for (const vector of [flight.position, flight.velocity])
        Object.setPrototypeOf(vector, Vector.prototype);
    const start = (mixer: Mixer) => {
      const sound = new AirSound({ x: 0, y: 0, z: 1000, heading: 0 }, { mixer });
      return (time: number) => {
        for (const { flight } of aircraft) flight.position.add(flight.velocity, STEP_SECONDS);
        sound.advance(STEP_SECONDS, { bodies, ownId: 1, warning }, time > 0.49 ? happenings.splice(0) : []);
      };
    };
    return render(seconds, start, flyingTakes);
  },
  /** Gauntlet's sounds, all from one place, half a second in. */
  fight(seconds: number, names: (keyof typeof FIGHTING_SOUNDS)[], { x = 0, y = 0 }) {
    const given = [...new Set(names)].map((name) => ({ name, takes: takesOf(name, FIGHTING_SOUNDS[name]) }));
    const start = (mixer: Mixer) => {
      const engine = new SoundEngine(FIGHTING_SOUNDS, { x: 0, y: 0, z: 0, heading: 0 }, { mixer });
      return (time: number) => {
        if (time > 0.49) for (const name of names.splice(0)) engine.play(name, { at: { x, y, z: 0 } });
        engine.update(STEP_SECONDS);
      };
    };
    return render(seconds, start, given);
  },
  /** Tower's sounds, in a building. */
  haunt: (seconds: number, haunting: Haunting) =>
    render(seconds, (mixer) => haunt(haunting, mixer), hauntingTakes(haunting)),
  /** Plays through the page's speakers, and taps what reaches them. */
  goLive(land: Land, at: number[]) {
    const taps: AnalyserNode[] = [];
    window.AudioContext = class extends AudioContext {
      private readonly tap = taps[taps.push(new AnalyserNode(this)) - 1];
      override get destination() {
        return this.tap as unknown as AudioDestinationNode;
      }
    };
    const game = listenAt(solidsOf(land), at);
    setInterval(() => game.frame(), 1000 * STEP_SECONDS);
    return {
      states: () => taps.map(({ context }) => context.state),
      peak() {
        const samples = new Float32Array(2048);
        taps[0].getFloatTimeDomainData(samples);
        return Math.max(...samples);
      },
      hide(hidden: boolean) {
        Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      },
      end: () => game.lifetime.abort(),
    };
  },
};

declare global {
  var soundRig: SoundRig;
}
export type SoundRig = typeof soundRig;
globalThis.soundRig = soundRig;
