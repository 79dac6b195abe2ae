/** The tools that put things on the land. */
import { z } from 'zod';
import { ICONS } from '../../../editor/icons.ts';
import { choices, within } from '../../../editor/placing.ts';
import type { Tool } from '../../../editor/plugin.ts';
import { referenceTo } from '../../../loader/content-kind.ts';
import type { Entry } from '../rules/levels/schema.ts';
import { DEGREE } from '../rules/worlds/props.ts';
import { toolNamed } from './brushes.ts';
import type { Desk } from './desk.ts';
import { addEntry, settings } from './entries.ts';
import { offsetIn, turnOf } from './frames.ts';
import { landmarkAt } from './land.ts';
import { addPiece, pieceId, placeAt } from './pieces.ts';

/** Beside the road, where a new piece's first part stands. */
const FIRST_AT = [12, 0] as [number, number];

const preferred = (names: string[], wanted: string) => (names.includes(wanted) ? wanted : names[0]);

export function pieceTools(desk: Desk): Tool[] {
  const { editor, files, word } = desk;
  const squad = preferred(Object.keys(desk.sound.peek().atlas.squads), 'nest');
  return [
    {
      ...toolNamed(desk, 'piece', ICONS.group),
      kind: 'place',
      place: (at) => addPiece(desk, { all: [{ squad, at: FIRST_AT }] }, at),
    },
    {
      ...toolNamed(desk, 'place', ICONS.pin),
      kind: 'place',
      place(at) {
        const piece = desk.focus.peek()?.piece;
        if (piece === undefined || !desk.pieceList[piece]) return editor.tell(word('no-piece'));
        desk.endPreview();
        const { path } = files.insert(
          within(desk.pieces, piece, 'places'),
          placeAt(desk, at, desk.pieceList[piece].offM),
        );
        return pieceId({ piece, place: Number(path.at(-1)) });
      },
    },
  ];
}

export function entryTools(desk: Desk): Tool[] {
  const { editor, files, word } = desk;
  const { atlas, armoury } = desk.sound.peek();
  const designs = Object.values(armoury.designs);
  const props = Object.keys(atlas.props);
  const squad = choices(
    z.object({ squad: referenceTo('squad').default(preferred(Object.keys(atlas.squads), 'micro')) }),
  );
  const machine = choices(
    z.object({
      design: referenceTo('design').default(
        preferred(
          designs.map(({ id }) => id),
          'turret-light',
        ),
      ),
    }),
  );
  const prop = choices(z.object({ prop: referenceTo('prop').default(preferred(props, 'barrier')) }));
  const landmark = choices(z.object({ prop: referenceTo('prop').default(preferred(props, 'water-tower')) }));
  const machineEntry = ({ design } = machine.value): Entry =>
    desk.sound.peek().armoury.designs[design]?.role === 'crate' ? { crate: design } : { enemy: design };
  return [
    {
      ...toolNamed(desk, 'squad', ICONS.sword),
      kind: 'place',
      choices: squad,
      place: (at, { heading }) => addEntry(desk, squad.value, at, heading),
    },
    {
      ...toolNamed(desk, 'machine', ICONS.target),
      kind: 'place',
      choices: machine,
      place: (at, { heading }) => addEntry(desk, machineEntry(), at, heading),
    },
    {
      ...toolNamed(desk, 'prop', ICONS.box),
      kind: 'place',
      choices: prop,
      place: (at, { heading }) => addEntry(desk, prop.value, at, heading),
    },
    {
      ...toolNamed(desk, 'patrol', ICONS.path),
      kind: 'path',
      least: 1,
      finish(points) {
        const [thing] = editor.selected.peek();
        const frame = settings.get(thing)?.frame;
        if (!frame) return editor.tell(word('no-entry'));
        files.set(
          within(thing.source!, 'patrol'),
          points.map((point) => offsetIn(frame, point)),
        );
        return thing.id;
      },
    },
    {
      ...toolNamed(desk, 'landmark', ICONS.building),
      kind: 'place',
      choices: landmark,
      place(spot, { heading }) {
        const at = landmarkAt(desk, spot);
        const turn =
          heading === undefined
            ? undefined
            : turnOf(heading - desk.road.peek().nearest(at[0]).heading / DEGREE);
        return files.insert(within(desk.land, 'landmarks'), { ...landmark.value, at, turn });
      },
    },
  ];
}
