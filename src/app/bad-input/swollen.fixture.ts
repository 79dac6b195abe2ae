import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { readYaml } from '../../loader/yaml-file.ts';
import { importClubMap } from '../../world/import/club/club.ts';
import { BOX, demOf } from '../../world/import/place.fixture.ts';
import { importPlace } from '../../world/import/place.ts';
import { replayFile } from '../replay-file.ts';
import type { Sample } from './readers.fixture.ts';

const elevation = (path) => importPlace({ demFiles: [path] });

/** Small files that unpack to a gigabyte, or that ask for work which grows with the square of their size. */
export function swollen(): Sample[] {
  const swelling = (head: string, filler: string, megabytes = 1000) =>
    Buffer.concat([gzipSync(head), ...Array(megabytes).fill(gzipSync(Buffer.alloc(999_990, filler)))]);
  const osm = (osmFile) => importPlace({ demFiles: [demOf(() => 9)], osmFile, bbox: BOX });
  const grid = 'ncols 3\nnrows 3\nxllcorner 0\nyllcorner 0\ncellsize 50\n';
  const recording = '{"trigpointRecording":1,"inputs":[';
  const laughs = Array.from({ length: 30 }, (_, i) => `a${i + 1}: &a${i + 1} [*a${i}, *a${i}]\n`).join('');
  const yaml = (path) => JSON.stringify(readYaml(path).value);
  return [
    { name: 'value.osm.gz', bytes: swelling('<osm version="0.6"><node id="', '1'), read: osm },
    { name: 'deep.osm.gz', bytes: swelling('<osm version="0.6">', '<a>'), read: osm },
    {
      name: 'way.osm.gz',
      bytes: swelling('<osm version="0.6"><way id="1">', '<nd ref="11111" />'),
      read: osm,
    },
    { name: 'number.asc.gz', bytes: swelling(grid, '1'), read: elevation },
    { name: 'N50E010.hgt.gz', bytes: swelling('', '\0\u0001'), read: elevation },
    { name: 'club.omap.gz', bytes: swelling('<map version="9">', ' '), read: importClubMap },
    { name: 'large.recording', bytes: swelling(recording, ' '), read: replayFile },
    { name: 'lists.recording', bytes: swelling(recording, '[],', 300), read: replayFile },
    { name: 'commas.yaml', bytes: `[${','.repeat(1e6)}]`, read: yaml },
    { name: 'laughs.yaml', bytes: `a0: &a0 [x, x]\n${laughs}`, read: yaml },
    { name: 'aliases.yaml', bytes: `- &a x\n${'- *a\n'.repeat(100_000)}`, read: yaml },
    {
      name: 'anchors.yaml',
      bytes: Array.from({ length: 50_000 }, (_, i) => `- &a${i} x\n- *a${i}\n`).join(''),
      read: yaml,
    },
  ].map((sample) => ({ ...sample, name: join('swollen', sample.name) }));
}
