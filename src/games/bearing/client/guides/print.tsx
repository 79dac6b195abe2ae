import { Curtain } from '../../../../stage/camera/curtain.tsx';
import type { Playing } from '../ui/parts.tsx';
import { PRINT, type Album } from './album.ts';
import { postName } from './draw-guides.ts';
import './print.css';

/** An instant print on a dark table. Its picture is a hole, through which the canvas shows. */
export function Print({ game, album, post }: Playing & { album: Album; post: number }) {
  const { say, hands, session } = game;
  const show = album.show.value;
  const hint = session.progress.value.hints[post];
  const isClose = hands.isOn('photo-close');
  const isMapped = hint && session.fog.value.isRevealed(hint.x, hint.y);
  const side = `min(${100 * PRINT.ofWidth}cqw, ${100 * (isClose ? PRINT.ofHeightClose : PRINT.ofHeight)}cqh)`;
  const leaf = (by: number, label: string, sign: string) =>
    album.posts.length > 1 && (
      <button aria-label={say(`bearing.hints.${label}`)} onClick={() => album.leaf(by)}>
        {sign}
      </button>
    );
  return (
    <div class={isClose ? 'print-table close' : 'print-table'}>
      <figure class="print" style={{ '--side': side }}>
        {show ? <Curtain show={show} /> : <div class="blank" />}
        <figcaption>{postName(say, post)}</figcaption>
        <p>{say(isMapped ? 'bearing.hints.advice' : 'bearing.hints.advice-in-fog')}</p>
      </figure>
      <nav>
        {leaf(-1, 'previous', '‹')}
        {leaf(1, 'next', '›')}
        <button data-first onClick={() => hands.show({ name: isClose ? 'photo' : 'photo-close', post })}>
          {say(isClose ? 'bearing.hints.shrink' : 'bearing.hints.enlarge')}
        </button>
        <button onClick={() => hands.show({ name: 'map' })}>{say('bearing.hints.put-away')}</button>
      </nav>
    </div>
  );
}
