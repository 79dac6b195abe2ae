import { rectangle } from '../rings.ts';
import type { Finish } from '../shapes.ts';
import type { Plan } from '../style.ts';
import { atticLight, dormers } from './attics.ts';
import { hipRoof } from './hip-roof.ts';
import { chimneyStack, quoins } from './ornaments.ts';
import { cornice, gableRoof } from './roofs.ts';
import { shell, type Built, type Shell } from './shell.ts';
import { LOWEST_EAVES_M, settleEaves } from './storeys.ts';

/** The share of a building's height that its roof may take. */
const TALLEST_ROOF = 0.46;

export type Rooms = Partial<Omit<Shell, 'rings' | 'door'>> & { door?: Partial<Shell['door']> };

/** A shell on a plan's rectangle, with its door in the front. */
export function rooms({ draft, style, width, depth }: Plan, eaves: number, options: Rooms = {}): Built {
  const near: [number, number] = [(style.roll('door') - 0.5) * 0.6 * width, depth / 2];
  return shell(draft, style, {
    ...options,
    rings: [rectangle(width, depth)],
    eaves,
    door: { near, ...options.door },
  });
}

export interface Block extends Rooms {
  /** The ridge runs `along` the front, `back` from it, or is `hipped`. */
  ridge: 'along' | 'back' | 'hipped';
  cover?: Finish;
  pitch?: number;
  chimneys?: number;
  quoined?: boolean;
}

/** Rooms under a pitched roof, whose ridge is at the plan's height. */
export function block(plan: Plan, options: Block): Built & { eaves: number; top: number } {
  const { draft, style, width, depth, height } = plan;
  const { ridge, cover = style.roof, pitch = style.pitch, finish = style.wall, chimneys = 0 } = options;
  const back = ridge === 'back' || (ridge === 'hipped' && depth > width);
  const [long, span] = back ? [depth, width] : [width, depth];
  const highest = height - (chimneys > 0 ? 0.4 : 0);
  const wanted = Math.max(LOWEST_EAVES_M, highest - Math.min((pitch * span) / 2, TALLEST_ROOF * highest));
  const eaves = chimneys > 0 ? settleEaves(style, wanted, highest, span / 2) : wanted;
  const top = Math.max(highest, eaves + 0.6);
  const built = rooms(plan, eaves, options);
  if (options.quoined ?? style.roll('quoins') < 0.4)
    quoins(draft, rectangle(width, depth), eaves, style.ashlar);
  const roof = draft.turned(back ? Math.PI / 2 : 0);
  if (ridge === 'hipped') {
    hipRoof(draft, rectangle(width, depth), [eaves, top], cover);
    cornice(draft, rectangle(width, depth), eaves);
  } else {
    gableRoof(roof, long, span, [eaves, top], cover, finish);
    for (const turn of options.hall ? [] : [Math.PI / 2, -Math.PI / 2]) {
      atticLight(roof.turned(turn).facade(long / 2), style, [eaves, top]);
    }
  }
  if (chimneys > 0)
    dormers(
      roof.facade(span / 2),
      style,
      ridge === 'hipped' ? long - span + 2 : long,
      eaves,
      (top - eaves) / (span / 2),
    );
  for (let i = 0; i < chimneys; i++) {
    const hand = (style.roll('chimney') < 0.5 ? 1 : -1) * (i % 2 ? 1 : -1);
    const along = ridge === 'hipped' ? Math.max(0.8, (long - span) / 2) : long / 2 - 0.8;
    chimneyStack(roof.at(hand * along, -0.13 * span), [eaves, top + 0.65], finish);
  }
  return { ...built, eaves, top };
}

/** The plan of a part of a plan. */
export function partOf(
  plan: Plan,
  [left, right]: [number, number],
  [back, front]: [number, number],
  height: number,
): Plan {
  return {
    ...plan,
    draft: plan.draft.at((left + right) / 2, (back + front) / 2),
    width: right - left,
    depth: front - back,
    height,
  };
}
