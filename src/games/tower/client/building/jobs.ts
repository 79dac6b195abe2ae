/** What the building's workers do. */
import { buildSector, buildThing } from './mesh/build-sector.ts';
import type { Inscription } from '../../rules/building/inscriptions.ts';
import type { Detail, SectorJob } from './mesh/job.ts';
import type { Catalogue } from './mesh/room.ts';
import { paintDecals } from './paint/decal-pictures.ts';
import { paintLettering } from './paint/lettering.ts';
import { paintWear } from './paint/noise.ts';
import type { Pictures } from './paint/pictures.ts';
import { paintSprites } from './paint/sprite-frames.ts';
import { paintTextures } from './paint/textures.ts';

let catalogue: Catalogue;
let inscriptions: Inscription[];

export const JOBS = {
  /** Later jobs are built from these. */
  learn(given: Catalogue, written: Inscription[]): void {
    [catalogue, inscriptions] = [given, written];
  },
  sector: (job: SectorJob, detail: Detail) => buildSector(job, detail, catalogue, inscriptions),
  things: (props: string[]) => Object.fromEntries(props.map((id) => [id, buildThing(id, catalogue)])),
  lettering: paintLettering,
  pictures: (size: number): Pictures => ({
    size,
    textures: paintTextures(size),
    decals: paintDecals(size),
    wear: paintWear(),
    sprites: paintSprites(),
  }),
};

export type Jobs = typeof JOBS;
