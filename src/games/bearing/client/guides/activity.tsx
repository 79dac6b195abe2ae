import type { Eye } from '../../../../stage/view/landscape.ts';
import { seatTarget } from '../../rules/guides/chair.ts';
import type { SeenGuide } from '../../rules/guides/state.ts';
import type { Happening } from '../../rules/happenings.ts';
import { canTouch } from '../../rules/reach.ts';
import type { MapPoint } from '../../rules/survey.ts';
import type { Activity, Usable } from '../activity.ts';
import type { Action } from '../bindings.ts';
import type { Game } from '../game.ts';
import type { Sheet } from '../../../../stage/map/sheet.ts';
import { Album } from './album.ts';
import { drawGuides } from './draw-guides.ts';
import { Print } from './print.tsx';
import { Troupe } from './troupe.ts';

const LEAFING: Partial<Record<Action, number>> = { left: -1, turnLeft: -1, right: 1, turnRight: 1 };

export class GuidesActivity implements Activity {
  readonly album: Album;
  readonly troupe: Troupe;
  /** Hints that came during a conversation, of which the player is told once it is over. */
  private untold: number[] = [];

  constructor(private readonly game: Game) {
    this.album = new Album(game);
    this.troupe = new Troupe(game);
  }

  update(seconds: number, time: number): void {
    const { hands } = this.game;
    this.troupe.update(seconds, time);
    this.album.update(seconds);
    if (this.untold.length > 0 && hands.isOn('walking') && !hands.notice.peek()) this.tellOfHints();
  }

  eye(): Eye | undefined {
    return this.album.eye();
  }

  usable(): Usable | undefined {
    const { session, say, gaze } = this.game;
    const { field, player, nearby } = session;
    const owner = nearby
      .peek()
      .guides?.find(({ chair }) => chair && canTouch(field, player.walker, gaze, seatTarget(chair)));
    return owner && { prompt: say('bearing.chair.take'), use: () => void this.takeChair(owner) };
  }

  press(action: Action): boolean {
    const { album, game } = this;
    if (album.inHand === undefined) return false;
    if (action === 'map') game.hands.show({ name: 'walking' });
    else if (LEAFING[action]) album.leaf(LEAFING[action]);
    else return false;
    return true;
  }

  hear(happening: Happening): void {
    const { hands, sounds } = this.game;
    if (happening.type === 'hinted') this.untold.push(...happening.guides);
    else if (happening.type === 'chair-found') sounds.play('chairLifted');
    else if (happening.type === 'chair-returned' || happening.type === 'chair-left')
      sounds.play('chairSetDown');
    if (happening.type === 'chair-left') hands.notify('plain', 'chair.left');
  }

  drawOnMap(sheet: Sheet): void {
    const { say, session, hands } = this.game;
    if (hands.isOn('map', 'result', 'photo'))
      drawGuides(sheet, say, session.progress.peek(), this.album.inHand);
  }

  tapMap(at: MapPoint): boolean {
    return this.album.tap(at);
  }

  ui() {
    const { game, album } = this;
    const post = album.inHand;
    return post !== undefined && <Print game={game} album={album} post={post} />;
  }

  mapUi() {
    const { game, album } = this;
    const count = album.posts.length;
    return (
      game.hands.isOn('map') &&
      count > 0 && (
        <div class="buttons photographs">
          <button onClick={() => album.open()}>{game.say('bearing.hints.open', { count })}</button>
        </div>
      )
    );
  }

  private async takeChair({ id, character }: SeenGuide): Promise<void> {
    const { hands, session, say, gaze } = this.game;
    const isTaken = await session.act('takeChair', { guide: id, gaze });
    if (!isTaken) hands.notify('bad', isTaken === false ? 'out-of-reach' : 'no-answer');
    else if (!session.progress.peek().guidesMet.includes(id)) hands.notify('plain', 'chair.taken-early');
    else hands.notify('plain', 'chair.taken', { name: say(`guide.${character}.name`) });
  }

  private tellOfHints(): void {
    const { hands, session } = this.game;
    const count = this.untold.splice(0).filter((id) => id in session.progress.peek().hints).length;
    if (count > 0) hands.notify('plain', 'hints.new', { count });
  }
}
