import { createHash, randomInt } from 'node:crypto';
import { triggerStates } from '../../../kit/triggers/summary.ts';
import type { Trial } from '../../../loader/editing.ts';
import type { Editions, SaveParts, ServedWorld, Services } from '../../../server/game-server.ts';
import { Backlog } from '../../../server/rooms/backlog.ts';
import type { Tape } from '../../../server/rooms/tape.ts';
import { WorldRoom, type Seat } from '../../../server/rooms/world-room.ts';
import { recordedWorld } from '../../../server/worlds/recorded-hash.ts';
import { ACTIONS, type ActionName } from '../rules/actions.ts';
import { edited } from '../rules/pencil.ts';
import type { Setting } from '../rules/play.ts';
import type { BearingProtocol } from '../rules/protocol.ts';
import { Company, TELL_EVERY_MS } from './company.ts';
import type { Held } from './edition.ts';
import { surveyForReturn } from './precincts.ts';
import { hashOf, resumeFrom, VISIT } from './recording.ts';
import { SCHEMAS } from './schemas.ts';
import { Visitor } from './visitor.ts';

const SAVE_EVERY_MS = 1000;
const SHOW_EVERY_MS = 500;

const showWorkings = ({ seat, play }: Visitor) =>
  seat.send('workings', { triggers: triggerStates(play.story.run), guard: play.threats.debugShapes() });

export class BearingRoom extends WorldRoom<BearingProtocol, Visitor> {
  private setting!: Setting;
  private trial: Trial | undefined;
  /** There if visits are recorded. */
  private label?: { scenario: string; contentHash: string; world: { hash: string; land: string } };
  private readonly company = new Company();
  private readonly walks = new WeakMap<Visitor, Backlog>();

  constructor(
    services: Services,
    private readonly editions: Editions<Held>,
  ) {
    super(services);
  }

  protected open(served: ServedWorld): void {
    const { held, trial } = this.editions.get(this.edition);
    this.setting = held.settingOn(served);
    this.trial = trial;
    if (this.services.record && !trial)
      this.label = {
        scenario: VISIT,
        contentHash: held.contentHashOn(served),
        world: recordedWorld(served.world),
      };
    if (trial) this.clock.setInterval(() => this.players.forEach(showWorkings), SHOW_EVERY_MS);
    this.clock.setInterval(() => this.company.tell(), TELL_EVERY_MS);
    this.clock.setInterval(() => this.players.forEach((visitor) => visitor.saveIfDue()), SAVE_EVERY_MS);

    this.handle('walk', SCHEMAS.walk, (visitor, { first, commands, goesOn }) => {
      const cameAtMs = Date.now();
      this.walks.get(visitor)!.add(() => visitor.walk(first, commands, cameAtMs, goesOn));
    });
    this.handle('pencil', SCHEMAS.pencil, async (visitor, edit) => {
      const { player } = this.caughtUp(visitor).play;
      const strokes = edited(player.pencil, edit);
      if (!strokes) return false;
      visitor.tape?.add(['pencil', edit]);
      player.pencil = strokes;
      await visitor.save();
      return true;
    });
    for (const name of Object.keys(ACTIONS) as ActionName[]) {
      const act = (visitor: Visitor, payload: never) => this.caughtUp(visitor).act(name, payload);
      this.handle(name, ACTIONS[name].schema as never, act as never);
    }
  }

  protected override prepare(parts: SaveParts): Promise<void> {
    return surveyForReturn(this.setting, parts);
  }

  protected enter(seat: Seat<BearingProtocol>): Visitor {
    const seed = this.trial?.seed ?? randomInt(0x1_0000_0000);
    const tape: Tape<unknown> | undefined =
      this.label &&
      this.services.record?.<unknown>({ ...this.label, seed }, resumeFrom(seat.save.parts), () =>
        hashOf(visitor.play),
      );
    const visitor: Visitor = new Visitor(seat, this.setting, seed, this.trial?.at);
    visitor.tape = tape;
    this.walks.set(visitor, new Backlog((err) => this.services.log.error({ err }, 'A walk failed.')));
    this.company.add(visitor, createHash('sha256').update(seat.account.id).digest().readUInt16LE());
    return visitor;
  }

  protected exit(visitor: Visitor): void {
    this.company.remove(this.caughtUp(visitor));
    visitor.tape?.end();
    visitor.play.touch();
    visitor.saveQuietly();
  }

  private caughtUp(visitor: Visitor): Visitor {
    this.walks.get(visitor)!.catchUp();
    return visitor;
  }
}
