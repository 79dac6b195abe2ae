/** A bare page that draws Tower's building, for photographs, tests and benchmarks. */
import { BuildingView, type BuildingContent } from '../../src/games/tower/client/building/building-view.ts';
import type { PoseName } from '../../src/games/tower/client/figures/creature-poses.ts';
import { CreatureFigure } from '../../src/games/tower/client/figures/creature-figure.ts';
import { placed } from '../../src/stage/models/people/placing.ts';
import { firstState, layOut, type Layout, type Sector } from '../../src/games/tower/rules/building/layout.ts';
import type { BuildingState, LampState } from '../../src/games/tower/rules/state.ts';
import type { Eye } from '../../src/stage/terrain/detail.ts';

export interface Staging extends Partial<Pick<BuildingState, 'hour' | 'weather' | 'seconds'>> {
  eye: Eye;
  hasTorch?: boolean;
  /** Variants to swap in, and how far doors stand open. */
  swaps?: string[];
  doors?: Record<string, number>;
  /** Every lamp that starts dark is lit. */
  isPowered?: boolean;
  lamps?: Record<string, LampState['schedule']>;
  /** He stands so far ahead of the eye, and faces it. */
  creature?: { awayM: number; pose: PoseName };
}

const canvas = document.querySelector('canvas')!;

/** Part of the way along a sector, turning once round as it goes. */
function eyeIn({ x, y, z, width, depth }: Sector, share: number): Eye {
  const [east, north] = width > depth ? [0.15 + 0.7 * share, 0.5] : [0.5, 0.15 + 0.7 * share];
  return {
    x: x + east * width,
    y: y + north * depth,
    z: z + 1.6,
    heading: 2 * Math.PI * share,
    pitch: 0,
    fovDegrees: 62,
  };
}

class Rig {
  view!: BuildingView;
  layout!: Layout;
  state!: BuildingState;

  async open(content: BuildingContent, words: Record<string, string>, quality: string): Promise<void> {
    this.layout = layOut(content.plan);
    this.state = firstState(this.layout);
    this.view = new BuildingView(canvas, content, { quality, say: (key) => words[key] ?? key });
    await this.view.ready;
  }

  stage(
    { eye, hasTorch = false, swaps = [], doors = {}, lamps = {}, isPowered, ...time }: Staging,
    seconds = 9,
  ): void {
    const state = (this.state = { ...firstState(this.layout), ...time });
    for (const id of swaps) state.active[this.layout.sectors.get(id)!.place] = id;
    for (const thing of Object.values(state.things)) thing.isVaulted = false;
    for (const [id, open] of Object.entries(doors)) state.doors[id].open = open;
    for (const lamp of Object.values(state.lamps))
      if (isPowered && lamp.schedule === 'off') lamp.schedule = 'steady';
    for (const [id, schedule] of Object.entries(lamps)) state.lamps[id].schedule = schedule;
    const at = {
      x: eye.x - 0.2 * Math.cos(eye.heading),
      y: eye.y + 0.2 * Math.sin(eye.heading),
      z: eye.z - 0.3,
    };
    this.view.torch = { isOn: hasTorch, at, heading: eye.heading, pitch: eye.pitch };
    this.view.update(seconds, state, eye);
  }

  async settle(): Promise<void> {
    while (!this.view.isSettled) await new Promise((resolve) => setTimeout(resolve, 5));
  }

  /** Flies through each sector in turn, a step in each of the browser's frames, working doors and swapping as it goes. */
  async lap(framesEach: number, isPaced: boolean): Promise<void> {
    const { view, layout, state } = this;
    for (const sector of layout.sectors.values()) {
      state.active[sector.place] = sector.id;
      for (let frame = 0; frame < framesEach; frame++) {
        const share = frame / framesEach;
        for (const { portal } of sector.openings) {
          const { door } = layout.portals.get(portal)!;
          if (door) state.doors[door].open = Math.min(1, 3 * share);
        }
        const eye = eyeIn(sector, share);
        const step = () => {
          state.seconds += 1 / 60;
          view.torch = { isOn: true, at: eye, heading: eye.heading, pitch: 0 };
          view.update(1 / 60, state, eye);
          view.draw();
        };
        if (isPaced) await new Promise((resolve) => requestAnimationFrame(() => resolve(step())));
        else step();
        if (frame === 0) await this.settle();
      }
    }
  }

  private pose({ x, y, z, heading }: Eye, { awayM, pose }: NonNullable<Staging['creature']>) {
    const figure = new CreatureFigure();
    const feet = { x: x + awayM * Math.sin(heading), y: y + awayM * Math.cos(heading), z: z - 1.6 };
    placed(figure, feet, heading + Math.PI);
    for (let i = 0; i < 60; i++) figure.update(1 / 30, { pose, speed: 0, lookRight: 0 }, awayM);
    this.view.add(figure.object);
    return figure;
  }

  async photograph(staging: Staging) {
    const figure = staging.creature && this.pose(staging.eye, staging.creature);
    this.stage(staging);
    await this.settle();
    this.view.draw();
    if (figure) this.view.remove(figure.object);
    return { png: canvas.toDataURL().split(',')[1], ...this.view.stats };
  }
}

declare global {
  var towerRig: Rig;
}
globalThis.towerRig = new Rig();
