import { z } from 'zod';
import type { Editions, Services } from '../../../server/game-server.ts';
import { WorldRoom, type Seat } from '../../../server/rooms/world-room.ts';
import { DESIGN, INPUT } from '../rules/run/commands.ts';
import { MOST_BATCH, MOST_SAVED_DESIGNS, type RunProtocol } from '../rules/run/protocol.ts';
import { Driver, type Depot } from './driver.ts';

const BATCH = z.object({
  epoch: z.int().min(0),
  author: z.string().max(32),
  from: z.int().min(0),
  inputs: z.array(INPUT).max(MOST_BATCH),
});

/** Where players' runs are kept. They never meet here. */
export class RunRoom extends WorldRoom<RunProtocol, Driver> {
  /** Gauntlet brings its own terrain, so a player has one save whatever the server's world. */
  protected override readonly land = 'gauntlet';

  constructor(
    services: Services,
    private readonly editions: Editions<Depot>,
  ) {
    super(services);
  }

  protected open(): void {
    this.handle('inputs', BATCH, (driver, batch) => driver.receive(batch));
    this.handle('designs', z.array(DESIGN).max(MOST_SAVED_DESIGNS), (driver, all) => driver.keepDesigns(all));
  }

  protected enter(seat: Seat<RunProtocol>): Driver {
    const depot = this.editions.get(this.edition).held;
    return new Driver(this.isTrial ? { ...depot, boards: undefined, record: undefined } : depot, seat);
  }

  protected exit(driver: Driver): void {
    driver.leave();
  }
}
