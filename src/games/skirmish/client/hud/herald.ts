import { signal } from '@preact/signals';
import type { Say } from '../../../../loader/messages.ts';
import { BLOW, type News } from '../../rules/events.ts';
import { areEnemies, TEAMS } from '../../rules/teams.ts';
import type { Camera } from '../orders/camera.ts';
import { INKS } from '../scene/colours.ts';
import type { Spectacle } from '../scene/spectacle.ts';
import type { Audience, Blow, Session } from '../session/session.ts';
import type { BattleSound } from '../sound/battle-sound.ts';

const SHOWN_S = { story: 9, cry: 1.8, note: 4.5, refusal: 1.8 };
const MOST_SLIPS = 5;
const ALARM_S = 9;
/** Fewer enemies than this come unannounced. */
const LEAST_HORDE = 6;
/** The blows that end a charge land a moment after it. */
const TALLY_S = 0.7;

export interface Slip {
  kind: keyof typeof SHOWN_S;
  text: string;
  id: number;
  untilS: number;
}

/** Where enemies have just come from. */
export interface Alarm {
  x: number;
  y: number;
  ageS: number;
}

interface Stage {
  say: Say;
  session: Session;
  spectacle: Spectacle;
  sound: BattleSound;
  camera: Camera;
}

/** Tells the player what happens, in words, horns and flourishes. */
export class Herald implements Audience {
  readonly slips = signal<Slip[]>([]);
  alarms: Alarm[] = [];
  private seconds = 0;
  private serial = 0;
  /** Whom the player's latest charge has thrown or felled. */
  private charge: { struck: Set<unknown>; endsS: number } | undefined;

  constructor(private readonly stage: Stage) {}

  see(blow: Blow): void {
    const { session, spectacle, sound, camera } = this.stage;
    const { kind, unit, target, ability } = blow;
    spectacle.show(blow);
    const isOurs = unit?.seat === session.seat && ability?.kind === 'melee' && ability.knockBackM > 0;
    if (!this.charge || !target || kind !== BLOW.hit || !isOurs) return;
    const isFirst = this.charge.struck.size === 0;
    this.charge.struck.add(target);
    camera.shake(isFirst ? 1.2 : 0.45);
    if (!isFirst) return;
    sound.play('crash', target);
    spectacle.wave(target, 7, INKS.gold);
  }

  hear(news: News): void {
    const { say, session, sound, spectacle } = this.stage;
    const seat = 'seat' in news ? session.board.peek()?.seats.find((it) => it.seat === news.seat) : undefined;
    const isOwn = 'seat' in news && news.seat === session.seat;
    const commander = seat && session.actors.get(seat.unit);
    const tell = (kind: Slip['kind'], key: string, values = {}) =>
      this.post(kind, say(`skirmish.hud.news.${key}`, { name: seat?.name ?? '', ...values }));
    switch (news.kind) {
      case 'say':
        return this.post('story', say(news.key));
      case 'refused':
        sound.play('refused');
        return this.post('refusal', say(`skirmish.refusals.${news.reason}`));
      case 'manoeuvre':
        if (commander && news.phase === 'wind-up') sound.play(news.category, commander);
        if (commander && news.phase === 'start' && news.category === 'charge')
          sound.play('warCry', commander);
        if (commander && news.phase === 'start') spectacle.wave(commander, 5, INKS.gold);
        return isOwn ? this.followOwn(news) : undefined;
      case 'channel':
        return isOwn && news.end === 'broken' ? tell('refusal', 'interrupted') : undefined;
      case 'downed':
      case 'wiped':
        if (isOwn) return sound.play('downed');
        return tell('note', news.kind);
      case 'revived':
      case 'respawned':
      case 'joined': {
        const who = news.kind === 'joined' ? session.actors.get(news.unit) : commander;
        if (who) spectacle.effects.spawn('glory', who);
        if (isOwn) sound.play('done');
        if (isOwn && news.kind === 'revived') tell('cry', 'revived');
        if (isOwn && news.kind === 'joined' && who && !who.isFixture)
          tell('note', 'joined', { class: say(`skirmish.classes.${who.type.id}.name`) });
        return;
      }
      case 'captured':
        sound.play(news.team === session.team ? 'done' : 'refused');
        return tell('note', news.team === session.team ? 'point-won' : 'point-lost', {
          team: say(`skirmish.match.teams.${TEAMS[news.team]}`),
        });
      case 'scored':
        return isOwn ? tell('note', 'scored', { count: news.points }) : undefined;
      case 'arrival':
        if (!areEnemies(news.team, session.team) || news.count < LEAST_HORDE) return;
        this.alarms.push({ x: news.x, y: news.y, ageS: 0 });
        return sound.play('horde', { x: news.x, y: news.y, z: 0 });
      case 'objective':
        return sound.play(news.isDone ? 'done' : 'ready');
      case 'over':
        return sound.play(news.winner === session.team ? 'won' : 'lost');
    }
  }

  advance(seconds: number): void {
    const { charge, slips } = this;
    this.seconds += seconds;
    this.alarms = this.alarms.filter((alarm) => (alarm.ageS += seconds) < ALARM_S);
    if (charge && this.seconds > charge.endsS) {
      if (charge.struck.size > 1)
        this.post('cry', this.stage.say('skirmish.hud.news.scattered', { count: charge.struck.size }));
      this.charge = undefined;
    }
    const isLive = ({ untilS }: Slip) => untilS > this.seconds;
    if (!slips.peek().every(isLive)) slips.value = slips.peek().filter(isLive);
  }

  private followOwn({ id, category, phase }: Extract<News, { kind: 'manoeuvre' }>): void {
    const { say } = this.stage;
    if (phase === 'wind-up') {
      this.post('cry', say('skirmish.hud.news.order', { name: say(`skirmish.manoeuvres.${id}.name`) }));
      this.charge = category === 'charge' ? { struck: new Set(), endsS: Infinity } : undefined;
    } else if (phase === 'broken') this.post('refusal', say('skirmish.hud.news.interrupted'));
    if (this.charge && (phase === 'finish' || phase === 'broken')) this.charge.endsS = this.seconds + TALLY_S;
  }

  /** Only notes pile up. Any other slip takes the place of the last of its kind. */
  private post(kind: Slip['kind'], text: string): void {
    const kept = this.slips.peek().filter((slip) => slip.kind !== kind || kind === 'note');
    this.slips.value = [
      ...kept.slice(1 - MOST_SLIPS),
      { kind, text, id: this.serial++, untilS: this.seconds + SHOWN_S[kind] },
    ];
  }
}
