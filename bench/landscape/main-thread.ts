import type { Page } from '@playwright/test';
import { watchGl } from '../../e2e/landscape/watch-gl.ts';
import type { Row } from '../row.ts';

const TRACED = ['devtools.timeline', 'disabled-by-default-devtools.timeline', 'v8.execute', '__metadata'];

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** In microseconds: its start, its length, and the processor time in it. */
  ts: number;
  dur?: number;
  tdur?: number;
  args: { name?: string };
}

/** The processor time of each event that is not inside another. */
function outermostMs(events: TraceEvent[]): number[] {
  let end = -Infinity;
  return events
    .sort((a, b) => a.ts - b.ts)
    .flatMap(({ ts, dur = 0, tdur = 0 }) => {
      if (ts < end) return [];
      end = ts + dur;
      return tdur / 1000;
    });
}

/** Has a game's page count its frames, and send them in full without drawing them. */
export async function watchFrames(page: Page): Promise<void> {
  await page.addInitScript(watchGl);
  await page.addInitScript(() => {
    watchedGl.skipsDrawing = true;
    setTimeout(async () => {
      for (; ; watchedGl.frames++) {
        await new Promise(requestAnimationFrame);
        watchedGl.now = { drawCalls: 0, triangles: 0 };
      }
    });
  });
}

export function pictureRows(what: string, { drawCalls, triangles }: typeof watchedGl.most): Row[] {
  return [
    { name: `${what}: most draw calls`, value: drawCalls, unit: '', budget: 250 },
    { name: `${what}: most triangles`, value: triangles / 1e6, unit: 'million', budget: 1.5 },
  ];
}

/**
 * The frame budgets of a watched page during some work. Times are processor time from the browser's own trace,
 * so they hold every task of the main thread: frames, layout, messages, arriving chunks and garbage collection.
 */
export async function frameRows(page: Page, what: string, work: () => Promise<unknown>): Promise<Row[]> {
  const browser = page.context().browser()!;
  await browser.startTracing(page, { categories: TRACED });
  await page.evaluate(() => {
    Object.assign(watchedGl, { frames: 0, programs: 0, most: { drawCalls: 0, triangles: 0 } });
  });
  await work();
  const { frames, programs, most } = await page.evaluate(() => ({ ...watchedGl, objects: undefined }));
  const { traceEvents } = JSON.parse(String(await browser.stopTracing())) as { traceEvents: TraceEvent[] };
  const threadOf = ({ pid, tid }: TraceEvent) => `${pid} ${tid}`;
  const mains = new Set(traceEvents.filter(({ args }) => args?.name === 'CrRendererMain').map(threadOf));
  const onMain = traceEvents.filter((event) => mains.has(threadOf(event)));
  const tasksMs = outermostMs(onMain.filter(({ name }) => name === 'RunTask'));
  const scriptsMs = outermostMs(
    onMain.filter(({ name }) => ['FunctionCall', 'RunMicrotasks'].includes(name)),
  );
  const aFrame = (times: number[]) => times.reduce((a, b) => a + b) / frames;
  return [
    ...pictureRows(what, most),
    { name: `${what}: script a frame`, value: aFrame(scriptsMs), unit: 'ms', budget: 4 },
    { name: `${what}: all tasks a frame`, value: aFrame(tasksMs), unit: 'ms' },
    {
      name: `${what}: longest task`,
      value: tasksMs.reduce((a, b) => Math.max(a, b)),
      unit: 'ms',
      budget: 50,
    },
    // The page waits for a compiler without using the processor, so the rows above would miss it.
    { name: `${what}: shaders compiled`, value: programs, unit: '', budget: 0 },
  ];
}

/** What a watched page holds once its garbage is collected. The heap includes its typed arrays. */
export async function memoryOf(page: Page) {
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.collectGarbage');
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
  await session.detach();
  return {
    heapMb: (usedSize + backingStorageSize) / 1e6,
    objects: await page.evaluate(() => watchedGl.objects.size),
  };
}
