import { createHash, randomInt } from 'node:crypto';
import type { ServedWorld, Services } from '../../../server/game-server.ts';
import { WorldRoom, type Seat } from '../../../server/rooms/world-room.ts';
import { ACTIONS, type ActionName } from '../rules/actions.ts';
import { edited } from '../rules/pencil.ts';
import type { Rulebook, Setting } from '../rules/play.ts';
import type { BearingProtocol } from '../rules/protocol.ts';
import { Company } from './company.ts';
import { SCHEMAS } from './schemas.ts';
import { settingOf } from './setting.ts';
import { Visitor } from './visitor.ts';

const SAVE_EVERY_MS = 1000;
const TELL_EVERY_MS = 200;

/** Rooms on one world share its shaped ground. */
const settings = new WeakMap<ServedWorld, Setting>();

export class BearingRoom extends WorldRoom<BearingProtocol, Visitor> {
  private setting!: Setting;
  private readonly company = new Company();

  constructor(
    services: Services,
    private readonly rulebook: Rulebook,
  ) {
    super(services);
  }

  protected open(served: ServedWorld): void {
    if (!settings.has(served)) settings.set(served, settingOf(served.world, this.rulebook, served.tiles));
    this.setting = settings.get(served)!;
    this.clock.setInterval(() => this.company.tell(), TELL_EVERY_MS);
    this.clock.setInterval(() => this.players.forEach((visitor) => visitor.saveQuietly()), SAVE_EVERY_MS);

    this.handle('walk', SCHEMAS.walk, (visitor, { first, commands }) =>
      visitor.walk(first, commands, Date.now()),
    );
    this.handle('pencil', SCHEMAS.pencil, async (visitor, edit) => {
      const { player } = visitor.play;
      const strokes = edited(player.pencil, edit);
      if (!strokes) return false;
      player.pencil = strokes;
      await visitor.save();
      return true;
    });
    for (const name of Object.keys(ACTIONS) as ActionName[]) {
      const act = (visitor: Visitor, payload: never) => visitor.act(name, payload);
      this.handle(name, ACTIONS[name].schema as never, act as never);
    }
  }

  protected enter(seat: Seat<BearingProtocol>): Visitor {
    const visitor = new Visitor(seat, this.setting, randomInt(0x1_0000_0000));
    this.company.add(visitor, createHash('sha256').update(seat.account.id).digest().readUInt16LE());
    return visitor;
  }

  protected exit(visitor: Visitor): void {
    this.company.remove(visitor);
    visitor.play.touch();
    visitor.saveQuietly();
  }
}
