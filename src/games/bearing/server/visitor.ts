import type { Trial } from '../../../loader/editing.ts';
import type { SaveParts } from '../../../server/game-server.ts';
import type { Tape } from '../../../server/rooms/tape.ts';
import type { Seat } from '../../../server/rooms/world-room.ts';
import { STEP_SECONDS } from '../../../world/ground/walk.ts';
import type { Act, ActionName, Outcome } from '../rules/actions.ts';
import { unpack, type PackedCommand } from '../../../world/ground/commands.ts';
import { Play, type Nearby, type Secrets, type Setting } from '../rules/play.ts';
import type { Player, Progress } from '../rules/player.ts';
import { MOST_SECONDS_BEHIND, type BearingProtocol, type News } from '../rules/protocol.ts';
import { dropAt } from '../rules/trial.ts';
import { Changes } from './changes.ts';
import { asParts, fromParts, openSave, SAVE_FORMAT, type Saved } from './save.ts';

/** A step costs a little less time than it takes, since a client's clock may run fast. */
const STEP_COST_MS = (1000 * STEP_SECONDS) / 1.05;
const MOST_SECONDS_UNSAVED = 15;

const signsOf = ({ fog, track, pencil }: Player, step: number, revision: number) => ({
  step,
  revision,
  revealedM2: fog.revealedArea,
  trackM: track.lengthM,
  pencil,
});

/** A player in a room: their play, what of it is still to be saved and told, and how fast they may walk. */
export class Visitor {
  readonly play: Play;
  step: number;
  /** There if the visit is recorded. */
  tape?: Tape<unknown>;
  /** Walking spends real time. This is how far it has been spent, and it may never pass the present. */
  private paidUntilMs: number;
  /** Signs of how things stood at the last write. Undefined if everything must be written. */
  private written: ReturnType<typeof signsOf> | undefined;
  private readonly progressChanges = new Changes<Progress>();
  private readonly secretChanges = new Changes<Secrets>();
  private readonly nearbyChanges = new Changes<Nearby>();
  private toldNearby: Nearby;
  private toldLive: string;
  /** Whether the client has said that more steps will follow. */
  private goesOn = false;
  private secondsUnsaved = 0;

  constructor(
    readonly seat: Seat<BearingProtocol>,
    setting: Setting,
    seed: number,
    trialAt?: Trial['at'],
  ) {
    const { player, secrets, step, paidUntilMs } = openSave(seat.save.parts, setting, seed);
    if (seat.save.parts.format === SAVE_FORMAT) this.takeAsWritten(player, step);
    if (trialAt) dropAt(player, setting, trialAt);
    this.play = new Play(setting, player, secrets);
    this.step = step;
    this.paidUntilMs = paidUntilMs;
    const { walker, clock, progress, pencil, fog } = player;
    const [nearby, live] = [this.play.nearby(), this.play.live()];
    this.nearbyChanges.in((this.toldNearby = nearby));
    this.toldLive = JSON.stringify(live);
    const { camp } = setting.layer;
    seat.send('welcome', { step, walker, clock, progress, pencil, fog: fog.toBytes(), camp, nearby, live });
  }

  /** Commands that come faster than time passes are dropped, and the next news puts the client right. */
  walk(first: number, commands: PackedCommand[], nowMs: number, goesOn = false): void {
    this.goesOn = goesOn;
    this.paidUntilMs = Math.min(nowMs, Math.max(this.paidUntilMs, nowMs - 1000 * MOST_SECONDS_BEHIND));
    for (const command of commands.slice(Math.max(0, this.step - first))) {
      if (this.paidUntilMs + STEP_COST_MS > nowMs) break;
      this.paidUntilMs += STEP_COST_MS;
      this.tape?.add(command);
      this.play.step(unpack(command));
    }
    this.step = Math.max(this.step, first + commands.length);
    this.tell();
    if (this.play.happenings.length > 0) this.saveQuietly();
  }

  /** An action is saved before it is answered. */
  async act<Name extends ActionName>(name: Name, payload: Act<Name>): Promise<Outcome<Name>> {
    this.tape?.add([name, payload]);
    // Later commands may change the player while this one waits for the disk.
    const outcome = structuredClone(this.play.act(name, payload));
    this.tell();
    await this.save();
    return outcome;
  }

  get hasUnsaved(): boolean {
    const { written, play } = this;
    return written?.step !== this.step || written.revision !== play.revision;
  }

  /** Resolves once all that has changed is on the disk. What fails to be written is kept for the next try. */
  async save(): Promise<void> {
    const { parts, news } = this.takeChanges();
    try {
      await this.seat.save.write(parts);
    } catch (error) {
      this.written = undefined;
      this.progressChanges.forget();
      this.secretChanges.forget();
      this.play.happenings.unshift(...(news.happenings ?? []));
      throw error;
    }
    this.seat.send('saved', news);
  }

  /** For saves that answer no request. The store logs a failure. */
  saveQuietly(): void {
    if (this.hasUnsaved) this.save().catch(() => {});
  }

  /** Call it once a second. A walk that goes on is saved less often, as the client keeps it meanwhile. */
  saveIfDue(): void {
    if (!this.hasUnsaved) return;
    const isOnlyWalking = this.goesOn && this.written?.revision === this.play.revision;
    if (++this.secondsUnsaved >= (isOnlyWalking ? MOST_SECONDS_UNSAVED : 1)) this.saveQuietly();
  }

  /** Spares a rush of joins from writing every save out again whole. */
  private takeAsWritten(player: Player, step: number): void {
    const { parts } = this.seat.save;
    this.progressChanges.in(fromParts('progress', parts) as Progress);
    this.secretChanges.in(fromParts('secrets', parts) as Secrets);
    this.written = signsOf(player, step, -1);
  }

  private takeChanges(): { parts: SaveParts; news: News } {
    const { play, written: before } = this;
    const { walker, clock, fog, track, pencil } = play.player;
    this.secondsUnsaved = 0;
    const now = (this.written = signsOf(play.player, this.step, play.revision));
    const news: News = { step: this.step, walker: { ...walker }, clock };
    const parts: Partial<Saved> = { position: { ...news, paidUntilMs: this.paidUntilMs } };
    if (!before) parts.format = SAVE_FORMAT;
    if (now.revealedM2 !== before?.revealedM2) parts.fog = news.fog = fog.toBytes();
    if (now.trackM !== before?.trackM) parts.track = track;
    if (pencil !== before?.pencil) parts.pencil = pencil;
    if (now.revision === before?.revision) return { parts, news };
    news.progress = this.progressChanges.in(play.player.progress) ?? {};
    news.happenings = play.happenings.splice(0);
    const secrets = asParts('secrets', this.secretChanges.in(play.secrets()));
    return { parts: { ...parts, ...asParts('progress', news.progress), ...secrets }, news };
  }

  private tell(): void {
    const [nearby, live] = [this.play.nearby(), this.play.live()];
    const changed = nearby === this.toldNearby ? undefined : this.nearbyChanges.in(nearby);
    this.toldNearby = nearby;
    if (changed) this.seat.send('nearby', changed);
    const text = JSON.stringify(live);
    if (text !== this.toldLive) this.seat.send('live', live);
    this.toldLive = text;
  }
}
