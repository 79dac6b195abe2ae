import { createHash, randomInt } from 'node:crypto';
import type { ZodType } from 'zod';
import { Random } from '../../../kit/sim/random.ts';
import type { ServedWorld, Services } from '../../../server/game-server.ts';
import { WorldRoom, type Seat } from '../../../server/rooms/world-room.ts';
import { Ground } from '../../../world/ground/ground.ts';
import { Solids } from '../../../world/ground/solids.ts';
import { abandonJob, meetGuide, offerOf, punch, reportTo, startJob } from '../rules/job.ts';
import { LAYER_NAME, type BearingLayer } from '../rules/layer.ts';
import { edited } from '../rules/pencil.ts';
import { newPlayer, type Field } from '../rules/player.ts';
import type { Act, Actions, Answer, BearingProtocol, Outcome } from '../rules/protocol.ts';
import { canTouch, type Gaze } from '../rules/reach.ts';
import { markStructure } from '../rules/survey.ts';
import type { Tuning } from '../rules/tuning.ts';
import { Company } from './company.ts';
import { SCHEMAS } from './schemas.ts';
import { Visitor } from './visitor.ts';

const SAVE_EVERY_MS = 1000;
const TELL_EVERY_MS = 200;

/** Rooms on one world share its shaped ground. */
const solidsOf = new WeakMap<ServedWorld, Solids>();

export class BearingRoom extends WorldRoom<BearingProtocol, Visitor> {
  private field!: Field;
  private layer!: BearingLayer;
  private company!: Company;

  constructor(
    services: Services,
    private readonly tuning: Tuning,
  ) {
    super(services);
  }

  protected open(served: ServedWorld): void {
    if (!solidsOf.has(served)) solidsOf.set(served, new Solids(new Ground(served.tiles)));
    this.field = { solids: solidsOf.get(served)!, tuning: this.tuning };
    this.layer = served.world.layers[LAYER_NAME].secret as BearingLayer;
    this.company = new Company(this.layer.guides);
    this.clock.setInterval(() => this.company.tell(), TELL_EVERY_MS);
    this.clock.setInterval(() => this.players.forEach((visitor) => visitor.saveQuietly()), SAVE_EVERY_MS);

    this.handle('walk', SCHEMAS.walk, (visitor, { first, commands }) =>
      visitor.walk(this.field, first, commands, Date.now()),
    );
    this.handle('pencil', SCHEMAS.pencil, async (visitor, edit) => {
      const strokes = edited(visitor.player.pencil, edit);
      if (!strokes) return false;
      visitor.player.pencil = strokes;
      visitor.changed('pencil');
      await visitor.save();
      return true;
    });
    this.handleSurveys();
    this.handleJobs();
  }

  protected enter(seat: Seat<BearingProtocol>): Visitor {
    const { camp } = this.layer;
    const visitor = new Visitor(seat, () => newPlayer(this.field.solids.ground.header, camp));
    const { walker, progress, pencil, fog } = visitor.player;
    seat.send('welcome', { walker, progress, pencil, step: visitor.step, fog: fog.toBytes(), camp });
    this.company.add(visitor, createHash('sha256').update(seat.account.id).digest().readUInt16LE());
    return visitor;
  }

  protected exit(visitor: Visitor): void {
    this.company.remove(visitor);
    visitor.saveQuietly();
  }

  private handleSurveys(): void {
    this.action('mark', (visitor, { structure: { id, x, y }, mark }) => {
      const structure = this.field.solids.ground.tileAt(x, y)?.structures.find((each) => each.id === id);
      if (!structure) return { refused: 'out-of-sight' };
      const outcome = markStructure(this.field, visitor.player, structure, mark);
      if ('survey' in outcome) visitor.changed('fog');
      return outcome;
    });
    this.action('cancelSurvey', ({ player }) => (player.progress.firstSighting = null));
  }

  private handleJobs(): void {
    const { guides, jobs } = this.layer;
    const guideInReach = ({ player }: Visitor, id: number | undefined, gaze: Gaze) =>
      guides.find((guide) => guide.id === id && canTouch(this.field, player.walker, gaze, guide));

    this.action('talk', (visitor, { guide: id, gaze }) => {
      const guide = guideInReach(visitor, id, gaze);
      if (!guide) return null;
      const { player } = visitor;
      const firstMeeting = !player.progress.guidesMet.includes(id);
      meetGuide(this.field, player, guide);
      const offers = jobs.filter((job) => job.guide === id).map(offerOf);
      return { firstMeeting, offers, report: reportTo(this.field, player, guide) };
    });
    this.action('takeJob', (visitor, { job: id, gaze }) => {
      const job = jobs.find((each) => each.id === id);
      const guide = guideInReach(visitor, job?.guide, gaze);
      if (!job || !guide || visitor.player.progress.attempt) return false;
      startJob(visitor.player, job, guide, new Random(randomInt(0x1_0000_0000)));
      return true;
    });
    this.action('abandonJob', ({ player }) => {
      abandonJob(player);
      return null;
    });
    this.action('punch', ({ player }, { number, gaze }) => punch(this.field, player, gaze, number));
  }

  /** An action is saved before it is answered. */
  private action<Name extends keyof Actions>(
    name: Name,
    act: (visitor: Visitor, payload: Act<Name>) => Outcome<Name>,
  ): void {
    const answer = async (visitor: Visitor, payload: Act<Name>): Promise<Answer<Outcome<Name>>> => {
      const { player } = visitor;
      const { track, progress } = player;
      const { surveysDone } = progress;
      const outcome = act(visitor, payload);
      visitor.changed('progress');
      if (player.track !== track) visitor.changed('track');
      const fog = progress.surveysDone > surveysDone ? { fog: player.fog.toBytes() } : {};
      // Later commands may change the player while this one waits for the disk.
      const confirmed = structuredClone({ outcome, progress });
      await visitor.save();
      return { ...confirmed, ...fog };
    };
    this.handle(name, SCHEMAS[name] as ZodType as never, answer as never);
  }
}
