import { testLand } from '../../../../world/format/land.fixture.ts';
import { tileLand } from '../../../../world/format/tiler.ts';
import { populateBearing } from '../../server/populate/index.ts';
import { newPlay } from '../play.fixture.ts';

const PLAIN = { brief: 'anywhere.routine', handset: 'map', isTimed: false, hazard: null, afterJobs: 0 };
/** East and north of the Guide. */
const PLACES = [
  [0, 120],
  [110, 170],
  [-90, 200],
];

let plain;

/**
 * A newcomer who stands before the first Guide on a bare plain. After the tutorial's job, that Guide has one small
 * job of three fixed markers for each of `terms`, with ids from 1.
 */
export function atGuideWith(...terms) {
  plain ??= populateBearing(tileLand(testLand({ widthM: 1536, heightM: 1536 })));
  const { bearing } = plain.layers;
  const [guide] = bearing.secret.guides;
  const { x, y } = guide;
  const jobs = terms.map((given, i) => ({
    id: i + 1,
    guide: guide.id,
    area: [x - 160, y + 50, x + 160, y + 50, x + 160, y + 260, x - 160, y + 260],
    markerCount: PLACES.length,
    places: PLACES.map(([east, north]) => ({
      x: x + east,
      y: y + north,
      z: 10,
      feature: 'bearing.feature.boulder',
    })),
    tourM: 663,
    ...PLAIN,
    ...given,
  }));
  const secret = {
    ...bearing.secret,
    jobs: [bearing.secret.jobs[0], ...jobs],
    threats: { ...bearing.secret.threats, pylons: [] },
  };
  const world = { ...plain, layers: { bearing: { ...bearing, secret } } };
  const game = newPlay(world);
  const { play, bot, access } = game;
  /** Puts the player this far south of a place, facing it. */
  const standBy = (place, southM = 2) =>
    play.moveTo({ x: place.x, y: place.y - southM, z: place.z, heading: 0 });
  const take = (job = 1, afresh = false) => {
    standBy(guide);
    return access.act('takeJob', { job, gaze: bot.facing(guide), afresh });
  };
  const punch = (marker, number = marker.number) => {
    standBy(marker);
    return access.act('punch', { number, gaze: bot.facing(marker) });
  };
  const finish = async () => {
    for (const marker of play.jobs.markers) if (!marker.cleared) await punch(marker);
    return play.jobs.report(guide);
  };
  standBy(guide);
  return { ...game, world, guide, progress: game.player.progress, standBy, take, punch, finish };
}

/** The same, with a job for one handset already in hand. */
export async function onJob(handset, terms = {}) {
  const game = atGuideWith({ handset, ...terms });
  if (handset !== 'map') game.play.unlock(handset);
  await game.take();
  return { ...game, attempt: game.progress.attempt, markers: game.play.jobs.markers };
}

export function withoutHazards(world) {
  const { bearing } = world.layers;
  const jobs = bearing.secret.jobs.map((job) => ({ ...job, hazard: null }));
  return {
    ...world,
    layers: { bearing: { ...bearing, secret: { ...bearing.secret, jobs, threats: { pylons: [] } } } },
  };
}
