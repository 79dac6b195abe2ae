import { HoldButton } from '../../../../stage/ui/hold-button.tsx';
import type { Playing } from '../ui/parts.tsx';

/** The notebook's page for a player who cannot get out of somewhere. */
export function Rescue({ game: { say, hands, session } }: Playing) {
  const call = async () => {
    hands.show({ name: 'walking' });
    const isDone = await session.act('callForRescue', null);
    hands.notify(isDone ? 'plain' : 'bad', isDone ? 'notebook.stuck.done' : 'no-answer');
  };
  return (
    <>
      <p>{say('bearing.notebook.stuck.text')}</p>
      <HoldButton onHeld={() => void call()}>{say('bearing.notebook.stuck.call')}</HoldButton>
    </>
  );
}
