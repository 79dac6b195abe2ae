import type { Activity } from '../activity.ts';
import type { Playing } from './parts.tsx';

type Part = 'ui' | 'mapUi';

/** Each is a component of its own, so that it alone is drawn again when its signals change. */
function ActivityUi({ activity, part }: { activity: Activity; part: Part }) {
  return <>{activity[part]?.()}</>;
}

export function ActivityUis({ game, part }: Playing & { part: Part }) {
  return (
    <>
      {game.activities.map((activity, i) => (
        <ActivityUi key={i} activity={activity} part={part} />
      ))}
    </>
  );
}
