import { z } from 'zod';
import { ICONS } from '../../../editor/icons.ts';
import { choices } from '../../../editor/placing.ts';
import type { Spot, Tool } from '../../../editor/plugin.ts';
import { insideRings } from '../../../world/format/plane.ts';
import { MOST_MARKERS, PRESET_NAMES } from '../rules/authored.ts';
import { PYLON_KINDS } from '../rules/threats/state.ts';
import type { Desk } from './desk.ts';
import { nearestGuide } from './jobs.ts';
import { stampShapes } from './markers.ts';
import { middleOf, nearestTo, placeOf, ringOf, spotsIn } from './places.ts';
import { reachOf } from './stations.ts';
import { facingOf } from './things.ts';
import { addRemark } from './triggers.ts';
import { thingId, type Sort } from './wishes.ts';

export function toolsOf(desk: Desk): Tool[] {
  const { editor, word, plain, wishes, proofs } = desk;
  const named = (id: string, icon: string) => ({
    id,
    icon,
    title: word(`tool.${id}.title`),
    hint: word(`tool.${id}.hint`),
  });
  const stood = (at: Spot, heading?: number) => ({
    at: placeOf(at),
    facing: heading === undefined ? undefined : facingOf(heading),
  });
  const selectedOf = (sort: Sort) => {
    const [own, id] = editor.selected.peek().at(0)?.id.split(':') ?? [];
    return own === sort ? Number(id) : undefined;
  };
  const addJob = (key: 'area' | 'markers', points: Spot[]) =>
    wishes.add(
      'jobs',
      { guide: nearestGuide(desk, middleOf(points)), [key]: points.map(placeOf) },
      plain.jobs,
    );
  const pylon = choices(z.object({ kind: z.enum(PYLON_KINDS).default('spike') }));
  const stamp = choices(z.object({ preset: z.enum(PRESET_NAMES).default('large') }));

  return [
    { ...named('job', ICONS.area), kind: 'polygon', finish: (points) => addJob('area', points) },
    {
      ...named('course', ICONS.flag),
      kind: 'path',
      least: 1,
      most: MOST_MARKERS,
      finish: (points) => addJob('markers', points),
    },
    {
      ...named('guard', ICONS.eye),
      kind: 'polygon',
      finish(points) {
        const { x, y } = middleOf(points);
        const drawn = [...wishes.all('jobs')].flatMap(([id, { area }]) => ({
          id,
          area: ringOf(spotsIn(area) ?? []),
        }));
        const job = [...drawn, ...proofs.sheet.peek().jobs].find(({ area }) => insideRings([area], x, y));
        if (!job) return editor.tell(word('no-job'));
        wishes.set('jobs', job.id, { hazard: 'guard', guardArea: points.map(placeOf) });
        return thingId('jobs', job.id);
      },
    },
    {
      ...named('stamp', ICONS.stamp),
      kind: 'place',
      choices: stamp,
      preview: (at) => stampShapes(desk, at),
      place(at) {
        const { preset } = stamp.value;
        wishes.add('stamps', { at: placeOf(at), preset });
      },
    },
    {
      ...named('guide', ICONS.person),
      kind: 'place',
      place: (at, { heading }) => wishes.add('guides', stood(at, heading), plain.guides),
    },
    {
      ...named('truck', ICONS.truck),
      kind: 'place',
      place: (at) => wishes.add('trucks', { at: placeOf(at) }, plain.transport.trucks),
    },
    {
      ...named('catchment', ICONS.hex),
      kind: 'polygon',
      finish(points) {
        const id =
          selectedOf('trucks') ?? nearestTo(middleOf(points), proofs.sheet.peek().transport.trucks)?.id;
        if (id === undefined) return editor.tell(word('no-truck'));
        wishes.set('trucks', id, { catchment: points.map(placeOf) });
        return thingId('trucks', id);
      },
    },
    {
      ...named('link', ICONS.road),
      kind: 'path',
      finish: (points) => wishes.add('links', { path: points.map(placeOf) }),
    },
    {
      ...named('cut', ICONS.close),
      kind: 'path',
      most: 2,
      finish: (points) => wishes.add('links', { path: points.map(placeOf), isCut: true }),
    },
    {
      ...named('pylon', ICONS.pylon),
      kind: 'place',
      choices: pylon,
      preview: (at) => reachOf(desk, at, pylon.value),
      place: (at) => wishes.add('pylons', { at: placeOf(at), kind: pylon.value.kind }, plain.threats.pylons),
    },
    {
      ...named('view', ICONS.camera),
      kind: 'place',
      place: (at, { heading }) => wishes.add('views', stood(at, heading)),
    },
    {
      ...named('bench', ICONS.tree),
      kind: 'place',
      place: (at, { heading }) => wishes.add('benches', stood(at, heading), plain.views.benches),
    },
    { ...named('remark', ICONS.speech), kind: 'place', place: (at) => addRemark(desk, at) },
  ];
}
