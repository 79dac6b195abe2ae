import { pino } from 'pino';
import { Random } from '../../../../kit/sim/random.ts';
import { Accounts } from '../../../../server/accounts/accounts.ts';
import type { Database } from '../../../../server/storage/database.ts';
import { SaveStore } from '../../../../server/storage/save-store.ts';
import type { World } from '../../../../world/format/world.ts';
import type { Play } from '../../rules/play.ts';
import { loadRulebook } from '../content.ts';
import { settingOf } from '../setting.ts';
import { Visitor } from '../visitor.ts';

const GUIDES_MET = 12;
const SURVEYED_M = 900;

export interface Veteran {
  token: string;
  /** The guarded job that they are in. */
  job?: { id: number; guide: number };
}

/**
 * Makes accounts whose saves are some hours into the game: with all the equipment, a dozen Guides met and the
 * land about those surveyed. They stand all over the island, and `guardedShare` of them in a guarded job.
 */
export async function addVeterans(database: Database, world: World, count: number, guardedShare = 0.1) {
  const [accounts, store] = [await Accounts.open(database), new SaveStore(database, pino())];
  const setting = settingOf(world, loadRulebook());
  const { guides, jobs } = setting.layer;
  const guarded = jobs.filter(({ hazard }) => hazard === 'guard');
  const random = new Random(count);
  const veterans: Veteran[] = [];
  const written = [];
  for (let i = 0; i < count; i++) {
    const guardedSoFar = Math.floor(i * guardedShare);
    const isGuarded = Math.floor((i + 1) * guardedShare) > guardedSoFar;
    const job = isGuarded ? guarded[guardedSoFar % guarded.length] : undefined;
    const home = guides[(job ?? random.pick(jobs)).guide];
    const { account, token } = await accounts.addGuest();
    const save = await store.forGame('bearing').take(account.id, world.header.hash, () => {});
    const [x, y] = job ? job.area : random.pick(jobs.filter(({ guide }) => guide === home.id)).area;
    const visitor = new Visitor({ account, save, send() {} }, setting, i, { x, y });
    tour(visitor.play, home);
    if (job) visitor.play.jobs.take({ ...job, handset: 'map' });
    visitor.play.act('cancelSurvey', null);
    written.push(visitor.save().then(() => save.release()));
    veterans.push({ token, job: job && { id: job.id, guide: job.guide } });
  }
  await Promise.all(written);
  return veterans;
}

function tour(play: Play, home): void {
  const away = ({ x, y }) => Math.hypot(x - home.x, y - home.y);
  const nearest = play.layer.guides.toSorted((a, b) => away(a) - away(b)).slice(0, GUIDES_MET);
  for (const guide of nearest.reverse()) {
    play.guides.meet(guide);
    play.player.fog.reveal(guide.x, guide.y, SURVEYED_M);
  }
}
