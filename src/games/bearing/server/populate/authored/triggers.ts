import { ContentError } from '../../../../../loader/yaml-file.ts';
import { analyseAdded } from '../../../rules/story/plot.ts';
import type { Authoring } from './authoring.ts';

export function addTriggers({ plan: { layer, rulebook }, wishes }: Authoring): void {
  if (wishes.triggers.length === 0) return;
  const before = layer.triggers ?? [];
  layer.triggers = [...before, ...wishes.triggers.map(({ trigger }) => trigger)];
  const faults = analyseAdded(rulebook.story, layer.triggers).flatMap(
    ({ severity, path: [, index, ...within], cause }) =>
      (severity === 'fault' && wishes.triggers[Number(index) - before.length]?.fault(within, cause)) || [],
  );
  if (faults.length > 0) throw new ContentError(faults);
}
