/** Decides, for each frame, which lights each sector in sight is lit by, and which of them cast shadows. */
import type { Point3 } from '../../../../../world/ground/structures/shapes.ts';
import type { Sector } from '../../../rules/building/layout.ts';
import type { Props } from '../../../rules/props.ts';
import { distanceTo, type Links } from '../links.ts';
import { plus, scaled, sizeOf } from '../mesh/vectors.ts';
import { daylightAt, lightningAt } from './daylight.ts';
import { eased } from './flash-limit.ts';
import { Bounces, brightness, type Glow } from './indirect.ts';
import { KEY_BEAM, KEY_LAMP, MOST_GLOWS, MOST_LIGHTS, type RoomLight } from './light-shader.ts';
import { BEAMS, LampLight, newTorch, skyLightsOf, type Light } from './lights.ts';
import type { Shadows } from './shadows.ts';

/** No room is quite black: this much cold light is everywhere. */
const GLOOM: Point3 = [0.024, 0.034, 0.04];
/** A room with this much indirect light is half dark. */
const DIM = 0.015;
const OVERVIEW: Point3 = [0.5, 0.5, 0.48];
/** The moon is weaker in the open, where it would otherwise look like day. */
const OPEN_MOON = 0.22;

export class Lighting {
  readonly torch = newTorch();
  limitsFlashing = false;
  lightning = 0;
  daylight = daylightAt(0, 0);
  /** Flashes and other light that casts no shadow, for this frame. */
  extras: Glow[] = [];
  private readonly lamps = new Map<Sector, LampLight[]>();
  private readonly skies = new Map<Sector, Light[]>();
  private readonly followed = new Set<Sector>();
  private bounces!: Bounces;

  constructor(
    private readonly links: Links,
    private readonly props: Props,
  ) {}

  /** After a swap, a window may have gained or lost its sky. */
  forgetSkies(): void {
    this.skies.clear();
  }

  begin(seconds: number): void {
    const { state } = this.links;
    const strike = lightningAt(state.weather, state.seconds);
    this.lightning = this.limitsFlashing ? eased(this.lightning, 0.2 * strike, 0.3 * seconds) : strike;
    this.daylight = daylightAt(state.hour, this.lightning);
    this.followed.clear();
    this.bounces = new Bounces(this.links, (sector) => this.lampsOf(sector), this.daylight.beam);
  }

  lampsOf(sector: Sector): LampLight[] {
    let lamps = this.lamps.get(sector);
    if (!lamps)
      this.lamps.set(sector, (lamps = sector.lamps.map((lamp) => new LampLight(lamp, sector, this.props))));
    if (!this.followed.has(sector))
      for (const lamp of lamps) lamp.follow(this.links.state, this.limitsFlashing);
    this.followed.add(sector);
    return lamps;
  }

  /** The sectors that light passes to from this one, through at most two portals. It comes first. */
  around(sector: Sector, at?: Point3, reachM = Infinity): Sector[] {
    const found = [sector];
    for (let hop = 0; hop < 2; hop++) {
      for (const link of found.flatMap((it) => this.links.of(it))) {
        if (!link.beyond || found.includes(link.beyond) || this.links.passes(link) === 0) continue;
        if (!at || sizeOf(plus(link.middle, at, -1)) < reachM + link.portal.width / 2)
          found.push(link.beyond);
      }
    }
    return found;
  }

  /** A sector's own lights, and the lamps that may shine into it. */
  reaching(sector: Sector): Light[] {
    const lamps = this.around(sector)
      .flatMap((it) => this.lampsOf(it))
      .filter((lamp) => lamp.isOn && distanceTo(sector, lamp.at) < 0.75 * lamp.reachM);
    return [...(this.torch.isOn ? [this.torch] : []), ...this.skiesOf(sector), ...lamps];
  }

  /** From the most to the least important, for an eye. */
  rank(lights: Iterable<Light>, eye: Point3, seen: readonly Sector[]): Light[] {
    const cost = (light: Light) => {
      if (!light.sector) return -1;
      const away =
        light.beam >= BEAMS.window ? distanceTo(light.sector, eye) + 2 : sizeOf(plus(light.middle, eye, -1));
      return away + (light.sector === seen[0] ? 0 : seen.includes(light.sector) ? 2 : 5);
    };
    return [...lights]
      .map((light) => ({ light, cost: cost(light) }))
      .sort((a, b) => a.cost - b.cost)
      .map(({ light }) => light);
  }

  /** Without a shadow, a light stays in its own sector, and the sky gives no beam. */
  pack(room: RoomLight, sector: Sector | undefined, lights: readonly Light[], shadows: Shadows): void {
    let count = 0;
    for (const light of lights) {
      const slot = shadows.slotOf(light);
      const isShaded = slot?.isDrawn === true;
      if (count === MOST_LIGHTS || brightness(light.colour) === 0) continue;
      if (!isShaded && (light.sector !== sector || light.beam >= BEAMS.window)) continue;
      const tile = isShaded ? [slot.column * shadows.tile.x, slot.row * shadows.tile.y, 1] : [0, 0, 0];
      const { at, reachM, colour, beam, direction, spread, nearM } = light;
      room.lights.set([...at, reachM, ...colour, beam, ...direction, spread, ...tile, nearM], 16 * count++);
    }
    room.counts[0] = count;
    const first = (isKey: (beam: number) => boolean, key: number) => {
      let i = 0;
      while (i < count && !isKey(room.lights[16 * i + 7])) i++;
      if (i < count) room.lights.copyWithin(16 * key, 16 * i, 16 * i + 16);
      else room.lights.fill(0, 16 * key, 16 * key + 16);
      return i;
    };
    room.counts[2] = first((beam) => beam >= BEAMS.torch, KEY_BEAM);
    room.counts[3] = first((beam) => beam <= BEAMS.round, KEY_LAMP);
  }

  packIndirect(room: RoomLight, sector: Sector, isOverview: boolean): void {
    const { level, glows } = this.bounces.in(sector);
    const extras = this.extras.filter(({ at }) => distanceTo(sector, at) < 0.5);
    const strongest = [...extras, ...glows]
      .sort((a, b) => brightness(b.colour) - brightness(a.colour))
      .slice(0, MOST_GLOWS);
    strongest.forEach(({ at, softness, colour, facing }, i) =>
      room.glows.set([...at, softness, ...colour, 0, ...facing, 0], 12 * i),
    );
    room.counts[1] = strongest.length;
    room.level.set(plus(level, isOverview ? OVERVIEW : GLOOM));
  }

  /** From 0, in a well-lit room, to 1 in one with no light at all. */
  darknessIn(sector: Sector): number {
    return DIM / (DIM + brightness(this.bounces.in(sector).level));
  }

  private skiesOf(sector: Sector): Light[] {
    let skies = this.skies.get(sector);
    if (!skies) this.skies.set(sector, (skies = skyLightsOf(sector, this.links)));
    const { beam, day } = this.daylight;
    for (const sky of skies)
      sky.colour = scaled(beam, sector.parapet === undefined ? 1.5 : OPEN_MOON + 0.55 * day);
    return skies;
  }
}
