/** Random swaps and doors in the shipped building, while things roam, against a plain reference. */
import { expect } from 'vitest';
import { Random } from '../../../../kit/sim/random.ts';
import { play, TOWER } from '../episode.fixture.ts';
import { Episode } from '../episode.ts';
import { EPISODE } from '../schema/episode.ts';
import type { Sector } from './layout.ts';

const plan = structuredClone({ ...TOWER.plan, triggers: [], cinematics: [] });
const places = new Set(plan.sectors.flatMap(({ variantOf }) => variantOf ?? []));
const shifting = plan.sectors.filter(({ id, variantOf }) => variantOf ?? places.has(id));
for (const [i, sector] of shifting.entries()) {
  const rat = {
    id: `rat-${i}`,
    prop: 'rat',
    x: sector.x + 1,
    y: sector.y + 1,
    hidden: true,
    roams: 3,
    onSwap: i % 2 ? 'move' : 'vault',
  };
  sector.things.push(...EPISODE.parse({ sectors: [{ ...sector, things: [rat] }] }).sectors[0].things);
}
const content = { ...TOWER, plan };

function checkBodies(episode: Episode): void {
  const { state, building } = episode;
  const isStanding = (id: string) => Object.values(state.active).includes(id);
  for (const [id, thing] of Object.entries(state.things))
    if (thing.isVaulted === isStanding(thing.sector)) expect.fail(`${id} is lost.`);
  for (const body of episode.bodies()) {
    if (!isStanding(body.sector) || !building.footing(body))
      expect.fail(`${JSON.stringify(body)} is in a wall.`);
  }
}

/** Joins sectors by their geometry alone, and asks every system about each portal. */
function checkPortals({ state, building, layout }: Episode, z: number): void {
  const standing = Object.values(state.active).map((id) => layout.sectors.get(id)!);
  const reached = new Map<string, Set<string>>(standing.map(({ id }) => [id, new Set([id])]));
  const spill = new Map<string, Sector[]>(standing.map(({ id }) => [id, []]));
  for (const portal of layout.portals.values()) {
    if (portal.kind === 'window') continue;
    const [a, b] = [-0.3, 0.3].map((off) => {
      const at = {
        x: portal.x + (portal.axis === 'x' ? off : 0),
        y: portal.y + (portal.axis === 'y' ? off : 0),
        z: portal.z + 1,
      };
      const sector = standing.find(
        (it) =>
          at.x > it.west &&
          at.x < it.east &&
          at.y > it.south &&
          at.y < it.north &&
          at.z > it.z &&
          at.z < it.z + it.height &&
          !portal.notIn.includes(it.id),
      );
      return sector && { ...at, sector: sector.id };
    });
    const isOpen = Boolean(a && b) && (!portal.door || state.doors[portal.door].open >= 0.6);
    if (a && b && isOpen) {
      const all = new Set([...reached.get(a.sector)!, ...reached.get(b.sector)!]);
      for (const id of all) reached.set(id, all);
      spill.get(a.sector)!.push(layout.sectors.get(b.sector)!);
      spill.get(b.sector)!.push(layout.sectors.get(a.sector)!);
    }
    if (Math.abs(portal.z - z) > 1) continue;
    const isLinked = building.site.graph.links
      .get(portal.id)!
      .some(
        (link) => !building.site.graph.edges[link].opens && building.paths.router.getCost(link) < Infinity,
      );
    const answers = [building.passage(portal) === 'open', isLinked, building.footing(portal) !== undefined];
    if (a && b) answers.push(building.isClear(a, b), building.hear(a, 60, b, 58.5) !== null);
    expect(answers, portal.id).toEqual(answers.map(() => isOpen));
  }
  for (const { id } of standing.filter((it) => it.z === z)) {
    const [node] = building.paths.nodesIn(id);
    expect(building.paths.route(state.player, node, false) !== null, `a path to ${id}`).toBe(
      reached.get(state.player.sector)!.has(id),
    );
    const lamps = [layout.sectors.get(id)!, ...spill.get(id)!].flatMap((it) => it.lamps);
    expect(building.lightAt(node) > 0, `light in ${id}`).toBe(
      lamps.some((lamp) => state.lamps[lamp.id].schedule !== 'off'),
    );
  }
}

/** Gives how many swaps took place. */
export function shiftAbout(seed: number, changes: number): number {
  const random = new Random(seed);
  const episode = new Episode(content, { seed });
  const { z } = random.pick(shifting)!;
  const level = shifting.filter((it) => it.z === z);
  const doors = plan.doors.filter((it) => it.z === z);
  const somewhere = () => ({
    ...random.pick(
      episode.building.paths.nodesIn(
        episode.state.active[random.pick(level)!.variantOf ?? level.at(-1)!.variantOf!],
      ),
    )!,
    heading: 0,
  });
  for (const who of ['player', 'creature', ...shifting.map((_, i) => `rat-${i}`).slice(0, 8)])
    episode.put(who, somewhere());
  episode.hunter.direct({
    orders: 'walk',
    marks: random.shuffled(plan.marks.filter((it) => it.z === z).map(({ id }) => id)),
  });
  let swaps = 0;
  for (let change = 0; change < changes; change++) {
    const sector = random.pick(level)!;
    const lamp = random.pick(plan.sectors.filter((it) => it.z === z).flatMap(({ lamps }) => lamps))!;
    const door = {
      id: random.pick(doors)!.id,
      to: random.pick(['open', 'burst', 'shut', 'slam', 'lock', 'unlock'])!,
    };
    episode.triggers.act([
      random.chance(0.5) ? { swap: sector.id } : { door },
      { light: { of: lamp.id, schedule: random.pick(['off', 'off', 'steady']) } },
    ]);
    checkBodies(episode);
    const news = play(episode, random.between(0, 0.8), {
      forward: 1,
      hurry: true,
      heading: random.between(0, 6.3),
    });
    swaps += news.filter(({ type }) => type === 'swapped').length;
    checkBodies(episode);
    checkPortals(episode, z);
  }
  return swaps;
}
