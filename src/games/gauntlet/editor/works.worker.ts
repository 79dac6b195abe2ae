import type { Atlas } from '../rules/levels/schema.ts';
import { WORKS } from './works.ts';

addEventListener(
  'message',
  ({ data: [work, atlas, order] }: MessageEvent<[keyof typeof WORKS, Atlas, never]>) => {
    try {
      postMessage(WORKS[work](atlas, order));
    } catch {
      // Content that is half made, such as a name with nothing behind it. The editor's check says what is wrong.
      postMessage(undefined);
    }
  },
);
