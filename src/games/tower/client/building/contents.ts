/** What there is to draw in each sector just now, and where that has changed since the last picture. */
import type { Point3 } from '../../../../world/ground/structures/shapes.ts';
import { doorPose, type Door, type Sector, type Thing } from '../../rules/building/layout.ts';
import type { ThingState } from '../../rules/state.ts';
import type { Ball } from './light/shadows.ts';
import type { Link, Links } from './links.ts';
import { dot, plus } from './mesh/vectors.ts';
import type { Piece } from './piece.ts';
import type { SectorView } from './sector-view.ts';
import { piecesOf, type Things } from './things.ts';

/** A door that is further open than this is lit as the room that it opens into. */
const SWUNG = 0.35;
const THING_M = 1.5;
const SEEN_KEYS = ['x', 'y', 'z', 'heading', 'isShown', 'isVaulted'] as const;

export class Contents {
  things: Things | undefined;
  private readonly known = new Map<Sector, Piece[]>();
  private readonly opens = new Map<Door, number>();
  private readonly places = new Map<Thing, ThingState>();
  private eye: Point3 = [0, 0, 0];

  constructor(
    private readonly links: Links,
    private readonly loaded: ReadonlyMap<string, SectorView>,
  ) {}

  /** Starts a picture, and gives the places where doors and things have moved since the one before. */
  begin(eye: Point3): Ball[] {
    const { layout, state } = this.links;
    const moved: Ball[] = [];
    this.eye = eye;
    this.known.clear();
    for (const door of layout.doors.values()) {
      const { open } = state.doors[door.id];
      if (this.opens.get(door) === open) continue;
      this.opens.set(door, open);
      moved.push({ at: [door.x, door.y, door.z + door.height / 2], radius: door.width + door.height / 3 });
    }
    for (const { thing, piece } of this.things?.views ?? []) {
      if (!piece.caster) continue;
      const [now, was] = [state.things[thing.id], this.places.get(thing)];
      if (was && SEEN_KEYS.every((key) => was[key] === now[key])) continue;
      this.places.set(thing, { ...now });
      for (const { x, y, z } of [now, was ?? now]) moved.push({ at: [x, y, z + 0.5], radius: THING_M });
    }
    return moved;
  }

  /** Nothing, until the sector is loaded. A door is in both its sectors. */
  of(sector: Sector): Piece[] {
    let pieces = this.known.get(sector);
    const view = this.loaded.get(sector.id);
    if (pieces || !view) return pieces ?? [];
    const { state } = this.links;
    const links = this.links.of(sector);
    pieces = [...view.pieces(links, state.seconds), ...links.flatMap((link) => this.doorIn(link, view))];
    for (const thing of this.things?.views ?? []) {
      const now = state.things[thing.thing.id];
      if (now.sector !== sector.id || !now.isShown || now.isVaulted) continue;
      pieces.push(...piecesOf(thing, now).map((piece) => Object.assign(piece, { room: view.room })));
    }
    this.known.set(sector, pieces);
    return pieces;
  }

  /** Each of its two sectors has a copy of a door. Both give the one whose light suits it. */
  private doorIn({ portal, beyond, middle, inward }: Link, view: SectorView): Piece[] {
    if (!portal.door || !beyond) return [];
    const door = this.links.layout.doors.get(portal.door)!;
    const state = this.links.state.doors[door.id];
    const { x, y, z, heading } = doorPose(door, state);
    const towards =
      state.open > SWUNG
        ? ([Math.sin(door.heading), Math.cos(door.heading), 0] as Point3)
        : plus(this.eye, middle, -1);
    const owner = dot(towards, inward) > 0 ? view : (this.loaded.get(beyond.id) ?? view);
    const pieces = owner.doors[door.id] ?? [];
    for (const piece of pieces) piece.place([x, y, z], heading);
    return pieces;
  }
}
