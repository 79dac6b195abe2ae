import { expect, it, vi } from 'vitest';
import { listenForGestures } from './gestures.ts';

function hands({ draws = false } = {}) {
  const parts = { style: {}, clientWidth: 400, clientHeight: 400, setPointerCapture() {} };
  const canvas = Object.assign(new EventTarget(), parts);
  const did = { move: vi.fn(), tap: vi.fn(), hover: vi.fn(), draw: vi.fn(), endDrawing: vi.fn() };
  const lifetime = new AbortController();
  listenForGestures(canvas, { ...did, draws: () => draws }, lifetime.signal);
  const send = (type, offsetX, offsetY, more = {}) =>
    canvas.dispatchEvent(
      Object.assign(new Event(type), { offsetX, offsetY, pointerId: 1, button: 0, ...more }),
    );
  const drag = (from, to, more) => {
    send('pointerdown', ...from, more);
    send('pointermove', ...to, more);
    send('pointerup', ...to, more);
  };
  return { did, send, drag, lifetime };
}

it('takes a shaky click as a tap, and a drag as a pan', () => {
  const { did, drag } = hands();
  drag([10, 10], [12, 11]);
  drag([10, 10], [50, 30]);
  expect(did.tap.mock.calls).toEqual([[[12, 11]]]);
  expect(did.move.mock.calls).toEqual([[[10, 10], [50, 30], 1, 0]]);
});

it.each([{ button: 2 }, { shiftKey: true }])('turns about the middle with %j, even with a pencil', (more) => {
  const { did, drag } = hands({ draws: true });
  drag([300, 200], [200, 300], more);
  expect(did.move.mock.calls).toEqual([[[200, 200], [200, 200], 1, Math.PI / 2]]);
  expect(did.draw).not.toHaveBeenCalled();
});

it('draws from where the pencil came down, and ends the stroke however the drag ends', () => {
  const { did, send } = hands({ draws: true });
  send('pointerdown', 10, 10);
  send('pointermove', 30, 10);
  send('pointercancel', 0, 0);
  send('lostpointercapture', 0, 0);
  expect(did.draw.mock.calls).toEqual([[[10, 10]], [[30, 10]]]);
  expect([did.endDrawing, did.move, did.tap].map(({ mock }) => mock.calls.length)).toEqual([1, 0, 0]);
});

it('pinches with two fingers, ignoring a slight twist, and never taps afterwards', () => {
  const { did, send } = hands();
  send('pointerdown', 100, 100);
  send('pointerdown', 200, 100, { pointerId: 2 });
  send('pointermove', 300, 102, { pointerId: 2 });
  send('pointermove', 100, 300, { pointerId: 2 });
  send('pointerup', 100, 300, { pointerId: 2 });
  send('pointerup', 100, 100);
  const [pinch, twist] = did.move.mock.calls;
  expect(pinch).toEqual([[150, 100], [200, 101], expect.closeTo(2), 0]);
  expect(twist[3]).toBeCloseTo(Math.PI / 2, 1);
  expect(did.tap).not.toHaveBeenCalled();
});

it('zooms about the pointer until it is disposed of', () => {
  const { did, send, lifetime } = hands();
  send('wheel', 70, 80, { deltaY: -100, deltaMode: 0 });
  lifetime.abort();
  send('wheel', 70, 80, { deltaY: -100, deltaMode: 0 });
  expect(did.move.mock.calls).toEqual([[[70, 80], [70, 80], expect.closeTo(1.25), 0]]);
});
