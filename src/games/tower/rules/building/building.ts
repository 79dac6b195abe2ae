import { Hearing, type Heard } from '../../../../kit/ai/index.ts';
import { boxAround, boxesTouch, grownBox } from '../../../../world/format/plane.ts';
import { entryInto, type Collider } from '../../../../world/ground/collider.ts';
import type { Point3 } from '../../../../world/ground/structures/shapes.ts';
import { walk, type WalkCommand } from '../../../../world/ground/walk.ts';
import { BODY_HEIGHT_M, type Place } from '../../../../world/ground/walker.ts';
import { contact, feel } from '../../../../world/ground/walking/contact.ts';
import type { Rulebook } from '../schema/rulebook.ts';
import type { Body, BuildingState, Spot } from '../state.ts';
import { Indoors, plugOf } from './colliders.ts';
import { MEAN_LEVEL, scheduleOf } from './lamps.ts';
import { endsOf, isActive, type Layout, type Portal, type Sector } from './layout.ts';
import { apart } from './nav-graph.ts';
import { Paths } from './paths.ts';
import type { Site } from './site.ts';

/** A door that is this far open lets through feet, sight, light and sound. */
export const OPEN_ENOUGH = 0.6;
/** A body near a sector's edge touches what is this far beyond it. */
const TOUCH_M = 0.8;
const FOOT_M = 0.1;
/** The share of a room's own light that spills through an open portal. */
const SPILL = 0.3;
/** A lamp's light is down to half at this distance, for a power of 1. */
const HALF_LIGHT_M = 3;

export const pointOf = ({ x, y, z }: Place): Point3 => [x, y, z];
export const raised = <T extends Place>(place: T, metres: number): T => ({ ...place, z: place.z + metres });

/** `sealed` leads nowhere, and `shut` is a closed door or a pane. */
export type Passage = 'open' | 'shut' | 'sealed';

/** The building as it stands now. Feet, sight, sound, light and paths all go by one answer for each portal. */
export class Building {
  readonly layout: Layout;
  readonly paths: Paths;
  /** Grows whenever a portal changes. */
  revision = 0;
  private readonly hearing: Hearing;
  private readonly portalNumbers: Map<string, number>;
  private readonly indoors = new Indoors();
  private readonly touchable = new Map<string, Collider[]>();
  private readonly opaque = new Map<string, Collider[]>();

  constructor(
    readonly site: Site,
    readonly state: BuildingState,
    private readonly losses: Rulebook['sound'],
  ) {
    this.layout = site.layout;
    this.paths = new Paths(this);
    const portals = [...this.layout.portals.values()];
    this.portalNumbers = new Map(portals.map(({ id }, i) => [id, i]));
    this.hearing = new Hearing({
      portals: portals.map((it) => ({
        rooms: ['', ''],
        at: pointOf(raised(it, it.height / 2)),
        lossDb: Infinity,
      })),
    });
    for (const portal of portals) this.refresh(portal);
  }

  sector(id: string): Sector {
    return this.layout.sectors.get(id)!;
  }

  portalsOf(sector: string): Portal[] {
    return this.sector(sector).openings.map(({ portal }) => this.layout.portals.get(portal)!);
  }

  passage(portal: Portal): Passage {
    if (endsOf(portal, this.layout, this.state).includes(undefined)) return 'sealed';
    const isShut = portal.door ? this.state.doors[portal.door].open < OPEN_ENOUGH : portal.kind === 'window';
    return isShut ? 'shut' : 'open';
  }

  /** The active sectors that share a portal with one. */
  neighbours(sector: string, only?: Passage): Sector[] {
    const portals = this.portalsOf(sector).filter((portal) => !only || this.passage(portal) === only);
    return portals.flatMap(
      (portal) => endsOf(portal, this.layout, this.state).filter((it) => it && it.id !== sector) as Sector[],
    );
  }

  /** Brings everything into line with a portal's door and the sectors on its sides. */
  refresh(portal: Portal): void {
    const passage = this.passage(portal);
    const [a, b] = endsOf(portal, this.layout, this.state);
    const lossDb = { open: this.losses.openLossDb, shut: this.losses.closedLossDb, sealed: Infinity }[
      passage
    ];
    this.hearing.change(this.portalNumbers.get(portal.id)!, { rooms: [a?.id ?? '', b?.id ?? ''], lossDb });
    this.paths.relink(portal);
    this.touchable.clear();
    this.opaque.clear();
    this.revision++;
  }

