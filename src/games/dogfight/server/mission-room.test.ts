import { expect, onTestFinished, test, vi } from 'vitest';
import { MatchRun } from '../../../kit/net/match-run.ts';
import { replay } from '../../../kit/sim/recording.ts';
import { CAMPAIGN } from '../bot/flying.fixture.ts';
import { Mission } from '../rules/missions/mission.ts';
import { missionOf } from './content.ts';
import { joinAndFly, serveDogfight } from './dogfight.fixture.ts';

const until = (holds) => vi.waitUntil(holds, { timeout: 60_000, interval: 20 });

test('at 150 ms, all moves smoothly, a friend drops in and out, and the recording replays', async () => {
  const recordings = [];
  const server = await serveDogfight({ onRecording: (recording) => recordings.push(recording) });
  onTestFinished(() => server.close());
  const id = await server.matches('dogfight', await server.guest()).start('reinforcements');

  // How far each body is, in each frame, from where its own velocity leads.
  const [last, slips] = [new Map(), []];
  const onFrame = ({ bodies, seconds }) => {
    for (const { id: body, flight } of bodies.values()) {
      const was = last.get(body);
      const passed = seconds - was?.seconds;
      const slip = (axis) => flight.position[axis] - was.at[axis] - flight.velocity[axis] * passed;
      if (passed > 0 && passed < 0.04 && was.since < seconds - 1)
        slips.push(Math.hypot(slip('x'), slip('y'), slip('z')));
      last.set(body, { at: flight.position.toPoint(), seconds, since: was?.since ?? seconds });
    }
  };
  const host = await joinAndFly(server, id, { lag: { roundTripMs: 150, jitterMs: 30 }, onFrame });
  await until(() => host.session.own && host.session.seconds > 2);
  const seatOf = (player) => host.session.board.value.seats[player.session.seat];

  const friend = await joinAndFly(server, id);
  await until(() => friend.session.own && seatOf(friend).aircraft === friend.session.own.id);
  friend.controls.fire = true;
  const heard = [];
  await until(
    () => heard.push(...host.session.takeHappenings()) && heard.some(({ kind }) => kind === 'fired'),
  );
  expect(heard.find(({ kind }) => kind === 'fired').id).toBe(friend.session.own.id);
  expect(heard.filter(({ kind }) => kind === 'leaving')).toHaveLength(1);
  await friend.match.leave();
  await until(() => !seatOf(friend).person && slips.length > 400);
  expect(seatOf(friend).aircraft).toBe(friend.session.own.id);
  expect(slips.sort((a, b) => a - b)[Math.floor(0.75 * slips.length)]).toBeLessThan(0.2);

  host.session.pause(true);
  await until(() => host.session.board.value.isHeld);
  await host.match.leave();
  const [{ seed, inputs, stateHash }] = await until(() => recordings.length > 0 && recordings);
  const terrain = { widthM: 12_288, heightM: 12_288, heightAt: () => -5 };
  const run = new MatchRun(
    (setup) => new Mission({ ...missionOf(CAMPAIGN, 'reinforcements').content, terrain }, seed, setup),
  );
  replay(inputs, (input) => run.apply(input));
  expect(run.rules.hash()).toBe(stateHash);
  expect(server.logged).toEqual([]);
});
