/** Makes levels, and the groundwork of their pictures, off the page's thread. */
import { makeOrdered, type Order } from '../rules/levels/make.ts';
import type { Atlas } from '../rules/levels/schema.ts';
import { groundworkOf } from './scenery/groundwork.ts';

let atlas: Atlas;

addEventListener('message', ({ data }: MessageEvent<Atlas | [Order]>) => {
  if (!Array.isArray(data)) return void (atlas = data);
  const level = makeOrdered(atlas, data[0]);
  const groundwork = groundworkOf(level);
  const { far, near, blocks } = groundwork;
  const arrays = [far, near, ...blocks.map(({ mesh }) => mesh)].flatMap(Object.values);
  const buffers = arrays.filter((it) => ArrayBuffer.isView(it)).map(({ buffer }) => buffer as ArrayBuffer);
  postMessage([level, groundwork], { transfer: [...new Set(buffers)] });
});
