/** Draws one picture of the sectors in sight: their shadows, then themselves, then the air. */
import {
  BufferGeometry,
  Mesh,
  Scene,
  type Camera,
  type Object3D,
  type PerspectiveCamera,
  type WebGLRenderer,
} from 'three';
import type { Point3 } from '../../../../world/ground/structures/shapes.ts';
import type { Sector } from '../../rules/building/layout.ts';
import { Film, type Distortion } from './air/film.ts';
import { Specks } from './air/specks.ts';
import type { Fineness } from './fineness.ts';
import { Figures } from './light/figures.ts';
import { BEAMS, type Light } from './light/lights.ts';
import { facesWith, Shadows, type Ball, type Slot } from './light/shadows.ts';
import { distanceTo } from './links.ts';
import { RoomUniforms, type Materials } from './materials.ts';
import { plus, sizeOf } from './mesh/vectors.ts';
import type { Model } from './model.ts';
import type { Seen } from './sight.ts';

export interface Shot {
  camera: PerspectiveCamera;
  at: Point3;
  seen: Seen;
  isOverview: boolean;
  exposure: number;
  distortion: Distortion;
  /** Once this many faces of shadow have been drawn, the less important lights wait for the next picture. */
  mostFaces: number;
}

/** The figure that holds the torch is within this of it, and casts no shadow in its light. */
const HOLDER_M = 1;

export class Painter {
  readonly figures: Figures;
  private readonly scene = Object.assign(new Scene(), { matrixWorldAutoUpdate: false });
  private readonly specks: Specks;
  private readonly air = new RoomUniforms();
  private shadows!: Shadows;
  private film!: Film;
  private fineness!: Fineness;
  private isWarm = false;

  constructor(
    private readonly renderer: WebGLRenderer,
    private readonly materials: Materials,
  ) {
    this.figures = new Figures(materials.shadowUniforms);
    this.specks = new Specks(materials);
  }

  refine(fineness: Fineness): void {
    this.fineness = fineness;
    this.isWarm = false;
    this.shadows?.dispose();
    this.film?.dispose();
    this.materials.refine(fineness);
    this.film = new Film(this.renderer, this.materials, fineness);
    this.shadows = new Shadows(fineness.shadows, fineness.shadowTexels);
    this.materials.shared.roomShadows.value = this.shadows.target.depthTexture;
    this.materials.shared.shadowTile.value = this.shadows.tile;
  }

  /** Shadows are drawn again round a place, or everywhere. */
  disturb(ball?: Ball): void {
    this.shadows.disturb(ball);
  }

  draw(model: Model, shot: Shot): void {
    const { renderer, materials, specks, fineness, shadows } = this;
    const { links, lighting, contents, streaming } = model;
    const { camera, at, seen, isOverview } = shot;
    const { weather, seconds } = links.state;
    const views = seen.sectors.flatMap(({ id }) => streaming.loaded.get(id) ?? []);
    const here = views.at(0);
    renderer.initRenderTarget(shadows.target);
    for (const ball of contents.begin(at)) shadows.disturb(ball);
    const roomAt = (place: Point3) => views.find(({ sector }) => distanceTo(sector, place) === 0) ?? here;
    lighting.extras = this.figures.place((place) => roomAt(place)?.room ?? this.air);

    // A door that is in sight may be lit as the sector behind it, which is not.
    const pieces = new Set(views.flatMap(({ sector }) => contents.of(sector)));
    const rooms = new Set([...pieces].map(({ room }) => room));
    const lit = [...streaming.loaded.values()].filter(({ room }) => rooms.has(room));
    const reaching = new Map(lit.map(({ sector }) => [sector, lighting.reaching(sector)]));
    const ranked = lighting.rank(new Set([...reaching.values()].flat()), at, seen.sectors);
    this.castShadows(model, shadows.assign(ranked.slice(0, fineness.shadows)), shot);
    for (const view of lit) {
      const own = reaching.get(view.sector)!;
      lighting.pack(
        view.room,
        view.sector,
        ranked.filter((light) => own.includes(light)),
        shadows,
      );
      lighting.packIndirect(view.room, view.sector, isOverview);
      view.showLamps(lighting.lampsOf(view.sector));
    }

    const isWet = weather === 'rain' || weather === 'storm';
    const isOutside = here?.sector.parapet !== undefined;
    const drawn: Object3D[] = [...pieces].map(({ mesh }) => mesh);
    materials.shared.seconds.value = seconds % 3600;
    materials.shared.rain.value = Number(isWet);
    materials.shared.dustiness.value =
      isOverview || !here ? 0 : here.dustiness + (isOutside && weather === 'fog' ? 1 : 0);
    specks.puffs.visible = here !== undefined && !isOverview;
    if (here && !isOverview) {
      specks.fill(
        here.sector,
        here.room,
        fineness.dust,
        Math.tan((camera.fov * Math.PI) / 360) / renderer.domElement.height,
      );
      drawn.push(isOutside && isWet ? specks.rain : specks.motes);
      this.air.level.set(here.room.level);
    }
    model.outdoors.show(lighting.daylight, weather);
    if (seen.hasSky) drawn.push(...model.outdoors.object.children);
    this.film.begin();
    if (here && !this.isWarm) this.warm(model, [...pieces][0].shapes.drawn, camera);
    this.render([...drawn, ...this.figures.scene.children], camera);
    const inAir = ranked.filter(
      (light) => !light.sector || light.beam < BEAMS.window || seen.sectors.includes(light.sector),
    );
    lighting.pack(this.air, here?.sector, inAir.slice(0, fineness.hazeLights), shadows);
    materials.use(this.air);
    this.film.develop(camera, specks.puffs, shot.exposure, shot.distortion);
  }

