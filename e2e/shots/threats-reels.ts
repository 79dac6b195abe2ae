/** Plays the real rules beside each kind of threat, and keeps what a client would be told. */
import { placesOf } from '../../src/games/bearing/rules/jobs/layer.ts';
import { isIndoors } from '../../src/games/bearing/rules/jobs/places/pool.ts';
import type { Position } from '../../src/games/bearing/rules/layer.ts';
import { newPlay } from '../../src/games/bearing/rules/play.fixture.ts';
import type { Play } from '../../src/games/bearing/rules/play.ts';
import { STILL } from '../../src/games/bearing/rules/rules.fixture.ts';
import { poseOf } from '../../src/games/bearing/rules/threats/motion.ts';
import { PYLON_KINDS, type PylonKind } from '../../src/games/bearing/rules/threats/state.ts';
import * as fixture from '../../src/games/bearing/rules/threats/threats.fixture.ts';
import { distance, TAU } from '../../src/kit/sim/exact-math.ts';
import type { World } from '../../src/world/format/world.ts';
import { canSee } from '../../src/world/ground/sight.ts';
import { ahead, EYE_M, headingTo, ranked } from './scout.ts';
import type { Reel, Take } from './threats-page.ts';

const STEPS_PER_BATCH = 6;
const PICTURES = 6;
const OPEN = ['rough', 'meadow', 'field', 'rock', 'stony', 'sand'];
/** About as far as the picture runs behind the rules. */
const LATE_STEPS = 9;

function record(play: Play, steps: number, isOver = () => false): Take[] {
  const takes: Take[] = [];
  for (let live; takes.length < steps && !isOver();) {
    const { x, y, z } = play.player.walker;
    if (takes.length % STEPS_PER_BATCH === 0) live = structuredClone(play.threats.live());
    takes.push({ clock: play.player.clock, live, eye: { x, y, z: z + EYE_M } });
    play.step(STILL);
  }
  return takes;
}

function aimed(from: Position, at: Position, fovDegrees = 62) {
  const pitch = Math.atan2(at.z - from.z, distance(from, at));
  return { x: from.x, y: from.y, z: from.z, heading: headingTo(from, at), pitch, fovDegrees };
}

/** The place to stand, so far from the first target, that has most of them in sight. */
function viewpoint({ field: { solids } }: Play, awayM: number, targets: Position[]): Position {
  const places = Array.from({ length: 48 }, (_, i) => {
    const { x, y } = ahead(targets[0], (TAU * i) / 48, awayM);
    return { x, y, z: Math.max(0, solids.ground.heightAt(x, y)) + EYE_M };
  });
  const seen = ({ x, y, z }: Position) =>
    targets.filter((it) => canSee(solids, [x, y, z], [it.x, it.y, it.z]));
  return ranked(places, (place) => seen(place).length)[0];
}

/** From above, from close by, and then as it is seen by someone who waits to be caught. */
function pylonReel(world: World, kind: PylonKind): Reel | undefined {
  const { play } = newPlay(world);
  const { ground } = play.field.solids;
  const ofKind = play.layer.threats.pylons.filter((it) => it.kind === kind).slice(0, 40);
  const [pylon] = ranked(
    ofKind,
    ({ x, y }) => [-15, 0, 15].filter((m) => OPEN.includes(ground.coverAt(x + m, y + m))).length,
  );
  if (!pylon) return undefined;
  const pose = (clock: number) => poseOf(play.field.tuning.threats.pylons, pylon, clock);
  play.unlock('pylons');
  const { x, y } = viewpoint(play, 22, [pose(200), pylon, { ...pylon, z: pylon.z + 1 }]);
  fixture.standAt(play, { x, y });
  const takes = record(play, 2400, () => fixture.catchesOf(play).length > 0);
  for (let i = 0; i < PICTURES; i++) {
    const take = takes.at(-1 - (PICTURES - 1 - i) * Math.min(32, Math.floor(takes.length / PICTURES)))!;
    const at = take.live?.watchers.find((it) => it.pylon === pylon.id)?.dash ?? pose(take.clock);
    if (i === 0) take.camera = aimed({ ...ahead(at, headingTo(at, take.eye), 70), z: at.z + 45 }, pylon);
    else if (i === 1) take.camera = aimed({ ...ahead(at, at.heading + 1.1, 9), z: at.z - 2 }, at);
    else take.camera = aimed(take.eye, { ...at, z: at.z - 3 });
  }
  return { pylons: play.threats.nearby()?.pylons ?? [pylon], takes };
}

/** A Guard has just come to the job that has most rooms. The player is safe beside its Guide. */
function guardedTown(world: World) {
  const { jobs } = newPlay(world).play.layer;
  const [town] = ranked(jobs.slice(0, 150), (job) => placesOf(job).filter(isIndoors).length);
  const job = { ...town, hazard: 'guard' };
  const { play } = fixture.inJob(
    fixture.withLayer(world, { jobs: jobs.with(job.id, job), threats: { pylons: [] } }),
    job,
  );
  fixture.secondsUntil(play, () => fixture.guardOf(play), 30);
  const places = ranked(placesOf(town), (place) => -distance(place, fixture.guardOf(play)));
  const call = (place: Position) => play.happen({ type: 'marker-cleared', job: job.id, ...place, left: 1 });
  return { play: play as Play, places, call };
}

