import type { DebugShape } from '../../../kit/debug-shapes.ts';
import { Random } from '../../../kit/sim/random.ts';
import { stateHash } from '../../../kit/sim/state-hash.ts';
import { Triggers, type TriggerRun } from '../../../kit/triggers/index.ts';
import type { Scripts } from '../../../loader/scripts.ts';
import { eyeHeight, STEP_SECONDS, type Place } from '../../../world/ground/walker.ts';
import { Building } from './building/building.ts';
import { Doors } from './building/doors.ts';
import { bearing } from './building/follower.ts';
import { byId, endsOf, radians, type Layout } from './building/layout.ts';
import { Roamers } from './building/roamers.ts';
import { Site } from './building/site.ts';
import { settle } from './building/swap.ts';
import { newState, resumed } from './checkpoint.ts';
import type { Command } from './commands.ts';
import type { TowerContent } from './content.ts';
import { Hunter } from './creature/hunter.ts';
import { debugShapesOf } from './debug-shapes.ts';
import type { Happening } from './happenings.ts';
import { beat } from './player/heart.ts';
import { movePlayer } from './player/moving.ts';
import { fire } from './player/pistol.ts';
import { actOnScreen, closeScreen, focusOf, isUsable, use } from './player/using.ts';
import type { EpisodePlan } from './schema/episode.ts';
import type { Sound } from './schema/names.ts';
import type { Rulebook } from './schema/rulebook.ts';
import type { Actions, Conditions, Shot } from './schema/staging.ts';
import { shotOf, startScene, stepScene, STRUGGLE } from './staging/scenes.ts';
import { VOCABULARY } from './staging/vocabulary.ts';
import { SAVE_FORMAT, type Checkpoint, type Focus, type Line, type Spot, type State } from './state.ts';

/** Triggers are live in the player's sector, and in those within this many portals. */
const LIVE_PORTALS = 2;
const CLICK_DB = 30;

export interface EpisodeOptions {
  seed: number;
  scripts?: Scripts;
  saved?: Checkpoint;
  /** Where to begin, in place of the mark `start`. The heading is in degrees. */
  at?: { x: number; y: number; z?: number; heading?: number };
}

export const marksOf = ({ marks }: EpisodePlan) =>
  byId(marks.map((mark) => ({ ...mark, heading: radians(mark.heading) })));

/** One playing of the episode. Going back to a checkpoint replaces its state and its parts, so read them afresh. */
export class Episode {
  readonly layout: Layout;
  readonly rulebook: Rulebook;
  readonly marks: ReturnType<typeof marksOf>;
  readonly regions: Map<string, EpisodePlan['regions'][number]>;
  readonly usables: string[];
  readonly scripts: Scripts | undefined;
  /** Whoever reads it empties it. */
  readonly news: Happening[] = [];
  state!: State;
  building!: Building;
  doors!: Doors;
  hunter!: Hunter;
  roamers!: Roamers;
  random!: Random;
  triggers!: TriggerRun<Episode>;
  focus: Focus | undefined;
  checkpoint: Checkpoint;
  /** It is taken once a step is over and no cinematic is running. */
  dueCheckpoint: string | undefined;
  /** The sectors whose triggers are live. */
  nearby = new Set<string>();
  private wokenIn = '';
  private readonly site: Site;
  private readonly staging: Triggers<Episode, Conditions, Actions>;

  constructor(
    readonly content: TowerContent,
    { seed, scripts, saved, at }: EpisodeOptions,
  ) {
    const { plan, props, rulebook } = content;
    this.site = Site.of(plan, props);
    [this.layout, this.rulebook, this.scripts] = [this.site.layout, rulebook, scripts];
    [this.marks, this.regions] = [marksOf(plan), byId(plan.regions)];
    this.usables = [...this.layout.things.values()].filter(isUsable).map(({ id }) => id);
    this.staging = new Triggers({ triggers: plan.triggers }, VOCABULARY);
    this.begin(saved, seed);
    const start = this.marks.get('start') ?? this.state.player;
    if (at) this.put('player', { ...at, z: at.z ?? start.z, heading: radians(at.heading ?? 0) });
    else if (!saved) this.put('player', start);
    this.wakeNearby();
    this.checkpoint = saved && !at ? saved : this.save('start');
  }