  dispose(): void {
    for (const part of [this.figures, this.specks, this.shadows, this.film]) part.dispose();
  }

  /** Compiles every shader at the start, so that none holds up a later frame. */
  private warm({ outdoors }: Model, sample: BufferGeometry, camera: PerspectiveCamera): void {
    const { near, far, decal, pane, sprite } = this.materials;
    this.isWarm = true;
    this.scene.children = [
      ...[near, far, decal, pane].map((material) => new Mesh(sample, material)),
      new Mesh(new BufferGeometry().setAttribute('position', sample.attributes.position), sprite),
      outdoors.object,
      this.specks.motes,
      this.specks.rain,
      ...this.figures.scene.children,
    ];
    this.renderer.compile(this.scene, camera);
  }

  /** The scene only borrows its children, so that nothing has to be added to it or taken out. */
  private render(objects: Object3D[], camera: Camera): void {
    this.scene.children = objects;
    this.renderer.render(this.scene, camera);
    this.scene.children = [];
  }

  private castShadows(model: Model, slots: Slot[], { seen, mostFaces }: Shot): void {
    const fans = seen.sectors
      .flatMap(({ id }) => model.streaming.loaded.get(id)?.spinners ?? [])
      .flatMap(({ piece }) => (piece.caster ? piece.ball : []));
    let faces = 0;
    slots.forEach((slot, rank) => {
      const light = slot.light!;
      const sectors = this.reachedBy(model, light, seen.sectors[0]);
      const isLive = rank < this.fineness.liveShadows;
      const facesOf = (balls: Ball[]) =>
        balls.reduce(
          (bits, ball) =>
            isLive && sectors.some((sector) => distanceTo(sector, ball.at) === 0)
              ? bits | facesWith(light, ball)
              : bits,
          0,
        );
      const isHolder = ({ at }: Ball) => !light.sector && sizeOf(plus(at, light.at, -1)) < HOLDER_M;
      const holders = this.figures.balls.filter(isHolder);
      const peopled = facesOf(this.figures.balls.filter((ball) => !holders.includes(ball)));
      slot.stale |= slot.peopled | peopled | facesOf(fans) | Number(!light.sector);
      if (slot.stale === 0 || faces >= mostFaces) return;
      slot.peopled = peopled;
      const casters = [...new Set(sectors.flatMap((sector) => model.contents.of(sector)))].flatMap(
        ({ caster }) => caster ?? [],
      );
      faces += this.shadows.draw(this.renderer, slot, (camera, face) => {
        this.render(casters, camera);
        if (peopled & (1 << face)) this.figures.cast(this.renderer, camera, holders);
      });
    });
  }

  private reachedBy({ lighting }: Model, light: Light, eyeSector: Sector): Sector[] {
    const sector = light.sector ?? eyeSector;
    return light.beam >= BEAMS.window ? [sector] : lighting.around(sector, light.at, light.reachM);
  }
}
