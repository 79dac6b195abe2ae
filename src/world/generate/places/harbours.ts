/** What stands at the root of a pier. */
import type { StructureKind } from '../../format/features.ts';
import type { Draft } from '../draft.ts';
import { headingAt, stepped, type Point } from '../polyline.ts';
import type { Network } from '../roads/network.ts';
import { buildOnStreet } from './houses.ts';
import type { Settlement } from './settlements.ts';

/** Each takes the dry ground nearest to a point in the water, so many metres along the shore. */
const WATERFRONT: [kind: StructureKind, along: number][] = [
  ['boathouse', -28],
  ['harbour-light', 70],
  ['fisher-hut', -46],
  ['fisher-hut', -60],
  ['fisher-hut', 38],
];
const OFFSHORE_M = 30;
const SHORE_REACH_M = 55;

export function buildHarbour(draft: Draft, network: Network, { kind: size }: Settlement, quay: Point): void {
  const seaward = headingAt([...draft.terrain.shore.gradientAt(quay.x, quay.y, 24), 0, 0], 0);
  const onShore = (kind: StructureKind, along: number) => {
    const water = stepped(stepped(quay, seaward, OFFSHORE_M), seaward + Math.PI / 2, along);
    draft.buildNear(kind, water, SHORE_REACH_M, stepped(water, seaward, 10 * SHORE_REACH_M));
  };
  if (size === 'town') {
    onShore('harbour-crane', 10);
    buildOnStreet(draft, network, 'customs-house', quay);
  }
  for (const [kind, along] of WATERFRONT) onShore(kind, along);
  buildOnStreet(draft, network, 'warehouse', quay);
  buildOnStreet(draft, network, 'taverna', quay);
}
