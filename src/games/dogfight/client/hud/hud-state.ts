import { signal } from '@preact/signals';
import { SECTIONS, sectionState } from '../../rules/flight/sections.ts';
import type { Point } from '../../rules/flight/vector.ts';
import { isFoe } from '../flying/targeting.ts';
import type { Happening, Shown } from '../session/shown.ts';
import type { Sortie } from '../sortie.ts';
import { Markers } from './markers.ts';
import { Radar } from './radar.ts';

const READ_EVERY_S = 0.08;
const LINE_S = { radio: 8, news: 6, credit: 3 };
const MOST_LINES = { radio: 2, news: 4, credit: 2 };
const KMH_A_SPEED = 3.6;

export interface Line {
  id: number;
  /** A credit is the player's own kill, or an objective that is settled. */
  kind: keyof typeof LINE_S;
  text: string;
  isBad: boolean;
  untilS: number;
}

function readingsOf({ own, hands, warning }: Sortie) {
  if (!own) return undefined;
  const { flight, airframe, health } = own;
  return {
    kmh: Math.round(KMH_A_SPEED * flight.speed),
    stallKmh: Math.round(KMH_A_SPEED * airframe.stallSpeed),
    heightM: Math.max(0, Math.round(flight.position.z)),
    throttle: hands.controls.throttle,
    isThrottleHeld: hands.isThrottleHeld,
    heat: flight.heat,
    isOverheated: flight.isOverheated,
    states: SECTIONS.map((section) => sectionState(flight.sections[section])),
    health,
    warning,
  };
}
export type Readings = NonNullable<ReturnType<typeof readingsOf>>;

/** What the instruments, slips and markers show. The page is redrawn from it a few times a second. */
export class HudState {
  readonly readings = signal<Readings | undefined>(undefined);
  readonly lines = signal<Line[]>([]);
  /** The mission's time in whole seconds, for what changes slowly. */
  readonly clock = signal(0);
  /** Of each seat's aircraft. */
  readonly healths = signal<number[]>([]);
  /** How the player's last aircraft was lost. */
  readonly fate = signal('');
  readonly markers: Markers;
  readonly radar: Radar;
  /** What open objectives want destroyed, and what they want kept. */
  readonly marked = new Set<number>();
  readonly wards = new Set<number>();
  hits = 0;
  /** When the player last hit, killed and was hit, by the sortie's clock, and by whom. */
  scoredAtS = -Infinity;
  killedAtS = -Infinity;
  struck: { atS: number; from?: Point } = { atS: -Infinity };
  private sinceReadS = Infinity;
  private isRadarStale = true;
  private lastLine = 0;

  constructor(private readonly sortie: Sortie) {
    this.markers = new Markers(sortie);
    this.radar = new Radar(sortie);
  }

  /** A person's name, or else a callsign, or else what it is. */
  nameOf(entry: Shown['entry']): string {
    const { session, say } = this.sortie;
    if (entry.kind === 'target') return say(`dogfight.hud.targets.${entry.model}`);
    const report = session.board.peek()?.seats.find((it) => it?.aircraft === entry.id);
    return report?.person?.name ?? entry.callsign;
  }

  /** As the player sees it. */
  sideOf({ entry }: Shown): 'friend' | 'foe' | 'neutral' {
    const own = (this.sortie.flown ?? this.sortie.viewpoint.followed)?.entry;
    return entry.team === 'neutral' ? 'neutral' : own && isFoe(own, entry) ? 'foe' : 'friend';
  }

  advance(seconds: number, happenings: readonly Happening[]): void {
    const { sortie, lines, marked, wards } = this;
    for (const happening of happenings) this.hear(happening);
    if ((this.sinceReadS += seconds) < READ_EVERY_S) return;
    this.sinceReadS = 0;
    this.isRadarStale = true;
    this.readings.value = readingsOf(sortie);
    this.clock.value = Math.floor(sortie.session.seconds);
    if (lines.peek().some(({ untilS }) => untilS < sortie.seconds))
      lines.value = lines.peek().filter(({ untilS }) => untilS >= sortie.seconds);
    const { seats, objectives } = sortie.session.board.peek()!;
    const healths = seats.map((seat) => sortie.session.bodies.get(seat?.aircraft ?? 0)?.health ?? 0);
    if (healths.join() !== this.healths.peek().join()) this.healths.value = healths;
    marked.clear();
    wards.clear();
    for (const { state, isWard, marks } of objectives)
      if (state === 'open') for (const id of marks) (isWard ? wards : marked).add(id);
  }

  draw(): void {
    this.markers.draw();
    if (this.isRadarStale) this.radar.draw();
    this.isRadarStale = false;
  }

  private hear(news: Happening): void {
    const { say, session, flown, seconds } = this.sortie;
    if (news.kind === 'hit' && news.id === flown?.id)
      this.struck = { atS: seconds, from: session.bodies.get(news.by)?.flight.position };
    else if (news.kind === 'hit' && news.by === flown?.id) {
      this.hits++;
      this.scoredAtS = seconds;
    } else if (news.kind === 'radio') this.add('radio', say(news.key, news.values));
    else if (news.kind === 'destroyed') this.mourn(news);
    else if (news.kind === 'departed' && news.id === flown?.id)
      this.fate.value = say('dogfight.hud.fate.strayed');
    else if (news.kind === 'objective' && session.seconds > 2)
      this.add(
        news.state === 'open' ? 'news' : 'credit',
        say(`dogfight.hud.objective.${news.state}`),
        news.state === 'failed',
      );
  }

  private mourn({ id, by, assists, cause }: Extract<Happening, { kind: 'destroyed' }>): void {
    const { say, session, flown, seconds } = this.sortie;
    const [victim, victor] = [session.entries.get(id), session.entries.get(by ?? 0)];
    if (!victim) return;
    const names = { victim: this.nameOf(victim), victor: victor ? this.nameOf(victor) : '' };
    const how = cause === 'collision' ? cause : victor ? 'shot' : 'ground';
    if (id === flown?.id) this.fate.value = say(`dogfight.hud.fate.${how}`, names);
    else if (flown && by === flown.id) {
      this.killedAtS = seconds;
      this.add('credit', say(`dogfight.hud.credit.${victim.kind}`, names));
    } else if (flown && assists.includes(flown.id))
      this.add('credit', say('dogfight.hud.credit.assist', names));
    const isLoss = flown !== undefined && victim.team !== 'neutral' && !isFoe(flown.entry, victim);
    this.add('news', say(`dogfight.hud.news.${victim.kind === 'target' ? 'target' : how}`, names), isLoss);
  }

  private add(kind: Line['kind'], text: string, isBad = false): void {
    const lines = [
      ...this.lines.peek(),
      { id: ++this.lastLine, kind, text, isBad, untilS: this.sortie.seconds + LINE_S[kind] },
    ];
    const stale = lines.filter((line) => line.kind === kind).slice(0, -MOST_LINES[kind]);
    this.lines.value = lines.filter((line) => !stale.includes(line));
  }
}