  get shot(): Shot | undefined {
    return shotOf(this);
  }

  step(command: Command): void {
    const { state } = this;
    if (state.phase === 'caught' && command.act?.type === 'retry') return this.retry();
    if (state.phase !== 'playing') return;
    if (command.act) actOnScreen(this, command.act);
    if (state.screen?.type === 'note') return;

    state.seconds += STEP_SECONDS;
    state.hour = (state.hour + STEP_SECONDS / 3600) % 24;
    if (state.scene) stepScene(this, state.scene, command.use);
    else if (state.screen) movePlayer(this, { ...command, forward: 0, right: 0 });
    else this.obey(command);
    if (state.player.sector !== this.wokenIn) this.wakeNearby();
    this.doors.step();
    this.roamers.step();
    this.hunter.step();
    beat(this);
    this.speak();
    this.triggers.tick(STEP_SECONDS);
    this.focus = state.scene || state.screen ? undefined : focusOf(this);
    if (this.dueCheckpoint && !state.scene && state.phase === 'playing') {
      this.checkpoint = this.save(this.dueCheckpoint);
      this.news.push({ type: 'checkpoint', name: this.dueCheckpoint });
      this.dueCheckpoint = undefined;
    }
  }

  eyes(): Spot {
    const { player } = this.state;
    return { x: player.x, y: player.y, z: player.z + eyeHeight(player), sector: player.sector };
  }

  /** Where the player, the creature, a thing, a door or a mark is, if it is in the building now. */
  locate(name: string): Spot | undefined {
    const { state, layout } = this;
    if (name === 'player' || name === 'creature')
      return name === 'player' || state.creature.isPresent ? state[name] : undefined;
    if (layout.things.has(name))
      return state.things[name].isShown && !state.things[name].isVaulted ? state.things[name] : undefined;
    const door = layout.doors.get(name);
    const place = door ?? this.marks.get(name);
    if (!place) return undefined;
    // A door is on the player's side if they are next to it, so that it does not muffle its own sounds.
    const sides = door
      ? endsOf(layout.portals.get(door.portal)!, layout, state)
      : [this.building.sectorAt(place.x, place.y, place.z)];
    const sector = sides.find((it) => it?.id === state.player.sector) ?? sides.find(Boolean);
    return sector && { x: place.x, y: place.y, z: place.z, sector: sector.id };
  }

  /** All that stands in the building and can move. */
  bodies(): Spot[] {
    return ['player', 'creature', ...this.roamers.all.map(({ plan }) => plan.id)].flatMap(
      (name) => this.locate(name) ?? [],
    );
  }

  /** Puts the player, the creature or a thing somewhere, or as near as there is room. */
  put(who: string, { x, y, z, heading }: Place & { heading: number }): void {
    const { state } = this;
    const body = who === 'player' || who === 'creature' ? state[who] : state.things[who];
    settle(this.building, Object.assign(body, { x, y, z, heading }));
    if (who === 'player') this.news.push({ type: 'moved' });
    else if (who === 'creature') {
      state.creature.isPresent = true;
      this.hunter.rethink();
    } else Object.assign(body, { isShown: true, isVaulted: false });
  }

  sound(
    sound: Sound,
    { x, y, z, sector }: Spot,
    db: number,
    by: 'player' | 'creature' | 'building',
    lures = by === 'player',
  ): void {
    const at = { x, y, z, sector };
    this.news.push({ type: 'sound', sound, at, db, by });
    if (lures && this.hunter.isHeeding) this.hunter.senses.hear(at, db);
  }

