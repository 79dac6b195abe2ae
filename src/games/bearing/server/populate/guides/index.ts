import { distance, TAU } from '../../../../../kit/sim/exact-math.ts';
import type { Random } from '../../../../../kit/sim/random.ts';
import { ON_WAY } from '../../../../../world/ground/cover-raster.ts';
import type { Guide, GuideSetting } from '../../../rules/guides/state.ts';
import type { Station } from '../../../rules/layer.ts';
import type { MapPoint } from '../../../rules/survey.ts';
import type { View } from '../../../rules/views/state.ts';
import { pointFrom, ring } from '../camp-site.ts';
import type { Plan } from '../plan.ts';
import { hasRoom, hideChair } from './chairs.ts';
import { linkNeighbours } from './neighbours.ts';
import { overlandOf, type Overland } from './overland.ts';
import { takePhoto } from './photos.ts';
import { findPosts, type Post } from './posts.ts';
import { canWalk } from './walks.ts';

const GUIDES = { inFull: 157, least: 8 };
const TUTORIAL_M = { least: 400, most: 700 };
const LEAST_APART_M = 45;
/** Points dropped at random until no more fit lie about this share of a square grid's spacing apart. */
const PACKING = 0.86;
/** So much walking is shared among the Guides, to prove that none is shut in. On a small land it proves the whole way. */
const PROOF_M = 9000;
/** How many posts may be turned down for each Guide before the land is taken to be full. */
const PATIENCE = 40;
/** After so many in a row, a steep post will do, and then one that needs a cairn built. */
const STEEP_AFTER = 8;
const CAIRN_AFTER = 12;

export function placeGuides(plan: Plan): void {
  const posting = new Posting(plan);
  posting.postCampGuide();
  posting.postTutorialGuide();
  posting.postTheRest();
  plan.layer.guides = posting.linked();
  plan.counts.guides = plan.layer.guides.length;
}

class Posting {
  private readonly guides: Guide[] = [];
  private readonly land: Overland;
  private readonly random: Random;
  private readonly wanted: number;
  private readonly spacingM: number;
  /** Each with its distance from the nearest Guide, which is 0 once it has been turned down. */
  private readonly posts: (Post & { clearM: number })[];
  private patience: number;

  constructor(private readonly plan: Plan) {
    this.land = overlandOf(plan);
    this.random = plan.random('guides');
    this.wanted = plan.inProportion(GUIDES.inFull, GUIDES.least);
    this.spacingM = guideSpacingM(plan);
    this.patience = PATIENCE * this.wanted;
    const posts = findPosts(this.land, plan.solids.ground.header, this.random);
    this.posts = posts.map((post) => ({ ...post, clearM: Infinity }));
  }

  postCampGuide(): void {
    const { firstPost: post, layer, solids } = this.plan;
    const photo = takePhoto(solids, this.land, post, this.random);
    const chair = this.chairFor(post) ?? layer.camp;
    this.add(post, 'camp', photo ?? { ...layer.camp, z: layer.camp.z + 2, pitch: 0, fov: 1 }, chair);
  }

  /** A short walk from the camp, over easy ground, at something that stands out. */
  postTutorialGuide(): void {
    const { land, plan } = this;
    const { camp } = plan.layer;
    const merits = new Map(
      this.posts.map((post) => {
        const offM = Math.max(0, TUTORIAL_M.least - post.clearM, post.clearM - TUTORIAL_M.most);
        if (offM > TUTORIAL_M.most) return [post, post.appeal / (1 + offM * offM)];
        const toilM = land.barredM(camp, post) + Math.abs(land.heightAt(post.x, post.y) - camp.z);
        return [post, (post.setting === 'forest' ? 0.5 : 1) * (post.appeal / (1 + toilM / 50) / (1 + offM))];
      }),
    );
    this.postOne((post) => merits.get(post)!, PROOF_M);
  }

  postTheRest(): void {
    const { guides, wanted } = this;
    const roomM = PACKING * this.spacingM;
    while (guides.length < wanted) {
      const counts = new Map<GuideSetting, number>();
      for (const { setting } of guides) counts.set(setting, (counts.get(setting) ?? 0) + 1);
      const merit = ({ appeal, clearM, setting }: Post & { clearM: number }) => {
        const room = Math.min(1, clearM / roomM);
        const variety = counts.has(setting) ? 1 / (1 + (3 * counts.get(setting)!) / wanted) : 3;
        return appeal * variety * room * room * room * room;
      };
      if (!this.postOne(merit, PROOF_M / wanted)) return;
    }
  }

