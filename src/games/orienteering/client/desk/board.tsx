import { clockOf } from '../../../../stage/ui/clock.ts';
import { Leaderboard } from '../../../../stage/ui/leaderboard.tsx';
import type { Drill } from '../../rules/event.ts';
import { boardOf, type BoardFigures } from '../../rules/setting/listings.ts';
import type { Desk } from './desk.ts';

/** Each time leads to its run. */
export function Board(props: { desk: Desk; course: string; drill: Drill; rows?: number }) {
  const { desk, course, drill, rows } = props;
  const { say } = desk;
  return (
    <Leaderboard<BoardFigures>
      page={desk.page}
      board={boardOf(course, drill)}
      rows={rows}
      columns={[
        {
          title: say('result'),
          cell: ({ figures: { runId, seconds, points } }) => (
            <button
              class="link"
              title={say('study-run')}
              onClick={() => desk.go({ screen: 'run', run: runId })}
            >
              {points === null
                ? clockOf(seconds)
                : say('points-in', { count: points, time: clockOf(seconds) })}
            </button>
          ),
        },
      ]}
    />
  );
}
