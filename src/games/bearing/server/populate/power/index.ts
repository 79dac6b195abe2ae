import { distance } from '../../../../../kit/sim/exact-math.ts';
import type { Structure, StructureKind } from '../../../../../world/format/features.ts';
import type { Source } from '../../../rules/power/state.ts';
import type { MapPoint } from '../../../rules/survey.ts';
import { Overland } from '../guides/overland.ts';
import type { Plan } from '../plan.ts';
import { Sketch } from '../sketch.ts';
import { fittingsOf } from './fittings.ts';
import { buildSolarPlant } from './solar-plants.ts';

const FIELD_M = 100;
const WIND_FARM_M = 450;
const SITES_TRIED = 400;
/** A solar plant's site is looked for near this many points, before the land is taken to have no room. */
const MOST_FAILURES = 12;

interface Works {
  kind: Source['kind'];
  /** The first is its middle. */
  structures: Structure[];
}

/** The land's own plants become sources, and solar plants are built where the gaps between them are widest. */
export function placePower(plan: Plan): void {
  const { ground } = plan.solids;
  const { camp } = plan.layer;
  const overland = new Overland(ground.tiles, camp);
  const random = plan.random('power');
  const isWalkable = (at: MapPoint) => overland.isWalkable(at);
  const wanted = plan.inProportion(plan.rulebook.tuning.power.count, 2);
  const works = worksAmong(overland.structures.filter(isWalkable)).slice(0, Math.ceil(0.6 * wanted));

  const { widthM, heightM } = ground.header;
  const sites: MapPoint[] = [];
  for (let tries = 0; tries < 20 * SITES_TRIED && sites.length < SITES_TRIED; tries++) {
    const at = { x: random.between(0.1, 0.9) * widthM, y: random.between(0.1, 0.9) * heightM };
    if (isWalkable(at)) sites.push(at);
  }
  const sketch = new Sketch(ground);
  const taken: MapPoint[] = [camp, ...works.map(({ structures }) => structures[0])];
  const room = (at: MapPoint) => Math.min(...taken.map((other) => distance(at, other)));
  const isShort = () => works.length < wanted || !works.some(({ kind }) => kind === 'solar');
  for (let failures = 0; isShort() && failures < MOST_FAILURES && sites.length > 0;) {
    const site = sites.reduce((a, b) => (room(b) > room(a) ? b : a));
    taken.push(site);
    const isFree = (at: MapPoint) =>
      isWalkable(at) && works.every(({ structures }) => distance(structures[0], at) > 2 * FIELD_M);
    const structures = buildSolarPlant(plan, sketch, site, isFree);
    if (structures) works.push({ kind: 'solar', structures });
    else failures++;
  }

  const sources: Source[] = (plan.layer.power = { sources: [] }).sources;
  const places = ground.header.places.filter(({ kind }) => kind !== 'water');
  for (const { kind, structures } of works) {
    const fittings = fittingsOf(plan.solids, kind, structures, random);
    const [{ x, y, z, name }] = structures;
    const nearest = places.toSorted((a, b) => distance(a, { x, y }) - distance(b, { x, y })).at(0);
    if (fittings)
      sources.push({ id: sources.length, kind, name: name ?? nearest?.name ?? '', x, y, z, ...fittings });
  }
  plan.counts.powerSources = sources.length;
}

function worksAmong(structures: Structure[]): Works[] {
  const all = (wanted: StructureKind) => structures.filter(({ kind }) => kind === wanted);
  const about = (middle: Structure, others: Structure[], withinM: number) =>
    others
      .filter((it) => it !== middle && distance(it, middle) < withinM)
      .sort((a, b) => distance(a, middle) - distance(b, middle));
  const works: Works[] = all('solar-tower').map((tower) => ({
    kind: 'solar',
    structures: [tower, ...about(tower, all('solar-panel'), FIELD_M)],
  }));
  const isApart = (it: Structure) =>
    works.every((other) => distance(other.structures[0], it) > 3 * WIND_FARM_M);
  for (const turbine of all('wind-turbine'))
    if (isApart(turbine))
      works.push({
        kind: 'wind',
        structures: [turbine, ...about(turbine, all('wind-turbine'), WIND_FARM_M).slice(0, 2)],
      });
  for (const substation of all('substation'))
    if (isApart(substation)) works.push({ kind: 'generator', structures: [substation] });
  return works;
}
