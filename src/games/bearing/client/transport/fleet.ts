import type { Ground } from '../../../../world/ground/ground.ts';
import type { Station } from '../../rules/layer.ts';
import type { Ride } from '../../rules/transport/state.ts';
import { byTruck, TRUCK_HALF_WIDTH_M } from '../../rules/transport/truck-body.ts';
import type { Game } from '../game.ts';
import { Cast } from '../../../../stage/view/cast.ts';
import { pointAlong } from './ride-camera.ts';
import { Garage, type TruckModel } from './truck-model.ts';
import { AXLES_Z } from './truck-shape.ts';

/** A moving truck points along this much road each way, which rounds off a junction. */
const STEERING_M = 4;
/** Ground is shaped finely, which takes time, only for a truck this near. */
const SETTLES_WITHIN_M = 120;

/** The trucks that are parked near the player, and the one that carries them. */
export class Fleet {
  private readonly models: Cast<TruckModel>;
  private readonly garage = new Garage();
  private readonly settled = new WeakSet<TruckModel>();

  constructor(private readonly game: Game) {
    this.models = new Cast(game.landscape, game.lifetime);
    game.lifetime.addEventListener('abort', () => this.garage.dispose());
  }

  update(riding: { ride: Ride; alongM: number } | undefined): void {
    const { nearby, player, field } = this.game.session;
    const driven = riding?.ride.truck;
    for (const truck of nearby.peek().transport ?? []) {
      if (truck.id === driven) continue;
      const model = this.modelOf(truck.id, player.progress.trucksRepaired.includes(truck.id), 'parked');
      if (this.settled.has(model)) continue;
      model.object.position.set(truck.x, truck.z, -truck.y);
      model.object.rotation.y = -truck.heading;
      const isNear = Math.hypot(truck.x - player.walker.x, truck.y - player.walker.y) < SETTLES_WITHIN_M;
      if (isNear && field.solids.ground.isReady(truck.x, truck.y, STEERING_M)) {
        settle(model, truck, field.solids.ground);
        this.settled.add(model);
      }
    }
    if (riding) drive(this.modelOf(driven!, true, 'driven'), riding.ride, riding.alongM);
    this.models.endFrame();
  }

  private modelOf(id: number, isRepaired: boolean, role: string): TruckModel {
    return this.models.get(`${id} ${isRepaired} ${role}`, () => this.garage.truck(id, isRepaired));
  }
}

/** Tilts a truck until its wheels are on the ground. */
function settle({ object }: TruckModel, truck: Station, ground: Ground): void {
  const [frontLeft, frontRight, backLeft, backRight] = AXLES_Z.flatMap((z) =>
    [-1, 1].map((side) => {
      const { x, y } = byTruck(truck, side * TRUCK_HALF_WIDTH_M, -z);
      return ground.heightAt(x, y);
    }),
  );
  object.position.y = (frontLeft + frontRight + backLeft + backRight) / 4;
  object.rotation.x = Math.atan2(
    frontLeft + frontRight - backLeft - backRight,
    2 * (AXLES_Z[1] - AXLES_Z[0]),
  );
  object.rotation.z = Math.atan2(frontRight + backRight - frontLeft - backLeft, 4 * TRUCK_HALF_WIDTH_M);
}

function drive(model: TruckModel, ride: Ride, alongM: number): void {
  const [back, middle, front] = [-STEERING_M, 0, STEERING_M].map((metres) =>
    pointAlong(ride, alongM + metres),
  );
  const mean = (axis: 'x' | 'y') => (back[axis] + 2 * middle[axis] + front[axis]) / 4;
  const [east, north] = [front.x - back.x, front.y - back.y];
  model.object.position.set(mean('x'), middle.z, -mean('y'));
  model.object.rotation.set(
    Math.atan2(front.z - back.z, Math.hypot(east, north)),
    -Math.atan2(east, north),
    0,
  );
  model.roll(alongM);
}
