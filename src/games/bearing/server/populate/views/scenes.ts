/** A well composed view of each thing that is worth a picture. */
import { clamp, distance, TAU } from '../../../../../kit/sim/exact-math.ts';
import type { Random } from '../../../../../kit/sim/random.ts';
import type { PlaceKind, Structure, StructureKind } from '../../../../../world/format/features.ts';
import type { LandHeader } from '../../../../../world/format/land.ts';
import { STRUCTURE_TYPES } from '../../../../../world/ground/structures/catalogue.ts';
import { boundingRadius } from '../../../../../world/ground/structures/footprint.ts';
import type { MapPoint } from '../../../rules/survey.ts';
import type { View } from '../../../rules/views/state.ts';
import { pointFrom, ring } from '../camp-site.ts';
import type { Overland } from '../guides/overland.ts';
import { beautyOf, framed, isInView, type Subject } from './composition.ts';

export interface Scene {
  view: View;
  /** What it is of, so that a list need not show one kind of thing again and again. */
  kind: string;
  merit: number;
  subject: Subject;
}

interface Sitter extends Subject {
  kind: string;
  charm: number;
  rangeM: number;
  /** The camera's height over the subject's foot, as a share of its range. */
  lift: number;
}

const CHARM: Partial<Record<StructureKind, number>> = {
  castle: 1.8,
  lighthouse: 1.7,
  monastery: 1.6,
  temple: 1.5,
  aqueduct: 1.5,
  amphitheatre: 1.4,
  windmill: 1.2,
  church: 1.2,
  'domed-church': 1.3,
  observatory: 1.3,
  nuraghe: 1.2,
  'harbour-crane': 1.2,
  'trig-pillar': 0.4,
  substation: 0.3,
  chimney: 0.5,
  silo: 0.5,
  'water-tower': 0.6,
  lookout: 0.7,
  'wind-pump': 0.7,
};
const PLACES: Partial<Record<PlaceKind, Pick<Sitter, 'charm' | 'rangeM' | 'lift'>>> = {
  town: { charm: 1.7, rangeM: 280, lift: 0.2 },
  village: { charm: 1.4, rangeM: 180, lift: 0.2 },
  hamlet: { charm: 1, rangeM: 120, lift: 0.17 },
  farm: { charm: 0.75, rangeM: 75, lift: 0.17 },
  cape: { charm: 1.1, rangeM: 320, lift: 0.16 },
  water: { charm: 0.9, rangeM: 380, lift: 0.2 },
  peak: { charm: 0.9, rangeM: 420, lift: 0.04 },
};
const OPEN_LAND = { kind: 'land', charm: 0.5, rangeM: 140, lift: 0.2, heightM: 5, radiusM: 20 };
const BEARINGS = 8;
/** The coarse heights may be this far below the real ground. */
const HEADROOM_M = 7;
const EDGE_M = 10;

/** `fillers` is about how many plain stretches of land to try, for lands with few sights. */
export function findScenes(land: Overland, header: LandHeader, fillers: number, random: Random): Scene[] {
  const footed = ({ x, y }: MapPoint) => ({ x, y, z: land.topAt(x, y) });
  const sights: Sitter[] = [
    ...land.structures.filter(({ kind }) => STRUCTURE_TYPES[kind].landmark).map(portrait),
    ...header.places.flatMap((place) => {
      const shot = PLACES[place.kind];
      return shot
        ? { ...footed(place), ...shot, kind: place.kind, heightM: 10, radiusM: shot.rangeM / 4 }
        : [];
    }),
  ];
  const rangeM = Math.min(OPEN_LAND.rangeM, header.widthM / 3, header.heightM / 3);
  const plain = land
    .grid(Math.sqrt(land.walkableM2 / fillers))
    .map((at) => ({ ...footed(at), ...OPEN_LAND, rangeM }));
  const isOnLand = ({ x, y }: MapPoint) => Math.min(x, y, header.widthM - x, header.heightM - y) > EDGE_M;
  return [...sights, ...plain].flatMap(
    (sitter) => bestScene(land, sitter, random.between(0, TAU), isOnLand) ?? [],
  );
}

function portrait(structure: Structure): Sitter {
  const { x, y, z, kind, height } = structure;
  const radiusM = boundingRadius(structure);
  const rangeM = clamp(Math.max(3.2 * height, 3.4 * radiusM), 38, 220);
  return { x, y, z, kind, heightM: height, radiusM, charm: CHARM[kind] ?? 0.9, rangeM, lift: 0.2 };
}

function bestScene(land: Overland, sitter: Sitter, turn: number, isOnLand: (at: MapPoint) => boolean) {
  let best: Scene | undefined;
  const about = ring({ x: 0, y: 0 }, 0.7 * land.cellM, 4);
  for (let i = 0; i < BEARINGS; i++) {
    const { x, y } = pointFrom(sitter, turn + (TAU * i) / BEARINGS, sitter.rangeM);
    const clearZ = Math.max(
      land.topAt(x, y) + HEADROOM_M,
      ...about.map((it) => land.topAt(x + it.x, y + it.y) + 1),
    );
    const camera = { x, y, z: Math.max(clearZ, sitter.z + sitter.lift * sitter.rangeM) };
    const isTooSteep = camera.z - sitter.z - sitter.heightM / 2 > 0.36 * sitter.rangeM;
    if (isTooSteep || !isOnLand(camera) || !isInView(land, camera, sitter)) continue;
    const view = framed(camera, sitter);
    const merit = sitter.charm * beautyOf(land, view);
    if (merit > (best?.merit ?? 0)) best = { view, kind: sitter.kind, merit, subject: sitter };
  }
  return best;
}

/** The finest, with each choice counting against others of its kind and others close by. Only those chosen are put to `isSound`. */
export function selection(
  scenes: Scene[],
  count: number,
  apartM: number,
  isSound: (scene: Scene) => boolean,
): View[] {
  const left = scenes.map((scene) => ({ ...scene }));
  const views: View[] = [];
  const sameKind = Math.max(0.6, 1 - 12 / count);
  while (views.length < count && left.length > 0) {
    const best = left.reduce((a, b) => (b.merit > a.merit ? b : a));
    left.splice(left.indexOf(best), 1);
    if (!isSound(best)) continue;
    views.push(best.view);
    for (const scene of left) {
      if (scene.kind === best.kind) scene.merit *= sameKind;
      scene.merit *= Math.min(1, 0.4 + (0.6 * distance(scene.view, best.view)) / apartM);
    }
  }
  return views;
}
