import { z } from 'zod';
import type { GameServer } from './game-server.ts';
import { WorldRoom, type Seat } from './rooms/world-room.ts';

export interface Tally {
  commands: {
    /** Answers with the new count, once it is stored. */
    add(payload: { by: number }): number;
    /** Counts without storing: only leaving saves it. */
    wander(payload: { by: number }): void;
    fail(payload: null): void;
  };
  events: { welcome: { count: number; twin: number; steps: number; room: string } };
}

interface Counter {
  count: number;
  steps: number;
  save: Seat<Tally>['save'];
}

class TallyRoom extends WorldRoom<Tally, Counter> {
  protected open() {
    const By = z.object({ by: z.number() });
    this.handle('add', By, async (counter, { by }) => {
      const count = (counter.count += by);
      // Two parts, one of them many pages long, so that a torn write would show.
      await counter.save.write({ count, twin: { count, padding: new Uint8Array(20_000).fill(count) } });
      return count;
    });
    this.handle('wander', By, (counter, { by }) => void (counter.steps += by));
    this.handle('fail', z.null(), () => {
      throw new Error('Asked to fail.');
    });
  }

  protected enter(seat: Seat<Tally>) {
    const { count = 0, steps = 0, twin } = seat.save.parts as Partial<Counter> & { twin?: Counter };
    seat.send('welcome', { count, steps, twin: twin?.count ?? 0, room: this.roomId });
    return { count, steps, save: seat.save };
  }

  protected exit({ save, steps }: Counter) {
    void save.write({ steps });
  }
}

/** The smallest game that has rooms, content and saves. */
export const TALLY: GameServer = {
  id: 'tally',
  async start(services) {
    await services.content(() => ({ held: undefined, page: { motto: 'Count on it' } }));
    services.defineRoom('tally', TallyRoom, services);
  },
};
