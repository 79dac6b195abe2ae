import type { ZodType } from 'zod';
import type { Scenario } from '../../../kit/net/lobby/scenario.ts';
import type { MatchSetup } from '../../../kit/net/match-run.ts';
import type { Account } from '../../../kit/net/protocol.ts';
import { Random } from '../../../kit/sim/random.ts';
import { stateHash } from '../../../kit/sim/state-hash.ts';
import type { ServedWorld, Services } from '../../../server/game-server.ts';
import { MatchRoom } from '../../../server/rooms/match-room.ts';
import type { ScenarioGiven } from '../../../server/rooms/match-schemas.ts';
import type { MatchPlayer } from '../../../server/rooms/seated-room.ts';
import { titleOf, type Course } from '../../../world/course/course.ts';
import type { Points } from '../../../world/format/features.ts';
import { openTiles, type World } from '../../../world/format/world.ts';
import { Ground } from '../../../world/ground/ground.ts';
import { Solids } from '../../../world/ground/solids.ts';
import { drillsFor } from '../rules/event.ts';
import type { RunRecord } from '../rules/record.ts';
import { layOut, type Layout } from '../rules/run/layout.ts';
import { outingOf, type Reckoning, type Rival, type RunProtocol } from '../rules/run/protocol.ts';
import { Race, type Entrant, type RaceCommand } from '../rules/run/race.ts';
import { secondsIn, TUNING } from '../rules/run/tuning.ts';
import { ORDER } from './run-schemas.ts';

/** Where runs come from and go to. */
export interface RunStore {
  course(id: string, world: ServedWorld): Promise<Course | undefined>;
  /** See `corridorOf`. It is routed off the server's thread, and remembered. */
  corridor(id: string, course: Course, world: ServedWorld): Promise<Points[]>;
  /** Gives the stored run's id. It waits out a full disk, or a database that is away. */
  keep(run: { courseId: string; account: Account; startedAt: number; record: RunRecord }): Promise<string>;
}

const MOST_FRIENDS = 24;
const STEPS_PER_FIELD = 6;
const STEPS_PER_RECKONING = 30;
const LONGEST_SECONDS = 6 * 3600;

export function defineRuns(services: Services, store: RunStore): void {
  async function unlisted(id: string, world: ServedWorld): Promise<ScenarioGiven | undefined> {
    const outing = outingOf(id);
    const course = outing && (await store.course(outing.courseId, world));
    if (!course || !drillsFor(course).includes(outing.drill)) return undefined;
    // Making a room must be quick, so the routing is waited for here.
    if (outing.drill === 'corridor') await store.corridor(outing.courseId, course, world);
    return {
      id,
      title: titleOf(course).slice(0, 200),
      teams: [{ id: 'runners', seats: outing.withFriends ? MOST_FRIENDS : 1 }],
      countdownSeconds: outing.withFriends ? 3 : 0,
      holdSeconds: TUNING.clock.awaySeconds,
      limitSeconds: LONGEST_SECONDS,
    };
  }
  services.defineMatches({ usesWorld: true, scenarios: () => [], unlisted }, RunRoom, services, store);
}

const lands = new WeakMap<World, Solids>();

/** The land as it is mapped, without what other games have built on it. */
function solidsOf(world: World): Solids {
  if (!lands.has(world)) lands.set(world, new Solids(new Ground(openTiles(world))));
  return lands.get(world)!;
}

type Ended = RunProtocol['events']['ended'];

class RunRoom extends MatchRoom<RunProtocol, RaceCommand, Race> {
  protected readonly command: ZodType<RaceCommand> = ORDER;
  private layout?: Layout;
  private ticks = 0;
  private readonly accounts = new WeakMap<Entrant, Account>();
  /** Null while the run is being stored. */
  private readonly endings = new WeakMap<Entrant, Ended | null>();
  private kept = Promise.resolve();

  constructor(
    services: Services,
    private readonly store: RunStore,
  ) {
    super(services);
  }

  protected async load(scenario: Scenario) {
    const { courseId, drill } = outingOf(scenario.id)!;
    const course = (await this.store.course(courseId, this.world))!;
    const solids = solidsOf(this.world.world);
    const legs = drill === 'corridor' ? await this.store.corridor(courseId, course, this.world) : undefined;
    return {
      contentHash: stateHash(TUNING),
      begin: (seed: number, setup: MatchSetup) => {
        this.layout = layOut(solids, { course, drill }, new Random(seed, 'drops'), legs);
        return new Race(solids, setup);
      },
    };
  }

  protected show(race: Race, player: MatchPlayer<RunProtocol>, seat: number): void {
    if (!race.layout) this.feed(seat, { layout: this.layout! });
    const entrant = race.entrantAt(seat)!;
    if (this.accounts.has(entrant)) this.feed(seat, 'rejoined');
    this.accounts.set(entrant, player.account);
    player.send('welcome', { layout: race.layout!, ...reckoningOf(entrant) });
    player.send('field', fieldOf(race));
    const ended = this.endings.get(entrant);
    if (ended) player.send('ended', ended);
  }

  protected stepped(race: Race): void {
    for (const entrant of race.entrants)
      if (entrant.record && !this.endings.has(entrant))
        this.kept = Promise.all([this.kept, this.keep(race, entrant, entrant.record)]).then(() => {});
    if (++this.ticks % STEPS_PER_FIELD > 0) return;
    const field = fieldOf(race);
    for (const [player, seat] of this.playing()) {
      const entrant = race.entrantAt(seat)!;
      player.send('field', field);
      if (this.ticks % STEPS_PER_RECKONING === 0 && !entrant.record)
        player.send('reckoning', reckoningOf(entrant));
    }
  }

  protected override finished(): Promise<void> {
    return this.kept;
  }

  private async keep(race: Race, entrant: Entrant, record: RunRecord): Promise<void> {
    this.endings.set(entrant, null);
    const { courseId } = outingOf(this.scenario.id)!;
    const account = this.accounts.get(entrant);
    const startedAt = Date.now() - 1000 * secondsIn(race.clock ?? 0);
    const hasSetOff = record.track.slice(2).some((change) => change !== 0) || record.verdict !== 'retired';
    const runId =
      account && hasSetOff
        ? await this.store
            .keep({ courseId, account, startedAt: Math.round(startedAt), record })
            .catch((err: unknown) => {
              this.services.log.error({ err }, 'A run was not stored.');
              return undefined;
            })
        : undefined;
    const { track: _, ...result } = record;
    const ended = { record: result, runId };
    this.endings.set(entrant, ended);
    for (const player of this.players.values())
      if (player.account.id === account?.id) player.send('ended', ended);
  }
}

const reckoningOf = ({ made, runner, waiting }: Entrant): Reckoning => ({ made, runner, waiting });

function fieldOf({ clock, entrants }: Race): RunProtocol['events']['field'] {
  const rivals = entrants.map(({ seat, runner, isReady, record }): Rival => {
    const { x, y, z, heading, vx, vy } = runner.walker;
    const isMoving = !record && runner.steps > (clock ?? 0) - STEPS_PER_RECKONING;
    const at = [x, y, z, heading, ...(isMoving ? [vx, vy] : [0, 0])];
    const rival = { seat, at, controls: runner.passed.length - 1 + runner.guesses.length, isReady };
    if (!record) return rival;
    const { verdict, seconds, points, isAided } = record;
    return { ...rival, result: { verdict, seconds, points, isAided } };
  });
  return { clock, rivals };
}