const guardIn = (takes: Take[], step: number) => takes[Math.max(0, step - LATE_STEPS)].live!.guard!;

function walkReel(world: World, awayM: number): Reel {
  const { play, places, call } = guardedTown(world);
  call(places.findLast(isIndoors) ?? places.at(-1)!);
  const takes = record(
    play,
    1800,
    () => fixture.guardOf(play).action === 'idle' && fixture.guardOf(play).mode !== 'wander',
  );
  const apart = awayM < 20 ? 7 : 24;
  const steps = Array.from({ length: PICTURES }, (_, i) =>
    Math.max(i, takes.length - 20 - apart * (PICTURES - 1 - i)),
  );
  const path = steps.map((step) => guardIn(takes, step));
  const eye = viewpoint(play, awayM, [path[3], ...path, ...path.map((it) => ({ ...it, z: it.z + 15 }))]);
  for (const take of takes) take.eye = eye;
  for (const step of steps) takes[step].camera = aimed(eye, { ...path[3], z: path[3].z + awayM / 12 }, 50);
  return { pylons: [], takes };
}

/** It comes to a window, from outside and then from the room. */
function searchReel(world: World): Reel | undefined {
  const { play, places, call } = guardedTown(world);
  for (const room of places.filter(isIndoors).slice(0, 12)) {
    call(room);
    const takes = record(play, 2400, () => fixture.guardOf(play).action === 'wait');
    const { opening } = fixture.guardOf(play);
    if (opening?.kind !== 'window') {
      fixture.secondsUntil(play, () => fixture.guardOf(play).mode === 'wander', 60);
      continue;
    }
    const last = takes.length;
    takes.push(...record(play, 60));
    const middle = { ...opening, z: opening.z + opening.height / 2 };
    const outside = viewpoint(play, 8, [
      middle,
      { ...ahead(middle, opening.outward, -0.5), z: middle.z },
      ...[70, 35, 25].map((ago) => guardIn(takes, Math.max(0, last - ago))),
    ]);
    const inside = { ...ahead(middle, opening.outward + Math.PI + 0.35, 2.8), z: middle.z };
    for (const take of takes) take.eye = outside;
    [-60, -22, -4, 2, 22, 50].forEach((after, i) => {
      takes[Math.max(i, last + after)].camera = aimed(i === 3 || i === 4 ? inside : outside, middle);
    });
    return { pylons: [], takes };
  }
  return undefined;
}

/** Through the eyes of a player who stands and watches it come. */
function chaseReel(world: World): Reel {
  const { play } = guardedTown(world);
  const { x, y } = viewpoint(play, 20, [fixture.guardOf(play)]);
  fixture.standAt(play, { x, y });
  const takes = record(play, 1800, () => fixture.catchesOf(play).length > 0);
  const first = Math.max(0, takes.length - 130);
  for (let i = 0; i < PICTURES; i++) {
    const step = first + Math.floor(((takes.length - 1 - first) * (i + 1)) / PICTURES);
    takes[step].camera = aimed(takes[step].eye, guardIn(takes, step));
  }
  return { pylons: [], takes };
}

/** Where it lands. */
function warpReel(world: World): Reel | undefined {
  const { play } = guardedTown(world);
  if (fixture.secondsUntil(play, () => fixture.guardOf(play).warp, 1800) === Infinity) return undefined;
  const { to } = fixture.guardOf(play).warp;
  const eye = viewpoint(play, 18, [to]);
  const takes = record(play, 90);
  for (const take of takes) take.eye = eye;
  for (const step of [15, 32, 48, 56, 61, 85]) takes[step].camera = aimed(eye, to);
  return { pylons: [], takes };
}

function burnOutReel(world: World): Reel {
  const { play } = newPlay(world);
  const at = { ...play.layer.camp, z: play.layer.camp.z + 1 };
  const takes = record(play, 130);
  takes[0].spawns = ['burn-out', at];
  for (const step of [1, 5, 12, 22, 60, 125]) takes[step].camera = aimed(viewpoint(play, 7, [at]), at);
  return { pylons: [], takes };
}

export const REELS: Record<string, (world: World) => Reel | undefined> = {
  ...Object.fromEntries(PYLON_KINDS.map((kind) => [kind, (world: World) => pylonReel(world, kind)])),
  ...Object.fromEntries([10, 50, 200].map((m) => [`guard-${m}m`, (world: World) => walkReel(world, m)])),
  'guard-search': searchReel,
  'guard-chase': chaseReel,
  'guard-warp': warpReel,
  'burn-out': burnOutReel,
};
