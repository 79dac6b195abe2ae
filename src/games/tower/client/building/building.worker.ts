import { JOBS, type Jobs } from './jobs.ts';

const buffersIn = (value: unknown): ArrayBuffer[] => {
  if (ArrayBuffer.isView(value)) return [value.buffer as ArrayBuffer];
  return typeof value === 'object' && value ? Object.values(value).flatMap(buffersIn) : [];
};

addEventListener('message', ({ data }: MessageEvent<{ name: keyof Jobs; given: unknown[] }>) => {
  try {
    const result: unknown = Reflect.apply(JOBS[data.name], undefined, data.given);
    postMessage({ result }, { transfer: buffersIn(result) });
  } catch (error) {
    postMessage({ error });
  }
});
