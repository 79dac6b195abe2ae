import { within } from '../../../editor/placing.ts';
import type { Editor, Inspected, Level, Plugin } from '../../../editor/plugin.ts';
import { distance } from '../../../kit/sim/exact-math.ts';
import { GAUNTLET_CONTENT } from '../kinds.ts';
import { reservesIn } from '../rules/levels/checks.ts';
import { KINDS } from '../rules/levels/kinds.ts';
import { scenarioOf } from '../rules/levels/trial.ts';
import { DEGREE } from '../rules/worlds/props.ts';
import { Backdrops } from './backdrops.ts';
import { brushesOf } from './brushes.ts';
import { Desk } from './desk.ts';
import { entryLayer } from './entries.ts';
import { landLayers, siteLayers } from './land.ts';
import { makeWorld } from './new-world.ts';
import { overlaysOf, previewLayer } from './overlays.ts';
import { pieceLayer, pieceTriggers } from './pieces.ts';
import { boxAbout } from './relief.ts';
import { entryTools, pieceTools } from './tools.ts';
import { isSite } from './works.ts';

const MARGIN_M = 100;
const ON_ROAD_M = 60;

function panelOf(desk: Desk, { built, relief }: Backdrops): Level['panel'] {
  const { viewing, word } = desk;
  return {
    choices: viewing,
    facts() {
      const states = [built.state.value, relief.state.value];
      const state = (['busy', 'failed'] as const).find((each) => states.includes(each));
      if (state) return [[word('fact.land'), word(`land-${state}`)]];
      const level = viewing.value.preview ? built.made.value?.level : undefined;
      if (!level) return [];
      const { enemies, crates, budget } = level;
      const value = [...enemies, ...crates].reduce((sum, machine) => sum + machine.value, 0);
      return [
        [word('fact.holds'), word('holds', { enemies: enemies.length, crates: crates.length })],
        [word('fact.value'), word('budget', { value, budget })],
      ];
    },
    get actions() {
      const pack = { title: word('pack'), run: () => (desk.focus.value = undefined) };
      return [
        {
          title: word('next-seed'),
          run: () => (viewing.value = { ...viewing.value, preview: true, seed: viewing.value.seed + 1 }),
        },
        ...(desk.focus.value ? [pack] : []),
      ];
    },
  };
}

function settingsOf({ files, world, land, road, word }: Desk): Inspected {
  const run = { file: KINDS.plan.files, path: ['worlds'] };
  const isInRun = () => files.get<string[]>(run)?.includes(world);
  const words = (isSite(world) ? ['name'] : ['name', 'about']).map((part) => ({
    label: word(`fact.${part}`),
    key: `gauntlet.world.${world}.${part}`,
  }));
  return {
    source: land,
    omits: ['road', 'strokes', 'landmarks', 'all', 'spawns', 'pads'],
    words,
    facts: () => [[word('layer.road'), word('metres', { metres: road.value.lengthM })]],
    get actions() {
      return isSite(world) || isInRun()
        ? []
        : [{ title: word('join-run'), run: () => files.insert(run, world) }];
    },
  };
}

function open(editor: Editor, world: string): Level {
  const desk = new Desk(editor, world);
  const backdrops = new Backdrops(desk);
  const own = isSite(world)
    ? siteLayers(desk)
    : [pieceLayer(desk, backdrops), previewLayer(desk, backdrops), pieceTriggers(desk)];
  return {
    extent: boxAbout(desk.road.peek().stations, MARGIN_M),
    framesM: 50,
    layers: [entryLayer(desk), ...own, ...landLayers(desk)],
    tools: [...(isSite(world) ? [] : pieceTools(desk)), ...entryTools(desk), ...brushesOf(desk)],
    overlays: overlaysOf(desk, backdrops),
    settings: settingsOf(desk),
    panel: isSite(world) ? undefined : panelOf(desk, backdrops),
    scene: backdrops.scene,
    map: backdrops.map,
    heightAt: backdrops.heightAt,
    suggest(sort) {
      const piece = desk.focus.value?.piece;
      if (sort !== 'reserve' || piece === undefined) return undefined;
      return [...new Set(reservesIn({ all: editor.files.get(within(desk.pieces, piece, 'all')) }, {}))];
    },
    trial(at) {
      const road = desk.viewing.value.preview ? backdrops.built.made.value?.level.road : undefined;
      const onRoad = at && road?.find((pose) => distance(pose, at) < ON_ROAD_M);
      // A place on the level that is previewed is driven the way that it goes.
      const start = onRoad ? { ...at, heading: onRoad.heading / DEGREE } : at;
      return { scenario: scenarioOf(desk.order), seed: desk.order.seed, at: start };
    },
    dispose() {
      desk.dispose();
      backdrops.dispose();
    },
  };
}

export const plugin: Plugin = {
  content: GAUNTLET_CONTENT,
  levels: ({ files }) =>
    [...files.paths(KINDS.worlds), ...files.paths(KINDS.sites)]
      .flatMap((file) => Object.keys(files.get<object>(file) ?? {}).filter((key) => key !== 'layer'))
      .map((id) => ({ id, title: files.message(`gauntlet.world.${id}.name`) ?? id })),
  create: { title: 'gauntlet.editor.new-world', make: makeWorld },
  open,
};
