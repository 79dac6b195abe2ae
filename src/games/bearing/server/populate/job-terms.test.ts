import { describe, expect, test } from 'vitest';
import { loadMessages } from '../../../../loader/message-files.ts';
import { testLand } from '../../../../world/format/land.fixture.ts';
import { tileLand } from '../../../../world/format/tiler.ts';
import { usualStructure } from '../../../../world/ground/structures/footprint.ts';
import { rulebook } from '../../rules/rules.fixture.ts';
import { groundOf } from './job-briefs.ts';
import { giveTerms, setJobTerms } from './job-terms.ts';
import { Plan } from './plan.ts';

const square = (x, y, sideM = 200) => [x, y, x + sideM, y, x + sideM, y + sideM, x, y + sideM];

/** 780 jobs in rows on a land that is all one kind of ground, which is the hardest case for the briefs. */
function planned(count = 780) {
  const plan = new Plan(tileLand(testLand({ widthM: 8192, heightM: 8192, cellM: 64 })), rulebook);
  const corner = (id) => [270 * (id % 30), 270 * Math.floor(id / 30)];
  const jobs = Array.from({ length: count }, (_, id) => ({
    id,
    guide: Math.floor(id / 5),
    area: square(...corner(id)),
  }));
  const guides = jobs.filter(({ id }) => id % 5 === 0).map(({ area: [x, y] }) => ({ x, y }));
  Object.assign(plan.layer, { jobs, guides, camp: guides[0] });
  setJobTerms(plan);
  return { plan, jobs };
}

const repeatsIn = (jobs) =>
  jobs.filter(({ brief }, i) => jobs.slice(Math.max(0, i - 19), i).some((it) => it.brief === brief));

describe('780 jobs', () => {
  const { plan, jobs } = planned();
  const count = (isOfKind) => jobs.filter(isOfKind).length;

  test('have their terms in the tuned shares', () => {
    expect(['meter', 'finder', 'lattice'].map((kind) => count(({ handset }) => handset === kind))).toEqual([
      117, 117, 117,
    ]);
    expect(count(({ hazard }) => hazard === 'guard')).toBe(78);
    expect(count(({ hazard }) => hazard && hazard !== 'guard')).toBe(156);
    expect(count(({ isTimed }) => isTimed)).toBe(101);
    expect(count(({ afterJobs }) => afterJobs > 0)).toBe(234);
  });

  test('begin plainly for each Guide, and have no hazard near the camp or against the clock', () => {
    for (const job of jobs.filter(({ id }) => id % 5 === 0))
      expect(job).toMatchObject({ handset: 'map', isTimed: false, hazard: null, afterJobs: 0 });
    expect(count(({ hazard, isTimed, area: [x, y] }) => hazard && (isTimed || Math.hypot(x, y) < 1500))).toBe(
      0,
    );
  });

  test('have briefs that fit, of which twenty in a row never repeat', () => {
    const messages = loadMessages();
    for (const { brief, handset, hazard, isTimed } of jobs.slice(1)) {
      const threat = hazard && (hazard === 'guard' ? 'guard' : 'pylons');
      expect([handset, threat, isTimed && 'timed', 'wilds', 'anywhere']).toContain(brief.split('.')[0]);
      expect(messages).toHaveProperty([`job.${brief}.offer`]);
    }
    expect(repeatsIn(jobs)).toEqual([]);
  });

  test('can be given particular terms', () => {
    for (let id = 101; id < 780; id += 50) giveTerms(plan, jobs[id], { handset: 'finder' });
    for (let id = 101; id < 780; id += 50) {
      expect(jobs[id]).toMatchObject({ handset: 'finder', isTimed: false, hazard: null, afterJobs: 0 });
      expect(jobs[id].brief).toMatch(/^(finder|wilds|anywhere)\./);
    }
    expect(repeatsIn(jobs)).toEqual([]);
  });
});

test.each([1, 2, 3, 7, 20, 45])('of %i jobs, the plain ones are enough to open every later one', (count) => {
  const { jobs } = planned(count);
  const open = jobs.filter(
    ({ handset, hazard, afterJobs }) => handset === 'map' && !hazard && afterJobs === 0,
  );
  expect(Math.max(...jobs.map(({ afterJobs }) => afterJobs))).toBeLessThanOrEqual(open.length);
});

const houses = Array.from({ length: 16 }, (_, id) =>
  usualStructure('house', { id, x: 420 + 40 * (id % 4), y: 420 + 40 * Math.floor(id / 4), z: 10, angle: 0 }),
);

test.each([
  ['town', { structures: houses }],
  ['coast', { height: (x) => (x - 420) / 10 }],
  ['woods', { areas: [{ cover: 'pines', rings: [square(0, 0, 1000)] }] }],
  ['fields', { areas: [{ cover: 'vineyard', rings: [square(0, 0, 1000)] }] }],
  ['hills', { height: (x) => 10 + x / 4 }],
  ['wilds', {}],
])('ground is known as %s', (kind, land) => {
  const { ground } = new Plan(tileLand(testLand(land)), rulebook).solids;
  expect(groundOf(ground, { area: square(400, 400) })).toBe(kind);
});
