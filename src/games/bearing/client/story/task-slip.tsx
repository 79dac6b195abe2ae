import { distance } from '../../../../kit/sim/exact-math.ts';
import { markersLeft } from '../../rules/jobs/attempt.ts';
import { sideOf } from '../../rules/layer.ts';
import { taskOf } from '../../rules/story/task.ts';
import type { Game } from '../game.ts';
import { WithKeys, type Playing } from '../ui/parts.tsx';

export function TaskSlip({ game }: Playing) {
  const { say, session } = game;
  const progress = session.progress.value;
  const task = taskOf(progress, session.fog.value);
  const goal = task === 'explore' ? nextPlace(game) : undefined;
  const key = `bearing.task.${goal ? 'place' : task}`;
  const values = {
    count: progress.attempt ? markersLeft(progress.attempt) : 0,
    area: Number((session.fog.value.revealedArea / 1e6).toFixed(1)),
    move: game.how('move'),
    ...goal,
  };
  return (
    <div class="sheet task-slip" key={goal?.name ?? task}>
      <h3>{say(`${key}.title`, values)}</h3>
      <p>
        <WithKeys text={say(`${key}.text`, values)} />
      </p>
    </div>
  );
}

/** The nearest named place that is not on the map yet. It is told from the camp, so it never locates the player. */
function nextPlace({ say, session: { camp, fog }, tiles }: Game) {
  const places = tiles.header.places.filter(({ kind }) => kind !== 'water' && kind !== 'locality');
  const hidden = places.filter(({ x, y }) => !fog.value.isRevealed(x, y));
  const [place] = hidden.sort((a, b) => distance(a, camp) - distance(b, camp));
  return (
    place && {
      name: place.name,
      km: Number((distance(place, camp) / 1000).toFixed(1)),
      side: say(`bearing.side.${sideOf(camp, place)}`),
      found: places.length - hidden.length,
      all: places.length,
    }
  );
}
