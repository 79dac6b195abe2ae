import { EventEmitter } from 'node:events';
import { Protocol } from '@colyseus/core';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { atCostOf, guard } from './guarded-transport.ts';

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => void vi.useRealTimers());

function guarded() {
  const socket = Object.assign(new EventEmitter(), {
    OPEN: 1,
    readyState: 1,
    isPaused: false,
    pause: () => (socket.isPaused = true),
    resume: () => (socket.isPaused = false),
    terminate: vi.fn(),
  });
  guard(socket);
  return socket;
}

test('a link whose messages are costly gets a tenth of the time, and loses none of them', () => {
  let nowMs = 1000;
  vi.spyOn(performance, 'now').mockImplementation(() => nowMs);
  const [socket, heard] = [guarded(), []];
  socket.on('message', ([, number]) => {
    heard.push(number);
    nowMs += 10;
  });
  const passUntil = (endMs) => {
    for (; nowMs < endMs; nowMs++) vi.advanceTimersByTime(1);
  };
  for (let number = 0; number < 100; number++) socket.emit('message', Buffer.of(Protocol.JOIN_ROOM, number));
  expect([heard.length, socket.isPaused]).toEqual([6, true]);
  passUntil(6000);
  expect(heard.length).toBeCloseTo(55, -1);
  passUntil(12_000);
  expect([heard, socket.isPaused]).toEqual([[...Array(100).keys()], false]);
});

test('one stall in a frame costs a link nothing, but the next does', () => {
  let nowMs = 1000;
  vi.spyOn(performance, 'now').mockImplementation(() => nowMs);
  const socket = guarded().on('message', () => (nowMs += 150));
  socket.emit('message', Buffer.of(Protocol.JOIN_ROOM));
  socket.emit('message', Buffer.of(Protocol.JOIN_ROOM));
  expect([nowMs, socket.isPaused]).toEqual([1300, false]);
  socket.emit('message', Buffer.of(Protocol.JOIN_ROOM));
  expect([nowMs, socket.isPaused]).toEqual([1300, true]);
});

test('work that a message leaves for later is counted too', () => {
  let nowMs = 1000;
  vi.spyOn(performance, 'now').mockImplementation(() => nowMs);
  const [socket, heard] = [guarded(), vi.fn()];
  socket.on('message', heard);
  for (let order = 0; order < 10; order++) atCostOf({ ref: socket }, () => (nowMs += 10));
  socket.emit('message', Buffer.of(Protocol.JOIN_ROOM));
  expect(heard).not.toHaveBeenCalled();
  nowMs += 500;
  vi.advanceTimersByTime(500);
  expect(heard).toHaveBeenCalledOnce();
});

test('a link that never says that it has joined is dropped', () => {
  const [silent, joined] = [guarded(), guarded()];
  joined.on('message', () => {}).emit('message', Buffer.of(Protocol.JOIN_ROOM));
  vi.advanceTimersByTime(30_000);
  expect([silent, joined].map(({ terminate }) => terminate.mock.calls.length)).toEqual([1, 0]);
});
