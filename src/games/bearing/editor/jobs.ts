import { z } from 'zod';
import { ICONS } from '../../../editor/icons.ts';
import type { Action, Choices, Layer, Line, Spot } from '../../../editor/plugin.ts';
import { MOST_MARKERS } from '../rules/authored.ts';
import { withId } from '../rules/ids.ts';
import { HANDSETS, type Job } from '../rules/jobs/layer.ts';
import type { Site } from '../rules/jobs/places/sites.ts';
import { minutesFor } from '../rules/jobs/places/tour.ts';
import { PYLON_KINDS } from '../rules/threats/state.ts';
import { COLOURS, type Desk } from './desk.ts';
import { balancedSites, candidatesOf, groupShapes, siteOf, tallyOf } from './groups.ts';
import { lineOf, middleOf, nearestTo, placeOf, pointOf, spotsIn, spotsOf } from './places.ts';
import { layerOf, type Known, type Look } from './things.ts';
import type { Wish } from './wishes.ts';

type Key = 'area' | 'markers' | 'sites' | 'guardArea';
const KEYS: Key[] = ['area', 'markers', 'sites', 'guardArea'];
const LEAST_GROUPS = 2;

export const nearestGuide = ({ proofs }: Desk, at: Spot): number =>
  nearestTo(at, proofs.sheet.peek().guides)!.id;

/** A job's outlines and points: as a layer has them, or else as the server made them. */
function partsOf(job: Job | undefined, wish: Wish<'jobs'>): Record<Key, Site[]> {
  const pool = job && !Array.isArray(job.places) ? job.places : undefined;
  const markers = spotsIn(wish.markers) ?? (job && !pool ? candidatesOf(job).map(placeOf) : []);
  return {
    area: spotsIn(wish.area) ?? spotsOf(job?.area ?? []).map(placeOf),
    markers,
    sites: markers.length > 0 ? [] : (spotsIn(wish.sites) ?? pool?.groups.map(siteOf) ?? []),
    guardArea: spotsIn(wish.guardArea) ?? [],
  };
}

function moved(parts: Partial<Record<Key, Site[]>>, from: Spot, to: Spot): Wish<'jobs'> {
  const shift = (spot: Site) => ({
    ...spot,
    ...placeOf({ x: spot.x + to.x - from.x, y: spot.y + to.y - from.y }),
  });
  return Object.fromEntries(KEYS.map((key) => [key, parts[key]?.length ? parts[key].map(shift) : undefined]));
}

const TERMS = z.object({
  handset: z.enum(HANDSETS),
  isTimed: z.boolean(),
  hazard: z.enum(['none', 'guard', ...PYLON_KINDS]),
});

/** The terms as they stand, whoever set them. Only what is changed is written. */
function termsOf(
  { wishes }: Desk,
  id: number,
  job: Job | undefined,
  wish: Wish<'jobs'>,
): Choices<z.infer<typeof TERMS>> {
  const {
    handset = job?.handset ?? 'map',
    isTimed = job?.isTimed ?? false,
    hazard = job?.hazard ?? 'none',
  } = wish;
  const terms = { handset, isTimed, hazard };
  return {
    schema: TERMS,
    get value() {
      return terms;
    },
    set value(wanted) {
      const changed = Object.entries(wanted).filter(
        ([key, value]) => terms[key as keyof typeof terms] !== value,
      );
      wishes.set('jobs', id, {
        ...Object.fromEntries(changed),
        ...(wanted.hazard !== 'guard' && { guardArea: undefined }),
      });
    },
  };
}

