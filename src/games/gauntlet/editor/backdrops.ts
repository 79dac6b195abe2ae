/** The land under the editor's things: a shaded map, and the game's own scenery. */
import { computed, signal } from '@preact/signals';
import type { MapBackdrop, SceneBackdrop } from '../../../editor/plugin.ts';
import { clamp } from '../../../kit/sim/exact-math.ts';
import { grownBox } from '../../../world/format/plane.ts';
import { Foundry } from '../client/machines/foundry.ts';
import { groundworks } from '../client/scenery/groundwork.ts';
import { Scenery } from '../client/scenery/scenery.ts';
import { heightAt, holds } from '../rules/worlds/ground.ts';
import { Crew } from './crew.ts';
import type { Desk } from './desk.ts';
import { standMachines } from './machines.ts';
import { landOf } from './works.ts';

/** The 3D view has this much road in full detail, and moves it on in steps. */
const STRETCH = { halfM: 450, stepM: 200 };
const CLOSE_M = 1600;
const ROAD_COLOUR = '#4a4540';

export class Backdrops {
  readonly relief = new Crew('relief');
  /** A finer map of what is in view. */
  private readonly close = new Crew('relief');
  readonly built = new Crew('level');
  private readonly isDrawn = signal(false);

  constructor(private readonly desk: Desk) {
    const { world, editor } = desk;
    desk.watch(() => {
      const { atlas } = desk.sound.value;
      const land = landOf(atlas, world);
      const basis = [land, atlas.looks[land.look]];
      this.relief.order(atlas, { world }, basis);
      const { west, south, east, north } = editor.inView.value;
      const isClose = east > west && east - west < CLOSE_M && !this.isDrawn.value;
      if (isClose)
        this.close.order(
          atlas,
          { world, box: grownBox({ west, south, east, north }, 0.15 * (east - west)) },
          basis,
        );
    });
    const middleM = computed(() => {
      const { west, south, east, north } = editor.inView.value;
      const { alongM } = desk.road.peek().nearestTo({ x: (west + east) / 2, y: (south + north) / 2 });
      return STRETCH.stepM * Math.round(alongM / STRETCH.stepM);
    });
    desk.watch(() => {
      const [isDrawn, { preview }] = [this.isDrawn.value, desk.viewing.value];
      if (editor.isDragging.value || !(isDrawn || preview)) return;
      const { atlas } = desk.sound.value;
      const { piece, ...order } = desk.order;
      if (preview) return this.built.order(atlas, { ...order, isDrawn }, atlas);
      const isNear = piece && Math.abs(Math.abs(piece.place) - middleM.value) < STRETCH.halfM + STRETCH.stepM;
      const aboutM = isNear ? Math.abs(piece.place) : middleM.value;
      const [fromM, toM] = [-1, 1].map((way) =>
        clamp(aboutM + way * STRETCH.halfM, 0, desk.road.peek().lengthM),
      );
      this.built.order(
        atlas,
        { ...order, piece: isNear ? piece : undefined, stretch: [fromM, toM], isDrawn },
        atlas,
      );
    });
  }

  readonly heightAt = (x: number, y: number): number => {
    const terrain = this.built.made.value?.level.scenery.terrain;
    const ground = terrain && this.isDrawn.peek() && holds(terrain, x, y) ? terrain : this.relief.made.value;
    return ground ? heightAt(ground, x, y) : 0;
  };

  readonly scene = (canvas: HTMLCanvasElement): SceneBackdrop => {
    const foundry = new Foundry();
    let scenery: Scenery | undefined;
    return {
      draw: (eye) => {
        this.isDrawn.value = true;
        const { level, groundwork } = this.built.made.value ?? {};
        if (!level || !groundwork) return;
        groundworks.set(level, groundwork);
        if (!scenery) {
          scenery = new Scenery(canvas, level, {
            quality: new URLSearchParams(location.search).get('quality'),
          });
          scenery.isCalm = true;
          scenery.add(foundry.object);
          scenery.dress(foundry.material);
        }
        scenery.show(level);
        standMachines(foundry, this.desk.sound.peek().armoury, level);
        scenery.setEye(eye);
        scenery.draw(0);
      },
      dispose: () => {
        this.isDrawn.value = false;
        scenery?.dispose();
        foundry.dispose();
      },
    };
  };

  readonly map = (): MapBackdrop => {
    const pictures = [this.relief, this.close].map(({ made }) =>
      computed(() => {
        const relief = made.value;
        if (!relief) return undefined;
        const canvas = new OffscreenCanvas(relief.columns, relief.rows);
        canvas.getContext('2d')!.putImageData(new ImageData(relief.pixels, relief.columns), 0, 0);
        return { ...relief, canvas };
      }),
    );
    return {
      draw: (context, { view, box }) => {
        for (const { value: picture } of box.east - box.west < CLOSE_M ? pictures : pictures.slice(0, 1)) {
          if (!picture) continue;
          const { canvas, west, south, cellM, columns, rows } = picture;
          context.drawImage(canvas, west - cellM / 2, south - cellM / 2, columns * cellM, rows * cellM);
        }
        const { stations, halfWidthM } = this.desk.road.value;
        context.beginPath();
        for (const { x, y } of stations) context.lineTo(x, y);
        context.strokeStyle = ROAD_COLOUR;
        context.lineWidth = Math.max(2 * halfWidthM, 2 * view.metresPerPixel);
        context.stroke();
      },
    };
  };

  dispose(): void {
    for (const crew of [this.relief, this.close, this.built]) crew.dispose();
  }
}
