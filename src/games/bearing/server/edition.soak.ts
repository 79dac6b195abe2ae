import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { distance } from '../../../kit/sim/exact-math.ts';
import { Session } from '../client/session.ts';
import { ROOM_NAME } from '../rules/protocol.ts';
import { fieldOf } from '../rules/rules.fixture.ts';
import { startBearing } from './bearing.fixture.ts';
import { islandToEdit, point } from './populate/authored/authored.fixture.ts';

test('a layer is tried without a save, refused by its line, and published to new rooms only', async () => {
  const { world, plain, freeSpot } = islandToEdit(1, 2);
  const { server, join } = await startBearing(world);
  const [owner, guest] = [await server.guest(), await server.guest()];
  await server.api('/api/owners/claim', owner, { key: server.ownerLink().split('=')[1] });
  const call = async (path, body) => (await server.api(`/api/editor/${path}`, owner, body)).body;
  const file = (layer) => ({
    path: 'layers/own.yaml',
    text: stringify({ land: server.worldId, ...layer }),
    version: null,
  });
  expect((await server.api(`/api/games/bearing/sheet/${server.worldId}`, guest)).status).toBe(403);
  expect((await server.api(`/api/games/bearing/proof/${server.worldId}`, guest, { layers: [] })).status).toBe(
    403,
  );

  const refused = await call('trial/bearing', {
    files: [file({ guides: { 1000: { at: { x: 3, y: 3 } } } })],
  });
  expect(refused.faults).toEqual([
    { file: 'layers/own.yaml', line: 4, cause: 'Guide 1000: This place is in the sea.' },
  ]);

  const at = point(freeSpot());
  const { edition } = await call('trial/bearing', {
    files: [file({ guides: { 1000: { at } } })],
    trial: { at },
  });
  const tried = await Session.join(server.link(ROOM_NAME, owner, { edition }), fieldOf(world));
  expect(tried.nearby.value.guides.map(({ id }) => id)).toContain(1000);
  expect(tried.player.progress.unlocked).toContain('guards');
  const before = await join(owner);
  expect(distance(before.player.walker, plain.camp)).toBe(0);
  expect(before.player.progress.unlocked).toEqual([]);

  const camp = point(freeSpot(14, 0.2));
  await call('save/bearing', { files: [file({ camp: { at: camp } })] });
  expect((await call('publish', {})).faults).toEqual([]);
  expect(distance((await join()).player.walker, camp)).toBeLessThan(10);
  expect(before.session.camp).toEqual(plain.camp);
  const [{ content }] = (await server.api('/api/manifest')).body.games;
  const { manifests } = (await server.api(`/assets/${content}`)).body;
  expect((await server.api(`/assets/${manifests[server.worldId]}`)).body.header.hash).toBe(server.worldId);

  await server.restart();
  expect(distance((await join()).player.walker, camp)).toBeLessThan(10);
}, 240_000);
