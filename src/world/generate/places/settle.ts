/** Puts people on the bare land. Ways are laid widest first, so that no road hangs from a path. */
import { Random } from '../../../kit/sim/random.ts';
import type { OnProgress } from '../../format/land.ts';
import type { Draft } from '../draft.ts';
import type { Point } from '../polyline.ts';
import { Network } from '../roads/network.ts';
import { addRoadLines } from '../roads/road-lines.ts';
import { growStreets } from '../roads/streets.ts';
import { buildPier, laySquare } from './centres.ts';
import { buildAirfield, buildCastles, buildSolarPlants } from './compounds.ts';
import { buildHarbour } from './harbours.ts';
import { buildHouses, buildOnStreet } from './houses.ts';
import { buildLandmark, chooseLandmarks } from './landmarks.ts';
import { closeLoops, found, nameSettlement, type Settlement } from './settlements.ts';

export interface People {
  network: Network;
  settlements: Settlement[];
  /** Where power is made or much is used, besides the settlements. */
  works: Point[];
}

/** A smaller island has no room for the airfield, the solar plant or the castle. */
const COMPOUNDS_FROM_KM2 = 3;
const ACCESS_MOST_M = 30_000;

export function settle(draft: Draft, onProgress: OnProgress): People {
  const random = new Random(draft.terrain.seed, 'settling');
  const network = new Network(draft);
  const settlements: Settlement[] = [];
  const hasRoom = draft.terrain.landKm2 > COMPOUNDS_FROM_KM2;
  const works = hasRoom ? [...buildAirfield(draft, network), ...buildSolarPlants(draft, network)] : [];
  const castles = hasRoom ? buildCastles(draft, network) : [];

  onProgress('Founding towns', 0.05);
  found(draft, network, 'town', settlements);
  onProgress('Laying main roads', 0.2);
  closeLoops(network, 'main-road', settlements, 13_000, 1.6);
  onProgress('Founding villages', 0.35);
  found(draft, network, 'village', settlements);
  closeLoops(network, 'road', settlements, 5500, 1.9);
  onProgress('Founding hamlets', 0.5);
  const centres = [...settlements];
  found(draft, network, 'hamlet', settlements);
  for (const gate of [...works, ...castles]) if (!network.reach('road', gate)) network.reach('track', gate);

  onProgress('Laying streets', 0.58);
  const quays = settlements.map((it) => (it.harbour ? buildPier(draft, network, it) : undefined));
  const churchless = centres.filter((settlement) => !laySquare(draft, network, settlement));
  for (const settlement of centres) growStreets(draft, network, random, settlement, settlement.radius);

  onProgress('Laying farm tracks', 0.65);
  found(draft, network, 'farm', settlements);
  closeLoops(network, 'track', settlements, 2200, 2.6);
  const landmarks = chooseLandmarks(draft, settlements);
  const stops: Point[] = [...settlements];
  for (const access of ['track', 'path'] as const) {
    onProgress('Treading paths', access === 'track' ? 0.78 : 0.85);
    for (const landmark of landmarks) {
      if (access === 'track' && landmark.type.access === 'path') continue;
      const end = network.reach(access, landmark, ACCESS_MOST_M);
      if (end && access === 'path') stops.push(end);
    }
  }
  closeLoops(network, 'path', stops, 1800, 2.4);
  addRoadLines(draft, network.ways);
  draft.reseat();

  onProgress('Building houses', 0.95);
  for (const [i, quay] of quays.entries()) if (quay) buildHarbour(draft, network, settlements[i], quay);
  for (const settlement of churchless)
    buildOnStreet(draft, network, draft.localKind('church', settlement), settlement);
  for (const landmark of landmarks) buildLandmark(draft, network, landmark);
  for (const [i, settlement] of settlements.entries()) {
    buildHouses(draft, network, random, settlement);
    nameSettlement(draft, settlement, quays[i] !== undefined);
  }
  return {
    network,
    settlements,
    works: [...works, ...landmarks.filter(({ type }) => type.kind === 'wind-turbine')],
  };
}
