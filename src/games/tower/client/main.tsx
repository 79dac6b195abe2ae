import { signal } from '@preact/signals';
import { render } from 'preact';
import { openScripts } from '../../../loader/scripts.ts';
import type { GamePage } from '../../../stage/net/game-page.ts';
import { NoWebGl, Waiting } from '../../../stage/shell/notices.tsx';
import { NoWebGlError } from '../../../stage/view/web-gl.ts';
import type { PageContent } from './content.ts';
import { Night } from './play/night.ts';
import { Saves } from './play/saves.ts';
import { probeOf } from './probe.ts';
import { Screens } from './screens/screens.tsx';

export async function start(root: HTMLElement, page: GamePage<PageContent>): Promise<void> {
  const { say, content } = page;
  render(
    <div class="tower tower-dark">
      <Waiting title={say('site.games.tower.title')} text={say('tower.screen.waiting')} />
    </div>,
    root,
  );
  const saves = new Saves(page);
  const scriptFault = signal('');
  const [scripts] = await Promise.all([
    openScripts({ sources: content.scripts, onFault: (message) => (scriptFault.value = message) }),
    saves.list(),
  ]);
  try {
    const night = new Night(page, saves, scripts);
    render(<Screens night={night} scriptFault={scriptFault} />, root);
    night.shell.run(night, probeOf(night));
  } catch (error) {
    if (!(error instanceof NoWebGlError)) throw error;
    render(<NoWebGl say={say} game="tower" />, root);
  }
}
