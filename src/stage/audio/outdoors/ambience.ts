import { distance, lerp, smoothstep } from '../../../kit/sim/exact-math.ts';
import { Random } from '../../../kit/sim/random.ts';
import type { Emitter, Point } from '../sound.ts';
import type { Cover } from '../../../world/format/features.ts';
import type { LandHeader } from '../../../world/format/land.ts';
import type { Engine, SoundName } from './sounds.ts';
import type { CoverSample, Surroundings } from './surroundings.ts';

type Shares = Partial<Record<Cover, number>>;

const WOODED: Shares = {
  forest: 1,
  pines: 1,
  'light-green': 1,
  'middle-green': 1,
  'dark-green': 1,
  parkland: 0.5,
  orchard: 0.4,
};
const DRY: Shares = {
  scrub: 1,
  orchard: 1,
  pines: 0.7,
  vineyard: 0.7,
  parkland: 0.6,
  rough: 0.45,
  stony: 0.3,
};
/** Open country has a few birds, which keeps it from seeming dead. */
const PERCHES: Shares = {
  ...WOODED,
  scrub: 0.2,
  marsh: 0.3,
  town: 0.15,
  meadow: 0.08,
  field: 0.08,
  rough: 0.05,
};
const BIRDS: Record<LandHeader['climate'], SoundName[]> = {
  mediterranean: ['warbler', 'warbler', 'warbler', 'hoopoe', 'dove'],
  temperate: ['blackbird', 'blackbird', 'chaffinch', 'tit'],
};
const SONG_GAP_SECONDS = [1.2, 5] as const;
const GULL_CHANCE = 0.15;
const EASE_PER_SECOND = 1.5;
const LOOPS = ['breeze', 'gale', 'leaves', 'cicadas', 'surf', 'lake', 'stream', 'trickle'] as const;

/** The sound of the land. Each part tells a navigator something true about it. */
export class Ambience {
  private readonly loops: { name: (typeof LOOPS)[number]; emitter: Emitter; gain: number; at?: Point }[];
  private readonly random = new Random(0, 'birds');
  private around: Surroundings | undefined;
  private untilSong = 1;

  constructor(
    private readonly engine: Engine,
    private readonly header: LandHeader,
    private readonly ear: Point,
  ) {
    this.loops = LOOPS.map((name) => ({ name, emitter: engine.play(name, { gain: 0 }), gain: 0 }));
  }

  adopt(around: Surroundings): void {
    const { ear, header } = this;
    const { covers, prominenceM, shore, stream, trickle } = (this.around = around);
    const wooded = shareOf(covers, WOODED);
    const altitudeM = ear.z - (header.seaLevel ?? ear.z);
    const height = 0.8 * smoothstep(3, 60, prominenceM) + 0.4 * smoothstep(50, 900, altitudeM);
    const exposure = Math.min(1, height) * (1 - 0.7 * wooded);
    const dry = header.climate === 'mediterranean' ? shareOf(covers, DRY) : 0;
    const lakes = covers.filter(({ cover }) => cover === 'water');
    const lake = lakes.sort((a, b) => distance(a, ear) - distance(b, ear)).at(0);
    const places: Partial<Record<SoundName, Point>> = { surf: shore, lake, stream, trickle };
    const gains: Partial<Record<SoundName, number>> = {
      breeze: 0.5 - 0.25 * wooded + 0.5 * exposure,
      gale: smoothstep(0.15, 1, exposure),
      leaves: wooded,
      cicadas: smoothstep(0.1, 0.9, dry) * (1 - exposure),
    };
    for (const loop of this.loops) {
      loop.at = places[loop.name];
      loop.gain = gains[loop.name] ?? (loop.at ? 1 : 0);
    }
  }

  update(seconds: number, isUnderwater: boolean): void {
    const ease = 1 - Math.exp(-EASE_PER_SECOND * seconds);
    for (const { name, emitter, gain, at } of this.loops) {
      const isHeard = !isUnderwater || name === 'surf' || name === 'stream';
      emitter.gain = lerp(emitter.gain, isHeard ? gain : 0, ease);
      if (at) emitter.at = name === 'trickle' ? at : alongside(at, this.around!.ear, this.ear);
    }
    this.untilSong -= seconds;
    if (this.untilSong > 0 || !this.around || isUnderwater) return;
    this.untilSong = this.random.between(...SONG_GAP_SECONDS);
    this.sing(this.around);
  }

  private sing({ covers, shore }: Surroundings): void {
    const { engine, random } = this;
    const perch = random.pick(covers);
    const rate = random.between(0.94, 1.06);
    if (shore && random.chance(GULL_CHANCE)) engine.play('gull', { at: { ...shore, z: shore.z + 20 }, rate });
    else if (random.chance(PERCHES[perch.cover] ?? 0))
      engine.play(random.pick(BIRDS[this.header.climate]), { at: { ...perch, z: perch.z + 6 }, rate });
  }
}

/** A bank's nearest point keeps pace with someone who runs along it, between one look around and the next. */
function alongside(nearest: Point, foundFrom: Point, ear: Point): Point {
  const bearing = Math.atan2(nearest.x - foundFrom.x, nearest.y - foundFrom.y);
  const [east, north] = [Math.cos(bearing), -Math.sin(bearing)];
  const movedM = (ear.x - foundFrom.x) * east + (ear.y - foundFrom.y) * north;
  return { x: nearest.x + movedM * east, y: nearest.y + movedM * north, z: nearest.z };
}

function shareOf(covers: CoverSample[], shares: Shares): number {
  return covers.reduce((sum, { cover }) => sum + (shares[cover] ?? 0), 0) / covers.length;
}
