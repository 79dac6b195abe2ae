/** A world's set pieces, at each of the places where they may stand, and their triggers. */
import { ICONS } from '../../../editor/icons.ts';
import { freeId, within } from '../../../editor/placing.ts';
import type { Layer, Line, Source, Spot, Thing } from '../../../editor/plugin.ts';
import { triggerLayer } from '../../../editor/trigger-layer.ts';
import { clamp } from '../../../kit/sim/exact-math.ts';
import { KINDS } from '../rules/levels/kinds.ts';
import type { Piece } from '../rules/levels/schema.ts';
import type { Backdrops } from './backdrops.ts';
import type { Desk, Focus } from './desk.ts';
import { byRoad, frameAt } from './frames.ts';

const USUAL_ROOM_M = 25;
/** A piece on the road is shown this far to the side that is its right, so that a drag across can swap them. */
const SHOWN_OFF_M = 3;

const PIECE_COLOUR = '#b0248a';
/** Of the others, while one is unpacked. */
const PACKED_COLOUR = '#a8869c';

export const pieceId = ({ piece, place }: Focus): string => `piece:${piece}:${place}`;

/** As `places` has it: metres along the road, with a minus on the side where left and right are swapped. */
export function placeAt({ road }: Desk, at: Spot, offM = 0): number {
  const [rightM, alongM] = byRoad(road.peek(), at);
  return (rightM * (offM || 1) < 0 ? -1 : 1) * Math.round(clamp(alongM, 1, road.peek().lengthM));
}

export function addPiece(desk: Desk, piece: Partial<Piece>, at: Spot): string {
  const { files } = desk;
  desk.endPreview();
  const lists = files
    .paths(KINDS.pieces)
    .flatMap((file) => Object.values(files.get<Record<string, Piece[]>>(file) ?? {}));
  const id = freeId(
    piece.id ?? 'piece',
    lists.flat().map((it) => it?.id),
  );
  const { id: _, places: __, ...rest } = piece;
  const { path } = files.insert(desk.pieces, { id, places: [placeAt(desk, at, piece.offM)], ...rest });
  return pieceId({ piece: Number(path.at(-1)), place: 0 });
}

function pieceThing(desk: Desk, piece: Partial<Piece>, focus: Focus): Thing {
  const { files, word } = desk;
  const { id = '', places = [], offM = 0, roomM = USUAL_ROOM_M } = piece;
  const source = within(desk.pieces, focus.piece);
  const [place, own] = [places[focus.place], within(source, 'places', focus.place)];
  const frame = frameAt(desk.road.value, piece, place);
  const { piece: inFocus, place: atFocus } = desk.focus.value ?? {};
  const forward: Line = {
    points: [-1, -0.5, 0, 0.5, 1].map((share) => frame.spotOf([0, share * roomM])),
    hasArrows: true,
  };
  return {
    id: pieceId(focus),
    label: id,
    note: word('metres', { metres: Math.abs(place) }),
    colour: inFocus === undefined || inFocus === focus.piece ? undefined : PACKED_COLOUR,
    source,
    omits: ['places', 'all', 'triggers'],
    at: frame.spotOf([offM === 0 ? SHOWN_OFF_M : 0, 0]),
    move: (to) => files.set(own, placeAt(desk, to, offM)),
    ...(inFocus === focus.piece &&
      atFocus === focus.place && {
        radiusM: roomM,
        resize: (metres) => files.set(within(source, 'roomM'), Math.round(metres)),
        lines: [forward],
      }),
    remove: () => files.set(places.length > 1 ? own : source, undefined),
    facts: () => [[word('fact.place'), word('place', { number: focus.place + 1, of: places.length })]],
    actions: [
      { title: word('swap'), run: () => files.set(own, -place) },
      ...(places.length > 1
        ? [{ title: word('remove-everywhere'), run: () => files.set(source, undefined) }]
        : []),
    ],
  };
}

export function placesOf({ pieceList }: Desk): (Focus & { value: Partial<Piece>; alongM: number })[] {
  return pieceList.flatMap((value, piece) =>
    [value?.places ?? []].flat().map((metres, place) => ({ piece, place, value, alongM: Math.abs(metres) })),
  );
}

/** A preview has only the places that its level uses. */
export const pieceLayer = (desk: Desk, { built }: Backdrops): Layer => ({
  id: 'pieces',
  title: desk.word('layer.pieces'),
  colour: PIECE_COLOUR,
  icon: ICONS.group,
  isDetail: true,
  things() {
    const used = desk.viewing.value.preview ? built.made.value?.places : undefined;
    return placesOf(desk)
      .filter(({ value, alongM }) => used?.some((it) => it.id === value.id && it.alongM === alongM) ?? true)
      .map(({ value, piece, place }) => pieceThing(desk, value, { piece, place }));
  },
  paste: (copy, at) => at && addPiece(desk, copy as Piece, at),
});

/** Selecting a trigger puts its piece in focus. Ids are a piece's own, so only that piece's show their state. */
export function pieceTriggers(desk: Desk): Layer {
  const { editor, files, word } = desk;
  const listOf = (piece: number): Source => within(desk.pieces, piece, 'triggers');
  const inFocus = (make: (list: Source) => Source | string | void) => {
    const focus = desk.focus.peek();
    return focus ? make(listOf(focus.piece)) : editor.tell(word('no-piece'));
  };
  const { list: _, ...layer } = triggerLayer(editor, listOf(0));
  return {
    ...layer,
    things: () =>
      desk.pieceList.flatMap((piece, index) =>
        (piece?.triggers ? triggerLayer(editor, listOf(index)).things!() : []).map((thing, number): Thing => {
          const nearM = files.get<number>(within(thing.source!, 'when', 'near'));
          const { piece: focused, place = 0 } = desk.focus.value ?? {};
          const { x, y } = frameAt(desk.road.value, piece, piece.places?.[place] ?? 0).spotOf([0, 0]);
          return {
            ...thing,
            id: `piece:${index}:*:trigger:${number}`,
            note: `${piece.id}: ${thing.note}`,
            trigger: focused === index ? thing.trigger : undefined,
            shapes: () => (nearM ? [{ kind: 'circle', centre: [x, y], radius: nearM, role: 'route' }] : []),
          };
        }),
      ),
    add: () => inFocus((list) => triggerLayer(editor, list).add!()),
    paste: (copy) =>
      inFocus((list) => {
        const taken = (files.get<{ id: string }[]>(list) ?? []).map(({ id }) => id);
        return files.insert(list, { ...(copy as object), id: freeId((copy as { id: string }).id, taken) });
      }),
  };
}
