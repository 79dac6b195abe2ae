/** A brief's messages are `job.GROUP.NAME`. Its group says which jobs it fits. */
import { contentPath } from '../../../../loader/content-folder.ts';
import { readMessages } from '../../../../loader/message-files.ts';
import type { Cover } from '../../../../world/format/features.ts';
import { boxOf, insideRings, ringArea } from '../../../../world/format/plane.ts';
import type { Ground } from '../../../../world/ground/ground.ts';
import type { Job } from '../../rules/jobs/layer.ts';

export const NO_REPEAT_WITHIN = 20;
/** A brief that fits less closely is better than one that was used this lately. */
const FRESH_AFTER = 50;
const SAMPLES = 4;
const TOWN = { leastStructures: 10, perHectare: 0.8 };
const HILLY_SLOPE = 0.17;
const SHORE_HEIGHT_M = 1;
const WOODS: Cover[] = ['forest', 'pines', 'light-green', 'middle-green', 'dark-green'];
const FARMLAND: Cover[] = ['field', 'meadow', 'orchard', 'vineyard'];

type JobGround = 'town' | 'coast' | 'woods' | 'hills' | 'fields' | 'wilds';

let briefs: string[] | undefined;

export function allBriefs(): string[] {
  const keys = () => readMessages([contentPath('bearing/messages/job-briefs.en.yaml')], []).keys();
  return (briefs ??= [...keys()].flatMap((key) => /^job\.([\w-]+\.[\w-]+)\.name$/.exec(key)?.[1] ?? []));
}

/** What most of a job's area is like, from coarse data. */
export function groundOf(ground: Ground, { area }: Job): JobGround {
  const box = boxOf(area);
  const built = ground.structuresIn(box).filter(({ x, y }) => insideRings([area], x, y)).length;
  if (built >= Math.max(TOWN.leastStructures, (TOWN.perHectare * Math.abs(ringArea(area))) / 1e4))
    return 'town';
  const [widthM, heightM] = [box.east - box.west, box.north - box.south];
  const samples = Array.from({ length: SAMPLES * SAMPLES }, (_, i) => {
    const x = box.west + (widthM * (i % SAMPLES)) / (SAMPLES - 1);
    const y = box.south + (heightM * Math.floor(i / SAMPLES)) / (SAMPLES - 1);
    const cover =
      ground.tileAt(x, y)?.areas.findLast(({ rings }) => insideRings(rings, x, y))?.cover ?? 'rough';
    return { z: ground.roughHeightAt(x, y), cover };
  });
  const heights = samples.map(({ z }) => z);
  const shareOf = (covers: Cover[]) =>
    samples.filter(({ cover }) => covers.includes(cover)).length / samples.length;
  if (Math.min(...heights) < (ground.header.seaLevel ?? -Infinity) + SHORE_HEIGHT_M) return 'coast';
  if (shareOf(WOODS) >= 0.5) return 'woods';
  if (shareOf(FARMLAND) >= 0.4) return 'fields';
  return Math.max(...heights) - Math.min(...heights) > HILLY_SLOPE * Math.max(widthM, heightM)
    ? 'hills'
    : 'wilds';
}

/** The longest unused brief of the most particular group that has one outside the last `within` of those `used`. */
export function briefFor(job: Job, ground: JobGround, used: string[], within = FRESH_AFTER): string {
  const hazard = job.hazard && (job.hazard === 'guard' ? 'guard' : 'pylons');
  const groups = [hazard, job.isTimed && 'timed', job.handset, ground, 'anywhere'];
  const stalest = (names: string[]) => names.sort((a, b) => used.lastIndexOf(a) - used.lastIndexOf(b))[0];
  const picks = groups.flatMap(
    (group) => stalest(allBriefs().filter((name) => name.startsWith(`${group}.`))) ?? [],
  );
  return picks.find((name) => !used.slice(-within).includes(name)) ?? stalest(picks);
}