  linked(): Guide[] {
    const neighbours = linkNeighbours(this.land, this.guides, this.spacingM);
    return this.guides.map((guide) => ({ ...guide, neighbours: neighbours[guide.id] }));
  }

  /** At the best post that proves good on the fine ground. */
  private postOne(merit: (post: Post & { clearM: number }) => number, proofM: number): boolean {
    for (let refusals = 0; this.patience > 0; this.patience--, refusals++) {
      let best: (typeof this.posts)[number] | undefined;
      let most = 0;
      for (const post of this.posts) {
        const its = post.clearM < LEAST_APART_M ? 0 : merit(post);
        if (its > most) [best, most] = [post, its];
      }
      if (!best) break;
      if (refusals >= CAIRN_AFTER && refusals % 4 === 0) this.raiseCairn(best);
      if (this.tryPost(best, refusals < STEEP_AFTER ? 0.25 : 0.8, proofM)) return true;
      best.clearM = 0;
    }
    return false;
  }

  /** On featureless land, so that a photo has something to show. It keeps clear of others' chairs. */
  private raiseCairn(post: Post): void {
    const { guides, land, plan } = this;
    const { x, y } = pointFrom(post, post.heading + TAU / 2, 7);
    const isWithin = (metres: number) => (it: MapPoint) => distance(it, post) < metres;
    if (land.structures.some(isWithin(40)) || guides.some(isWithin(80))) return;
    if (!hasRoom(plan.solids, { x, y }, 2, 0.8)) return;
    land.structures.push(plan.build('cairn', { x, y, z: plan.solids.ground.heightAt(x, y) }));
  }

  private tryPost(post: Post, steepest: number, proofM: number): boolean {
    const { solids } = this.plan;
    const { ground } = solids;
    const spot = [post, ...ring(post, 2, 6), ...ring(post, 5, 8)].find(
      (it) =>
        hasRoom(solids, it, 0.6, steepest) &&
        canWalk(solids, it, pointFrom(it, post.heading, 2.5), { patience: 1 }),
    );
    if (!spot) return false;
    const at = { x: spot.x, y: spot.y, z: ground.heightAt(spot.x, spot.y), heading: post.heading };
    const photo = takePhoto(solids, this.land, at, this.random, this.guides.length % 2 === 0);
    const chair = photo && this.chairFor(at);
    if (!photo || !chair) return false;
    const nearest = this.guides.reduce((a, b) => (distance(b, at) < distance(a, at) ? b : a));
    const isFarEnough = (it: MapPoint) =>
      distance(it, at) > proofM * (ground.flagsAt(it.x, it.y) & ON_WAY ? 0.5 : 2);
    if (!canWalk(solids, at, nearest, { patience: 1000 + 4 * proofM, isFarEnough })) return false;
    this.add(at, post.setting, photo, chair);
    return true;
  }

  private chairFor(at: Station): Station | undefined {
    return hideChair(this.plan.solids, at, this.plan.rulebook.tuning.guides.chair, this.random);
  }

  private add(at: Station, setting: GuideSetting, photo: View, chair: Station): void {
    const { guides, plan, random } = this;
    guides.push(guideFrom(plan, { ...at, id: guides.length, setting, chair }, photo, random));
    for (const post of this.posts) post.clearM = Math.min(post.clearM, distance(post, at));
  }
}

/** How far apart Guides usually are on this land. */
export function guideSpacingM(plan: Plan): number {
  return Math.sqrt(overlandOf(plan).walkableM2 / plan.inProportion(GUIDES.inFull, GUIDES.least));
}

/** A Guide with a hint, who is yet to be named and linked. */
export function guideFrom(
  plan: Plan,
  { id, setting, chair, ...at }: Station & Pick<Guide, 'id' | 'setting' | 'chair'>,
  photo: View,
  random: Random,
): Guide {
  const { hintRadiusM, firstHintRadiusM } = plan.rulebook.tuning.guides;
  const radiusM = Math.round(Math.min(id <= 1 ? firstHintRadiusM : hintRadiusM, guideSpacingM(plan) / 5));
  const centre = pointFrom(at, random.between(0, TAU), radiusM * random.between(0.35, 0.8));
  const places = plan.solids.ground.header.places.toSorted((a, b) => distance(a, at) - distance(b, at));
  return {
    ...at,
    id,
    character: 'quartermaster',
    look: id === 0 ? 7 : random.below(1 << 30),
    setting,
    place: places.at(0)?.name ?? '',
    neighbours: [],
    chair,
    hint: { x: Math.round(centre.x), y: Math.round(centre.y), radiusM, photo },
  };
}
