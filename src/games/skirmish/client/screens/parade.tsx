import { useEffect, useRef } from 'preact/hooks';
import { runFrames } from '../../../../stage/shell/frames.ts';
import { storedSettings } from '../../../../stage/ui/settings.ts';
import { NoWebGlError } from '../../../../stage/view/web-gl.ts';
import { MAP } from '../../rules/field/map.ts';
import type { Slots } from '../../rules/formations.ts';
import type { Land } from '../land/build-land.ts';
import { landOf } from '../land/land-of.ts';
import { Actor } from '../scene/actor.ts';
import { Battlefield } from '../scene/battlefield.ts';
import { DYES, INKS } from '../scene/colours.ts';
import { MARK } from '../scene/ground-marks.ts';
import { lookOf, type SkirmishContent } from '../session/content.ts';

const MIDDLE = { x: 15, y: 12 };
const WALK_MPS = 4;
const GROUND = MAP.parse({
  id: 'parade',
  ground: Array.from({ length: 21 }, (_, row) => (row < 3 ? 'T' : row < 8 ? 'e' : '.').repeat(21)),
  props: [
    { kind: 'tent', x: 10, y: 19.5, heading: 160 },
    { kind: 'tent', x: 20, y: 19.5, heading: 205 },
    { kind: 'barrels', x: 16.5, y: 20 },
    { kind: 'cart', x: 13.6, y: 20.5, heading: 120 },
  ],
});

interface Props {
  content: SkirmishContent;
  classes: string[];
  slots: Slots;
}

/** The squad, drawn up before the player. Its members walk to wherever their slots are moved. */
export function Parade(props: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const latest = useRef(props);
  latest.current = props;
  useEffect(() => {
    const ending = new AbortController();
    void landOf(GROUND)
      .then((land) => ending.signal.aborted || parade(canvas.current!, land, latest, ending.signal))
      .catch((error: unknown) => {
        if (!(error instanceof NoWebGlError)) throw error;
      });
    return () => ending.abort();
  }, []);
  return <canvas class="parade" ref={canvas} aria-hidden="true" />;
}

function parade(
  canvas: HTMLCanvasElement,
  land: Land,
  latest: { current: Props },
  lifetime: AbortSignal,
): void {
  const field = new Battlefield(
    canvas,
    land,
    new URLSearchParams(location.search).get('quality') ?? undefined,
  );
  const { crowd, marks } = field;
  const actors: Actor[] = [];
  let clock = 0;
  const advance = (realSeconds: number) => {
    const { content, classes, slots } = latest.current;
    const seconds = Math.min(0.25, realSeconds) + 1e-4;
    clock += seconds;
    crowd.begin();
    marks.begin();
    classes.forEach((id, i) => {
      const [x, y] = [MIDDLE.x - slots[i].right, MIDDLE.y - slots[i].forward];
      if (actors[i]?.type.id !== id) {
        actors[i] = new Actor(
          i,
          content.tables.classes.find((row) => row.id === id)!,
          lookOf(content, id),
        );
        actors[i].headFor(x, y, Math.PI, seconds, true);
        actors[i].swing(0.5);
      }
      const actor = actors[i];
      const [east, north] = [x - actor.to.x, y - actor.to.y];
      const share = Math.min(1, (WALK_MPS * seconds) / Math.hypot(east, north));
      actor.headFor(
        actor.to.x + share * east,
        actor.to.y + share * north,
        share < 1 ? Math.atan2(east, north) : Math.PI,
        seconds,
        false,
      );
      actor.move(seconds, 1, field.surfaceAt);
      actor.animate(seconds, undefined);
      crowd.add(Object.assign(actor, { dye: DYES[0] }), true);
      marks.ink(MARK.shadow, INKS.white).put(actor, 0.7);
    });
    crowd.end();
    marks.end();
    const awayM =
      9 +
      2 * Math.max(...slots.slice(0, classes.length).map(({ right, forward }) => Math.hypot(right, forward)));
    const heading = 0.3 + (storedSettings().peek().reducedMotion ? 0 : 0.25 * Math.sin(0.2 * clock));
    const [x, y] = [MIDDLE.x - awayM * Math.sin(heading), MIDDLE.y - awayM * Math.cos(heading)];
    field.setEye({ x, y, z: 1.6 + 0.55 * awayM, heading, pitch: -0.5, fovDegrees: 38 });
  };
  lifetime.addEventListener('abort', () => field.dispose());
  runFrames({ advance, draw: () => field.draw(clock) }, lifetime);
}
