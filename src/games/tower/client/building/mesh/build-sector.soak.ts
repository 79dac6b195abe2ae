import { expect, it } from 'vitest';
import { contentPath } from '../../../../../loader/content-folder.ts';
import { loadKind } from '../../../../../loader/kind-files.ts';
import { layOut } from '../../../rules/building/layout.ts';
import { EPISODE_KIND } from '../../../rules/kinds.ts';
import { flats } from '../flats.fixture.ts';
import { buildSector } from './build-sector.ts';
import { inscriptionsOf } from '../../../rules/building/inscriptions.ts';
import { jobFor } from './job.ts';

const MOST_TRIANGLES = 80_000;

it("builds every one of the episode's sectors soundly, with every door", () => {
  const catalogue = flats();
  const layout = layOut(loadKind(EPISODE_KIND, contentPath('tower')));
  for (const sector of layout.sectors.values()) {
    const job = jobFor(sector, layout);
    const { body, decals, doors } = buildSector(job, 'near', catalogue, inscriptionsOf(layout));
    expect(
      [body, decals].every(({ position }) => position.every(Number.isFinite)),
      sector.id,
    ).toBe(true);
    expect(body.drawn.length / 3, sector.id).toBeLessThan(MOST_TRIANGLES);
    expect(job.doors.filter(({ id }) => doors[id].leaf.drawn.length === 0)).toEqual([]);
  }
});