  say(line: Line): void {
    if (this.state.speech.push({ ...line }) === 1) this.news.push({ type: 'line', line: { ...line } });
  }

  holds(item: string): boolean {
    return this.state.items[item] > 0;
  }

  give(item: string, count: number, isFound = count > 0): void {
    const { items } = this.state;
    items[item] = (items[item] ?? 0) + count;
    if (items[item] <= 0) delete items[item];
    if (isFound) this.news.push({ type: 'took', item, count });
    this.triggers.changed('items');
  }

  /** The creature has the player. They may struggle, unless they did so a moment ago, or are on a rail. */
  seize(): void {
    const { player, creature, seconds, scene } = this.state;
    this.hunter.begin('grab');
    Object.assign(creature, { heading: bearing(creature, player), speed: 0, vx: 0, vy: 0 });
    player.fear = 1;
    const isFresh = seconds - player.freedAt > this.rulebook.creature.mercySeconds;
    if (scene || !isFresh || !startScene(this, STRUGGLE)) this.catchPlayer();
  }

  release(): void {
    Object.assign(this.state.player, { freedAt: this.state.seconds, stamina: 1, isSpent: false });
    this.hunter.stun();
    this.triggers.raise('freed');
  }

  catchPlayer(): void {
    const { state } = this;
    if (state.phase !== 'playing') return;
    closeScreen(this);
    Object.assign(state, { phase: 'caught', scene: null, speech: [], timesCaught: state.timesCaught + 1 });
    this.news.push({ type: 'caught' });
  }

  wakeNearby(): void {
    this.wokenIn = this.state.player.sector;
    let sectors = [this.wokenIn];
    for (let i = 0; i < LIVE_PORTALS; i++)
      sectors = sectors.flatMap((id) => [id, ...this.building.neighbours(id).map((it) => it.id)]);
    this.nearby = new Set(sectors);
    this.triggers.setRegions([...this.nearby]);
  }

  hash(): string {
    return stateHash([this.state, this.random.state, this.triggers.save()]);
  }

  debugShapes(): Record<string, DebugShape[]> {
    return debugShapesOf(this);
  }

  private begin(saved: Checkpoint | undefined, seed: number): void {
    const { content, layout } = this;
    this.state = saved ? resumed(saved, content, layout) : newState(content, layout);
    this.random = new Random(seed, 'rules');
    this.building = new Building(this.site, this.state, this.rulebook.sound);
    settle(this.building, this.state.player);
    settle(this.building, this.state.creature);
    [this.doors, this.hunter, this.roamers] = [new Doors(this), new Hunter(this), new Roamers(this)];
    this.triggers = this.staging.start(this, { saved: saved?.triggers, seed });
    [this.focus, this.dueCheckpoint] = [undefined, undefined];
  }

  private retry(): void {
    const { timesCaught } = this.state;
    this.begin(this.checkpoint, this.random.state);
    this.state.timesCaught = timesCaught;
    this.wakeNearby();
    this.news.push({ type: 'restored' });
  }

  private save(name: string): Checkpoint {
    return { format: SAVE_FORMAT, name, state: structuredClone(this.state), triggers: this.triggers.save() };
  }

  private obey(command: Command): void {
    const { player } = this.state;
    movePlayer(this, command);
    if (command.torch && this.holds('torch')) {
      player.isTorchOn = !player.isTorchOn;
      this.sound('click', this.eyes(), CLICK_DB, 'player');
    }
    if (command.fire) fire(this);
    if (command.use && this.focus) use(this, this.focus);
  }

  private speak(): void {
    const { speech } = this.state;
    if (speech.length === 0 || (speech[0].seconds -= STEP_SECONDS) > 0) return;
    speech.shift();
    if (speech[0]) this.news.push({ type: 'line', line: { ...speech[0] } });
  }
}
