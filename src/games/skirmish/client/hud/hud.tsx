import { Key } from '../../../../stage/shell/keys.tsx';
import type { Engagement } from '../engagement.ts';
import { FormationEditor } from '../screens/formation-editor.tsx';
import { ActionBar, BarButton, FormationBar } from './bars.tsx';
import type { Slip } from './herald.ts';
import { Icon } from './icons.tsx';
import { Mounted } from './mounted.tsx';
import { Objectives, Scoreboard, Standing } from './standing.tsx';
import { Vitals } from './vitals.tsx';
import './hud.css';
import './bars.css';

export function Hud({ game }: { game: Engagement }) {
  const { say, session, miniMap, orders, panel, shell } = game;
  const board = session.board.value;
  if (!board) return null;
  const { own, outcome } = board;
  const verdict =
    outcome && (outcome.winner === session.team ? 'won' : outcome.winner < 0 ? 'drawn' : 'lost');
  return (
    <div class={own?.isDowned ? 'hud downed' : 'hud'}>
      <Mounted canvas={game.signs.canvas} />
      <aside>
        <Objectives game={game} board={board} />
        <Slips game={game} kinds={['story']} />
      </aside>
      <Standing game={game} board={board} />
      <div class="corner">
        <Mounted
          class="mini-map"
          canvas={miniMap.canvas}
          onClick={({ x, y }) => orders.click(miniMap.placeAt(x, y), undefined)}
        />
        <div class="tools">
          <BarButton label={say('skirmish.action.scoreboard')} onPress={() => game.press('scoreboard')}>
            <Icon name="list" />
            <Key action="scoreboard" />
          </BarButton>
          <BarButton label={say('skirmish.hud.menu')} onPress={() => shell.pause(true)}>
            <Icon name="menu" />
          </BarButton>
        </div>
      </div>
      <Slips game={game} kinds={['cry', 'note', 'refusal']} />
      {own && !outcome && (
        <footer>
          <Vitals game={game} board={board} own={own} />
          <ActionBar game={game} board={board} own={own} />
          <FormationBar game={game} own={own} />
        </footer>
      )}
      {panel.value === 'scoreboard' && <Scoreboard game={game} board={board} />}
      {panel.value === 'editFormation' && own && (
        <section
          class="sheet formation-panel"
          role="dialog"
          aria-label={say('skirmish.formation.title')}
          aria-modal={shell.controls.device.value === 'pad' || undefined}
        >
          <FormationEditor
            say={say}
            content={session.content}
            classes={own.members.map((member) => member.class)}
            formations={own.formations}
            index={own.formation}
            onChoose={(index) => session.send({ type: 'formation', index })}
            onEdit={(index, slots) => session.send({ type: 'edit', index, slots })}
          >
            <button class="primary" onClick={() => (panel.value = undefined)}>
              {say('skirmish.formation.done')}
            </button>
          </FormationEditor>
        </section>
      )}
      {outcome && (
        <div class={`verdict ${verdict}`} role="status">
          <h1>{say(`skirmish.hud.verdicts.${verdict}`)}</h1>
          <p>{say(outcome.reason)}</p>
        </div>
      )}
    </div>
  );
}

function Slips({ game, kinds }: { game: Engagement; kinds: Slip['kind'][] }) {
  const slips = game.herald.slips.value;
  return kinds.map((kind) => (
    <div key={kind} class={`slips ${kind}`} role="status">
      {slips
        .filter((slip) => slip.kind === kind)
        .map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
    </div>
  ));
}
