import type { Editor, Level, Plugin } from '../../../editor/plugin.ts';
import { TOWER_CONTENT } from '../kinds.ts';
import { planBackdrop, sceneBackdrop } from './backdrops.ts';
import { floorsOf, Floor, GRID_M, startOf } from './floor.ts';
import { layersOf } from './layers.ts';
import { newFloor } from './new-floor.ts';
import { overlaysOf } from './overlays.ts';
import { toolsOf } from './tools.ts';

const MARGIN_M = 3;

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
      const start = startOf(editor.files);
      if (!at && start && floor.isLevel(start)) return {};
      return { at: { ...(at ?? { x: x + width / 2, y: y + depth / 2 }), z: floor.z } };
    },
  };
}

function levels({ files, say }: Editor) {
  const floors = floorsOf(files);
  const start = floors.findLast(({ z }) => z <= (startOf(files)?.z ?? -Infinity));
  return floors.map((floor) => ({
    id: floor.id,
    title: say('tower.editor.floor', { name: floor.name, z: floor.z }),
    isStart: floor === start,
  }));
}

export const plugin: Plugin = {
  content: TOWER_CONTENT,
  levels,
  create: { title: 'tower.editor.new', make: newFloor },
  open,
};
