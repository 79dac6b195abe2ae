/** The bare landscape page, with threats shown from a recording of the real rules. */
import type { Moment } from '../../src/games/bearing/client/threats/moment.ts';
import { ThreatsScene } from '../../src/games/bearing/client/threats/threats-scene.ts';
import type { Tuning } from '../../src/games/bearing/rules/tuning.ts';
import { Effects } from '../../src/stage/effects/effects.ts';
import type { EffectBook } from '../../src/stage/effects/schema.ts';
import { TileStore } from '../../src/stage/terrain/tile-store.ts';
import type { Eye } from '../../src/stage/view/landscape.ts';
import { boxAround } from '../../src/world/format/plane.ts';
import { tilesIn, type WorldManifest } from '../../src/world/format/tile.ts';
import { Ground } from '../../src/world/ground/ground.ts';
import { Solids } from '../../src/world/ground/solids.ts';
import { STEP_SECONDS } from '../../src/world/ground/walker.ts';
import '../landscape/page.ts';

/** One step of the player's clock. A picture is taken if it has a `camera`. */
export interface Take extends Pick<Moment, 'eye' | 'live'> {
  clock: number;
  camera?: Eye;
  spawns?: Parameters<Effects['spawn']>;
}

export interface Reel {
  pylons: Moment['pylons'];
  takes: Take[];
}

const COLUMNS = 3;
const canvas = document.querySelector('canvas')!;
const engine = { play: () => ({ gain: 0, rate: 1 }), stop() {} };

/** Gives a contact sheet as a PNG's data URL, and the most draw calls that threats added to a frame. */
async function filmThreats(
  manifest: WorldManifest,
  tuning: Tuning,
  book: EffectBook,
  { pylons, takes }: Reel,
) {
  const { landscape } = rig;
  const tiles = new TileStore(manifest);
  const { x, y } = takes[0].eye;
  await Promise.all(tilesIn(manifest.header, 0, boxAround(x, y, 400)).map((key) => tiles.load(key)));
  const effects = new Effects(book, { lights: 1 });
  const scene = new ThreatsScene({
    field: { solids: new Solids(new Ground(tiles)), tuning },
    effects,
    engine,
  });
  const objects = [scene.object, effects.object];
  for (const object of objects) landscape.add(object);
  const sheet = document.createElement('canvas');
  const { clientWidth: width, clientHeight: height } = canvas;
  const rows = Math.ceil(takes.filter(({ camera }) => camera).length / COLUMNS);
  Object.assign(sheet, { width: COLUMNS * width, height: rows * height });
  let shown = 0;
  for (const { clock, eye, live, camera, spawns } of takes) {
    if (spawns) effects.spawn(...spawns);
    scene.update({
      seconds: STEP_SECONDS,
      clockSeconds: clock * STEP_SECONDS,
      eye,
      pylons,
      live,
      isCalm: false,
    });
    effects.update(STEP_SECONDS, eye);
    if (!camera) continue;
    await rig.look(camera);
    const [left, top] = [width * (shown % COLUMNS), height * Math.floor(shown++ / COLUMNS)];
    sheet.getContext('2d')!.drawImage(canvas, left, top, width - 2, height - 2);
  }
  landscape.draw(0);
  const { drawCalls } = landscape.stats;
  scene.object.visible = effects.object.children[0].visible = false;
  landscape.draw(0);
  for (const object of objects) landscape.remove(object);
  scene.dispose();
  effects.dispose();
  return { png: sheet.toDataURL(), drawCalls: drawCalls - landscape.stats.drawCalls };
}

declare global {
  var filmThreats: Film;
}
type Film = typeof filmThreats;
Object.assign(globalThis, { filmThreats });
