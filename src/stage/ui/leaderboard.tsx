import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Author, BoardEntry, BoardView } from '../../kit/net/boards.ts';
import type { Say } from '../../loader/messages.ts';
import type { GamePage } from '../net/game-page.ts';
import './leaderboard.css';

export const sayAuthor = (say: Say, { name, tag }: Author): string => name ?? say('board.guest', { tag });

interface Props<Figures> {
  page: Pick<GamePage, 'say' | 'api' | 'sayError'>;
  board: string;
  columns: { title: string; cell(entry: BoardEntry<Figures>): ComponentChildren }[];
  /** How many of the best to show. The player's own entry is shown too. */
  rows?: number;
  /** The board is fetched again whenever this changes. */
  version?: unknown;
}

export function Leaderboard<Figures>({ page, board, columns, rows = 10, version }: Props<Figures>) {
  const { say } = page;
  const [view, setView] = useState<BoardView<Figures> | string>(say('board.loading'));
  useEffect(() => {
    let isWanted = true;
    void page
      .api<BoardView<Figures>>(`/boards/${encodeURIComponent(board)}`)
      .catch(page.sayError)
      .then((answer) => isWanted && setView(answer));
    return () => void (isWanted = false);
  }, [board, version]);

  if (typeof view === 'string' || view.count === 0)
    return <p class="leaderboard-note">{typeof view === 'string' ? view : say('board.empty')}</p>;
  const shown = view.top.slice(0, rows);
  if (view.yours && !shown.some(({ isYours }) => isYours)) shown.push(view.yours);
  return (
    <table class="leaderboard">
      <caption>{say('board.count', { count: view.count })}</caption>
      <thead>
        <tr>
          <th>{say('board.rank')}</th>
          <th>{say('board.name')}</th>
          {columns.map(({ title }) => (
            <th>{title}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {shown.map((entry) => (
          <tr aria-current={entry.isYours}>
            <td>{entry.rank}</td>
            <th scope="row">
              {sayAuthor(say, entry)} {entry.isYours && <small>{say('board.you')}</small>}
            </th>
            {columns.map((column) => (
              <td>{column.cell(entry)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
