import { clamp, lerp, smoothstep } from '../../../../kit/sim/exact-math.ts';
import { Random } from '../../../../kit/sim/random.ts';
import type { Listener } from '../../../../stage/audio/hearing.ts';
import type { Emitter } from '../../../../stage/audio/sound.ts';
import type { Output } from '../../../../stage/audio/speakers.ts';
import { scheduleOf } from '../../rules/building/lamps.ts';
import type { Layout, Sector } from '../../rules/building/layout.ts';
import type { Happening } from '../../rules/happenings.ts';
import type { SectorKind } from '../../rules/schema/names.ts';
import type { Spot, State } from '../../rules/state.ts';
import type { Heart } from '../play/heart.ts';
import { Ears, type Acoustics, type Source } from './ears.ts';
import { Echo } from './echo.ts';
import { MOOD_SOUNDS, VOICE_SOUNDS } from './score-sounds.ts';
import type { SoundName } from './sounds.ts';

/** How much each sort of room rings, and what a step sounds like there. */
const ROOMS: Record<SectorKind, [echo: number, step: SoundName]> = {
  corridor: [0.5, 'step'],
  stairs: [1, 'step'],
  lobby: [0.75, 'step'],
  lift: [0.15, 'step'],
  office: [0.15, 'softStep'],
  hall: [0.7, 'step'],
  laundry: [0.6, 'wetStep'],
  store: [0.3, 'step'],
  plant: [0.85, 'wetStep'],
  living: [0.12, 'softStep'],
  kitchen: [0.22, 'step'],
  bedroom: [0.08, 'softStep'],
  bathroom: [0.45, 'wetStep'],
  nest: [0.05, 'softStep'],
  street: [0.1, 'step'],
  roof: [0.03, 'wetStep'],
};
const CUES: Partial<Record<Happening['type'], SoundName>> = {
  chapter: 'toll',
  objective: 'pencil',
  caught: 'sting',
};
const RAINS = { clear: 0, fog: 0, rain: 1, storm: 1.4 };
const MOODS = Object.keys(MOOD_SOUNDS) as (keyof typeof MOOD_SOUNDS)[];
const VOICES = Object.keys(VOICE_SOUNDS) as (keyof typeof VOICE_SOUNDS)[];
const WHEEZE_DB = { calm: 58, wary: 46, searching: 66, hunting: 74 };
const DEAFENED_SECONDS = 3.5;

export interface Scene {
  state: State;
  heart: Heart;
  /** The flicker that is drawn, from 0 to 1. */
  lampLevel(id: string): number;
  /** Time stands still, so the building holds its breath. */
  isStill: boolean;
}

/** All that is heard in Tower. */
export class Soundscape {
  readonly ears;
  readonly engine;
  private echo: Echo | undefined;
  private readonly beds = new Map<SoundName, Emitter>();
  private readonly wheeze: Source;
  private readonly hum: Source;
  private readonly random = new Random(0, 'soundscape');
  private beats = 0;
  private humLevel = 0;
  private deafened = 0;
  private readonly dueIn = { breath: 0, drip: 2, settling: 20, spark: 0 };

  /** `head` is read as it changes. */
  constructor(
    private readonly layout: Layout,
    acoustics: Acoustics,
    private readonly head: Listener & Spot,
    private readonly output: Output,
  ) {
    this.ears = new Ears(acoustics, head, output);
    this.engine = this.ears.engine;
    this.wheeze = this.ears.play('wheeze', { ...head }, WHEEZE_DB.calm, 0);
    this.hum = this.ears.play('hum', { ...head }, 60, 0);
  }

  hear(happening: Happening): void {
    const { engine, ears, random } = this;
    const cue = CUES[happening.type];
    if (cue) engine.play(cue);
    if (happening.type === 'sound') {
      const { sound, at, db } = happening;
      if (sound === 'sting' || sound === 'swell') engine.play(sound);
      else ears.play(sound === 'step' ? ROOMS[this.layout.sectors.get(at.sector)!.kind][1] : sound, at, db);
    } else if (happening.type === 'shot') this.deafened = 1;
    else if (happening.type === 'restored') ears.hush();
    else if (happening.type === 'prompt' && happening.result !== 'missed')
      engine.play('effort', { rate: random.between(0.9, 1.2) });
  }

  update(seconds: number, scene: Scene): void {
    const { engine, output } = this;
    const { state, heart, isStill } = scene;
    const room = this.layout.sectors.get(this.head.sector)!;
    if (output.mixer) (this.echo ??= new Echo(output.mixer)).set(ROOMS[room.kind][0]);
    this.deafened = Math.max(0, this.deafened - seconds / DEAFENED_SECONDS);
    // The shot itself is heard before the ears give way.
    const dulled = 0.6 * Math.min(this.deafened, smoothstep(1, 0.93, this.deafened));
    engine.muffle = isStill ? 0.55 : Math.max(heart.deafness, dulled);
    this.bed('ringing', Math.max(this.deafened, 0.5 * smoothstep(0.75, 1, heart.panic)), seconds, 8);
    this.air(seconds, room, state);
    this.music(seconds, scene);
    this.lamps(seconds, room, scene);
    const { creature } = state;
    Object.assign(this.wheeze.at, {
      x: creature.x,
      y: creature.y,
      z: creature.z + 1.8,
      sector: creature.sector,
    });
    this.wheeze.db = WHEEZE_DB[creature.stage];
    this.wheeze.level = Number(creature.isPresent && state.phase === 'playing');
    this.wheeze.emitter.rate = 1 + 0.5 * creature.alertness;
    if (!isStill && state.phase === 'playing') {
      this.body(seconds, scene);
      this.decay(seconds, room, state);
    }
    this.ears.update(seconds);
  }

