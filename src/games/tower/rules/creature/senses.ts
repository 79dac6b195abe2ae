import { Memory, Meter, Sight, type Point3 } from '../../../../kit/ai/index.ts';
import { clamp, lerp } from '../../../../kit/sim/exact-math.ts';
import { BODY_HEIGHT_M, STEP_SECONDS, type Place } from '../../../../world/ground/walker.ts';
import { pointOf, raised } from '../building/building.ts';
import { radians } from '../building/layout.ts';
import { apart } from '../building/nav-graph.ts';
import type { Episode } from '../episode.ts';
import { STAGES, type Gait, type Spot } from '../state.ts';

const EYE_M = 1.9;
const LOOK_STEPS = 3;
/** Within this it feels a person, whichever way it faces. */
const FEELS_M = 1.1;
const PLAIN_M = 3;
const NOTICED = 0.05;
const MOTION: Record<Gait, number> = { still: 0.55, creep: 0.7, walk: 1, jog: 1.3, sprint: 1.6 };
const CROUCHED = 0.6;
const HOLD_SECONDS = 3;
/** What a sound adds to alertness when it is barely heard, and for each decibel more. */
const FAINTEST = 0.12;
const PER_DB = 0.022;
/** Only a sound this far above its threshold, when it is searching already, starts a hunt. */
const UNMISTAKABLE_DB = 9;
/** Having lost sight, it goes this many seconds further the way that the player was going. */
const GUESS_SECONDS = 1;

const placeOf = ([x, y, z]: Point3): Place => ({ x, y, z });

/** What the creature sees and hears, and how alert that makes it. */
export class Senses {
  /** It has noticed something that it has not yet gone to look at. */
  hasLead = false;
  readonly sight: Sight;
  private readonly memory = new Memory({});
  private meter!: Meter;
  private steps = 0;

  constructor(private readonly episode: Episode) {
    const { sightM, sightDegrees } = episode.rulebook.creature;
    this.sight = new Sight({ range: sightM, arc: radians(sightDegrees) });
    this.setAlertness(episode.state.creature.alertness);
  }

  setAlertness(value: number): void {
    const { gain, drain, stages } = this.episode.rulebook.creature;
    this.meter = new Meter({ gain, drain, stages, holdSeconds: HOLD_SECONDS, value });
    this.report();
  }

  look(): void {
    if (++this.steps % LOOK_STEPS !== 0) return;
    const { state, building } = this.episode;
    const { creature, player } = state;
    const stimulus = creature.orders === 'chase' ? Infinity : this.visibility();
    const hadSight = creature.seesPlayer;
    creature.seesPlayer = stimulus > NOTICED;
    if (creature.seesPlayer) {
      this.notice(player);
      this.memory.note('player', pointOf(player), state.seconds, 'sight');
      this.meter.update(Math.min(stimulus, 10), LOOK_STEPS * STEP_SECONDS);
    } else if (hadSight && creature.stage === 'hunting') {
      const guess = this.memory.expect('player', state.seconds + GUESS_SECONDS, GUESS_SECONDS);
      const spot = guess && building.footing(placeOf(guess));
      if (spot && building.isClear(raised(creature.lead!, 1), raised(spot, 1))) this.notice(spot);
    } else if (!this.hasLead || creature.stage === 'calm' || creature.stage === 'wary')
      this.meter.update(0, LOOK_STEPS * STEP_SECONDS);
    this.report();
  }

  hear(at: Spot, db: number): void {
    const { state, building, rulebook } = this.episode;
    const { hearsDb, stages } = rulebook.creature;
    const heard = building.hear(at, db, raised(state.creature, EYE_M), hearsDb);
    if (!heard) return;
    const over = heard.db - hearsDb;
    const isSure = over > UNMISTAKABLE_DB && state.creature.alertness >= stages[1];
    const most = isSure ? 1 : Math.max(this.meter.value, stages[2] - 0.05);
    this.meter.add(Math.min(FAINTEST + PER_DB * over, most - this.meter.value));
    const floor = building.paths
      .nodesIn(at.sector)
      .reduce((z, node) => (node.z <= at.z + 0.5 ? Math.max(z, node.z) : z), building.sector(at.sector).z);
    if (!state.creature.seesPlayer) this.notice({ ...at, z: building.footing(at) ? at.z : floor });
    this.report();
  }

  /** The rays that it casts at the player. */
  lookAtPlayer() {
    const { state, building } = this.episode;
    const { creature, player } = state;
    return {
      eyes: [pointOf(raised(creature, EYE_M))],
      heading: creature.heading,
      marks: [0.9, 0.6, 0.3].map((share) => pointOf(raised(player, share * BODY_HEIGHT_M[player.stance]))),
      isClear: (from: Point3, to: Point3) => building.isClear(placeOf(from), placeOf(to)),
    };
  }

  private visibility(): number {
    const { state, building, rulebook } = this.episode;
    const { creature, player } = state;
    const { sightM, darkSight } = rulebook.creature;
    const metres = apart(creature, player);
    if (metres > sightM) return 0;
    if (metres < FEELS_M && building.isClear(raised(creature, 1), raised(player, 1))) return 2;
    const exposed = this.sight.visibility(this.lookAtPlayer());
    if (exposed === 0) return 0;
    const lit = player.isTorchOn ? 1 : lerp(darkSight, 1, building.lightAt(player));
    const near = clamp((sightM - metres) / (sightM - PLAIN_M), 0, 1);
    return exposed * lit * near * MOTION[player.gait] * (player.stance === 'crouch' ? CROUCHED : 1);
  }

  private notice({ x, y, z, sector }: Spot): void {
    this.episode.state.creature.lead = { x, y, z, sector };
    this.hasLead = true;
  }

  private report(): void {
    const { creature } = this.episode.state;
    const before = STAGES.indexOf(creature.stage);
    creature.alertness = this.meter.value;
    if (this.meter.stage === before) return;
    creature.stage = STAGES[this.meter.stage];
    this.episode.news.push({ type: 'stage', stage: creature.stage, isRising: this.meter.stage > before });
  }
}
