import type { Editor, Level, Plugin } from '../../../editor/plugin.ts';
import { TOWER_CONTENT } from '../kinds.ts';
import { planBackdrop, sceneBackdrop } from './backdrops.ts';
import { floorsOf, Floor } from './floor.ts';
import { layersOf } from './layers.ts';
import { newFloor } from './new-floor.ts';
import { overlaysOf } from './overlays.ts';
import { toolsOf } from './tools.ts';

const MARGIN_M = 3;
const GRID_M = 0.1;

function open(editor: Editor, id: string): Level {
  const floor = new Floor(
    editor,
    floorsOf(editor.files).find((each) => each.id === id)!,
  );
  const boxes = floor.sectors.value.map(({ value }) => value);
  return {
    extent: {
      west: Math.min(...boxes.map(({ x }) => x)) - MARGIN_M,
      south: Math.min(...boxes.map(({ y }) => y)) - MARGIN_M,
      east: Math.max(...boxes.map(({ x, width }) => x + width)) + MARGIN_M,
      north: Math.max(...boxes.map(({ y, depth }) => y + depth)) + MARGIN_M,
    },
    layers: layersOf(floor),
    tools: toolsOf(floor),
    overlays: overlaysOf(floor),
    scene: (canvas, redraw) => sceneBackdrop(floor, canvas, redraw),
    map: () => planBackdrop(floor),
    heightAt: () => floor.z,
    snap: GRID_M,
    suggest: (sort) => floor.namesOf(sort),
    trial(at) {
      const [{ x, y, width, depth }] = floor.shown.value.map(({ value }) => value);
      const hasStart = floor
        .listed<{ id: string; z: number }>('marks')
        .some(({ value }) => value.id === 'start' && floor.isLevel(value));
      if (!at && hasStart) return {};
      return { at: { ...(at ?? { x: x + width / 2, y: y + depth / 2 }), z: floor.z } };
    },
  };
}

export const plugin: Plugin = {
  content: TOWER_CONTENT,
  levels: ({ files, say }) =>
    floorsOf(files).map(({ id, name, z }) => ({ id, title: say('tower.editor.floor', { name, z }) })),
  create: { title: 'tower.editor.new', make: newFloor },
  open,
};
