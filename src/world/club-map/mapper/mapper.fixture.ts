/** Small Mapper files for tests. Positions are given as the model has them: millimetres, y up. */
import { parseClubMap } from '../read.ts';

export const INKS = {
  black: '#000000',
  brown: '#cc6600',
  blue: '#00ffff',
  green: '#00ff00',
  white: '#ffffff',
};

const COLOURS = `
<color priority="0" name="Black" c="0" m="0" y="0" k="1"><spotcolors><namedcolor>BLACK</namedcolor></spotcolors></color>
<color priority="1" name="Brown" c="0" m="0.5" y="1" k="0.2"/>
<color priority="2" name="Blue" c="1" m="0" y="0" k="0"/>
<color priority="3" name="Green" c="1" m="0" y="1" k="0"><spotcolors><component factor="0.5" spotcolor="0"/></spotcolors></color>`;

export type At = [x: number, y: number, flags?: number];

export const coords = (points: At[]) =>
  `<coords>${points.map(([x, y, flags]) => `${Math.round(1000 * x)} ${Math.round(-1000 * y)}${flags ? ` ${flags}` : ''};`).join('')}</coords>`;

const inner = (point: string) => `<symbol type="1" code="">${point}</symbol>`;
const dot = (colour: number, radius: number) =>
  `<point_symbol inner_radius="${radius}" inner_color="${colour}"/>`;
/** A line 2 mm long, which hangs from its origin. */
const tag = `<point_symbol rotatable="true"><element><symbol type="2"><line_symbol color="0" line_width="400"/></symbol>
  <object type="1">${coords([
    [0, 0],
    [0, -2],
  ])}</object></element></point_symbol>`;

const SYMBOLS: Record<string, [code: string, body: string, more?: string]> = {
  Contour: ['101', '<line_symbol color="1" line_width="400" join_style="2"/>'],
  Gully: ['107', '<line_symbol color="1" line_width="2000" cap_style="3" pointed_cap_length="4000"/>'],
  'Slope line': ['101.1', tag],
  Boulder: ['204', dot(0, 500)],
  Lake: ['301', '<area_symbol inner_color="2"/>'],
  Bank: ['301.1', '<line_symbol color="0" line_width="400"/>'],
  'Lake with bank': [
    '301.2',
    '<combined_symbol><part symbol="4"/><part symbol="5"/><part symbol="6"/></combined_symbol>',
  ],
  Marsh: [
    '308',
    '<area_symbol inner_color="-1"><pattern type="1" rotatable="true" angle="0" line_spacing="2000" color="2" line_width="800"/></area_symbol>',
  ],
  Thicket: ['410', '<area_symbol inner_color="3"/>'],
  Orchard: [
    '413',
    `<area_symbol><pattern type="2" line_spacing="2000" point_distance="2000">${inner(dot(3, 500))}</pattern></area_symbol>`,
  ],
  Vineyard: [
    '414',
    `<area_symbol><pattern type="2" angle="1.5708" line_spacing="5000" point_distance="4000">${inner(tag)}</pattern></area_symbol>`,
  ],
  Road: [
    '502',
    '<line_symbol color="1" line_width="2000"><borders><border color="0" width="400" shift="200"/></borders></line_symbol>',
  ],
  Path: [
    '505',
    '<line_symbol color="0" line_width="400" dashed="true" dash_length="4000" break_length="1000"/>',
  ],
  Fence: [
    '516',
    `<line_symbol color="0" line_width="200" segment_length="4000" end_length="2000"><mid_symbol>${inner(tag)}</mid_symbol></line_symbol>`,
  ],
  Title: ['980', '<text_symbol><font family="Arial" size="4000"/><text color="0"/></text_symbol>'],
  Secret: ['990', dot(0, 500), 'is_hidden="true"'],
  Sketch: ['991', dot(0, 500), 'is_helper_symbol="true"'],
};

export function drawn(name: string, points: At[], more = '', inside = ''): string {
  const type = name === 'Title' ? 4 : points.length === 1 ? 0 : 1;
  return `<object type="${type}" symbol="${Object.keys(SYMBOLS).indexOf(name)}" ${more}>${coords(points)}${inside}</object>`;
}

export const square = (x: number, y: number, side: number): At[] => [
  [x, y],
  [x + side, y],
  [x + side, y + side],
  [x, y + side],
  [x, y, 18],
];

export function mapperXml(objects: string[], georeferencing = '<georeferencing scale="10000"/>'): string {
  const symbols = Object.entries(SYMBOLS).map(
    ([name, [code, body, more = '']], id) =>
      `<symbol id="${id}" code="${code}" name="${name}" ${more}>${body}</symbol>`,
  );
  return `<?xml version="1.0" encoding="UTF-8"?>
<map xmlns="http://openorienteering.org/apps/mapper/xml/v2" version="9">${georeferencing}<colors>${COLOURS}</colors>
<barrier version="6"><symbols id="ISOM 2017-2">${symbols.join('\n')}</symbols>
<parts><part name="Main"><objects>${objects.join('\n')}</objects></part></parts></barrier></map>`;
}

export const mapperMap = (...parts: Parameters<typeof mapperXml>) =>
  parseClubMap(Buffer.from(mapperXml(...parts)), 'test.omap');
