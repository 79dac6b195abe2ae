/** What the episode's triggers can ask and do. */
import type { ConditionVerb, Vocabulary } from '../../../../kit/triggers/index.ts';
import { raised } from '../building/building.ts';
import { swap } from '../building/swap.ts';
import type { Episode } from '../episode.ts';
import { sees } from '../player/seeing.ts';
import type { Actions, Conditions } from '../schema/staging.ts';
import type { Spot } from '../state.ts';
import { propertyOf, setProperty } from './properties.ts';
import { startScene } from './scenes.ts';
import { callScript } from './scripting.ts';

const POLL_SECONDS = 0.1;
const REGION_HEIGHT_M = 2.5;

const polled = <Argument>(
  test: (argument: Argument, episode: Episode) => boolean,
): ConditionVerb<Episode, Argument> => ({ pollSeconds: POLL_SECONDS, test });

const isWithin = (value: number, { atLeast = -Infinity, atMost = Infinity }) =>
  value >= atLeast && value <= atMost;

function membersOf(episode: Episode, who: string): string[] {
  if (who !== 'roamers' && who !== 'anyone') return [who];
  return [
    ...(who === 'anyone' ? ['player', 'creature'] : []),
    ...episode.roamers.all.map(({ plan }) => plan.id),
  ];
}

function speedOf({ state, roamers }: Episode, who: string): number {
  if (who === 'player' || who === 'creature') return state[who].speed;
  const roamer = roamers.all.find(({ plan }) => plan.id === who);
  return roamer?.goal ? roamer.body.speed : 0;
}

function isIn({ regions }: Episode, spot: Spot, area: string): boolean {
  const region = regions.get(area);
  if (!region) return spot.sector === area;
  const { x, y, z, width, depth } = region;
  return (
    spot.x >= x &&
    spot.x <= x + width &&
    spot.y >= y &&
    spot.y <= y + depth &&
    spot.z > z - 0.5 &&
    spot.z < z + REGION_HEIGHT_M
  );
}

/** Sets a value of the state, and tells the page. */
const announced = (key: 'objective' | 'chapter') => ({
  run(name: string, { state, news }: Episode) {
    state[key] = name;
    news.push({ type: key, name });
  },
});

export const VOCABULARY: Vocabulary<Episode, Conditions, Actions> = {
  conditions: {
    inside: polled(({ area, who, fasterThan = -1, slowerThan = Infinity }, episode) =>
      membersOf(episode, who).some((name) => {
        const spot = episode.locate(name);
        return (
          spot !== undefined &&
          isIn(episode, spot, area) &&
          speedOf(episode, name) > fasterThan &&
          speedOf(episode, name) < slowerThan
        );
      }),
    ),
    sees: polled(({ who, what, degrees }, episode) =>
      membersOf(episode, who).some((name) => sees(episode, name, what, degrees)),
    ),
    property: polled(({ of, name, is, ...range }, episode) => {
      const value = propertyOf(episode, of, name);
      if (is !== undefined) return value === is;
      return range.atLeast === undefined && range.atMost === undefined
        ? Boolean(value)
        : isWithin(Number(value), range);
    }),
    hour: { pollSeconds: 1, wakes: ['sky'], test: (range, { state }) => isWithin(state.hour, range) },
    weather: { wakes: ['sky'], test: (weather, { state }) => state.weather === weather },
    holds: {
      wakes: ['items'],
      requires: (item) => [`item:${item}`],
      test: (item, episode) => episode.holds(item),
    },
    hasRead: {
      wakes: ['notes'],
      requires: (note) => [`note:${note}`],
      test: (note, { state }) => state.notes.includes(note) && 'always',
    },
    used: {
      wakes: ['used'],
      requires: (thing) => [`thing:${thing}`],
      test: (thing, _, event) => event?.name === 'used' && event.data.thing === thing,
    },
    solved: {
      wakes: ['solved'],
      requires: (id) => [`puzzle:${id}`],
      test: (id, { state }) => state.puzzles[id].isSolved && 'always',
    },
    quiet: polled((_, { state }) => state.speech.length === 0 && !state.scene),
    script: polled((call, episode) => callScript(episode, call, false) === true),
  },
  actions: {
    sound: {
      run({ name, at, db, lures }, episode) {
        const spot = episode.locate(at);
        if (spot)
          episode.sound(name, raised(spot, at in episode.state.things ? 0 : 1.4), db, 'building', lures);
      },
    },
    say: { run: (line, episode) => episode.say(line) },
    objective: announced('objective'),
    chapter: announced('chapter'),
    mood: { run: (mood, { state }) => void (state.mood = mood) },
    show: { run: (id, { state }) => void (state.things[id].isShown = true) },
    hide: {
      run(id, { state, hunter }) {
        if (id !== 'creature') state.things[id].isShown = false;
        else {
          hunter.direct({ orders: 'stand', marks: [] });
          state.creature.isPresent = false;
        }
      },
    },
    give: { run: (item, episode) => episode.give(item, 1), provides: (item) => [`item:${item}`] },
    take: { run: (item, episode) => episode.give(item, -1) },
    spawn: { run: ({ who, at }, episode) => episode.put(who, episode.marks.get(at)!) },
    creature: { run: (orders, { hunter }) => hunter.direct(orders) },
    cinematic: { run: (id, episode) => void startScene(episode, id) },
    setProperty: { run: ({ of, name, to }, episode) => setProperty(episode, of, name, to) },
    light: {
      run({ of, schedule }, { layout, state }) {
        for (const { id, circuit, sector } of layout.lamps.values())
          if (of === id || of === circuit || of === sector) state.lamps[id].schedule = schedule;
      },
    },
    setHour: {
      run(hour, { state, triggers }) {
        state.hour = hour;
        triggers.changed('sky');
      },
    },
    setWeather: {
      run(weather, { state, triggers }) {
        state.weather = weather;
        triggers.changed('sky');
      },
    },
    door: { run: (order, { doors }) => doors.work(order) },
    swap: { run: (id, episode) => swap(episode, id) },
    carry: {
      run({ from, to }, episode) {
        const [a, b, { x, y, z, heading }] = [
          episode.building.sector(from),
          episode.building.sector(to),
          episode.state.player,
        ];
        episode.put('player', { x: x - a.x + b.x, y: y - a.y + b.y, z: z - a.z + b.z, heading });
      },
    },
    fright: {
      run: (amount, { state: { player } }) => void (player.fear = Math.min(1, player.fear + amount)),
    },
    shake: { run: (seconds, { news }) => void news.push({ type: 'shake', seconds }) },
    checkpoint: { run: (name, episode) => void (episode.dueCheckpoint = name) },
    caught: { run: (_, episode) => episode.catchPlayer() },
    end: {
      run(name, { state, news }) {
        Object.assign(state, { phase: 'ended', ending: name });
        news.push({ type: 'ended', name });
      },
    },
    script: { run: (call, episode) => void callScript(episode, call, true) },
  },
  events: ['used', 'solved', 'failed', 'kicked', 'refused', 'shot', 'freed'],
};
