import { z } from 'zod';
import { idOf, type ContentKind } from '../../../../loader/content-kind.ts';
import { AIRCRAFT_KIND } from '../../rules/flight/aircraft-kind.ts';
import { MODEL, type Models } from './schema.ts';

const PAINTS_EACH = 3;
/** The share by which a model may differ from the span that its hit boxes have. */
const SPAN_SLACK = 0.06;

export const MODELS_KIND: ContentKind<Models> = {
  name: 'models',
  about: 'The shapes and paint schemes of aircraft, by their ids, and the shapes of targets.',
  files: 'models/*.yaml',
  schema: z.record(idOf('model'), MODEL),
  check(models, checker) {
    if (!models.bomb) checker.fault([], 'There must be a model called "bomb".');
    for (const [id, { shapes, tears }] of Object.entries(models)) {
      if (!tears && id !== 'bomb') checker.needMessage([id], `dogfight.hud.targets.${id}`);
      shapes.forEach((shape, i) => {
        if (shape.is !== 'wing' && shape.is !== 'fin') return;
        if (shape.stations.some(([along], k) => k > 0 && along <= shape.stations[k - 1][0]))
          checker.fault([id, 'shapes', i, 'stations'], 'The stations must run from the root to the tip.');
      });
    }
    for (const { id, spanM, role } of checker.valueOf(AIRCRAFT_KIND)?.aircraft ?? []) {
      const model = models[id];
      if (!model) {
        checker.fault([], `The aircraft "${id}" has no model.`);
        continue;
      }
      const paints = Object.keys(model.paints);
      if (!model.tears) checker.fault([id], 'An aircraft needs `tears`.');
      if (!model.shapes.some(({ is }) => is === 'wing'))
        checker.fault([id, 'shapes'], 'An aircraft needs a wing.');
      if (paints.length < PAINTS_EACH)
        checker.warn([id, 'paints'], `It has fewer than ${PAINTS_EACH} paints.`);
      for (const paint of role === 'fighter' ? paints : [])
        checker.needMessage([id, 'paints', paint], `dogfight.match.fields.paint.values.${paint}`);
      const reachM = Math.max(
        0,
        ...model.shapes.map((it) => (it.is === 'wing' ? it.stations.at(-1)![0] : 0)),
      );
      if (Math.abs((2 * reachM) / spanM - 1) > SPAN_SLACK)
        checker.warn(
          [id, 'shapes'],
          `Its wings span ${2 * reachM} m, but the aircraft's span is ${spanM} m.`,
        );
    }
  },
};
