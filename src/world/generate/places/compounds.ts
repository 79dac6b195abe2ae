/** Large works that claim their ground before any road is laid. Each returns the point that its road leads to. */
import { clamp, lerp, smoothstep, TAU } from '../../../kit/sim/exact-math.ts';
import type { StructureKind } from '../../format/features.ts';
import { STRUCTURE_TYPES } from '../../ground/structures/catalogue.ts';
import { pointBy } from '../../ground/structures/footprint.ts';
import type { Draft } from '../draft.ts';
import { cornersOf, type Rectangle } from '../plots.ts';
import { evened, stepped, valuesAlong, type Point } from '../polyline.ts';
import type { Network } from '../roads/network.ts';
import { rankSites, spreadOut, type Site } from '../sites.ts';
import { layBed, levelAround } from '../terrain/earthworks.ts';

const RUNWAY_WIDTH_M = 26;
const RUNWAY_STEEPEST = 0.02;
const APRON: [kind: StructureKind, along: number][] = [
  ['control-tower', -42],
  ['hangar', -8],
  ['hangar', 30],
];

function nameLocality(draft: Draft, { x, y }: Point, form: string): string {
  const name = draft.names.next([form]);
  draft.places.push({ kind: 'locality', name, x, y });
  return name;
}

function beside(rectangle: Rectangle, right: number, ahead: number): Point {
  const [x, y] = pointBy(rectangle, right, ahead);
  return { x, y };
}

/** The airfield takes the strip of land that needs the least levelling. */
export function buildAirfield(draft: Draft, network: Network): Point[] {
  const { ground, toStream, toSea, salt, sizeM } = draft.terrain;
  const lengthM = clamp(sizeM / 28, 380, 1100);
  const flats = rankSites(draft.sites, ({ steepness, toStream: away }) => (away > 90 ? 0.1 - steepness : 0));
  const options = spreadOut(flats, 150, lengthM / 8).flatMap((site) =>
    Array.from({ length: 16 }, (_, i) => {
      const grounds = { x: site.x, y: site.y, angle: (TAU * i) / 16 + 0.1, width: 70, depth: lengthM + 40 };
      const strip = evened([...pointBy(grounds, 0, -lengthM / 2), ...pointBy(grounds, 0, lengthM / 2)], 30);
      const apron = [-60, 0, 60].flatMap((ahead) => [
        ...pointBy(grounds, 70, ahead),
        ...pointBy(grounds, 120, ahead),
      ]);
      const below = valuesAlong(strip, (x, y) => ground.at(x, y));
      const mean = below.reduce((sum, height) => sum + height) / below.length;
      const rise = clamp(
        below[below.length - 1] - below[0],
        -RUNWAY_STEEPEST * lengthM,
        RUNWAY_STEEPEST * lengthM,
      );
      const heights = below.map((_height, at) => mean + rise * (at / (below.length - 1) - 0.5));
      const wet = valuesAlong(
        [...strip, ...apron],
        (x, y) => toStream.at(x, y) < 55 || toSea.at(x, y) < 60 || salt.at(x, y) > -0.1,
      );
      const digging = Math.max(
        ...below.map((height, at) => Math.abs(height - heights[at])),
        ...valuesAlong(apron, (x, y) => Math.abs(ground.at(x, y) - mean)),
      );
      return { grounds, strip, heights, mean, digging: wet.includes(true) ? Infinity : digging };
    }),
  );
  const best = options.filter(({ digging }) => digging < 6).sort((a, b) => a.digging - b.digging)[0];
  if (!best) return [];

  const { grounds, strip, heights, mean } = best;
  const apron = { ...grounds, ...beside(grounds, 52, 0), width: 80, depth: 110 };
  levelAround(ground, apron.x, apron.y, 65, 45, mean);
  layBed(ground, { points: strip, heights, levelM: RUNWAY_WIDTH_M, bankM: 35 });
  draft.addLine({ kind: 'runway', points: strip, heights, width: RUNWAY_WIDTH_M }, 'way');
  draft.areas.push(
    { cover: 'meadow', rings: [cornersOf({ ...grounds, width: 100 })] },
    { cover: 'paved', rings: [cornersOf(apron)] },
  );
  for (const [kind, along] of APRON) {
    draft.build(kind, { ...beside(grounds, 74, along), angle: grounds.angle - Math.PI / 2 });
  }
  network.reserve(grounds);
  network.reserve(apron);
  nameLocality(draft, grounds, 'Campo *');
  return [beside(grounds, 114, -26)];
}

