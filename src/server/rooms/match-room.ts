import { randomInt } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import type { ZodType } from 'zod';
import type { Scenario } from '../../kit/net/lobby/scenario.ts';
import { membersOf, newLobby, placesOf, seatOf, type Lobby } from '../../kit/net/lobby/state.ts';
import type { Standings, TrialReport, Wish } from '../../kit/net/match-protocol.ts';
import {
  MatchRun,
  type MatchInput,
  type MatchRules,
  type MatchSetup,
  type Person,
} from '../../kit/net/match-run.ts';
import { CLOSED_AS_REFUSED, type Protocol } from '../../kit/net/protocol.ts';
import { Recorder } from '../../kit/sim/recording.ts';
import { triggerStates } from '../../kit/triggers/summary.ts';
import type { ServedWorld } from '../game-server.ts';
import { recordedWorld } from '../worlds/recorded-hash.ts';
import { findScenario } from './match-catalogue.ts';
import type { MatchHosting, NewMatch, RecordedMatch } from './match-hosting.ts';
import { WISH } from './match-schemas.ts';
import { listingOf, reopened, SeatedRoom, type MatchPlayer } from './seated-room.ts';

/** Eight players who each send a new command at every step reach it in two hours. */
const MOST_RECORDED = 2_000_000;
/** Loading a scenario holds up every room, so a host who keeps changing it is made to wait. */
const CHANGES = { atOnce: 6, thenEveryMs: 1000 };
const STEP: ['step'] = ['step'];

/** A scenario's content, as it was when the room read it. */
export interface LoadedScenario<Rules> {
  contentHash: string;
  begin(seed: number, setup: MatchSetup): Rules;
}

/** A lobby, and one game after another for the people in it. A game fills in what is abstract here. */
export abstract class MatchRoom<
  P extends Protocol,
  Command,
  Rules extends MatchRules<Command>,
