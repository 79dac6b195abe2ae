/** Draws small OpenStreetMap extracts for tests and benchmarks, and writes them as XML or PBF. */
import { deflateSync } from 'node:zlib';
import { PbfWriter } from 'pbf';
import type { Points } from '../../format/features.ts';
import type { Transform } from '../../format/georeference.ts';

type Tags = Record<string, string>;
type Member = [way: number, role: string];

export const rectangle = (west: number, south: number, east: number, north: number): Points =>
  [west, south, east, south].concat([east, north, west, north, west, south]);

const ELEMENTS_A_BLOCK = 8000;

export class Sketch {
  readonly nodes = new Map<string, { id: number; lon: number; lat: number; tags: Tags }>();
  readonly ways: { id: number; refs: number[]; tags: Tags }[] = [];
  readonly relations: { id: number; members: Member[]; tags: Tags }[] = [];
  private count = 0;

  /** Ids run on from `firstId`, away from zero. */
  constructor(
    private readonly toDegrees: Transform,
    private readonly firstId = 2 ** 33 + 1,
  ) {}

  /** There is one node at each place, so lines that meet are joined. */
  node(x: number, y: number, tags: Tags = {}): number {
    const [lon, lat] = this.toDegrees(x, y).map((degrees) => Number(degrees.toFixed(7)));
    const node = this.nodes.get(`${x} ${y}`) ?? { id: this.nextId(), lon, lat, tags: {} };
    this.nodes.set(`${x} ${y}`, { ...node, tags: { ...node.tags, ...tags } });
    return node.id;
  }

  way(points: Points, tags: Tags = {}): number {
    const refs = points.flatMap((x, i) => (i % 2 === 0 ? [this.node(x, points[i + 1])] : []));
    return this.ways[this.ways.push({ id: this.nextId(), refs, tags }) - 1].id;
  }

  multipolygon(members: Member[], tags: Tags = {}): void {
    this.relations.push({ id: this.nextId(), members, tags: { type: 'multipolygon', ...tags } });
  }

  xml({ waysFirst = false, extra = '' } = {}): string {
    const escaped = (text: string) => text.replace(/[&<"]/g, (letter) => `&#${letter.charCodeAt(0)};`);
    const listed = (tags: Tags) =>
      Object.entries(tags)
        .map(([k, v]) => `<tag k="${k}" v="${escaped(v)}"/>`)
        .join('');
    const nodes = [...this.nodes.values()].map(
      ({ id, lon, lat, tags }) => `<node id="${id}" lat="${lat}" lon="${lon}">${listed(tags)}</node>`,
    );
    const ways = this.ways.map(
      ({ id, refs, tags }) =>
        `<way id="${id}">${refs.map((ref) => `<nd ref="${ref}"/>`).join('')}${listed(tags)}</way>`,
    );
    const relations = this.relations.map(({ id, members, tags }) => {
      const parts = members.map(([ref, role]) => `<member type="way" ref="${ref}" role="${role}"/>`);
      return `<relation id="${id}">${parts.join('')}${listed(tags)}</relation>`;
    });
    const elements = waysFirst ? [relations, ways, nodes.toReversed()] : [nodes, ways, relations];
    return `<?xml version="1.0" encoding="UTF-8"?>\n<osm version="0.6">\n${extra}${elements.flat().join('\n')}\n</osm>\n`;
  }

  pbf(): Buffer {
    const blobs = [
      blob(
        'OSMHeader',
        message((pbf) => pbf.writeStringField(4, 'OsmSchema-V0.6')),
      ),
    ];
    const inBlocks = <T>(
      all: T[],
      write: (group: PbfWriter, some: T[], word: (text: string) => number) => void,
    ) => {
      for (let start = 0; start < all.length; start += ELEMENTS_A_BLOCK) {
        const words = new Map([['', 0]]);
        const word = (text: string) => words.get(text) ?? words.set(text, words.size).size - 1;
        const group = message((pbf) => write(pbf, all.slice(start, start + ELEMENTS_A_BLOCK), word));
        const block = message((pbf) => {
          pbf.writeBytesField(
            1,
            message((table) => words.forEach((_, text) => table.writeStringField(1, text))),
          );
          pbf.writeBytesField(2, group);
        });
        blobs.push(blob('OSMData', block));
      }
    };
    const tagged = (id: number, tags: Tags, word: (text: string) => number, rest: (pbf: PbfWriter) => void) =>
      message((pbf) => {
        pbf.writeVarintField(1, id);
        pbf.writePackedVarint(2, Object.keys(tags).map(word));
        pbf.writePackedVarint(3, Object.values(tags).map(word));
        rest(pbf);
      });
    inBlocks([...this.nodes.values()], (group, nodes, word) => {
      const dense = message((pbf) => {
        pbf.writePackedSVarint(1, steps(nodes.map(({ id }) => id)));
        pbf.writePackedSVarint(8, steps(nodes.map(({ lat }) => Math.round(lat * 1e7))));
        pbf.writePackedSVarint(9, steps(nodes.map(({ lon }) => Math.round(lon * 1e7))));
        pbf.writePackedVarint(
          10,
          nodes.flatMap(({ tags }) => [...Object.entries(tags).flat().map(word), 0]),
        );
      });
      group.writeBytesField(2, dense);
    });
    inBlocks(this.ways, (group, ways, word) => {
      for (const { id, refs, tags } of ways)
        group.writeBytesField(
          3,
          tagged(id, tags, word, (pbf) => pbf.writePackedSVarint(8, steps(refs))),
        );
    });
    inBlocks(this.relations, (group, relations, word) => {
      for (const { id, members, tags } of relations) {
        const relation = tagged(id, tags, word, (pbf) => {
          pbf.writePackedVarint(
            8,
            members.map(([, role]) => word(role)),
          );
          pbf.writePackedSVarint(9, steps(members.map(([ref]) => ref)));
          pbf.writePackedVarint(
            10,
            members.map(() => 1),
          );
        });
        group.writeBytesField(4, relation);
      }
    });
    return Buffer.concat(blobs);
  }

  private nextId(): number {
    return this.firstId + Math.sign(this.firstId) * this.count++;
  }
}

const steps = (values: number[]) => values.map((value, i) => value - (values[i - 1] ?? 0));

function message(write: (pbf: PbfWriter) => void): Uint8Array {
  const pbf = new PbfWriter();
  write(pbf);
  return pbf.finish();
}

function blob(type: string, data: Uint8Array): Buffer {
  const body = message((pbf) => pbf.writeBytesField(3, deflateSync(data)));
  const header = message((pbf) => {
    pbf.writeStringField(1, type);
    pbf.writeVarintField(3, body.length);
  });
  return Buffer.concat([Buffer.of(0, 0, 0, header.length), header, body]);
}