/** Rings of mirrors face a tower. */
export function buildSolarPlants(draft: Draft, network: Network): Point[] {
  const rings = draft.terrain.landKm2 > 30 ? 5 : 2;
  const radius = 14 + 11 * rings;
  const suits = ({ steepness, toStream, toSea, whim }: Site) =>
    Math.min(toStream, toSea) > radius + 60 ? (0.1 - steepness) * (1 + whim) : 0;
  const isFree = ({ x, y }: Site) => draft.plots.isClear(x, y, 3 * radius, 'grounds');
  return spreadOut(rankSites(draft.sites, suits), draft.oneIn(130, 1), 7000, isFree).map((site) => {
    const { x, y } = site;
    levelAround(draft.terrain.ground, x, y, radius / 2, radius, site.height);
    draft.build('solar-tower', { x, y, angle: Math.PI, name: nameLocality(draft, site, 'Helio *') });
    for (let ring = 1; ring <= rings; ring++) {
      const awayM = 9 + 11 * ring;
      const count = Math.floor((TAU * awayM) / (STRUCTURE_TYPES['solar-panel'].width + 4));
      for (let i = 0; i < count; i++) {
        // The mirrors leave a lane open to the south.
        const angle = Math.PI + (TAU * i) / count;
        if (i > 0)
          draft.build('solar-panel', { ...stepped(site, angle, awayM), angle: angle + Math.PI, gap: 1 });
      }
    }
    const grounds = { x, y, angle: 0, width: 2 * radius, depth: 2 * radius };
    draft.areas.push({ cover: 'rough', rings: [cornersOf(grounds)] });
    network.reserve(grounds);
    return stepped(site, Math.PI, radius + 22);
  });
}

/** A castle crowns a broad knoll, with its gate where the ground falls least. */
export function buildCastles(draft: Draft, network: Network): Point[] {
  const { ground, plan } = draft.terrain;
  const { width, depth } = STRUCTURE_TYPES.castle;
  const radius = 0.4 * (width + depth);
  const suits = ({ relief, slope, steepness, toSea, toStream, altitude }: Site) =>
    slope < 0.12 && steepness < 0.24 && Math.min(toSea, toStream) > 2.5 * radius
      ? relief * lerp(1, 0.4, smoothstep(0.2, 0.6, altitude))
      : 0;
  const isFree = ({ x, y }: Site) => draft.plots.isClear(x, y, 5 * radius, 'grounds');
  return spreadOut(rankSites(draft.sites, suits), draft.oneIn(130, 1), 8000, isFree).map((site) => {
    const around = Array.from({ length: 12 }, (_, i) => {
      const angle = (TAU * i) / 12 + 0.2;
      const gate = stepped(site, angle, depth / 2 + 24);
      return { angle, gate, height: plan.at(gate.x, gate.y) };
    });
    const { angle, gate, height } = around.reduce((best, it) =>
      Math.abs(it.height - site.height) < Math.abs(best.height - site.height) ? it : best,
    );
    levelAround(ground, site.x, site.y, radius, 30, (site.height + height) / 2 - 1);
    draft.build('castle', { x: site.x, y: site.y, angle, name: nameLocality(draft, site, 'Kastro *') });
    network.reserve({ x: site.x, y: site.y, angle, width: width + 4, depth: depth + 4 });
    return gate;
  });
}
