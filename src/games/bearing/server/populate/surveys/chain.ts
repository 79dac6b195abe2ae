import { distance } from '../../../../../kit/sim/exact-math.ts';
import type { Structure } from '../../../../../world/format/features.ts';
import { COVER_TYPES } from '../../../../../world/ground/covers.ts';
import { canStep, footingAt, newWalker } from '../../../../../world/ground/walk.ts';
import type { Position, Station } from '../../../rules/layer.ts';
import { newPlayer, type Field, type Player } from '../../../rules/player.ts';
import { crossing } from '../../../rules/sights.ts';
import { markStructure, whyNotSurvey, type MapPoint } from '../../../rules/survey.ts';
import { ring } from '../camp-site.ts';
import { Overland } from '../guides/overland.ts';

const MOST_STATIONS = 20_000;
const LEAST_SPACING_M = 50;
const SIGHTS = { withinM: 700, tried: 10, enough: 3 };
/** Stations are taken in rounds, from those with this share of their surroundings in fog down to those with any. */
const ROUNDS = [0.45, 0.3, 0.15, 0];

/** Surveys from place after place by the game's own rules, starting with a newcomer's map. */
export class SurveyChain {
  readonly player: Player;
  private readonly overland: Overland;
  private readonly stations: MapPoint[];
  private readonly spacingM: number;
  private readonly offsets: MapPoint[];
  private readonly landCount: number;
  private hidden: MapPoint[] = [];
  /** How many structures were on the map near a station when it was last tried. */
  private readonly tried = new Map<MapPoint, number>();

  constructor(
    private readonly field: Field,
    camp: Station,
  ) {
    const { header, tiles } = field.solids.ground;
    this.player = newPlayer(header, camp);
    this.overland = new Overland(tiles, camp);
    const spacingM = (this.spacingM = Math.max(
      LEAST_SPACING_M,
      Math.sqrt((header.landKm2 * 1e6) / MOST_STATIONS),
    ));
    for (let y = spacingM / 2; y < header.heightM; y += spacingM)
      for (let x = spacingM / 2; x < header.widthM; x += spacingM)
        if (!this.overland.isSea({ x, y })) this.hidden.push({ x, y });
    this.offsets = ring({ x: 0, y: 0 }, 0.9 * field.tuning.survey.baseRadiusM, 12);
    this.landCount = this.hidden.length;
    this.stations = [camp, ...this.hidden.filter((at) => this.overland.isWalkable(at))];
  }

  /** The share of the land that is on the map. */
  get share(): number {
    this.hidden = this.hidden.filter((at) => !this.isMapped(at));
    return 1 - this.hidden.length / this.landCount;
  }

  readonly isMapped = ({ x, y }: MapPoint) => this.player.fog.isRevealed(x, y);

  /** Goes on until `share` of the land is mapped, or no station adds any more. */
  extend(share: number): void {
    for (let round = 0; round < ROUNDS.length && this.share < share;) {
      const before = this.share;
      for (const station of this.frontier())
        if (this.fogAround(station) > ROUNDS[round]) this.surveyFrom(station);
      round = this.share > before + 0.002 ? 0 : this.share > before ? round : round + 1;
    }
  }

  /** Mapped places with fog near them, those with the most first. */
  frontier(): MapPoint[] {
    const { baseRadiusM } = this.field.tuning.survey;
    const cell = ({ x, y }: MapPoint) => Math.floor(y / baseRadiusM) * 1e4 + Math.floor(x / baseRadiusM);
    const foggy = new Set(this.hidden.map(cell));
    const isNearFog = (at: MapPoint) =>
      [-1e4, 0, 1e4].some((row) => [-1, 0, 1].some((column) => foggy.has(cell(at) + row + column)));
    return this.stations
      .filter((at) => this.isMapped(at) && isNearFog(at))
      .map((at) => ({ at, fog: this.fogAround(at) }))
      .filter(({ fog }) => fog > 0)
      .sort((a, b) => b.fog - a.fog)
      .map(({ at }) => at);
  }

  /** Where a surveyor would stand for a station, if there is room. */
  footing({ x, y }: MapPoint): Position | undefined {
    const { solids } = this.field;
    return canStep(solids, x, y, x, y) ? { x, y, z: footingAt(solids, x, y) } : undefined;
  }

  private fogAround(at: MapPoint): number {
    const { header } = this.field.solids.ground;
    let hidden = 0;
    for (const offset of this.offsets) {
      const point = { x: at.x + offset.x, y: at.y + offset.y };
      const isOnLand = point.x >= 0 && point.y >= 0 && point.x < header.widthM && point.y < header.heightM;
      if (isOnLand && !this.isMapped(point) && !this.overland.isSea(point)) hidden++;
    }
    return hidden / this.offsets.length;
  }

  private surveyFrom(station: MapPoint): void {
    const { field, player } = this;
    const size = (it: Structure) => it.height / Math.max(this.spacingM, distance(it, station));
    const withinM = Math.min(SIGHTS.withinM, COVER_TYPES[this.overland.coverAt(station)].sightM);
    const mapped = this.overland.structuresNear(station, withinM).filter(this.isMapped);
    if (mapped.length < 2 || this.tried.get(station) === mapped.length) return;
    this.tried.set(station, mapped.length);
    const at = this.footing(station);
    if (!at) return;
    Object.assign(player.walker, newWalker(at.x, at.y, at.z, 0));
    const sights: Structure[] = [];
    for (const it of mapped.sort((a, b) => size(b) - size(a)).slice(0, SIGHTS.tried)) {
      const isApart = sights.every((other) => distance(other, it) >= field.tuning.survey.leastSeparationM);
      if (sights.length < SIGHTS.enough && isApart && !whyNotSurvey(field, player, it)) sights.push(it);
    }
    const pairs = sights.flatMap((a, i) => sights.slice(i + 1).map((b) => [a, b]));
    const [best = []] = pairs.sort(([a, b], [c, d]) => crossing(at, c, d) - crossing(at, a, b));
    for (const structure of best) markStructure(field, player, structure, structure);
    player.progress.firstSighting = null;
  }
}
