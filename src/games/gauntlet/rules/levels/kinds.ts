/** The content that levels are made from. */
import { z } from 'zod';
import { idOf, type Checker, type ContentKind } from '../../../../loader/content-kind.ts';
import { priceOf } from '../design/figures.ts';
import type { Armoury } from '../parts/armoury.ts';
import { DESIGNS_KIND, PARTS_KIND } from '../parts/kinds.ts';
import { Road } from '../worlds/road.ts';
import {
  checkBudgets,
  checkEntry,
  checkLand,
  checkStaging,
  clashIn,
  isEndless,
  isKnown,
  roadNeededM,
} from './checks.ts';
import { lookSchema } from '../worlds/look-schema.ts';
import { propsSchema, type PropBook } from '../worlds/prop-schema.ts';
import { piecesSchema, planSchema, sitesSchema, squadsSchema, worldsSchema, type Atlas } from './schema.ts';

const crateTest = (checker: Checker) => (id: string) => {
  const design = checker.valueOf(DESIGNS_KIND)?.designs.find((it) => it.id === id);
  return design && design.role === 'crate';
};

/** The whole atlas, if there is no fault in it that would keep levels from being planned. */
function soundAtlas(checker: Checker): Atlas | undefined {
  const [parts, designs] = [checker.valueOf(PARTS_KIND)?.parts, checker.valueOf(DESIGNS_KIND)?.designs];
  if (!parts || !designs || LEVEL_KINDS.some((kind) => !checker.valueOf(kind))) return undefined;
  const byId = Object.fromEntries(parts.map((part) => [part.id, part]));
  if (designs.some((design) => design.parts.some(({ part }) => !Object.hasOwn(byId, part)))) return undefined;
  const stock = Object.fromEntries(designs.map((design) => [design.id, { ...design, name: design.id }]));
  const atlas = atlasFrom((kind) => checker.valueOf(kind)!, { parts: byId, designs: stock });
  const { plan, worlds, squads, pieces, sites } = atlas;
  const entries = [...Object.values(pieces).flat(), ...Object.values(sites)].flatMap(({ all }) => all);
  const quiet = { ...checker, fault: () => {} };
  const isSound =
    plan.worlds.every((id) => worlds[id] && pieces[id]) &&
    Object.keys(pieces).every((id) => worlds[id] && checkLand(worlds[id], [], quiet)) &&
    entries.every((entry) => !isEndless(entry, squads) && isKnown(entry, atlas));
  return isSound ? atlas : undefined;
}

type Named = 'plan' | 'worlds' | 'sites' | 'looks' | 'pieces' | 'squads';

export const KINDS: { [Key in Named]: ContentKind<Atlas[Key]> } = {
  plan: {
    name: 'levels',
    about: 'The order of the worlds, and how the generator fills a level.',
    files: 'tuning/levels.yaml',
    schema: planSchema,
    check({ worlds, lengthM }, checker) {
      const pieces = checker.valueOf(KINDS.pieces);
      worlds.forEach(
        (id, i) => pieces && !pieces[id] && checker.fault(['worlds', i], `"${id}" has no set pieces.`),
      );
      if (lengthM[0] > lengthM[1]) checker.fault(['lengthM'], 'The least is more than the most.');
      const atlas = soundAtlas(checker);
      if (atlas) checkBudgets(atlas, checker);
    },
  },
  worlds: {
    name: 'worlds',
    about: 'The land and the road of each world.',
    files: 'worlds/*.yaml',
    schema: worldsSchema,
    check(worlds, checker) {
      const plan = checker.valueOf(KINDS.plan);
      for (const [id, land] of Object.entries(worlds))
        checkLand(land, [id], checker, plan && roadNeededM(plan));
    },
  },
  sites: {
    name: 'sites',
    about: 'The arena and the test ground.',
    files: 'sites.yaml',
    schema: sitesSchema,
    check(sites, checker) {
      const atlas = soundAtlas(checker);
      for (const [id, site] of Object.entries(sites)) {
        checker.needMessage([id], `gauntlet.world.${id}.name`);
        checkLand(site, [id], checker);
        checkEntry({ all: site.all }, [id], checker, crateTest(checker));
        if (atlas) checkStaging({ all: site.all }, [id], checker, atlas);
        const clash = atlas && clashIn(site.all, atlas);
        if (clash) checker.fault([id, 'all'], clash);
      }
    },
  },
  looks: {
    name: 'looks',
    about: 'The light, colours, plants and weather of a place.',
    files: 'looks.yaml',
    schema: z.record(idOf('look', { mustBeUsed: true }), lookSchema),
  },
  pieces: {
    name: 'pieces',
    about: 'The set pieces of each world, and where each may stand.',
    files: 'pieces/*.yaml',
    schema: piecesSchema,
    check(pieces, checker) {
      const atlas = soundAtlas(checker);
      for (const [world, list] of Object.entries(pieces)) {
        const lengthM = atlas ? new Road(atlas.worlds[world]).lengthM : Infinity;
        list.forEach((piece, i) => {
          const { all, places } = piece;
          if (atlas) checkStaging(piece, [world, i], checker, atlas);
          checkEntry({ all }, [world, i], checker, crateTest(checker));
          if (places.some((place) => Math.abs(place) > lengthM))
            checker.fault([world, i, 'places'], `The road ends at ${lengthM} m.`);
          const clash = atlas && clashIn(all, atlas);
          if (clash) checker.fault([world, i, 'id'], clash);
        });
      }
    },
  },
  squads: {
    name: 'squads',
    about: 'Entries that set pieces share.',
    files: 'squads/*.yaml',
    schema: squadsSchema,
    check(squads, checker) {
      for (const [id, entry] of Object.entries(squads)) {
        checkEntry(entry, [id], checker, crateTest(checker));
        if (isEndless(entry, squads, [id]))
          checker.fault([id], 'It holds a squad that holds itself, without end.');
      }
    },
  },
};

export const PROPS_KIND: ContentKind<PropBook> = {
  name: 'props',
  about: 'Rocks, ruins and wrecks, as plain shapes.',
  files: 'props/*.yaml',
  schema: propsSchema,
};

export const LEVEL_KINDS: ContentKind[] = [...Object.values(KINDS), PROPS_KIND];

/** `load` gives the value of a kind of content. */
export function atlasFrom(
  load: <T>(kind: ContentKind<T>) => T,
  { parts, designs }: Pick<Armoury, 'parts' | 'designs'>,
): Atlas {
  return {
    ...load(PROPS_KIND),
    plan: load(KINDS.plan),
    worlds: load(KINDS.worlds),
    sites: load(KINDS.sites),
    looks: load(KINDS.looks),
    pieces: load(KINDS.pieces),
    squads: load(KINDS.squads),
    values: Object.fromEntries(Object.values(designs).map((design) => [design.id, priceOf(parts, design)])),
  };
}
