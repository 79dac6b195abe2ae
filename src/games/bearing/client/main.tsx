import { render } from 'preact';
import type { ClipAssets } from '../../../mocap/play/moves.ts';
import type { EffectBook } from '../../../stage/effects/schema.ts';
import { steerMenusByPad } from '../../../stage/input/pad-menus.ts';
import type { GamePage } from '../../../stage/net/game-page.ts';
import { fetchJsonAsset } from '../../../stage/net/own-server.ts';
import { restWhen } from '../../../stage/net/resting.ts';
import { isProbed, runFrames } from '../../../stage/shell/frames.ts';
import { LinkTrouble, NoWebGl, Waiting } from '../../../stage/shell/notices.tsx';
import { TileStore } from '../../../stage/terrain/tile-store.ts';
import { FrameMeter } from '../../../stage/ui/frame-meter.ts';
import { Landscape, NoWebGlError } from '../../../stage/view/landscape.ts';
import type { WorldManifest } from '../../../world/format/tile.ts';
import { Ground } from '../../../world/ground/ground.ts';
import { Solids } from '../../../world/ground/solids.ts';
import { ROOM_NAME, type BearingContent, type BearingProtocol } from '../rules/protocol.ts';
import { Game } from './game.ts';
import { PadPilot } from './pad-pilot.ts';
import { probeOf } from './probe.ts';
import { Session } from './session.ts';
import { App } from './ui/app.tsx';
import './ui/layout.css';
import './ui/small-screens.css';

/** After a long frame, a held stick must not fling the view. */
const MOST_PAD_SECONDS = 0.2;

/** An author's layer may have built on the land. */
async function worldOf({ world, worldId, content }: GamePage<BearingContent>): Promise<WorldManifest> {
  const asset = content.manifests[worldId];
  return asset ? fetchJsonAsset(asset) : world;
}

export async function start(
  root: HTMLElement,
  page: GamePage<BearingContent & { effects: EffectBook; clips: ClipAssets }>,
): Promise<void> {
  const { say } = page;
  const query = new URLSearchParams(location.search);
  const canvas = Object.assign(document.createElement('canvas'), { className: 'world' });
  const overlay = Object.assign(document.createElement('div'), { className: 'overlay' });
  const stage = Object.assign(document.createElement('div'), { className: 'bearing' });
  stage.append(canvas, overlay);
  root.replaceChildren(stage);

  const stopSteeringMenus = steerMenusByPad();
  const tiles = new TileStore(await worldOf(page));
  let landscape: Landscape;
  try {
    landscape = new Landscape(canvas, tiles, {
      quality: query.get('quality') ?? undefined,
    });
  } catch (error) {
    if (!(error instanceof NoWebGlError)) throw error;
    return render(<NoWebGl say={say} game="bearing" />, overlay);
  }

  const link = page.link<BearingProtocol>(ROOM_NAME);
  render(
    <>
      <Waiting title={say('site.games.bearing.title')} text={say('bearing.joining')} />
      <LinkTrouble say={say} game="bearing" status={link.status} />
    </>,
    overlay,
  );
  const session = await Session.join(link, {
    solids: new Solids(new Ground(tiles)),
    tuning: page.content.tuning,
  });
  stopSteeringMenus();
  const lifetime = new AbortController();
  const { effects, clips } = page.content;
  const game = new Game(canvas, landscape, tiles, session, say, lifetime.signal, effects, clips);
  const { desk } = game;
  const { trial } = page;
  if (trial) game.hands.show({ name: 'walking' });
  link.on('workings', ({ triggers, guard }) => {
    trial?.showTriggers(triggers);
    trial?.showShapes(say('bearing.editor.overlay.guard'), guard);
  });
  restWhen(() => document.hidden && session.isSaved);
  const pad = new PadPilot(game, desk);
  const meter = new FrameMeter();
  render(<App game={game} desk={desk} meter={meter} />, overlay);

  if (isProbed()) Object.assign(window, { bearing: probeOf(game, desk.map, desk.canvas) });
  const advance = (seconds: number) => {
    pad.update(Math.min(seconds, MOST_PAD_SECONDS));
    game.advance(seconds);
  };
  runFrames({ advance, draw: () => landscape.draw(game.time.peek()) }, lifetime.signal, meter);
}
