/** What a camera's bridge streams to the recorder. */
import { z } from 'zod';

export const MOST_FRAME_BYTES = 32_000;
export const MOST_STREAMED_POINTS = 200;

/** x, y, z, and perhaps how sure the camera is. A point that it has lost is null. */
const POINT = z.array(z.number()).min(3).max(4).nullable();

const FRAME = z.object({
  time: z.number(),
  points: z
    .union([z.array(POINT), z.record(z.string().max(60), POINT)])
    .refine((points) => Object.keys(points).length <= MOST_STREAMED_POINTS),
});
export type Frame = z.infer<typeof FRAME>;

/** Undefined if the text is no frame. One with no time of its own takes `arrivedAt`. */
export function parseFrame(text: string, arrivedAt?: number): Frame | undefined {
  if (text.length > MOST_FRAME_BYTES) return undefined;
  try {
    return FRAME.parse({ time: arrivedAt, ...(JSON.parse(text) as object) });
  } catch {
    return undefined;
  }
}
