import { expect, test } from 'vitest';
import { brawl } from '../../bot/brawl.fixture.ts';
import { BLOW } from '../../rules/events.ts';
import { STEPS_A_FRAME } from '../../rules/protocol.ts';
import { Reporter } from '../../rules/wire/reporter.ts';
import { loadCampaign } from '../../server/content.ts';
import { Session } from './session.ts';

const { tables } = loadCampaign();

function watch() {
  const battle = brawl(60, 1);
  const reporter = new Reporter(battle.combat, 0);
  const listeners = {};
  const session = new Session(
    { on: (name, listener) => (listeners[name] = listener) },
    { tables, looks: {} },
  );
  const deaths = [];
  session.audience = { see: ({ kind, target }) => kind === BLOW.death && deaths.push(target), hear() {} };
  listeners.opening({
    seat: 0,
    team: 0,
    capacity: battle.units.capacity,
    frame: reporter.whole(),
    board: {},
  });
  const sendFrame = () => {
    for (let step = 0; step < STEPS_A_FRAME; step++) {
      battle.step();
      reporter.hear(battle.blows);
    }
    listeners.frame({ bytes: reporter.frame(0) });
  };
  const expectCaughtUp = () => {
    for (let frame = 0; frame < 60; frame++) session.advance(1 / 60);
    const { units } = battle;
    const alive = Array.from({ length: units.end }, (_, unit) => unit).filter((unit) => units.has(unit));
    expect([...session.actors.keys()].toSorted((a, b) => a - b)).toEqual(alive);
    for (const { id, to } of session.actors.values()) expect(to.x).toBeCloseTo(units.x[id], 1);
    return alive.length;
  };
  return { session, deaths, sendFrame, expectCaughtUp };
}

test('frames that come in bursts are all played, and everyone who dies is seen to fall', () => {
  const { session, deaths, sendFrame, expectCaughtUp } = watch();
  for (let burst = 0; burst < 30; burst++) {
    for (let frame = 0; frame < 3; frame++) sendFrame();
    for (let frame = 0; frame < 18; frame++) session.advance(1 / 60);
  }
  const alive = expectCaughtUp();
  expect(alive).toBeLessThan(55);
  expect(deaths).toEqual([...session.fallen]);
  expect(deaths).toHaveLength(60 - alive);
});

test('a tab that was hidden catches up within a second', () => {
  const { sendFrame, expectCaughtUp } = watch();
  for (let frame = 0; frame < 150; frame++) sendFrame();
  expect(expectCaughtUp()).toBeLessThan(55);
});
