import { signal } from '@preact/signals';
import type { Eye } from '../../../../stage/view/landscape.ts';
import { boxOf } from '../../../../world/format/plane.ts';
import type { WalkCommand } from '../../../../world/ground/walk.ts';
import type { Happening } from '../../rules/happenings.ts';
import type { MapPoint } from '../../rules/survey.ts';
import type { Overview } from '../../rules/transport/overview.ts';
import type { SeenTruck } from '../../rules/transport/state.ts';
import { canTouchTruck } from '../../rules/transport/truck-body.ts';
import type { Activity, Usable } from '../activity.ts';
import type { Action } from '../bindings.ts';
import type { Game } from '../game.ts';
import type { Sheet } from '../../../../stage/map/sheet.ts';
import { drawHints, drawRoutes, drawTrucks, truckAt } from './draw-network.ts';
import { Fleet } from './fleet.ts';
import { HornHandset } from './horn-handset.tsx';
import { Horn } from './horn.ts';
import { keptOutOf } from './keep-out.ts';
import { RideBar } from './ride-bar.tsx';
import { Rider } from './rider.ts';
import { Ticket } from './ticket.tsx';
import { truckName } from './wording.ts';
import './transport.css';

/** What a passenger may still do. */
const ON_BOARD: Action[] = ['map', 'notebook', 'compass', 'confirm', 'jump'];
/** The overview shows this much land round the outermost truck or hint. */
const MARGIN_M = 400;
const SPANNER_EVERY_SECONDS = 0.45;

export class TransportActivity implements Activity {
  readonly horn: Horn;
  /** The network with what it offers here, once the server has answered the open screen. */
  readonly offered = signal<Overview | undefined>(undefined);
  readonly chosen = signal<number | undefined>(undefined);
  private readonly rider = signal<Rider | undefined>(undefined);
  private readonly fleet: Fleet;
  /** The network as last heard, for the map. */
  private overview: Overview | undefined;
  /** How many trucks were repaired when it was last asked for. */
  private askedWith = 0;
  private isBoarding = false;
  /** Escape was pressed, and the server has yet to say that the ride is over. */
  private isLeaving = false;
  private mending: Usable | undefined;
  private spannerAt = 0;

  constructor(private readonly game: Game) {
    this.horn = new Horn(game);
    this.fleet = new Fleet(game);
    game.lifetime.addEventListener('abort', () => this.rider.peek()?.dispose());
  }

  update(_seconds: number, time: number): void {
    const { session, desk, reaching, sounds } = this.game;
    this.horn.update(time);
    this.followRide();
    this.fleet.update(this.rider.peek());
    if (desk.isOpen.peek() && this.askedWith !== session.player.progress.trucksRepaired.length)
      void this.fetchOverview();
    if (this.mending && reaching.held.peek() !== undefined && time > this.spannerAt) {
      this.spannerAt = time + SPANNER_EVERY_SECONDS;
      sounds.play('spanner');
    }
  }

  steer(command: WalkCommand): WalkCommand {
    const { nearby, player } = this.game.session;
    return keptOutOf(nearby.peek().transport ?? [], player.walker, command);
  }

  eye(): Eye | undefined {
    return this.rider.peek()?.eye;
  }

  usable(): Usable | undefined {
    const { session, say, gaze } = this.game;
    const { field, player, nearby } = session;
    const truck = nearby.peek().transport?.find((it) => canTouchTruck(field, player.walker, gaze, it));
    this.mending = undefined;
    if (!truck || player.progress.ride) return undefined;
    if (player.progress.trucksRepaired.includes(truck.id))
      return { prompt: say('bearing.transport.board'), use: () => void this.openNetwork() };
    return (this.mending = {
      prompt: say('bearing.transport.repair'),
      holdSeconds: field.tuning.transport.trucks.repairSeconds,
      use: () => void this.repair(truck),
    });
  }

  press(action: Action): boolean {
    const { hands, session, reaching, sounds, pilot } = this.game;
    const { isUp } = this.horn;
    if (this.rider.peek()) return !hands.isOn('notebook') && !ON_BOARD.includes(action);
    // Over the map, a gamepad's trigger zooms.
    if (action === 'horn' && hands.traits.map && pilot.controls.device.peek() === 'pad') return false;
    if (hands.isOn('network') && (action === 'map' || action === 'horn')) hands.show({ name: 'walking' });
    else if (action === 'horn' && session.player.progress.unlocked.includes('horn')) {
      if (hands.isOn('map')) void this.openNetwork();
      else if (hands.isOn('walking')) isUp.value = !isUp.value;
      else return false;
      sounds.play('tick');
    } else if (!isUp.peek() || !hands.isOn('walking')) return false;
    else if (action === 'map' && session.player.progress.trucksRepaired.length > 0) void this.openNetwork();
    else if (action === 'use' && !reaching.thing.peek()) void this.horn.sound();
    else return false;
    return true;
  }

  escape(): void {
    const { hands, session } = this.game;
    if (hands.isOn('walking')) this.horn.isUp.value = false;
    if (!this.isBoarding && !hands.isOn('riding')) return;
    this.isLeaving = true;
    this.followRide();
    void session.act('getOff', null).then(() => (this.isLeaving = false));
  }

