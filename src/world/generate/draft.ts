import { length } from '../../kit/sim/exact-math.ts';
import type { Random } from '../../kit/sim/random.ts';
import type { Area, Features, Line, Place, Spot, Structure, StructureKind } from '../format/features.ts';
import { STRUCTURE_TYPES } from '../ground/structures/catalogue.ts';
import { footprint, pointBy } from '../ground/structures/footprint.ts';
import { idIn } from '../ground/structures/traditions.ts';
import { Districts } from './districts/districts.ts';
import { Names } from './names.ts';
import { Plots, type Use } from './plots.ts';
import { bearing, stepped, valuesAlong, type Point } from './polyline.ts';
import { surveySites, type Site } from './sites.ts';
import type { Terrain } from './terrain/terrain.ts';

export interface Placing extends Point {
  angle: number;
  /** Times the kind's usual size. */
  scale?: number;
  /** The least room around it. */
  gap?: number;

  name?: string;
}

const LOWEST_FLOOR_M = 0.6;
const DOORSTEP_M = 0.15;
/** The ground this far before a door must be easy to walk. */
const FORECOURT_M = 5;
const STEEPEST_FORECOURT = 0.22;
/** Turning by this angle again and again leaves no direction out for long. */
const GOLDEN_ANGLE = 2.39996;

/** An island while it is being furnished. */
export class Draft implements Features {
  readonly areas: Area[] = [];
  readonly lines: Line[] = [];
  readonly spots: Spot[] = [];
  readonly structures: Structure[] = [];
  readonly places: Place[] = [];
  readonly plots = new Plots();
  readonly names: Names;
  readonly sites: Site[];
  readonly districts: Districts;

  constructor(readonly terrain: Terrain) {
    this.names = new Names(terrain.seed);
    this.sites = surveySites(terrain);
    this.districts = new Districts(terrain, this.sites);
  }

  /** How many of a thing the island has room for, at one in so many square kilometres. */
  oneIn(km2: number, least = 0): number {
    return Math.max(least, Math.round(this.terrain.landKm2 / km2));
  }

  /** The kind that the district at a point builds for a usual one. */
  localKind(usual: StructureKind, at: Point, random?: Random): StructureKind {
    const kinds = this.districts.at(at).instead[usual] ?? [usual];
    return random ? random.pick(kinds) : kinds[0];
  }

  addLine(line: Omit<Line, 'id'>, use?: Use): void {
    this.lines.push({ id: this.lines.length + 1, ...line });
    if (use) this.plots.takeLine(use, line.points, line.width);
  }

  /** Builds a structure, unless the ground is taken, wet or too steep. */
  build(kind: StructureKind, { x, y, angle, scale = 1, gap = 3, name }: Placing): Structure | undefined {
    const { ground } = this.terrain;
    const usual = STRUCTURE_TYPES[kind];
    const [width, depth] = [usual.width * scale, usual.depth * scale];
    // A wider house has no more floors.
    const height = usual.height * (usual.building ? 1 + (scale - 1) / 3 : scale);
    const structure = { id: 0, kind, x, y, z: 0, angle, width, depth, height, name };
    const corners = valuesAlong(footprint(structure)[0], (atX, atY) => ground.at(atX, atY));
    const lowest = Math.min(...corners, ground.at(x, y));
    if (lowest < LOWEST_FLOOR_M || Math.max(...corners) - lowest > 1 + 0.15 * length(width, depth)) return;
    const [door, forecourt] = [0, FORECOURT_M].map((out) =>
      ground.at(...pointBy(structure, 0, depth / 2 + out)),
    );
    if (Math.abs(door - forecourt) > STEEPEST_FORECOURT * FORECOURT_M || !this.plots.fits(structure, gap))
      return;
    structure.id = idIn(this.districts.at(structure).tradition, this.structures.length + 1);
    structure.z = door + DOORSTEP_M;
    this.plots.take('structure', structure);
    this.structures.push(structure);
    return structure;
  }

  /** Sets each floor at its door again, after earthworks have moved the ground. */
  reseat(): void {
    for (const it of this.structures)
      it.z = this.terrain.ground.at(...pointBy(it, 0, it.depth / 2)) + DOORSTEP_M;
  }

  /** Builds as near a point as there is room. With nothing to face, its door opens along the slope. */
  buildNear(kind: StructureKind, near: Point, reachM: number, facing?: Point, name?: string) {
    for (let tried = 0; 3 * Math.sqrt(tried) <= reachM; tried++) {
      const at = stepped(near, tried * GOLDEN_ANGLE, 3 * Math.sqrt(tried));
      const [east, north] = this.terrain.ground.gradientAt(at.x, at.y);
      const angle = bearing(at, facing ?? { x: at.x + north, y: at.y - east });
      const structure = this.build(kind, { ...at, angle, name });
      if (structure) return structure;
    }
    return undefined;
  }
}
