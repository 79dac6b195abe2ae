import { Bot } from '../../bot/bot.ts';
import { DirectAccess } from '../../bot/direct-access.ts';
import { newPlay } from '../play.fixture.ts';
import { Play } from '../play.ts';

/** The world with some of its layer replaced. */
export function withLayer(world, change) {
  const { bearing } = world.layers;
  return {
    ...world,
    layers: { bearing: { ...bearing, secret: { ...bearing.secret, ...change(bearing.secret) } } },
  };
}

/** The world as if it had no room for the tasks before this one. */
export function startingAt(world, task) {
  return withLayer(world, ({ story }) => {
    const tasks = Object.entries(story.tasks);
    return {
      story: { ...story, tasks: Object.fromEntries(tasks.slice(tasks.findIndex(([id]) => id === task))) },
    };
  });
}

/** A player who is put beside things, to try the story's rules without the walking. */
export function hurried(world) {
  const game = newPlay(world);
  const standBy = (place) => {
    const heading = place.heading ?? 0;
    const [x, y] = [place.x + 0.5 * Math.sin(heading), place.y + 0.5 * Math.cos(heading)];
    game.play.moveTo({ x, y, z: place.z, heading });
    return game.bot.facing(place);
  };
  const talk = (guide) => game.access.act('talk', { guide, gaze: standBy(game.play.layer.guides[guide]) });
  const doJob = async (id) => {
    const { play, access } = game;
    const { guide } = play.layer.jobs[id];
    if (!(await access.act('takeJob', { job: id, gaze: standBy(play.layer.guides[guide]) })))
      throw new Error(`Job ${id} was refused.`);
    for (const marker of play.jobs.markers)
      await access.act('punch', { number: marker.number, gaze: standBy(marker) });
    return talk(guide);
  };
  /** Leaves, and comes back from what was saved. */
  const rejoin = (setting = game.play.setting) => {
    const { play, player, heard } = game;
    player.progress = structuredClone(player.progress);
    game.play = new Play(setting, player, structuredClone(play.secrets()));
    game.access = new DirectAccess(game.play);
    game.access.onHappening((happening) => heard.push(happening));
    game.bot = new Bot(game.access);
  };
  return Object.assign(game, { standBy, talk, doJob, rejoin, task: () => game.player.progress.tasks.at(0) });
}