  /** Makes a sector the active one of its place. Whatever stood there is the caller's to move. */
  activate(sector: Sector): void {
    const before = this.state.active[sector.place];
    this.state.active[sector.place] = sector.id;
    for (const portal of [...this.portalsOf(before), ...this.portalsOf(sector.id)]) this.refresh(portal);
    this.touchable.clear();
  }

  /** The active sector that holds a point. Feet on a floor are within it. */
  sectorAt(x: number, y: number, z: number): Sector | undefined {
    return this.site.sectorsIn(boxAround(x, y, 0), z, z + FOOT_M).find((it) => isActive(it, this.state));
  }

  /** What a body in a sector can touch, until the next call. */
  solidsIn(id: string): Indoors {
    let colliders = this.touchable.get(id);
    if (!colliders) {
      const sector = this.sector(id);
      const box = grownBox(sector, TOUCH_M);
      const around = this.site
        .sectorsIn(box, sector.z, sector.z + sector.height)
        .filter((it) => isActive(it, this.state));
      colliders = around.flatMap((it) => this.collidersNow(it.id)).filter((it) => boxesTouch(it, box));
      this.touchable.set(id, colliders);
    }
    return this.indoors.among(colliders);
  }

  /** One step of the shared walk, after which the body knows its sector. */
  move(body: Body, command: WalkCommand): void {
    walk(body, command, this.solidsIn(body.sector), 1);
    this.track(body);
  }

  track(spot: Spot): void {
    const { west, south, east, north } = this.sector(spot.sector);
    if (spot.x >= west && spot.x <= east && spot.y >= south && spot.y <= north) return;
    spot.sector = this.sectorAt(spot.x, spot.y, spot.z)?.id ?? spot.sector;
  }

  /** The spot, if somebody can stand there. */
  footing({ x, y, z }: Place): Spot | undefined {
    const sector = this.sectorAt(x, y, z);
    if (!sector) return undefined;
    feel(this.solidsIn(sector.id), x, y, z, BODY_HEIGHT_M.stand);
    return contact.blocked || Math.abs(contact.floor - z) > FOOT_M
      ? undefined
      : { x, y, z: contact.floor, sector: sector.id };
  }

  /** The share of a line that is free, from its start. */
  reach(from: Place, to: Place): number {
    const [a, b] = [pointOf(from), pointOf(to)];
    const box = {
      west: Math.min(a[0], b[0]),
      south: Math.min(a[1], b[1]),
      east: Math.max(a[0], b[0]),
      north: Math.max(a[1], b[1]),
    };
    let share = 1;
    for (const sector of this.site.sectorsIn(box, Math.min(a[2], b[2]), Math.max(a[2], b[2]))) {
      if (!isActive(sector, this.state)) continue;
      if (!this.opaque.has(sector.id))
        this.opaque.set(
          sector.id,
          this.collidersNow(sector.id).filter((it) => it.opaque),
        );
      for (const collider of this.opaque.get(sector.id)!)
        if (boxesTouch(collider, box)) share = Math.min(share, entryInto(collider, a, b));
    }
    return share;
  }

  isClear(from: Place, to: Place): boolean {
    return this.reach(from, to) === 1;
  }

  /** What is left of a sound at an ear. The player and the creature both hear by this. */
  hear(at: Spot, db: number, ear: Spot, thresholdDb = 0): Heard | null {
    return this.hearing.hear(
      { room: at.sector, at: pointOf(at), db },
      { room: ear.sector, at: pointOf(ear), thresholdDb },
    );
  }

  /** From 0 to 1: its own sector's lamps, and what spills in through open portals. */
  lightAt(spot: Spot): number {
    const from = ({ lamps }: Sector) =>
      lamps.reduce((sum, lamp) => {
        const far = apart(lamp, spot) / HALF_LIGHT_M;
        return sum + (lamp.power * MEAN_LEVEL[scheduleOf(this.state.lamps[lamp.id])]) / (1 + far * far);
      }, 0);
    return Math.min(
      1,
      this.neighbours(spot.sector, 'open').reduce(
        (sum, it) => sum + SPILL * from(it),
        from(this.sector(spot.sector)),
      ),
    );
  }

  private collidersNow(id: string): Collider[] {
    const closed = this.portalsOf(id).filter((portal) => this.passage(portal) !== 'open');
    return [
      ...this.site.colliders.get(id)!,
      ...closed.map((portal) => plugOf(portal, portal.kind !== 'window')),
    ];
  }
}