  /** Eases a loop that is all around towards a level. */
  private bed(name: SoundName, level: number, seconds: number, perSecond = 1.2): void {
    const emitter = this.beds.get(name) ?? this.engine.play(name, { gain: 0 });
    this.beds.set(name, emitter);
    emitter.gain = lerp(emitter.gain, level, 1 - Math.exp(-perSecond * seconds));
  }

  private air(seconds: number, room: Sector, { weather }: State): void {
    const hasWindow = room.openings.some(({ portal }) => this.layout.portals.get(portal)!.kind === 'window');
    const openness = room.parapet ? 1 : hasWindow ? 0.3 : 0;
    this.bed('room', room.parapet ? 0 : 1, seconds);
    this.bed(
      'wind',
      Math.max(openness, room.kind === 'stairs' ? 0.25 : 0) * (weather === 'storm' ? 1.3 : 0.7),
      seconds,
    );
    this.bed('rain', openness * RAINS[weather], seconds);
    this.beds.get('rain')!.muffle = room.parapet ? 0 : 0.6;
  }

  private music(seconds: number, { state, isStill }: Scene): void {
    const { creature, speech, phase } = state;
    const stage = creature.isPresent && phase === 'playing' ? creature.stage : 'calm';
    // The music stops while it listens, so that the player can too.
    const mood =
      phase === 'caught'
        ? 'silence'
        : { calm: state.mood, wary: 'silence', searching: 'dread', hunting: 'chase' }[stage];
    for (const name of MOODS)
      this.bed(
        name,
        name === mood ? (isStill ? 0.4 : 1) : 0,
        seconds,
        mood === 'chase' || mood === 'silence' ? 3 : 0.5,
      );
    const [line] = speech;
    const voice =
      line && line.seconds > 0.7 && !isStill && phase === 'playing' ? `${line.who}Voice` : undefined;
    for (const name of VOICES) this.bed(name, Number(name === voice), seconds, 9);
  }

  /** The nearest lamp of the room hums as it burns, or crackles. */
  private lamps(seconds: number, room: Sector, scene: Scene): void {
    const { head, hum, dueIn } = this;
    const { lamps } = scene.state;
    const awayM = ({ x, y, z }: Spot) => Math.hypot(x - head.x, y - head.y, z - head.z);
    const [lamp] = room.lamps
      .filter(({ id }) => lamps[id].schedule !== 'off')
      .sort((a, b) => awayM(a) - awayM(b));
    const level = lamp && !scene.isStill ? scene.lampLevel(lamp.id) : 0;
    const schedule = lamp && scheduleOf(lamps[lamp.id]);
    if (lamp) hum.at = lamp;
    hum.level =
      level * (schedule === 'buzzing' || schedule === 'sparking' ? 2.2 : lamp?.prop === 'tube' ? 0.8 : 0);
    dueIn.spark -= seconds;
    if (schedule === 'sparking' && level - this.humLevel > 0.3 && dueIn.spark <= 0) {
      dueIn.spark = 0.2;
      this.ears.play('spark', lamp, 55);
    }
    this.humLevel = level;
  }

  private body(seconds: number, { state: { player }, heart }: Scene): void {
    const { engine, dueIn } = this;
    if (heart.beats !== this.beats)
      engine.play('heartbeat', { gain: smoothstep(0.08, 0.9, heart.panic), rate: 1 + 0.15 * heart.panic });
    this.beats = heart.beats;
    const need = clamp(Math.max(1.2 * (1 - player.stamina), player.exertion, 0.7 * player.fear), 0, 1);
    if ((dueIn.breath -= seconds) > 0 || need < 0.3) return;
    dueIn.breath = lerp(2.4, 0.8, need);
    engine.play('pant', { gain: need, rate: 0.9 + 0.3 * need });
  }

  /** Drips, and a building that settles. The creature does not mind these, and never makes them. */
  private decay(seconds: number, room: Sector, { creature, scene, mood }: State): void {
    const { dueIn, random, head } = this;
    const somewhere = (): Spot => ({
      x: clamp(head.x + random.between(-7, 7), room.west, room.east),
      y: clamp(head.y + random.between(-7, 7), room.south, room.north),
      z: head.z + 1,
      sector: room.id,
    });
    if (room.parapet || mood === 'memory') return;
    if ((dueIn.drip -= seconds * room.wear * (ROOMS[room.kind][1] === 'wetStep' ? 3 : 1)) <= 0) {
      dueIn.drip = random.between(1, 5);
      this.ears.play('drip', somewhere(), 62);
    }
    if (creature.isPresent || scene || (dueIn.settling -= seconds) > 0) return;
    dueIn.settling = random.between(22, 50);
    this.ears.play(random.pick(['groan', 'pipes', 'groan'] as const), somewhere(), 42);
  }
}
