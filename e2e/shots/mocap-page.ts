/** Draws moments of a clip beside its source points, as the editor's preview does. */
import { ClipScene, FIRST_LOOK } from '../../src/editor/studio/clip-scene.ts';
import { fit } from '../../src/mocap/fit/fit.ts';
import { readGlb } from '../../src/mocap/read-glb.ts';
import { readTake } from '../../src/mocap/read/read-take.ts';
import { writeGlb } from '../../src/mocap/write-glb.ts';

const [COLUMNS, ROWS, WIDTH, HEIGHT, CAPTION] = [5, 4, 400, 320, 34];
/** Each moment is seen from the front, and below that from the side. */
const YAWS = [0.25, 1.4];

const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
const scene = new ClipScene(canvas);

/** The character plays the clip as it is written and read back. Gives a PNG in base 64. */
async function drawMocap(name: string, base64: string): Promise<string> {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const fitted = name.endsWith('.glb') ? undefined : fit(readTake(bytes, name));
  const [clip] = readGlb(fitted ? await writeGlb([fitted.clip]) : bytes, name);
  const sheet = Object.assign(document.createElement('canvas'), {
    width: COLUMNS * WIDTH,
    height: ROWS * HEIGHT + CAPTION,
  });
  const pen = sheet.getContext('2d')!;
  pen.fillStyle = '#f6efdd';
  pen.fillRect(0, 0, sheet.width, sheet.height);
  Object.assign(pen, { fillStyle: '#2b2620', font: '18px sans-serif' });
  pen.fillText(
    fitted ? `${name}: mean error ${(100 * fitted.report.meanErrorM).toFixed(1)} cm` : name,
    8,
    24,
  );
  const count = (COLUMNS * ROWS) / YAWS.length;
  for (let moment = 0; moment < count; moment++) {
    const seconds = (clip.seconds * (moment + 0.5)) / count;
    for (const [view, yaw] of YAWS.entries()) {
      const row = YAWS.length * Math.floor(moment / COLUMNS) + view;
      const [x, y] = [WIDTH * (moment % COLUMNS), CAPTION + HEIGHT * row];
      scene.draw(clip, fitted?.source, seconds, { ...FIRST_LOOK, yaw, awayM: 5 });
      pen.drawImage(canvas, x, y, WIDTH - 2, HEIGHT - 2);
      pen.fillText(`${seconds.toFixed(2)} s`, x + 8, y + 22);
    }
  }
  return sheet.toDataURL().split(',')[1];
}

declare global {
  interface Window {
    drawMocap: typeof drawMocap;
  }
}
window.drawMocap = drawMocap;
