import { computed } from '@preact/signals';
import type { MapBackdrop, SceneBackdrop } from '../../../editor/plugin.ts';
import { BuildingView } from '../client/building/building-view.ts';
import { firstState, isActive, layOut, WALL_M, type Layout, type Sector } from '../rules/building/layout.ts';
import { LOOKS_KIND } from '../rules/looks.ts';
import { footprintOf, PROPS_KIND, type Props } from '../rules/props.ts';
import type { BuildingState } from '../rules/state.ts';
import type { Floor } from './floor.ts';

const INK = {
  wall: '#3a3f44',
  floor: '#ece6d6',
  furniture: '#c9bfa6',
  stairs: '#8b8577',
  glass: '#7fb6cf',
  door: '#8a4b2a',
};
const TREAD_M = 0.28;

/** The building as an episode finds it, but with the variants that the designer has chosen, and nothing hidden. */
export function stateOf(floor: Floor, layout: Layout): BuildingState {
  const state = firstState(layout);
  for (const [place, id] of Object.entries(floor.variants.value))
    if (layout.sectors.has(id)) state.active[place] = id;
  for (const thing of Object.values(state.things))
    Object.assign(thing, { isShown: true, isVaulted: !isActive(layout.sectors.get(thing.sector)!, state) });
  return state;
}

function drawRoom(context: CanvasRenderingContext2D, sector: Sector, props: Props): void {
  const { x, y, width, depth } = sector;
  context.fillStyle = INK.wall;
  context.fillRect(x, y, width, depth);
  context.fillStyle = INK.floor;
  context.fillRect(x + WALL_M, y + WALL_M, width - 2 * WALL_M, depth - 2 * WALL_M);
  context.strokeStyle = INK.stairs;
  for (const deck of sector.decks) {
    const isEastWest = deck.towards === 'east' || deck.towards === 'west';
    context.strokeRect(deck.x, deck.y, deck.width, deck.depth);
    for (let along = 0; deck.rise > 0 && along < (isEastWest ? deck.width : deck.depth); along += TREAD_M)
      context.strokeRect(deck.x, deck.y, isEastWest ? along : deck.width, isEastWest ? deck.depth : along);
  }
  context.fillStyle = INK.wall;
  for (const block of sector.blocks) context.fillRect(block.x, block.y, block.width, block.depth);
  context.fillStyle = INK.furniture;
  for (const placed of sector.props.filter(({ prop }) => props[prop])) {
    const ring = footprintOf(props[placed.prop], placed.heading);
    context.beginPath();
    for (let i = 0; i < ring.length; i += 2) context.lineTo(placed.x + ring[i], placed.y + ring[i + 1]);
    context.closePath();
    if (props[placed.prop].solid) context.fill();
    context.stroke();
  }
}

/** An architect's plan. */
export function planBackdrop(floor: Floor): MapBackdrop {
  return {
    draw(context, { view }) {
      const layout = floor.layout.value;
      if (!layout) return;
      const sectors = floor.shown.value.flatMap(({ value }) => layout.sectors.get(value.id) ?? []);
      context.lineWidth = view.metresPerPixel;
      for (const sector of sectors) drawRoom(context, sector, floor.files.sound(PROPS_KIND) ?? {});
      for (const sector of sectors) {
        for (const { portal, side, from, to } of sector.openings.filter(({ bottom }) =>
          floor.isLevel({ z: bottom }),
        )) {
          context.fillStyle = layout.portals.get(portal)!.kind === 'window' ? INK.glass : INK.floor;
          const low =
            sector[side] - (side === 'east' || side === 'north' ? WALL_M : 0) - view.metresPerPixel / 2;
          const thickness = WALL_M + view.metresPerPixel;
          if (side === 'east' || side === 'west') context.fillRect(low, from, thickness, to - from);
          else context.fillRect(from, low, to - from, thickness);
        }
      }
      context.strokeStyle = INK.door;
      for (const { x, y, width, heading } of [...layout.doors.values()].filter((door) =>
        floor.isLevel(door),
      )) {
        const hinge = [x - (Math.cos(heading) * width) / 2, y + (Math.sin(heading) * width) / 2] as const;
        context.beginPath();
        context.arc(...hinge, width, -heading, Math.PI / 2 - heading);
        context.lineTo(...hinge);
        context.stroke();
      }
    },
  };
}

/** A doll's house from above, and the game's own picture from within a room. */
export function sceneBackdrop(floor: Floor, canvas: HTMLCanvasElement, redraw: () => void): SceneBackdrop {
  const { files, say } = floor.editor;
  const quality = new URLSearchParams(location.search).get('quality') ?? undefined;
  let view: BuildingView | undefined;
  let drawn: unknown[] = [];
  const state = computed(() => floor.restingPlan.value && stateOf(floor, layOut(floor.restingPlan.value)));
  return {
    draw(eye) {
      const [plan, props, looks] = [
        floor.restingPlan.value,
        files.sound(PROPS_KIND),
        files.sound(LOOKS_KIND),
      ];
      if (!plan || !props || !looks) return;
      const parts = [plan, props, looks];
      const content = { plan, props, looks };
      if (view && parts.some((part, i) => part !== drawn[i])) void view.show(content);
      view ??= new BuildingView(canvas, content, { quality, say, onLoad: redraw });
      view.cutaway = { z: floor.z };
      drawn = parts;
      view.update(0, state.value, eye);
      view.draw();
    },
    dispose: () => view?.dispose(),
  };
}
