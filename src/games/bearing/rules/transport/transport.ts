import { distance } from '../../../../kit/sim/exact-math.ts';
import { forgetRemoved, withId } from '../ids.ts';
import type { Mechanic } from '../mechanic.ts';
import type { Play } from '../play.ts';
import type { Gaze } from '../reach.ts';
import { lengthOf } from './course.ts';
import { networkOf } from './network.ts';
import { pickUpFor, type NoPickUp } from './pick-up.ts';
import { carry, metresRidden, roadSurface } from './riding.ts';
import type { Call, Course, SeenTruck, Truck } from './state.ts';
import { canTouchTruck } from './truck-body.ts';

const REPAIRED_SEEN_WITHIN_M = 600;

export type NoRide = 'riding' | 'timed-job' | 'no-truck' | 'no-link' | 'at-truck' | NoPickUp;
export type Boarding = { refused: NoRide } | { seconds: number };

export class Transport implements Mechanic {
  constructor(private readonly play: Play) {}

  /** A rider who lost their link was left on the road. An author may have moved trucks since their hints were given. */
  enter(): void {
    const { trucks } = this.play.layer.transport;
    const { truckHints, trucksRepaired } = this.play.player.progress;
    forgetRemoved(truckHints, trucks);
    for (const { id, hint, neighbours } of trucks) {
      const isDue =
        !trucksRepaired.includes(id) && neighbours.some((other) => trucksRepaired.includes(other));
      if (isDue || id in truckHints) truckHints[id] = { ...hint };
    }
    this.getOff();
  }

  step(): void {
    const { field, layer, player } = this.play;
    const { ride, moves } = player.progress;
    if (!ride) return;
    if (moves.count !== ride.moves) this.endRide(null);
    else if (metresRidden(field, ride, player.clock) >= lengthOf(ride)) {
      const { truck } = ride.calls.at(-1)!;
      this.play.moveTo(withId(layer.transport.trucks, truck)!.door);
      this.endRide(truck);
    }
  }

  isTimed(): boolean {
    const { progress, clock } = this.play.player;
    return progress.ride !== null || clock < progress.hornReadyAt;
  }

  nearby(): SeenTruck[] {
    const { layer, field, player } = this.play;
    const rangeOf = (id: number) =>
      player.progress.trucksRepaired.includes(id)
        ? REPAIRED_SEEN_WITHIN_M
        : field.tuning.transport.trucks.seenWithinM;
    return layer.transport.trucks
      .filter((truck) => distance(truck, player.walker) < rangeOf(truck.id))
      .map(({ id, x, y, z, heading, name }) => ({ id, x, y, z, heading, name }));
  }

  /** Puts circles on the player's map for those of these trucks that exist and are still broken. */
  hint(...ids: number[]): void {
    const { trucks } = this.play.layer.transport;
    const { trucksRepaired, truckHints } = this.play.player.progress;
    const fresh = ids.filter(
      (id) => withId(trucks, id) && !trucksRepaired.includes(id) && !(id in truckHints),
    );
    for (const id of fresh) truckHints[id] = { ...withId(trucks, id)!.hint };
    if (fresh.length > 0) this.play.happen({ type: 'truck-hinted', trucks: fresh });
  }

  /** Returns whether the truck was broken, and within the player's reach. */
  repair(id: number, gaze: Gaze): boolean {
    const { field, layer, player } = this.play;
    const { trucksRepaired, truckHints, ride } = player.progress;
    const truck = withId(layer.transport.trucks, id);
    if (!truck || ride || trucksRepaired.includes(id) || !canTouchTruck(field, player.walker, gaze, truck))
      return false;
    trucksRepaired.push(id);
    delete truckHints[id];
    this.play.happen({ type: 'truck-repaired', truck: id });
    this.hint(...truck.neighbours);
    return true;
  }

  /** The player's repaired trucks, less any that the world no longer has. */
  repaired(): number[] {
    return this.play.player.progress.trucksRepaired.filter((id) =>
      withId(this.play.layer.transport.trucks, id),
    );
  }

  /** The repaired truck that the player is standing at. */
  atHand(): Truck | undefined {
    const { field, layer, player } = this.play;
    return this.repaired()
      .map((id) => withId(layer.transport.trucks, id)!)
      .find((truck) => distance(truck, player.walker) <= field.tuning.transport.ride.boardWithinM);
  }

  rideTo(to: number): Boarding {
    const from = this.atHand();
    const refused = this.objection();
    if (refused ?? !from) return { refused: refused ?? 'no-truck' };
    const network = networkOf(this.play.setting);
    const repaired = this.repaired();
    const journey = repaired.includes(to) && network.journey(from.id, to, repaired);
    if (!journey) return { refused: 'no-link' };
    const { junctions, calls } = journey;
    return this.board(
      from.id,
      network.courseAlong(junctions),
      calls.map(({ truck, at }) => ({ truck, alongM: network.metresAlong(junctions.slice(0, at + 1)) })),
    );
  }

  callPickUp(): Boarding {
    const refused = this.objection() ?? (this.atHand() && 'at-truck');
    const way = refused ? { refused } : pickUpFor(this.play);
    return 'refused' in way
      ? way
      : this.board(way.truck, way.course, [{ truck: way.truck, alongM: lengthOf(way.course) }]);
  }

  /** Leaves a rider where they are, facing along the road. */
  getOff(): void {
    const { field, player } = this.play;
    if (!player.progress.ride) return;
    this.play.moveTo({ ...player.walker, z: roadSurface(field.solids, player.walker) });
    this.endRide(null);
  }

  /** A limit is worked out for legs. In an untimed job a ride is allowed, and the job's track follows it. */
  objection(): NoRide | undefined {
    const { ride } = this.play.player.progress;
    if (ride) return 'riding';
    return this.play.jobs.isTimed() ? 'timed-job' : undefined;
  }

  private board(truck: number, course: Course, calls: Omit<Call, 'name'>[]): Boarding {
    const { field, layer, player } = this.play;
    player.progress.ride = {
      ...course,
      truck,
      startedAt: player.clock,
      moves: player.progress.moves.count,
      calls: calls.map((call) => ({ ...call, name: withId(layer.transport.trucks, call.truck)!.name })),
    };
    player.progress.firstSighting = null;
    carry(field, player);
    this.play.happen({ type: 'ride-began', isPickUp: calls.at(-1)!.truck === truck });
    return { seconds: lengthOf(course) / field.tuning.transport.ride.speed };
  }

  private endRide(truck: number | null): void {
    this.play.player.progress.ride = null;
    this.play.happen({ type: 'ride-ended', truck });
  }
}
