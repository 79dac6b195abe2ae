import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { distance } from '../../../../../kit/sim/exact-math.ts';
import { BROWSER_KIT } from '../../../../../stage/map/browser-kit.ts';
import {
  COLUMNS,
  descriptionRows,
  drawDescriptions,
  type DescriptionRow,
} from '../../../../../world/course/draw/description-sheet.ts';
import { CanvasPen, measureWith } from '../../../../../world/map/canvas-pen.ts';
import { awaitedStops } from '../../../rules/run/punching.ts';
import type { Run } from '../run.ts';

const CELL_PX = 64;

function Symbols({ row }: { row: DescriptionRow }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const context = canvas.current!.getContext('2d')!;
    drawDescriptions(
      new CanvasPen(context, BROWSER_KIT),
      measureWith(context, BROWSER_KIT),
      [row],
      0,
      0,
      CELL_PX,
    );
  }, [row]);
  return <canvas ref={canvas} width={COLUMNS * CELL_PX} height={CELL_PX} aria-hidden="true" />;
}

/** On a score course, the next is whichever is nearest the thumb. */
function useRows({ session, say, map, beat }: Run) {
  const { course } = session.layout;
  const rows = useMemo(() => descriptionRows(course, say), [course]);
  const awayM = (stop: number) =>
    distance(course.stops[stop], map.thumb) + (course.stops[stop].kind === 'finish' ? 1e6 : 0);
  const awaited = beat.value ? awaitedStops(course, session.runner) : [];
  const [next] = awaited.sort((a, b) => awayM(a) - awayM(b));
  return { rows, next: rows.findLast(({ stop }) => stop === next)! };
}

/** The one row that a runner has their eye on, as in a holder on the forearm. */
export function NextControl({ run }: { run: Run }) {
  const { next } = useRows(run);
  return (
    <div class="run-next">
      <Symbols row={next} />
      <p>{next.words}</p>
    </div>
  );
}

export function Descriptions({ run }: { run: Run }) {
  const { rows, next } = useRows(run);
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const row = list.current!.querySelector<HTMLElement>('[aria-current="true"]')!;
    list.current!.scrollTop = row.offsetTop - list.current!.clientHeight / 3;
  }, [next]);
  return (
    <ol class="run-descriptions" ref={list} aria-label={run.say('orienteering.action.descriptions')}>
      {rows.map((row, i) => (
        <li
          key={i}
          aria-current={row === next}
          class={row.stop && run.session.runner.passed.includes(row.stop) ? 'done' : ''}
        >
          <Symbols row={row} />
          <span>{row.stop !== undefined && row.words}</span>
        </li>
      ))}
    </ol>
  );
}