  hear(happening: Happening): void {
    const { hands, sounds } = this.game;
    if (happening.type !== 'ride-ended') return;
    sounds.play('truckDoor');
    if (happening.truck === null) hands.notify('plain', 'transport.got-off');
  }

  drawOnMap(sheet: Sheet): void {
    const { hands, session, say } = this.game;
    const { overview } = this;
    const { truckHints } = session.player.progress;
    if (hands.isOn('result', 'score')) return;
    const chosen = hands.isOn('network') ? this.chosen.peek() : undefined;
    if (overview && hands.isOn('network')) drawRoutes(sheet, overview, truckHints, chosen);
    const goal = session.player.progress.tasks.at(0)?.goal;
    // The task's own ring and words stand for the truck that it asks for.
    const ringed =
      goal?.kind === 'truck' &&
      hands.isOn('map') &&
      !session.player.progress.attempt &&
      truckHints[goal.truck];
    drawHints(
      sheet,
      say,
      Object.values(truckHints).filter((hint) => hint !== ringed),
    );
    if (overview) drawTrucks(sheet, say, overview, chosen);
  }

  tapMap(at: MapPoint): boolean {
    const { hands, desk } = this.game;
    const overview = this.offered.peek();
    if (!hands.isOn('network') || !overview || !('trips' in overview.offer)) return false;
    const truck = truckAt(overview, at, desk.map.view.metresPerPixel);
    if (truck !== undefined) this.choose(truck);
    return truck !== undefined;
  }

  ui() {
    const { game } = this;
    const rider = this.rider.value;
    if (rider) return game.hands.isOn('riding', 'map') && <RideBar game={game} rider={rider} />;
    if (game.hands.isOn('network')) return <Ticket game={game} />;
    return this.horn.isUp.value && game.hands.isOn('walking') && <HornHandset game={game} />;
  }

  choose(truck: number): void {
    this.chosen.value = truck;
    this.game.sounds.play('tick');
    this.game.desk.map.redraw();
  }

  /** With no destination it calls a pick-up. */
  async board(truck?: number): Promise<void> {
    const { session, hands } = this.game;
    this.isBoarding = true;
    const outcome = await (truck === undefined
      ? session.act('callPickUp', null)
      : session.act('rideTo', { truck }));
    this.isBoarding = false;
    if (!outcome || 'refused' in outcome)
      hands.notify('bad', outcome ? `transport.refused.${outcome.refused}` : 'no-answer');
  }

  private followRide(): void {
    const { hands, session } = this.game;
    const { clock, progress } = session.player;
    // Getting off is predicted, as walking is, so that Escape works at once under lag.
    if (progress.ride && this.isLeaving) progress.ride.leftAt ??= clock;
    const ride = progress.ride?.leftAt === undefined ? progress.ride : null;
    if (ride?.startedAt !== this.rider.peek()?.ride.startedAt) {
      this.rider.peek()?.dispose();
      this.rider.value = ride ? new Rider(this.game, ride) : undefined;
      this.horn.isUp.value = false;
    }
    this.rider.peek()?.update();
    if (hands.isOn(...(ride ? (['walking', 'network'] as const) : (['riding'] as const))))
      hands.show({ name: ride ? 'riding' : 'walking' });
  }

  private async repair({ id, name }: SeenTruck): Promise<void> {
    const { session, hands, sounds, gaze, say } = this.game;
    const hintsBefore = session.player.progress.truckHints;
    const isDone = await session.act('repairTruck', { truck: id, gaze });
    if (!isDone) return hands.notify('bad', isDone === undefined ? 'no-answer' : 'out-of-reach');
    sounds.play('truckStart');
    this.horn.isUp.value = false;
    const count = Object.keys(session.player.progress.truckHints).filter(
      (other) => !(other in hintsBefore),
    ).length;
    hands.notify('good', `transport.${count > 0 ? 'repaired-hints' : 'repaired'}`, {
      name: truckName(say, id, name),
      count,
    });
  }

  private async openNetwork(): Promise<void> {
    const { hands, desk, session } = this.game;
    const screen = { name: 'network' } as const;
    hands.show(screen);
    this.offered.value = this.chosen.value = undefined;
    const overview = await this.fetchOverview();
    if (hands.screen.peek() !== screen) return;
    if (!overview) {
      hands.show({ name: 'map' });
      return hands.notify('bad', 'no-answer');
    }
    this.offered.value = overview;
    const { offer, trucks } = overview;
    if ('trips' in offer && offer.trips.length === 1) this.chosen.value = offer.trips[0].truck;
    // The whole network is framed, which says nothing of where in it the player is.
    const places =
      trucks.length > 1 ? trucks : [...trucks, ...Object.values(session.player.progress.truckHints)];
    const corners = places.flatMap(({ x, y }) => [x - MARGIN_M, y - MARGIN_M, x + MARGIN_M, y + MARGIN_M]);
    if (places.length > 0) desk.show(boxOf(corners));
    desk.map.redraw();
  }

  private async fetchOverview(): Promise<Overview | undefined> {
    this.askedWith = this.game.session.player.progress.trucksRepaired.length;
    const overview = await this.game.session.act('truckOverview', null);
    this.overview = overview ?? this.overview;
    this.game.desk.map.redraw();
    return overview;
  }
}
