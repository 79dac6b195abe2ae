import { TAU } from '../../../../../kit/sim/exact-math.ts';
import type { Random } from '../../../../../kit/sim/random.ts';
import { didYouMean } from '../../../../../loader/schema-faults.ts';
import { subjectOf } from '../../../rules/guides/photo.ts';
import type { Guide } from '../../../rules/guides/state.ts';
import { withId } from '../../../rules/ids.ts';
import type { Station } from '../../../rules/layer.ts';
import type { View } from '../../../rules/views/state.ts';
import { faultsOf } from '../../check/guides.ts';
import { pointFrom } from '../camp-site.ts';
import { hasRoom, hideChair } from '../guides/chairs.ts';
import { guideFrom, guideSpacingM } from '../guides/index.ts';
import { linkNeighbours } from '../guides/neighbours.ts';
import { overlandOf } from '../guides/overland.ts';
import { closeUp, takePhoto } from '../guides/photos.ts';
import { settingAt } from '../guides/setting.ts';
import type { Plan } from '../plan.ts';
import type { Authoring } from './authoring.ts';
import { radians } from './places.ts';
import type { Wish, WishFor } from './wishes.ts';

const CAMERA = { heightM: 2.1, heading: 0, pitch: 0, fov: 0.8 };
const CAIRN = { awayM: [7, 12, 18], turns: [0.5, 0.25, 0.75, 0.375, 0.625, 0.125, 0.875], tries: 12 };

export function changeGuides(authoring: Authoring): void {
  const { plan, wishes } = authoring;
  const { guides } = plan.layer;
  // The characters of Guides who are removed are not dealt again, since players may have met them.
  const taken = new Set([...guides, ...wishes.guides.map(({ values }) => values)].map((it) => it.character));
  const { camp } = wishes;
  if (camp) authoring.attempt(() => (guides[0] = post(authoring, camp, plan.firstPost, guides[0])));
  authoring.change(
    guides,
    wishes.guides,
    (wish, before) => named(plan, wish, changed(authoring, wish, before), before, taken),
    2,
  );

  if (authoring.movedGuides.size > 0 || wishes.guides.some(({ values }) => values.remove)) {
    const links = linkNeighbours(overlandOf(plan), guides, guideSpacingM(plan));
    for (const [i, guide] of guides.entries()) guide.neighbours = links[i].map((other) => guides[other].id);
  }
  for (const guide of camp ? guides : []) {
    if (subjectOf(plan.solids, guide.hint.photo) || withId(wishes.guides, guide.id)?.values.photo) continue;
    guide.hint.photo = photoAt(plan, guide, plan.random(`guide ${guide.id}`)) ?? guide.hint.photo;
    authoring.notes.add(`Guide ${guide.id} has a new photo, since the old one showed the camp.`);
  }
  plan.counts.guides = guides.length;
}

function changed(authoring: Authoring, wish: WishFor<'guides'>, before: Guide | undefined): Guide {
  const { plan, places } = authoring;
  const { at, facing, chair, photo } = wish.values;
  if (at && wish.id === 0) wish.refuse('This Guide stands in the camp. Move the camp instead.', 'at');
  const random = plan.random(`furnishing ${wish.id}`);
  const heading = facing === undefined ? (before?.heading ?? random.between(0, TAU)) : radians(facing);
  const spot = at || !before ? places.roomy(wish, at, 0.6, 'at') : undefined;
  const given = {
    chair: chair && { ...places.roomy(wish, chair, 0.3, 'chair'), heading: random.between(0, TAU) },
    photo: photo && places.view(places.onLand(wish, photo.at, 'photo', 'at'), photo, CAMERA),
  };
  if (spot) places.vet(wish, spot);
  const guide = spot ? post(authoring, wish, { ...spot, heading }, before, given) : { ...before!, heading };
  guide.chair = given.chair ?? guide.chair;
  guide.hint = { ...guide.hint, photo: given.photo ?? guide.hint.photo };
  const { carryM } = plan.rulebook.tuning.guides.chair;
  for (const fault of faultsOf(plan.solids, { ...guide, neighbours: [] }, [], carryM))
    wish.refuse(`This Guide ${fault}.`, /photo|chair/.exec(fault)?.[0] ?? 'at');
  return guide;
}

/** The same person at a new post, with a chair and a photo if none are `given`. */
function post(
  { plan, movedGuides }: Authoring,
  wish: Wish,
  at: Station,
  before: Guide | undefined,
  given: { chair?: Station; photo?: View } = {},
): Guide {
  const { id } = wish;
  const random = plan.random(`guide ${id}`);
  const photo =
    given.photo ??
    photoAt(plan, at, random) ??
    wish.refuse('Nothing can be photographed from here for a hint, not even a new cairn.', 'at');
  const chair =
    given.chair ??
    hideChair(plan.solids, at, plan.rulebook.tuning.guides.chair, random) ??
    wish.refuse('There is nowhere in sight of here to hide a chair.', 'at');
  const setting = id === 0 ? 'camp' : settingAt(overlandOf(plan), plan.solids.ground.header.places, at);
  const guide = guideFrom(plan, { ...at, id, setting, chair }, photo, random);
  movedGuides.add(id);
  return before ? { ...guide, character: before.character, look: before.look } : guide;
}

/** On featureless land a cairn is built, so that the photo has something to show. */
function photoAt(plan: Plan, at: Station, random: Random): View | undefined {
  const land = overlandOf(plan);
  const photo = takePhoto(plan.solids, land, at, random);
  if (photo) return photo;
  const sites = CAIRN.awayM
    .flatMap((awayM) => CAIRN.turns.map((turn) => pointFrom(at, at.heading + turn * TAU, awayM)))
    .filter((it) => hasRoom(plan.solids, it, 2, 0.8));
  for (const site of sites.slice(0, CAIRN.tries)) {
    const cairn = plan.build('cairn', { ...site, z: plan.solids.ground.heightAt(site.x, site.y) });
    land.structures.push(cairn);
    const ofCairn = takePhoto(plan.solids, land, at, random) ?? closeUp(plan.solids, at, cairn);
    if (ofCairn) return ofCairn;
    plan.demolish([cairn]);
    land.structures.pop();
  }
  return undefined;
}

/** A new Guide is an extra who fits the setting and is not yet on the land, while there are any. */
function named(
  plan: Plan,
  wish: WishFor<'guides'>,
  guide: Guide,
  before: Guide | undefined,
  taken: Set<unknown>,
): Guide {
  const { extras, looks } = plan.rulebook.story;
  const everyone = Object.values(extras).flat();
  let { character } = wish.values;
  if (character === undefined) {
    if (before) return guide;
    const random = plan.random(`character ${wish.id}`);
    const pools = [extras[guide.setting] ?? [], extras.anywhere ?? [], everyone];
    const choices = pools.flatMap((pool) => random.shuffled(pool));
    character = choices.find((it) => !taken.has(it)) ?? choices[0];
    taken.add(character);
  } else if (character !== before?.character) {
    if (!everyone.includes(character))
      wish.refuse(`The story has no extra "${character}".${didYouMean(character, everyone)}`, 'character');
    const twin = plan.layer.guides.find((it) => it.character === character);
    if (twin) wish.refuse(`Guide ${twin.id} is already "${character}".`, 'character');
  }
  return { ...guide, character, look: looks[character] ?? guide.look };
}