function jobThing(desk: Desk, { id, plain, proved, wish }: Known<'jobs', Job>): Look {
  const { editor, word, wishes, proofs } = desk;
  const job = proved ?? plain;
  const partsNow = () => partsOf(job, wishes.all('jobs').get(id) ?? {});
  const parts = partsOf(job, wish);
  const { area, markers, sites } = parts;
  const outline = area.length > 0 ? area : markers;
  const at = outline.length > 0 ? middleOf(outline) : undefined;
  const line = (key: Key, look: Parameters<typeof lineOf>[2]): Line[] =>
    parts[key].length > 0
      ? [
          lineOf(
            () => partsNow()[key],
            (points) => wishes.set('jobs', id, { [key]: points }),
            look,
          ),
        ]
      : [];
  const places = () => (job && sites.length > 0 ? candidatesOf(job) : []);
  const balance = (title: string, count: number): Action[] =>
    sites.length > 0 && count >= LEAST_GROUPS && count <= MOST_MARKERS
      ? [
          {
            title: word(title),
            run: () =>
              wishes.set('jobs', id, { sites: balancedSites(places(), Math.min(count, places().length)) }),
          },
        ]
      : [];
  const outlines = [
    ...line('area', { least: 3, form: 'area' }),
    ...line('guardArea', { least: 3, form: 'loop', isDashed: true, colour: COLOURS.guard }),
    ...line('markers', { least: 1, most: MOST_MARKERS, form: 'dots', colour: COLOURS.markers }),
  ];
  const drop = (key: 'guardArea' | 'markers'): Action[] =>
    wish[key]
      ? [{ title: word(`drop.${key}`), run: () => wishes.set('jobs', id, { [key]: undefined }) }]
      : [];
  const brief = wish.brief ?? job?.brief;
  const giver = wish.guide ?? job?.guide;
  return {
    at,
    // The places under it will be others, so its groups are made afresh.
    move: (to) =>
      wishes.set(
        'jobs',
        id,
        moved({ ...parts, sites: [], ...(markers.length > 0 && !wish.area && { area: [] }) }, at!, to),
      ),
    note: brief && editor.files.message(`job.${brief}.name`),
    lines: outlines,
    linesOnceSelected: line('sites', { least: LEAST_GROUPS, most: MOST_MARKERS, form: 'dots' }),
    omits: [...KEYS, ...Object.keys(TERMS.shape)],
    choices: id === 0 ? undefined : termsOf(desk, id, job, wish),
    copy: () => ({
      ...(job && { handset: job.handset, isTimed: job.isTimed, hazard: job.hazard ?? undefined }),
      ...wish,
      ...parts,
    }),
    actions: [
      ...balance('balance', sites.length),
      ...balance('more-groups', sites.length + 1),
      ...balance('fewer-groups', sites.length - 1),
      ...drop('guardArea'),
      ...drop('markers'),
    ],
    facts() {
      if (!job) return [];
      const { counts, deviation } = tallyOf(places(), sites);
      const groups: [string, string | number][] = [
        [word('fact.places'), places().length],
        [word('fact.counts'), counts.join(' · ')],
        [word('fact.deviation'), deviation.toFixed(2)],
      ];
      const minutes = Math.round(minutesFor(job.tourM, job.markerCount));
      return [
        [word('fact.guide'), word('thing.guides', { id: String(giver) })],
        [word('fact.round'), word('round', { metres: Math.round(job.tourM), minutes })],
        ...(sites.length > 0 ? groups : []),
      ];
    },
    shapes() {
      const guide = giver === undefined ? undefined : withId(proofs.sheet.value.guides, giver);
      return [
        ...(sites.length > 0 && area.length > 2 ? groupShapes(places(), sites, area) : []),
        {
          kind: 'lines',
          lines: guide && at ? [[guide, at].map(pointOf)] : [],
          role: 'edge',
          colour: COLOURS.guides,
        },
      ];
    },
  };
}

export const jobLayer = (desk: Desk): Layer =>
  layerOf(desk, {
    sort: 'jobs',
    icon: ICONS.area,
    list: ({ jobs }) => jobs,
    lasting: 1,
    middleOf: ({ area }) => middleOf(spotsOf(area)),
    thing: (known) => jobThing(desk, known),
    pasted: (copy, at, from) => ({
      ...copy,
      ...moved({ ...(copy as Record<Key, Site[]>), sites: [] }, from, at),
      guide: nearestGuide(desk, at),
    }),
  });
