import { SaxesParser } from 'saxes';
import { InputError } from '../../../kit/input-error.ts';
import { damaged } from '../source-file.ts';
import type { Extract, Multipolygon } from './extract.ts';
import type { Tags } from './tags.ts';

type Attributes = Partial<Record<string, string>>;

/** Far past anything in a real extract, and what keeps a damaged one from filling the memory. */
const MOST = { depth: 16, parts: 2_000_000, bytesBetweenTags: 10e6 };

/** Reads OSM XML as the main site, Overpass (with `out geom` too), osmium, Osmosis and JOSM write it. */
export async function readXml(chunks: AsyncIterable<Buffer>, extract: Extract): Promise<void> {
  const { label } = extract;
  const parser = new SaxesParser();
  let element: Attributes = {};
  let tags: Tags | undefined;
  let refs: number[] = [];
  let members: Multipolygon['members'] = [];
  let member: number | undefined;
  let [depth, parts, bytesSinceTag] = [0, 0, 0];
  const unnumbered = new Map<string, number>();

  /** Points that come with no id are one node if they are in one place, so that rings still join up. */
  const refOf = ({ ref, lat, lon }: Attributes): number => {
    if (lat === undefined || lon === undefined) return Number(ref);
    const place = `${lat} ${lon}`;
    if (ref === undefined && !unnumbered.has(place)) unnumbered.set(place, unnumbered.size + 0.5);
    const id = ref === undefined ? unnumbered.get(place)! : Number(ref);
    extract.addNode(id, Number(lon), Number(lat));
    return id;
  };

  parser.on('opentag', ({ name, attributes }) => {
    const given: Attributes = attributes;
    bytesSinceTag = 0;
    if (++depth > MOST.depth) throw new Error(`its tags are nested more than ${MOST.depth} deep`);
    if ((name === 'nd' || name === 'tag' || name === 'member') && ++parts > MOST.parts)
      throw new Error(`one object has more than ${MOST.parts / 1e6} million parts`);
    if (name === 'nd') refs.push(refOf(given));
    else if (name === 'tag') (tags ??= {})[given.k ?? ''] = given.v?.trim();
    else if (name === 'node' || name === 'way' || name === 'relation') {
      [element, parts] = [given, 0];
      tags = undefined;
      if (name !== 'node') [refs, members] = [[], []];
    } else if (name === 'member') {
      member = given.type === 'way' ? Number(given.ref) : undefined;
      if (member !== undefined) members.push({ ref: member, isInner: given.role === 'inner' });
      refs = [];
    } else if (name === 'bounds' && element.id === undefined) {
      declare(extract, [given.minlon, given.minlat, given.maxlon, given.maxlat]);
    } else if (name === 'bound') {
      const [south, west, north, east] = given.box?.split(',') ?? [];
      declare(extract, [west, south, east, north]);
    } else if (name === 'osmChange') {
      throw new InputError(`${label} is a list of changes to OpenStreetMap, not an extract of a place.`);
    } else if (name === 'remark') {
      parser.on('text', (text) => {
        if (/error/i.test(text))
          throw new InputError(`${label} is cut off: Overpass gave up with "${text.trim().slice(0, 120)}".`);
      });
    }
  });

  parser.on('closetag', ({ name }) => {
    depth--;
    if (name === 'remark') parser.off('text');
    if (element.action === 'delete' || element.visible === 'false') return;
    const id = Number(element.id);
    if (name === 'node') extract.addNode(id, numberIn(element.lon), numberIn(element.lat), tags);
    else if (name === 'way') extract.addWay(id, refs, tags);
    else if (name === 'relation') extract.addRelation(id, members, tags);
    else if (name === 'member' && member !== undefined && refs.length > 0) {
      // A member that brings its own points gets an id apart from the way's, whose nodes are numbered.
      members[members.length - 1].ref = member + 0.5;
      extract.addWay(member + 0.5, refs);
    }
  });

  const decoder = new TextDecoder('utf-8', { fatal: true });
  let isStart = true;
  try {
    for await (const chunk of chunks) {
      if ((bytesSinceTag += chunk.length) > MOST.bytesBetweenTags)
        throw new Error(`it has no tag for ${MOST.bytesBetweenTags / 1e6} MB`);
      const text = decoder.decode(chunk, { stream: true });
      parser.write(isStart ? text.trimStart() : text);
      isStart = false;
    }
    parser.close();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_ENCODING_INVALID_ENCODED_DATA')
      throw damaged(label, error);
    throw new InputError(`${label} is not UTF-8 text, as OpenStreetMap XML must be. Save it as UTF-8.`);
  }
}

const numberIn = (text: string | undefined) => (text?.trim() ? Number(text) : NaN);

/** JOSM lists a box for each download. */
function declare(extract: Extract, edges: (string | undefined)[]): void {
  const [west, south, east, north] = edges.map(numberIn);
  if (!(west < east && south < north)) return;
  const before = extract.declared ?? { west, south, east, north };
  extract.declared = {
    west: Math.min(west, before.west),
    south: Math.min(south, before.south),
    east: Math.max(east, before.east),
    north: Math.max(north, before.north),
  };
}
