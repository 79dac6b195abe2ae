/** The control description of a place at a feature. */
import { atan2 } from '../../../../kit/sim/exact-math.ts';
import {
  directionOf,
  type Description,
  type Direction,
  type Feature,
} from '../../../../world/course/description.ts';
import type { LineKind, Structure, StructureKind } from '../../../../world/format/features.ts';
import { STRUCTURE_TYPES } from '../../../../world/ground/structures/catalogue.ts';
import type { Nook, Site } from '../../../../world/sites/site.ts';

/** By a site's name, less any `-corner`, `-end`, `-bend` or `-junction`. What is missing has no fair description. */
// prettier-ignore
const FEATURES: Partial<Record<string, Feature>> = {
  'main-road': 'road', road: 'road', track: 'path', path: 'path', bridge: 'bridge', pole: 'pylon',
  wall: 'wall', fence: 'fence', hedge: 'hedge', cliff: 'cliff', stream: 'stream', gully: 'gully',
  boulder: 'boulder', tree: 'tree', bush: 'thicket', spring: 'spring', knoll: 'knoll', depression: 'small-depression',
  forest: 'forest-corner', copse: 'copse', thicket: 'thicket', clearing: 'clearing', marsh: 'marsh', pond: 'pond',
  rock: 'bare-rock', field: 'open-land', orchard: 'semi-open-land', vineyard: 'semi-open-land',
};
const WHOLE: Partial<Record<string, Description>> = {
  'hill-top': { feature: 'hill', flag: 'top' },
  saddle: { feature: 'saddle' },
  'spur-tip': { feature: 'spur', flag: 'lower-part' },
  're-entrant-top': { feature: 're-entrant', flag: 'upper-part' },
  're-entrant-foot': { feature: 're-entrant', flag: 'lower-part' },
  'gully-top': { feature: 'gully', flag: 'upper-part' },
  'gully-foot': { feature: 'gully', flag: 'lower-part' },
  'cliff-foot': { feature: 'cliff', flag: 'foot' },
  'cliff-top': { feature: 'cliff', flag: 'top' },
};
// prettier-ignore
const STRUCTURES: Partial<Record<StructureKind, Feature>> = {
  ruin: 'ruin', temple: 'ruin', well: 'well', fountain: 'well', cairn: 'cairn', 'trig-pillar': 'cairn',
  monument: 'monument', statue: 'monument', 'summit-cross': 'monument', shrine: 'monument', dolmen: 'monument',
  mast: 'tower', chimney: 'tower', 'water-tower': 'tower', watchtower: 'tower', lookout: 'tower', silo: 'tower',
  lighthouse: 'tower', 'wind-turbine': 'tower', 'wind-pump': 'tower', sheepfold: 'wall',
};

const sideOf = ({ side }: Nook) => side?.toUpperCase() as Direction | undefined;
const onSide = (nook: Nook, flag: Description['flag']): Description =>
  nook.side ? { flag, direction: sideOf(nook) } : {};

export function describeStructure({ kind, clearance }: Structure, nook: Nook): Description | undefined {
  const feature = clearance
    ? 'canopy'
    : (STRUCTURES[kind] ?? (STRUCTURE_TYPES[kind].building ? 'building' : undefined));
  return feature && { feature, ...onSide(nook, nook.part === 'corner' ? 'outside-corner' : 'side') };
}

export function describeSite(site: Site, nook: Nook): Description | undefined {
  const { feature: name, lines, pointing, spot } = site;
  if (WHOLE[name]) return nook.side ? undefined : { ...WHOLE[name] };
  const [, noun, part] = /^(.*?)(?:-(corner|end|bend|junction))?$/.exec(name)!;
  if (lines && part !== 'corner') return meeting(lines, name.endsWith('junction') ? 'junction' : 'crossing');
  const feature = spot?.isPit ? 'pit' : FEATURES[noun];
  if (!feature) return undefined;
  if (part === 'bend' || (part && !pointing)) return { feature, combination: 'bend' };
  if (part && pointing) {
    const direction = directionOf(atan2(pointing.x, pointing.y));
    if (part === 'end') return { feature, flag: 'end', direction };
    const ahead = (nook.x - site.x) * pointing.x + (nook.y - site.y) * pointing.y;
    if (Math.abs(ahead) < 1) return undefined;
    return { feature, flag: ahead > 0 ? 'outside-corner' : 'inside-corner', direction };
  }
  if (spot?.kind === 'boulder')
    return { feature, size: (Math.round(2 * spot.size) / 2 || 0.5).toFixed(1), ...onSide(nook, 'side') };
  if (spot?.kind === 'knoll') return { feature, ...onSide(nook, 'foot') };
  return {
    feature,
    ...onSide(nook, (spot && spot.kind !== 'depression') || feature === 'pylon' ? 'side' : 'edge'),
  };
}

function meeting(lines: LineKind[], combination: Description['combination']): Description {
  return { feature: FEATURES[lines[0]], second: FEATURES[lines[1]], combination };
}