> extends SeatedRoom<P> {
  protected readonly stepsPerSecond: number = 30;
  protected world!: ServedWorld;
  private hosting!: MatchHosting;
  private loaded!: LoadedScenario<Rules>;
  private recordedWorld: RecordedMatch['world'];
  private isBroken = false;
  private isLoading = false;
  private changesPaidAtMs = -Infinity;
  private game?: {
    seed: number;
    run: MatchRun<Command, Rules>;
    recorder: Recorder<MatchInput<Command>>;
    shownTo: WeakSet<MatchPlayer<P>>;
  };

  /** What a player's `play` must look like. */
  protected abstract readonly command: ZodType<Command>;
  protected abstract load(scenario: Scenario): LoadedScenario<Rules> | Promise<LoadedScenario<Rules>>;
  /** Sends all that a player needs, as they start, drop in or come back. */
  protected abstract show(rules: Rules, player: MatchPlayer<P>, seat: number): void;
  /** Sends what a step has changed. */
  protected abstract stepped(rules: Rules): void;
  /** Before anyone enters: the place to call `handle`. */
  protected open?(): void;
  /** The place to `feed` commands that come another way than `play`. */
  protected beforeStep?(): void;
  /** A game has been played out: the place to store its result, with `storage.untilStored`. It is shown after. */
  protected finished?(standings: Standings, recording: RecordedMatch<Command>): void | Promise<void>;

  /** Gives the rules a command, if they are running. Any other way of changing them would not replay. */
  protected feed(seat: number, command: Command): void {
    this.guard(() => this.apply(['command', seat, command]));
  }

  /** Whose a person's number is, even if they have left. */
  protected accountIdOf({ number }: Pick<Person, 'number'>): string {
    return this.lobby.visitors[number - 1];
  }

  /** Everyone who is at the controls. */
  protected *playing(): Iterable<[player: MatchPlayer<P>, seat: number]> {
    for (const player of this.players.values())
      if (this.game?.shownTo.has(player)) yield [player, seatOf(this.lobby, player.account.id)];
  }

  override async onCreate(asked: NewMatch & { hosting: MatchHosting }): Promise<void> {
    // Colyseus ends a room that is empty 15 s after its making began, and loading can take longer.
    this.autoDispose = false;
    this.hosting = asked.hosting;
    this.edition = asked.edition;
    this.isTrial = asked.isTrial;
    this.world = (await this.services.worlds.open(asked.world))!;
    if (this.hosting.catalogue.usesWorld) this.recordedWorld = recordedWorld(this.world.world);
    this.lobby = newLobby(asked.scenario);
    this.loaded = await this.load(asked.scenario);
    this.clock.tick();
    if (asked.lobby) this.lobby = reopened(asked.lobby, this.clock.elapsedTime);
    this.metadata = listingOf(this.lobby, asked);
    this.isPrivate = asked.isPrivate;
    await this.setPrivate(asked.isPrivate);
    const endIfEmpty = () => (this.autoDispose = membersOf(this.lobby).length === 0);
    this.clock.setTimeout(endIfEmpty, 1000 * this.seatReservationTimeout);
    this.answer('lobby', WISH, (player, wish) => this.grant(player.account.id, wish));
    this.answer('play', this.command, (player, command) => {
      if (this.game?.shownTo.has(player)) this.feed(seatOf(this.lobby, player.account.id), command);
    });
    this.setFixedTimestep(() => this.guard(() => this.step()), this.stepsPerSecond);
    // A `patchRate` of null that was set before the timestep would start a second clock, and slow the game.
    this.open?.();
  }

  /** Whether all that it has is its lobby. */
  get canMove(): boolean {
    return this.lobby.phase === 'waiting' && !this.isLoading && !this.isStoringResult && !this.isEnding;
  }

  /** Ends the room, and gives what another process needs to make it again. Its players' links rejoin. */
  async moveOut(): Promise<NewMatch | undefined> {
    if (!this.canMove) return undefined;
    const { lobby, scenario, edition, isTrial, isPrivate } = this;
    this.isEnding = true;
    await this.disconnect();
    return { lobby, scenario, edition, isTrial, isPrivate, world: this.world.id };
  }

  override onDispose(): void {
    this.isEnding = true;
    this.endGame();
  }

  /** Colyseus calls this from a bare timer, where a throw would end the process. */
  override broadcastPatch(): boolean {
    return this.guard(() => super.broadcastPatch()) ?? false;
  }

  protected lobbyChanged(before: Lobby): void {
    this.guard(() => {
      if (this.lobby.phase !== 'playing') return this.endGame();
      const places = placesOf(this.lobby);
      if (!this.game) this.beginGame({ options: this.lobby.options, places });
      else
        for (const [seat, was] of placesOf(before).entries()) {
          const { person = null } = places[seat];
          if (person?.number !== was.person?.number) this.apply(['seat', seat, person]);
        }
      const { run, shownTo } = this.game!;
      for (const player of this.players.values()) {
        const seat = seatOf(this.lobby, player.account.id);
        if (!places[seat].person || shownTo.has(player)) continue;
        shownTo.add(player);
        this.show(run.rules!, player, seat);
      }
    });
  }

  private async grant(by: string, wish: Wish) {
    if (wish.type !== 'scenario') return this.tell({ ...wish, by });
    if (membersOf(this.lobby)[0].id !== by) return 'host-only';
    if (this.game) return 'started';
    if (this.isLoading) return 'loading';
    this.isLoading = true;
    try {
      const nowMs = performance.now();
      this.changesPaidAtMs = Math.max(this.changesPaidAtMs, nowMs) + CHANGES.thenEveryMs;
      const waitMs = this.changesPaidAtMs - nowMs - CHANGES.atOnce * CHANGES.thenEveryMs;
      if (waitMs > 0) await setTimeout(waitMs);
      if (this.isEnding) return 'left';
      const scenario = await findScenario(this.hosting.catalogue, wish.id, this.world, this.edition);
      if (!scenario) return 'not-on-offer';
      const loaded = await this.load(scenario);
      const refusal = this.tell({ type: 'scenario', scenario, by });
      if (!refusal) this.loaded = loaded;
      return refusal;
    } finally {
      this.isLoading = false;
    }
  }

  private beginGame(setup: MatchSetup): void {
    const seed = randomInt(2 ** 32);
    const run = new MatchRun<Command, Rules>((given) => this.loaded.begin(seed, given));
    this.game = { seed, run, recorder: new Recorder(), shownTo: new WeakSet() };
    this.apply(['begin', setup]);
  }

  /** An input is recorded first, so that the recording of a fault ends with its cause. */
  private apply(input: MatchInput<Command>): void {
    this.game?.recorder.add(input);
    this.game?.run.apply(input);
  }

  private step(): void {
    this.tickLobby();
    if (this.game) this.beforeStep?.();
    if (!this.game) return;
    const { run, recorder } = this.game;
    const rules = run.rules!;
    this.apply(STEP);
    this.stepped(rules);
    if (this.isTrial && run.steps % Math.ceil(this.stepsPerSecond / 2) === 0) this.report(rules);
    const isOver = rules.isOver();
    const isTooLong =
      run.steps >= this.scenario.limitSeconds * this.stepsPerSecond ||
      recorder.recording.length >= MOST_RECORDED;
    if (!isOver && !isTooLong) return;
    this.isStoringResult = this.finished !== undefined && !this.isTrial;
    this.tell({ type: 'finish', result: rules.result(), isTimeUp: !isOver });
  }

  private report(rules: Rules): void {
    const triggers = rules.triggers && triggerStates(rules.triggers);
    this.broadcast('trial', { triggers, shapes: rules.debugShapes?.() } satisfies TrialReport);
  }

  private endGame(): void {
    if (!this.game) return;
    const { seed, run, recorder } = this.game;
    const recording = {
      game: this.hosting.game,
      scenario: this.scenario.id,
      seed,
      contentHash: this.loaded.contentHash,
      stateHash: this.isBroken ? '' : run.rules!.hash(),
      world: this.recordedWorld,
      inputs: recorder.recording,
    };
    this.game = undefined;
    if (!this.isTrial) void this.aside(() => this.hosting.onRecording?.(recording));
    const { standings } = this.lobby;
    if (standings && this.isStoringResult)
      void this.aside(() => this.finished?.(standings, recording)).then(() => {
        this.isStoringResult = false;
        this.guard(() => this.showLobby());
      });
    run.rules?.dispose?.();
  }

  /** The players keep their result and their lobby even if storing it fails. */
  private async aside(store: () => void | Promise<void>): Promise<void> {
    try {
      await store();
    } catch (err) {
      this.services.log.error({ err }, 'A finished game was not stored.');
    }
  }

  /** Rules that have thrown are in no state to go on, so the room ends, and tells its players why. */
  private guard<Result>(work: () => Result): Result | undefined {
    if (this.isEnding) return undefined;
    try {
      return work();
    } catch (err) {
      this.isEnding = this.isBroken = true;
      this.services.log.error({ err, scenario: this.scenario.id, seed: this.game?.seed }, 'A match threw.');
      for (const player of this.players.values()) this.sendAway(player, CLOSED_AS_REFUSED, 'broken');
      void this.disconnect();
      return undefined;
    }
  }
}
