/** Every candidate marker place of the land, and the stamps that change a structure's. */
import { ICONS } from '../../../editor/icons.ts';
import type { Crowd, Layer, Shape, Spot, Thing } from '../../../editor/plugin.ts';
import { footprint } from '../../../world/ground/structures/footprint.ts';
import { placeCount, type Job, type MarkerPlace } from '../rules/jobs/layer.ts';
import { describePlace } from '../rules/jobs/places/describe.ts';
import { placeAt } from '../rules/jobs/places/pool.ts';
import { COLOURS, type Desk } from './desk.ts';
import { pointOf, spotsOf } from './places.ts';
import { handlesOf, layerOf } from './things.ts';
import { isEachSame, thingId } from './wishes.ts';

const placeIn = ({ places }: Job, index: number): MarkerPlace =>
  Array.isArray(places) ? places[index] : placeAt(places, index);

const signatures = new WeakMap<Job, string>();

/** It is the same for the same places in any order, as when a job has only been grouped afresh. */
function signatureOf(job: Job): string {
  if (!signatures.has(job)) {
    let sum = 0;
    for (let i = placeCount(job); i-- > 0;) {
      const { x, y } = placeIn(job, i);
      sum += x + 3 * y;
    }
    signatures.set(job, `${job.id} ${placeCount(job)} ${sum}`);
  }
  return signatures.get(job)!;
}

function crowdOf({ editor, word }: Desk, jobs: readonly Job[]): Crowd {
  const total = jobs.reduce((sum, job) => sum + placeCount(job), 0);
  const [x, y, jobOf] = [new Float32Array(total), new Float32Array(total), new Uint16Array(total)];
  const firsts: number[] = [];
  let next = 0;
  for (const [number, job] of jobs.entries()) {
    firsts.push(next);
    for (let i = 0, count = placeCount(job); i < count; i++, next++) {
      ({ x: x[next], y: y[next] } = placeIn(job, i));
      jobOf[next] = number;
    }
  }
  const thing = (index: number): Thing => {
    const [job, own] = [jobs[jobOf[index]], index - firsts[jobOf[index]]];
    const place = placeIn(job, own);
    const note = word('thing.jobs', { id: String(job.id) });
    return {
      id: `marker:${job.id}:${own}`,
      label: describePlace(editor.say, place),
      note,
      at: { x: place.x, y: place.y },
      remove: false,
      facts: () => [[word('fact.height'), word('metres', { count: Math.round(place.z) })]],
      actions: [{ title: word('go-to', { name: note }), run: () => editor.select(thingId('jobs', job.id)) }],
    };
  };
  /** By the feature that a place is at. */
  const find = (words: string, most: number) => {
    // Another thing is being sought by its id.
    if (words.includes(':')) return [];
    const verdicts = new Map<string, boolean>();
    const isWanted = (feature: string) => {
      if (!verdicts.has(feature))
        verdicts.set(feature, editor.say(feature).toLowerCase().includes(words.toLowerCase()));
      return verdicts.get(feature)!;
    };
    const found: number[] = [];
    for (const [number, job] of jobs.entries()) {
      if (!Array.isArray(job.places) && !job.places.features.some(isWanted)) continue;
      for (let i = 0; i < placeCount(job); i++)
        if (isWanted(placeIn(job, i).feature) && found.push(firsts[number] + i) >= most) return found;
    }
    return found;
  };
  return { x, y, thing, find };
}

export function markerLayer(desk: Desk): Layer {
  let last: { jobs: readonly Job[]; crowd: Crowd } | undefined;
  const hasSamePlaces = (a: readonly Job[], b: readonly Job[]) =>
    isEachSame(a, b) ||
    (a.length === b.length && a.every((job, i) => job === b[i] || signatureOf(job) === signatureOf(b[i])));
  return {
    id: 'markers',
    title: desk.word('layer.markers'),
    colour: COLOURS.markers,
    icon: ICONS.dot,
    crowd() {
      const { jobs } = desk.proofs.sheet.value;
      if (!last || !hasSamePlaces(last.jobs, jobs)) last = { jobs, crowd: crowdOf(desk, jobs) };
      return last.crowd;
    },
  };
}

/** The walls of the structure that a stamp here would be for. */
export function stampShapes({ survey }: Desk, at: Spot): Shape[] {
  const structure = survey.structureAt(at);
  const rings = structure ? footprint(structure).map((ring) => spotsOf(ring).map(pointOf)) : [];
  return [{ kind: 'polygon', rings, role: 'goal', colour: COLOURS.markers }];
}

export const stampLayer = (desk: Desk): Layer =>
  layerOf(desk, {
    sort: 'stamps',
    icon: ICONS.stamp,
    pasted: (copy, at) => ({ ...copy, at }),
    thing({ id, wish }) {
      const handles = handlesOf(desk, 'stamps', { id, wish }, false);
      return {
        ...handles,
        note: wish.preset,
        shapes: () => (handles.at ? stampShapes(desk, handles.at) : []),
      };
    },
  });
