/** Writes one small map in any version of OCAD's format, field by field in the order that the format lists them. */

type Field = number[] | Buffer;
export type OcadPoint = [x: number, y: number, xFlags?: number, yFlags?: number];

export interface OcadObject {
  /** 101, 204, 308, 505 or 980, or below zero for no symbol. */
  code: number;
  type: number;
  points: OcadPoint[];
  degrees?: number;
  text?: string;
  /** 0 is deleted and 2 is hidden. */
  status?: number;
}

const join = (...fields: Field[]) => Buffer.concat(fields.map((field) => Buffer.from(field)));
const blank = (bytes: number) => Buffer.alloc(bytes);
const shorts = (...values: number[]) => Buffer.from(Int16Array.from(values).buffer);
const integers = (...values: number[]) => Buffer.from(Int32Array.from(values).buffer);
const padded = (field: Field, bytes: number) => join(field, blank(bytes - field.length));
const counted = (text: string, encoding: BufferEncoding = 'latin1') =>
  padded(join([Buffer.byteLength(text, encoding)], Buffer.from(text, encoding)), 32);
const pointsOf = (points: OcadPoint[]) =>
  integers(
    ...points.flatMap(([x, y, xFlags = 0, yFlags = 0]) => [
      (Math.round(100 * x) << 8) | xFlags,
      (Math.round(100 * y) << 8) | yFlags,
    ]),
  );

const COLOURS = [
  { name: 'Svart', number: 7, cmyk: [0, 0, 0, 100] },
  { name: 'Blå', number: 2, cmyk: [100, 0, 0, 0] },
];
const MISSING_COLOUR = 55;

function symbolsOf(version: number): Buffer[] {
  const isOld = version <= 8;
  const symbol = (code: number, type: number, name: string, ...body: Field[]) => {
    if (isOld)
      return join(padded(join(shorts(0, code * 10, type), [0, 1]), 52), counted(name), blank(264), ...body);
    const heading = padded(join(integers(0, code * 1000), [type, 1]), 56);
    const named =
      version >= 11
        ? join(padded(Buffer.from(name, 'utf16le'), 128), blank(484 + 128))
        : join(counted(name), blank(484));
    return join(heading, named, ...body);
  };
  const ring = join(shorts(3, 0, 7, 20, isOld ? 120 : 100, 1, 0, 0), pointsOf([[0, 0]]));
  const dot = join(shorts(4, 0, 2, 0, 40, 1, 0, 0), pointsOf([[0, 0]]));
  const hatch = shorts(MISSING_COLOUR, 1, 2, 20, isOld ? 80 : 100, 450, 0);
  const structure = join(shorts(2, 200, 150, 0), blank(version >= 12 ? 6 : 2), shorts(3), dot);
  return [
    symbol(101, 2, 'Høydekurve', padded(shorts(7, 14, 1), 76)),
    symbol(204, 1, 'Stein', shorts(3, 0), ring),
    symbol(
      308,
      3,
      'Myr',
      isOld ? shorts(0, 1) : integers(101_000),
      hatch,
      isOld ? [0, 0] : [1, 1],
      structure,
    ),
    symbol(505, 2, 'Sti', padded(shorts(7, 25, 0, 0, 0, 200, 200, 50, 0, 0, -1), 76)),
    symbol(
      980,
      4,
      'Tekst',
      counted('Arial'),
      padded(join(shorts(7, 720, 700), [0, 0], shorts(0, 100, 1, 120)), 208),
    ),
  ];
}

function objectOf(version: number, { code, type, points, degrees = 0, text = '' }: OcadObject): Buffer {
  const bytes = Buffer.from(text, version <= 8 ? 'latin1' : 'utf16le');
  const textSize = text ? (bytes.length >> 3) + 1 : 0;
  const tail = join(pointsOf(points), padded(bytes, 8 * textSize));
  if (version <= 8)
    return join(
      padded(join(shorts(code * 10), [type, 0], shorts(points.length, textSize, degrees * 10)), 32),
      tail,
    );
  const start = join(integers(code < 0 ? code : code * 1000), [type, 0], shorts(degrees * 10));
  const [sizes, look] = [
    join(integers(points.length), shorts(textSize, 0)),
    join(integers(2), shorts(30, 0)),
  ];
  return version >= 12
    ? join(start, look, blank(28), sizes, blank(4), tail)
    : join(start, sizes, look, blank(16), tail);
}

export function ocadFile(
  version: number,
  objects: OcadObject[],
  grid = { x: 500_000, y: 6_600_000, degrees: 3, system: 2033 },
): Buffer {
  const isOld = version <= 8;
  const oldColours = COLOURS.map(({ name, number, cmyk }) =>
    padded(
      join(
        shorts(number, 0),
        cmyk.map((share) => 2 * share),
        counted(name),
      ),
      72,
    ),
  );
  const parts = [
    isOld ? padded(join(blank(48), padded(shorts(COLOURS.length), 24), ...oldColours), 19_272) : blank(60),
  ];
  let length = parts[0].length;
  const add = (part: Buffer) => (parts.push(part), (length += part.length) - part.length);
  const index = (entries: Buffer[], bytes: number) => {
    let next = 0;
    for (let block = Math.floor(entries.length / 256); block >= 0; block--) {
      next = add(
        padded(join(integers(next), ...entries.slice(256 * block, 256 * (block + 1))), 4 + 256 * bytes),
      );
    }
    return next;
  };

  const strings = COLOURS.map(({ name, number, cmyk: [c, m, y, k] }): [number, string] => [
    9,
    `${name}\tn${number}\tc${c}\tm${m}\ty${y}\tk${k}`,
  ]);
  strings.push([1039, `\tm4000.000\tr1\tx${grid.x}\ty${grid.y}\ta${grid.degrees}\ti${grid.system}`]);
  const stringEntries = strings.map(([type, text]) => {
    const bytes = Buffer.from(`${text}\0`, version >= 11 ? 'utf8' : 'latin1');
    return integers(add(bytes), bytes.length, type, 0);
  });
  const stringIndex = index(isOld ? [] : stringEntries, 16);
  const setup = add(Buffer.from(Float64Array.of(0, 0, 0, 4000, grid.x, grid.y, grid.degrees).buffer));
  const symbolIndex = index(
    symbolsOf(version).map((symbol) => integers(add(symbol))),
    4,
  );
  const objectEntries = objects.map((object) => {
    const { code, type, status = 1 } = object;
    const start = join(blank(16), integers(add(objectOf(version, object))));
    return isOld
      ? join(start, shorts(0, status && code * 10))
      : padded(join(start, blank(8), [type, 0, status]), 40);
  });
  const objectIndex = index(objectEntries, isOld ? 24 : 40);
  join(
    shorts(0x0cad, isOld ? 2 : 0, version, 0),
    integers(symbolIndex, objectIndex, isOld ? setup : 0, 0, 0, 0, stringIndex),
  ).copy(parts[0]);
  return Buffer.concat(parts);
}
