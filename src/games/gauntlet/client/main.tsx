import { render } from 'preact';
import { useState } from 'preact/hooks';
import type { GamePage } from '../../../stage/net/game-page.ts';
import { LinkTrouble, Waiting } from '../../../stage/shell/notices.tsx';
import { loadPhysics } from '../rules/battle/battle.ts';
import type { Run } from '../rules/run/career.ts';
import { RUN_ROOM, type Batch, type RunProtocol } from '../rules/run/protocol.ts';
import type { Desk, GauntletContent } from './desk.ts';
import { MeleeScreens } from './melee/screens.tsx';
import { outfitOf } from './outfit.ts';
import { RoadCrew } from './road-crew.ts';
import { Journey } from './run/journey.ts';
import { RunScreens } from './run/screens.tsx';
import { Session } from './run/session.ts';
import { TrialScreens } from './run/trial.tsx';

export function start(root: HTMLElement, page: GamePage<GauntletContent>): void {
  if (page.trial) return render(<TrialScreens page={page} trial={page.trial} />, root);
  const { say } = page;
  const { rulebook, effects } = page.content;
  const link = page.link<RunProtocol>(RUN_ROOM);
  const key = `gauntlet.unconfirmed.${page.account.id}`;
  const keep = {
    read: () => (JSON.parse(localStorage.getItem(key) ?? 'null') as Batch | null) ?? undefined,
    write: (batch: Batch) =>
      link.status.peek() !== 'replaced' && localStorage.setItem(key, JSON.stringify(batch)),
  };
  void loadPhysics();
  const crew = new RoadCrew(rulebook.atlas);
  const levelOf = ({ seed, level }: Run) => crew.level([seed, level]);
  const session = new Session({ link, rulebook, loadPhysics, levelOf, keep });
  addEventListener('pagehide', () => session.flush());
  const desk: Desk = { page, say, rulebook, session, crew, outfit: outfitOf(say, rulebook.armoury, effects) };
  const journey = new Journey(desk);
  render(
    <div class="gauntlet-page">
      <Modes {...{ desk, journey }} />
      <LinkTrouble say={say} game="gauntlet" status={link.status} />
    </div>,
    root,
  );
}

function Modes({ desk, journey }: { desk: Desk; journey: Journey }) {
  const { say, session } = desk;
  const [isMelee, setIsMelee] = useState(() => new URLSearchParams(location.search).has('match'));
  if (!session.career.value) {
    const [title, text] = [say('site.games.gauntlet.title'), say('gauntlet.run.loading')];
    return <Waiting {...{ title, text }} done={session.caughtUp.value || undefined} />;
  }
  if (isMelee) return <MeleeScreens desk={desk} back={() => setIsMelee(false)} />;
  return <RunScreens {...{ desk, journey }} melee={() => setIsMelee(true)} />;
}
