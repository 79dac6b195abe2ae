import type { SeenGuide } from '../../rules/guides/state.ts';
import { canTouch } from '../../rules/reach.ts';
import { Conversation } from './conversation.tsx';
import { Notebook } from './notebook.tsx';
import { TaskSlip } from './task-slip.tsx';
import type { Activity, Usable } from '../activity.ts';
import type { Game } from '../game.ts';

export class StoryActivity implements Activity {
  constructor(private readonly game: Game) {}

  usable(): Usable | undefined {
    const { session, say, gaze } = this.game;
    const guide = session.nearby
      .peek()
      .guides?.find((it) => canTouch(session.field, session.player.walker, gaze, it));
    return (
      guide && {
        prompt: say('bearing.talk.prompt', { name: say(`guide.${guide.character}.name`) }),
        use: () => void this.talk(guide),
      }
    );
  }

  ui() {
    const { game } = this;
    const screen = game.hands.screen.value;
    if (screen.name === 'talking')
      return <Conversation game={game} guide={screen.guide} meeting={screen.meeting} />;
    if (screen.name === 'notebook') return <Notebook game={game} />;
    return game.hands.isOn('walking', 'map') && <TaskSlip game={game} />;
  }

  private async talk(guide: SeenGuide): Promise<void> {
    const { hands, session, jobs, gaze } = this.game;
    const waiting = { name: 'talking', guide } as const;
    hands.show(waiting);
    const meeting = await session.act('talk', { guide: guide.id, gaze });
    if (hands.screen.peek() !== waiting) {
      if (meeting?.report) hands.notify('good', 'job.scored', { points: meeting.report.points.total });
    } else if (!meeting) {
      hands.notify('bad', meeting === null ? 'out-of-reach' : 'no-answer');
      hands.show({ name: 'walking' });
    } else if (meeting.report) jobs.showScore(guide, meeting.report);
    else hands.show({ ...waiting, meeting });
  }
}
