import { testLand } from '../../../../world/format/land.fixture.ts';
import { tileLand } from '../../../../world/format/tiler.ts';
import { populateBearing } from '../../server/populate/index.ts';
import { shareRoads } from '../../server/populate/transport/catchments.ts';
import { layByAt } from '../../server/populate/transport/lay-bys.ts';
import { readRoads } from '../../server/populate/transport/road-graph.ts';
import { newPlay } from '../play.fixture.ts';
import { fieldOf } from '../rules.fixture.ts';

export const road = (id, kind, points, width = kind === 'track' ? 3 : 6) => ({
  id,
  kind,
  points,
  width,
  heights: Array.from({ length: points.length / 2 }, () => 10),
});

/**
 * A main road runs east with one bend, which a track cuts off. Truck 0 is at its west end and truck 2 at its east
 * end, and truck 1 is 200 m up a side road between them. Far to the north is a lane that joins nothing.
 */
export const ROADS = [
  road(1, 'main-road', [100, 300, 300, 300, 450, 220, 600, 300, 800, 300, 1500, 300]),
  road(2, 'track', [300, 300, 600, 300]),
  road(3, 'road', [800, 300, 800, 500, 800, 540]),
  road(4, 'road', [200, 700, 400, 700]),
  road(5, 'path', [1200, 300, 1200, 700], 1.2),
];
const STOPS = [
  [146.2, 300],
  [800, 500],
  [1452.3, 300],
];

let world;

export function motorPool() {
  if (world) return world;
  world = populateBearing(tileLand(testLand({ widthM: 1600, heightM: 800, lines: ROADS })));
  const { solids } = fieldOf(world);
  const nodes = readRoads(solids.ground, ['main-road', 'road', 'track']);
  const layBys = STOPS.map(([x, y]) =>
    layByAt(
      solids,
      nodes.find((node) => Math.hypot(node.x - x, node.y - y) < 1),
      false,
    ),
  );
  const { neighbours, ...network } = shareRoads(
    nodes,
    layBys.map(({ stop }) => stop),
  );
  const trucks = layBys.map((layBy, id) => ({
    ...layBy,
    id,
    stop: id,
    name: ['Westby', 'Upton', 'Eastleigh'][id],
    hint: { x: layBy.x + (id === 0 ? 90 : -90), y: layBy.y, radiusM: 150 },
    neighbours: neighbours[id],
  }));
  Object.assign(world.layers.bearing.secret, { transport: { trucks, ...network }, camp: trucks[0].door });
  return world;
}

/** A player with a horn handset and some trucks repaired, standing at truck 0. */
export function newDriver(...repaired) {
  const game = newPlay(motorPool());
  game.play.unlock('horn');
  game.player.progress.trucksRepaired.push(...repaired);
  const standAt = (x, y) =>
    game.play.moveTo({ x, y, z: game.play.field.solids.ground.heightAt(x, y), heading: 0 });
  return { ...game, standAt, trucks: game.play.layer.transport.trucks };
}
