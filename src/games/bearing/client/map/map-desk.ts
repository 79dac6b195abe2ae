import { computed, effect, signal, type Signal } from '@preact/signals';
import { clamp, smoothstep } from '../../../../kit/sim/exact-math.ts';
import { MapView, type MapSymbol, type Viewpoint } from '../../../../stage/map/map-view.ts';
import type { Box } from '../../../../world/format/features.ts';
import { boxAround, boxOf } from '../../../../world/format/plane.ts';
import { CAMP_MAP_RADIUS_M } from '../../rules/layer.ts';
import type { Game } from '../game.ts';
import type { MapPoint } from '../../rules/survey.ts';
import type { Screen } from '../screens.ts';
import { drawFog } from './draw-fog.ts';
import { drawStroke } from './draw-pencil.ts';
import { drawMark, drawSurvey } from './draw-survey.ts';
import { PencilCase } from './pencil-case.ts';
import { INKS, Sheet } from '../../../../stage/map/sheet.ts';

/** The share of the window's width and height that the open map takes, as in the style sheets. */
const MAP_SHARES = { wide: [0.62, 1], upright: [1, 0.58] };
/** The camp's name is written clear of its tents. */
const CAMP_LABEL_M = 20;
/** When a result's sight lines are ruled, and when its wipe crosses, in seconds from its start. */
const RULING = [0.2, 1.2] as const;
const WIPING = [1.4, 3] as const;

/** The map with all that Bearing draws on it. Only a survey's result ever shows, or moves it to, the player. */
export class MapDesk {
  readonly canvas = document.createElement('canvas');
  readonly map: MapView;
  readonly pencils: PencilCase;
  readonly view: Signal<Viewpoint>;
  readonly hovered = signal<{ symbol: MapSymbol; px: number; py: number } | undefined>(undefined);
  /** Whether the map turns with the player, so that it always lies as the land does. */
  readonly isOriented = signal(false);
  readonly isOpen;
  /** How much of a result's new map shows, from 0 to 1. */
  readonly wipe;
  readonly wipeByHand = signal<number | undefined>(undefined);
  private readonly resultBegan = signal(0);
  private readonly resultSeconds;

  constructor(
    private readonly game: Game,
    lifetime: AbortSignal,
  ) {
    const { hands, session } = game;
    const viewKey = `bearing.map.${game.tiles.header.hash}`;
    const storedView = JSON.parse(localStorage.getItem(viewKey) ?? 'null') as Viewpoint | null;
    const map: MapView = (this.map = new MapView(this.canvas, game.tiles, {
      view: storedView ?? viewOf(boxAround(session.camp.x, session.camp.y, CAMP_MAP_RADIUS_M)),
      cover: (context) => drawFog(new Sheet(context, map), session.fog.peek(), game.tiles.header),
      overlay: (context) => this.draw(new Sheet(context, map)),
      showsAt: (x, y) => session.fog.peek().isRevealed(x, y),
      onViewChange: (view) => {
        this.view.value = view;
        this.hovered.value = undefined;
      },
      onHover: (symbol, px, py) =>
        (this.hovered.value = symbol && !hands.isOn('result') ? { symbol, px, py } : undefined),
      onTap: (x, y) => {
        if (this.pencils.tool.peek() !== 'hand') this.pencils.tap(x, y);
        else if (!this.tap({ x, y })) game.surveyor.place({ x, y });
      },
    }));
    this.view = signal(map.view);
    this.pencils = new PencilCase(game, map);
    this.isOpen = computed(() => hands.traits.map === true);
    this.resultSeconds = computed(() => {
      if (!hands.isOn('result') || game.settings.value.reducedMotion) return WIPING[1];
      return clamp(game.time.value - this.resultBegan.value, 0, WIPING[1]);
    });
    this.wipe = computed(() => this.wipeByHand.value ?? smoothstep(...WIPING, this.resultSeconds.value));

    const drawn = [
      hands.screen,
      session.fog,
      session.progress,
      session.pencil,
      this.pencils.draft,
      this.wipe,
      this.resultSeconds,
    ];
    const subscriptions = [
      computed(() => hands.screen.value.name).subscribe(() => this.turnTo(hands.screen.value)),
      this.pencils.tool.subscribe((tool) => {
        map.onStroke = tool === 'hand' ? undefined : (...stroke) => this.pencils.drag(...stroke);
      }),
      effect(() => {
        if (this.isOriented.value && this.isOpen.value) map.setView({ rotation: game.heading.value });
      }),
      ...drawn.map((each) => each.subscribe(() => map.redraw())),
    ];
    for (const stop of subscriptions) lifetime.addEventListener('abort', stop);
    addEventListener(
      'pagehide',
      () => localStorage.setItem(viewKey, JSON.stringify({ ...map.view, rotation: 0 })),
      {
        signal: lifetime,
      },
    );
    lifetime.addEventListener('abort', () => map.dispose());
  }

