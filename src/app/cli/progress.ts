import type { OnProgress } from '../../world/format/land.ts';

const BAR_CELLS = 24;

/** Shows long work on standard error: one bar on a terminal, and otherwise lines such as ` 40% Eroding hills`. */
export function showProgress(): OnProgress {
  let shown = '';
  return (stage, done) => {
    const percent = Math.floor(done * 100);
    const { isTTY } = process.stderr;
    const news = `${stage} ${isTTY ? percent : Math.floor(percent / 5)}`;
    if (news === shown) return;
    shown = news;
    const line = `${String(percent).padStart(3)}% ${stage}`;
    const bar = '█'.repeat(Math.round(done * BAR_CELLS)).padEnd(BAR_CELLS, '░');
    process.stderr.write(isTTY ? `\r\x1b[K${bar} ${line}${percent === 100 ? '\n' : ''}` : `${line}\n`);
  };
}

/** Maps one part of a job, from 0 to 1, onto its share of the whole. */
export function partOf(onProgress: OnProgress | undefined, from: number, to: number): OnProgress {
  return (stage, done) => onProgress?.(stage, from + (to - from) * done);
}
