import { decode } from '@msgpack/msgpack';
import { computed } from '@preact/signals';
import { landBackdrops } from '../../../editor/land-backdrops.ts';
import type { Editor, Level, MapBackdrop, Plugin } from '../../../editor/plugin.ts';
import type { Say } from '../../../loader/messages.ts';
import { BEARING_CONTENT, BEARING_MOVES, TUNING_KINDS } from '../kinds.ts';
import { placeCount } from '../rules/jobs/layer.ts';
import type { Sheet } from '../rules/sheet.ts';
import type { Tuning } from '../rules/tuning.ts';
import type { Desk } from './desk.ts';
import { jobLayer } from './jobs.ts';
import { markerLayer, stampLayer } from './markers.ts';
import { overlaysOf } from './overlays.ts';
import { Proofs } from './proofs.ts';
import { linkLayer, truckLayer } from './roads.ts';
import { benchLayer, guideLayer, pylonLayer, viewLayer } from './stations.ts';
import { Survey } from './survey.ts';
import { toolsOf } from './tools.ts';
import { triggersOf } from './triggers.ts';
import { Verdict } from './verdict.tsx';
import { Wishes } from './wishes.ts';

const LAYERS = [
  guideLayer,
  truckLayer,
  stampLayer,
  linkLayer,
  pylonLayer,
  benchLayer,
  viewLayer,
  jobLayer,
  markerLayer,
  triggersOf,
];

/** An orienteering map is as bright as anything that could be drawn on it. */
const faded = (map: MapBackdrop): MapBackdrop => ({
  ...map,
  draw(context, shown) {
    map.draw(context, shown);
    context.resetTransform();
    context.fillStyle = '#fffdf666';
    context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  },
});

async function open(editor: Editor): Promise<Level> {
  const { files } = editor;
  const world = await editor.world();
  const { hash } = world.header;
  const [backdrops, bytes] = await Promise.all([landBackdrops(world), editor.bytes(`/sheet/${hash}`)]);
  const plain = decode(bytes) as Sheet;
  const word: Say = (key, values) => editor.say(`bearing.editor.${key}`, values);
  const tuning = computed(
    () => Object.fromEntries(TUNING_KINDS.map((kind) => [kind.name, files.sound(kind)])) as Tuning,
  );
  const wishes = new Wishes(files, world.header);
  const proofs = new Proofs(editor, wishes, hash, plain);
  const desk: Desk = { editor, word, plain, wishes, proofs, survey: new Survey(world, () => tuning.value) };
  const counts = computed(() => {
    const { jobs } = proofs.sheet.value;
    return word('counts', { jobs: jobs.length, places: jobs.reduce((sum, job) => sum + placeCount(job), 0) });
  });
  return {
    ...backdrops,
    map: (redraw) => faded(backdrops.map(redraw)),
    framesM: 100,
    layers: LAYERS.map((layer) => layer(desk)),
    tools: toolsOf(desk),
    overlays: overlaysOf(desk),
    settings: {
      facts: () => [
        [word('fact.land'), `${world.header.name}, ${hash}`],
        [word('fact.file'), wishes.file],
        [word('fact.holds'), counts.value],
      ],
    },
    panel: { extra: () => <Verdict desk={desk} /> },
    trial: (at) => ({ at }),
    dispose: proofs.stop,
  };
}

export const plugin: Plugin = {
  content: BEARING_CONTENT,
  moves: BEARING_MOVES,
  levels: ({ say }) => [{ id: 'land', title: say('bearing.editor.land') }],
  open,
};
