import { schema, t } from '@colyseus/schema';
import type { Scenario } from '../../../kit/net/lobby/scenario.ts';
import type { Standings } from '../../../kit/net/match-protocol.ts';
import type { MatchSetup } from '../../../kit/net/match-run.ts';
import type { Editions, Services } from '../../../server/game-server.ts';
import { MatchRoom } from '../../../server/rooms/match-room.ts';
import type { MatchPlayer } from '../../../server/rooms/seated-room.ts';
import { STEPS_PER_SECOND } from '../rules/flight/flight.ts';
import { COMMAND, type Command } from '../rules/missions/commands.ts';
import { Mission } from '../rules/missions/mission.ts';
import { begunAt } from '../rules/missions/starts.ts';
import type { Dogfight, Win } from '../rules/protocol.ts';
import { missionOf, type Campaign } from './content.ts';
import { Outlook, STEPS_A_TICK } from './outlook.ts';
import { terrainOf } from './terrain.ts';
import { keepWins } from './wins.ts';

const Input = schema({ controls: t.uint32() }, 'Input');
/** It travels with each acknowledgement of inputs, and says which tick that belongs to. */
const State = schema({ step: t.uint32() }, 'State');

/** Inputs wait in a queue that jitter fills. Whatever it never runs down past in this many steps is only delay. */
const QUEUE_WATCH_STEPS = 2 * STEPS_PER_SECOND;
const SPARE_INPUTS = 1;

interface Flyer {
  outlook: Outlook;
  controls?: number;
  fewestQueued: number;
}

export class MissionRoom extends MatchRoom<Dogfight, Command, Mission> {
  override state = new State();
  protected readonly command = COMMAND;
  protected override readonly stepsPerSecond = STEPS_PER_SECOND;
  private readonly controls = this.defineInput(Input, { bufferMaxSize: 2 * STEPS_PER_SECOND });
  private readonly flyers = new WeakMap<MatchPlayer<Dogfight>, Flyer>();
  private steps = 0;
  private wasHeld = false;

  constructor(
    services: Services,
    private readonly editions: Editions<Campaign>,
  ) {
    super(services);
  }

  protected async load({ id }: Scenario) {
    const { held, trial } = this.editions.get(this.edition);
    const { content, contentHash } = missionOf(held, id);
    const terrain = terrainOf((await this.services.ownIsland(content.rulebook.island).ready).tiles);
    const plan = trial?.at ? begunAt(content.plan, trial.at, terrain) : content.plan;
    return {
      contentHash,
      begin: (seed: number, setup: MatchSetup) => new Mission({ ...content, plan, terrain }, seed, setup),
    };
  }

  protected override open(): void {
    this.patchRate = null;
  }

  protected show(mission: Mission, player: MatchPlayer<Dogfight>, seat: number): void {
    const outlook = new Outlook(mission, seat);
    this.flyers.set(player, { outlook, fewestQueued: Infinity });
    this.controls.get(player.client.sessionId).drain();
    player.send('opening', outlook.opening());
  }

  protected override finished(standings: Standings): Promise<void> {
    const difficulty = this.lobby.options.difficulty as Win['difficulty'];
    const { boards, storage } = this.services;
    return storage.untilStored(() =>
      keepWins(boards, standings, difficulty, (person) => this.accountIdOf(person)),
    );
  }

  protected override beforeStep(): void {
    const isWatchOver = ++this.steps % QUEUE_WATCH_STEPS === 0;
    for (const [player, seat] of this.playing()) {
      const flyer = this.flyers.get(player)!;
      const queue = this.controls.get(player.client.sessionId);
      flyer.fewestQueued = Math.min(flyer.fewestQueued, queue.size - 1);
      if (isWatchOver && flyer.fewestQueued > SPARE_INPUTS) queue.take(flyer.fewestQueued - SPARE_INPUTS);
      if (isWatchOver) flyer.fewestQueued = Infinity;
      const controls = queue.next()?.controls;
      if (controls !== undefined && controls !== flyer.controls) this.feed(seat, (flyer.controls = controls));
    }
  }

  protected stepped(mission: Mission): void {
    if (this.steps % STEPS_A_TICK !== 0) return;
    const { news, isHeld } = mission;
    const isUrgent =
      isHeld !== this.wasHeld || news.some(({ kind }) => kind === 'objective' || kind === 'destroyed');
    this.wasHeld = isHeld;
    for (const [player] of this.playing()) {
      const { outlook } = this.flyers.get(player)!;
      player.send('tick', outlook.tick(news));
      const board = outlook.board(isUrgent);
      if (board) player.send('board', board);
    }
    news.length = 0;
    this.state.step = mission.sky.steps;
    this.broadcastPatch();
  }
}