  /** Returns whether an activity took a tap on the map. */
  tap(at: MapPoint): boolean {
    return !this.game.hands.isOn('marking') && this.game.activities.some((activity) => activity.tapMap?.(at));
  }

  /** Moves the map to show all of a box. The box must never give the player's place away. */
  show(box: Box, coveredLeftPx = 0): void {
    this.map.setView(viewOf(box, coveredLeftPx));
  }

  zoom(factor: number): void {
    this.map.setView({ metresPerPixel: this.map.view.metresPerPixel / factor });
  }

  turn(rotation: number): void {
    this.isOriented.value = false;
    this.map.setView({ rotation });
  }

  /** Shows all that has been surveyed. */
  showAll(): void {
    this.map.setView(viewOf(boxOf(this.game.session.fog.peek().outline().flat())));
  }

  private turnTo(screen: Screen): void {
    this.hovered.value = undefined;
    this.pencils.tool.value = 'hand';
    if (screen.name !== 'result') return;
    const { at, radiusM, sightings } = screen.survey;
    const corners = [-radiusM, radiusM].flatMap((offset) => [at.x + offset, at.y + offset]);
    this.map.setView(
      viewOf(boxOf([...corners, ...sightings.flatMap(({ structure }) => [structure.x, structure.y])])),
    );
    this.resultBegan.value = this.game.time.value;
    this.wipeByHand.value = undefined;
  }

  private draw(sheet: Sheet): void {
    const { hands, session, say } = this.game;
    const screen = hands.screen.peek();
    const { attempt, firstSighting } = session.progress.peek();
    if (screen.name === 'result' && this.wipe.peek() < 1) this.drawWipe(sheet, screen);
    const [campX, campY] = this.map.toScreen(session.camp.x, session.camp.y);
    if (!attempt && hands.isOn('map', 'photo'))
      sheet.label(
        say('bearing.map.camp'),
        [campX, campY + 14 + Math.max(10, CAMP_LABEL_M / this.map.view.metresPerPixel)],
        INKS.pencil,
        15,
      );
    for (const activity of this.game.activities) activity.drawOnMap?.(sheet);
    for (const stroke of [...session.pencil.peek(), this.pencils.draft.peek()])
      if (stroke) drawStroke(sheet, stroke);
    if (firstSighting) drawMark(sheet, firstSighting.mark, '1');
    if (screen.name === 'marking' && screen.mark) drawMark(sheet, screen.mark, firstSighting ? '2' : '1');
    if (screen.name === 'result') {
      drawSurvey(
        sheet,
        screen.survey,
        smoothstep(...RULING, this.resultSeconds.peek()),
        say('bearing.result.you'),
      );
    }
  }

  private drawWipe(sheet: Sheet, { fogBefore }: Screen & { name: 'result' }): void {
    const px = this.wipe.peek() * this.canvas.clientWidth;
    drawFog(sheet, fogBefore, this.game.tiles.header, px);
    sheet.context.fillStyle = INKS.pencil;
    sheet.context.fillRect(px - 2, 0, 2, this.canvas.clientHeight);
  }
}

/** The map may be closed, and so have no size of its own yet. */
function viewOf({ west, south, east, north }: Box, coveredLeftPx = 0): Omit<Viewpoint, 'rotation'> {
  const [across, down] = MAP_SHARES[innerHeight >= innerWidth ? 'upright' : 'wide'];
  const metresPerPixel =
    1.25 *
    Math.max((east - west) / (across * innerWidth - coveredLeftPx), (north - south) / (down * innerHeight));
  return { x: (west + east - coveredLeftPx * metresPerPixel) / 2, y: (south + north) / 2, metresPerPixel };
}
