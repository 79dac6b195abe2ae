import type { Overlay, Shape } from '../../../editor/plugin.ts';
import { TEAM_COLOURS } from '../rules/pilots/shapes.ts';
import type { MissionDraft } from './draft.ts';

export function overlaysOf(draft: MissionDraft): Overlay[] {
  const area = (): Shape[] => {
    const { x, y, radiusM } = draft.area;
    return [{ kind: 'circle', role: 'edge', colour: '#a626a4', centre: [x, y], radius: radiusM }];
  };
  const flak = () =>
    (draft.written.targets ?? []).flatMap(({ type, at, team = 'enemy' }): Shape[] => {
      const radius = draft.rulebook?.targetTypes.find(({ id }) => id === type)?.guns?.rangeM;
      return radius
        ? at.map((centre) => ({ kind: 'circle', role: 'edge', colour: TEAM_COLOURS[team], centre, radius }))
        : [];
    });
  return [
    { id: 'area', title: draft.say('overlays.area'), startsOn: true, shapes: area },
    { id: 'flak', title: draft.say('overlays.flak'), startsOn: true, shapes: flak },
  ];
}
