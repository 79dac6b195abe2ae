import { Random } from '../src/kit/sim/random.ts';
import { buildStructures } from '../src/stage/models/structures/structure-mesh.ts';
import { blueprintOf } from '../src/world/ground/structures/blueprint.ts';
import { anyStructure, onOutline, star } from '../src/world/ground/structures/structures.fixture.ts';
import { cpuMs } from './cpu-time.ts';
import type { Row } from './row.ts';

const ORIGIN = { x: 0, y: 0 };

export default async function structures(): Promise<Row[]> {
  const random = new Random(1);
  const places = {
    'town of 1,000 houses': Array.from({ length: 1000 }, () =>
      anyStructure(random.pick(['house', 'cottage', 'townhouse', 'shop'] as const), random),
    ),
    'city of 5,000 real outlines': Array.from({ length: 5000 }, () =>
      onOutline('building', random, random.between(8, 35), random.between(6, 30)),
    ),
  };
  const rows: Row[] = [];
  for (const [place, all] of Object.entries(places)) {
    // At most the nearest few hundred are drawn as `near`, and a few dozen as `inside`.
    for (const [detail, count, budget] of [
      ['far', all.length, 400_000],
      ['near', 300, 300_000],
      ['inside', 30, 300_000],
    ] as const) {
      let triangles = 0;
      const ms = cpuMs(() => {
        triangles = buildStructures(all.slice(0, count), 'mediterranean', ORIGIN, detail).indices.length / 3;
      });
      const name = `Structures, ${place}: ${count} as ${detail}`;
      rows.push(
        { name, value: triangles, unit: 'triangles', budget },
        { name: `${name}, to mesh`, value: ms, unit: 'ms' },
      );
    }
    const ms = cpuMs(() =>
      all.slice(0, 1000).forEach((structure) => blueprintOf(structure, 'mediterranean')),
    );
    rows.push({ name: `Structures, ${place}: one full blueprint`, value: ms / 1000, unit: 'ms', budget: 2 });
  }
  const giant = onOutline('building', random, 2000, 170, [star(5000, () => random.between(0.9, 1))]);
  const value = cpuMs(() => blueprintOf(giant, 'mediterranean'));
  return [
    ...rows,
    { name: 'Structures: blueprint of a 2 km outline of 5,000 corners', value, unit: 'ms', budget: 50 },
  ];
}
