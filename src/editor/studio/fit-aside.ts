import type { Answer } from './fit.worker.ts';

export function fitAside(file: File): Promise<Answer> {
  const worker = new Worker(new URL('./fit.worker.ts', import.meta.url), { type: 'module' });
  return new Promise<Answer>((resolve, reject) => {
    worker.addEventListener('message', ({ data }: MessageEvent<Answer>) => resolve(data));
    worker.addEventListener('error', reject);
    worker.postMessage(file);
  }).finally(() => worker.terminate());
}
