import { distance } from '../../../../kit/sim/exact-math.ts';
import { entryInto } from '../../../../world/ground/collider.ts';
import type { Point3 } from '../../../../world/ground/structures/shapes.ts';
import { treesIn } from '../../../../world/ground/trees.ts';
import { STEP_SECONDS } from '../../../../world/ground/walk.ts';
import { withId } from '../../rules/ids.ts';
import { placesOf, type Job } from '../../rules/jobs/layer.ts';
import type { Position } from '../../rules/layer.ts';
import type { Setting } from '../../rules/play.ts';
import { Eyes } from '../../rules/threats/eyes.ts';
import { Precinct } from '../../rules/threats/guard/precinct.ts';
import { gapTo, havensOf } from '../../rules/threats/havens.ts';
import { poseOf, reachOf, touchesLine } from '../../rules/threats/motion.ts';
import type { Pylon } from '../../rules/threats/state.ts';
import { crownCovers } from '../populate/threats/crowns.ts';

/** Long enough for a turn of a Thorn or a Maypole, and a round of a beat. */
const WATCHED_SECONDS = 90;
/** A marker needs this long between a Maypole's lines, to walk up to it and enter its number. */
const PUNCHING_SECONDS = 8;
/** Further from a Maypole than this, a line passes too quickly to matter. */
const MAYPOLE_FOOT_M = 6;

const clocks = (everySeconds: number, seconds = WATCHED_SECONDS) =>
  Array.from({ length: seconds / everySeconds }, (_, i) => (i * everySeconds) / STEP_SECONDS);

export function checkThreats(setting: Setting): string[] {
  const { layer, field } = setting;
  const { pylons } = layer.threats;
  const isSound = ({ kind, beat }: Pylon) => kind !== 'watchdog' || (beat?.points.length ?? 0) > 1;
  const sound = pylons.filter(isSound);
  const havens = havensOf(layer);
  return [
    ...pylons.flatMap((pylon) => [
      ...(withId(pylons, pylon.id) === pylon ? [] : [`Two pylons have the id ${pylon.id}.`]),
      ...(isSound(pylon) ? [] : [`Pylon ${pylon.id} is a Watchdog, but has no beat.`]),
    ]),
    ...sound.flatMap((pylon) =>
      havens
        .filter((haven) => distance(haven, pylon) < haven.radiusM + 500)
        .filter((haven) => gapTo(field.tuning.threats.pylons, pylon, haven) < haven.radiusM)
        .map(({ name }) => `Pylon ${pylon.id} can reach ${name}.`),
    ),
    ...sound
      .filter((pylon) => meetsStructure(setting, pylon))
      .map(({ id }) => `Pylon ${id} goes inside a structure.`),
    ...sound
      .filter((pylon) => !pylon.beat && isInTree(setting, pylon))
      .map(({ id }) => `Pylon ${id} is hidden in a tree.`),
    ...layer.jobs.flatMap((job) => checkJob(setting, job, sound)),
  ];
}

function isInTree({ field: { solids } }: Setting, pylon: Pylon): boolean {
  const { ground } = solids;
  const patches = [-8, 8].flatMap((east) =>
    [-8, 8].map((north) => ground.patchAt(pylon.x + east, pylon.y + north)!),
  );
  return [...new Set(patches)].some((patch) =>
    treesIn(ground.header, patch.tile, patch, patch.box).some((tree) => crownCovers(tree, pylon)),
  );
}

function meetsStructure({ field }: Setting, pylon: Pylon): boolean {
  const { pylons } = field.tuning.threats;
  return (pylon.beat ? clocks(1) : [0]).some((clock) => {
    const { x, y, z } = poseOf(pylons, pylon, clock);
    const [top, bottom] = [1, -1].map((way): Point3 => [x, y, z + (way * pylons.heightM) / 2]);
    const { colliders, scenery } = field.solids.near(x, y);
    return colliders.slice(scenery.length).some((collider) => entryInto(collider, top, bottom) <= 1);
  });
}

function checkJob(setting: Setting, job: Job, pylons: Pylon[]): string[] {
  const { field } = setting;
  const tuning = field.tuning.threats.pylons;
  const faults: string[] = [];
  if (job.hazard === 'guard' && !new Precinct(field, job.guardArea ?? job.area).router)
    faults.push(`Job ${job.id} has no room for its Guard.`);
  const near = pylons.filter((pylon) => distance(pylon, { x: job.area[0], y: job.area[1] }) < 2000);
  const places = near.length > 0 || job.hazard ? placesOf(job) : [];
  for (const pylon of near.filter(({ kind }) => kind === 'maypole')) {
    if (
      places.some((place) => distance(place, pylon) < MAYPOLE_FOOT_M && isAlwaysSwept(setting, pylon, place))
    )
      faults.push(
        `Job ${job.id} has a marker place so near Maypole ${pylon.id} that there is no room between its lines.`,
      );
  }
  if (!job.hazard || job.hazard === 'guard') return faults;
  const eyes = new Eyes(field);
  const watches = (pylon: Pylon) => {
    const { kind } = pylon;
    const reachM = reachOf(tuning, pylon);
    const inReach = places.filter((place) => distance(place, pylon) < reachM);
    if (kind === 'maypole') return inReach.length > 0;
    return clocks(3).some((clock) =>
      inReach.some(
        (place) => eyes.ofPylon(kind, poseOf(tuning, pylon, clock), { ...place, stance: 'stand' }) > 0,
      ),
    );
  };
  if (!near.some((pylon) => pylon.kind === job.hazard && watches(pylon)))
    faults.push(`Job ${job.id} promises a ${job.hazard}, but none watches any of its marker places.`);
  return faults;
}

function isAlwaysSwept({ field }: Setting, pylon: Pylon, place: Position): boolean {
  const { pylons } = field.tuning.threats;
  let sinceClock = 0;
  return !clocks(0.25, 30).some((clock) => {
    if (touchesLine(pylons, field.solids.ground, pylon, clock, { ...place, stance: 'stand' }))
      sinceClock = clock;
    return (clock - sinceClock) * STEP_SECONDS >= PUNCHING_SECONDS;
  });
}
