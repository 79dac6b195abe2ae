import { insideRings } from '../../../../../world/format/plane.ts';
import { withId } from '../../../rules/ids.ts';
import { placesOf, type Job } from '../../../rules/jobs/layer.ts';
import type { MapPoint } from '../../../rules/survey.ts';
import { gapTo, havensOf } from '../../../rules/threats/havens.ts';
import type { Pylon } from '../../../rules/threats/state.ts';
import { giveTerms } from '../job-terms.ts';
import type { Plan } from '../plan.ts';
import { Airspace } from '../threats/airspace.ts';
import { beatAbout } from '../threats/beats.ts';
import { placeThreats } from '../threats/index.ts';
import type { Authoring } from './authoring.ts';
import { termsOf } from './jobs.ts';
import { suggestion } from './places.ts';
import type { WishFor } from './wishes.ts';

/** Job 12's new pylons are 100120, 100121 and so on. */
const FIRST_REFLOATED_ID = 100_000;
const SUGGESTED_WITHIN_M = [5, 10, 20, 40, 70, 110];
const BEATS_M = [45, 35, 25, 18, 12, 10];

export function changePylons(authoring: Authoring): void {
  const { plan, wishes, changedJobs, notes } = authoring;
  const { layer } = plan;
  const tuning = plan.rulebook.tuning.threats.pylons;
  const havens = havensOf(layer);
  const havenInReach = (pylon: Pylon) => havens.find((haven) => gapTo(tuning, pylon, haven) <= haven.radiusM);
  const plain = layer.threats.pylons;
  const intruders = new Set(plain.filter(havenInReach));
  const redone = layer.jobs.filter(
    ({ id }) => changedJobs.has(id) || [...intruders].some(({ job }) => job === id),
  );
  const stays = (pylon: Pylon) =>
    !intruders.has(pylon) &&
    (pylon.job === null || withId(layer.jobs, pylon.job)) &&
    !redone.some(({ id, area }) => id === pylon.job || insideRings([area], pylon.x, pylon.y));
  const promised = new Map(layer.jobs.map((job) => [job, job.hazard]));
  const pylons = [
    ...plain.filter((it) => stays(it) || withId(wishes.pylons, it.id)),
    ...redone.flatMap((job) => floatedIn(plan, job)),
  ];
  authoring.change(pylons, wishes.pylons, (wish, before) => {
    const pylon = pylonFor(authoring, wish, before);
    const haven = havenInReach(pylon);
    return haven ? wish.refuse(`It could reach ${haven.name}, where a player must be safe.`, 'at') : pylon;
  });

  const bereft = new Set(
    wishes.pylons.map(({ id }) => withId(plain, id)?.job ?? Math.floor((id - FIRST_REFLOATED_ID) / 10)),
  );
  for (const [job, hazard] of promised) {
    if (!hazard || hazard === 'guard' || (job.hazard && !bereft.has(job.id))) continue;
    const places = placesOf(job);
    const watches = (pylon: Pylon) =>
      pylon.kind === hazard &&
      places.some((place) => gapTo(tuning, pylon, place) < -tuning[hazard].rangeM / 4);
    const wish = withId(wishes.jobs, job.id);
    if (pylons.some(watches))
      giveTerms(plan, job, { ...termsOf(job), hazard, ...(job.hazard && { brief: job.brief }) });
    else if (wish?.values.hazard)
      authoring.attempt(() => wish.refuse(`There is no room for a ${hazard} over its markers.`, 'hazard'));
    else {
      giveTerms(plan, job, { ...termsOf(job), hazard: null });
      notes.add(`Job ${job.id} no longer has a ${hazard}.`);
    }
  }
  layer.threats = { pylons };
  plan.counts.pylons = pylons.length;
}

/** Populating's own step, run as if the land had just this job, and no roads. */
function floatedIn(plan: Plan, job: Job): Pylon[] {
  if (!job.hazard || job.hazard === 'guard') return [];
  const { layer } = plan;
  const { jobs, transport } = layer;
  Object.assign(layer, { jobs: [job], transport: { ...transport, roads: [] } });
  placeThreats(plan);
  Object.assign(layer, { jobs, transport });
  const own = layer.threats.pylons.filter((pylon) => pylon.job === job.id);
  return own.map((pylon, i) => ({ ...pylon, id: FIRST_REFLOATED_ID + 10 * job.id + i }));
}

function pylonFor({ plan, places }: Authoring, wish: WishFor<'pylons'>, before: Pylon | undefined): Pylon {
  const { ground } = plan.solids;
  const { at = before, kind = before?.kind ?? wish.refuse('It needs "kind".') } = wish.values;
  const airspace = new Airspace(ground);
  const home =
    airspace.at(places.outdoors(wish, at, 'at')) ??
    wish.refuse('This place is too near a structure, the sea or the edge of the land.', 'at');
  const random = plan.random(`pylon ${wish.id}`);
  const job = plan.layer.jobs.find(
    ({ area, hazard }) => hazard === kind && insideRings([area], home.x, home.y),
  );
  const pylon: Pylon = {
    id: wish.id,
    kind,
    job: job?.id ?? null,
    ...home,
    phase: random.next(),
    spin: random.pick([1, -1] as const),
  };
  if (kind === 'watchdog')
    pylon.beat =
      BEATS_M.flatMap((sizeM) => beatAbout(ground, airspace, home, sizeM, random) ?? []).at(0) ??
      wish.refuse('There is no room here for its beat.', 'at');
  if (airspace.isAmongCrowns(pylon)) {
    const isOpen = (it: MapPoint) => {
      const place = airspace.at(it);
      return (
        !!place && airspace.isOpen(it) && !airspace.isAmongCrowns({ ...pylon, ...place, beat: undefined })
      );
    };
    wish.refuse(`Trees would hide it here.${suggestion(home, isOpen, SUGGESTED_WITHIN_M)}`, 'at');
  }
  return pylon;
}
