import { distance } from '../../../../kit/sim/exact-math.ts';
import type { Mechanic } from '../mechanic.ts';
import type { Play } from '../play.ts';
import { canTouch, type Gaze } from '../reach.ts';
import { Shortlist } from '../shortlist.ts';
import { BY_TOWER_M, endOf, settlementsFedBy } from './network.ts';
import type { SeenSource, Source } from './state.ts';

const SEEN_M = { tower: 6000, pieces: 500 };
const LOOK_UP_EVERY_STEPS = 8;
const SOURCES_HINTED = 2;

const seenWithinM = ({ kind }: Source) => (kind === 'solar' ? SEEN_M.tower : 2 * SEEN_M.pieces);

export type RepairOutcome = 'repaired' | 'no-toolkit' | 'out-of-reach';

export class Power implements Mechanic {
  private readonly towers: Shortlist<Source>;
  private readonly inSight: Shortlist<Source>;

  constructor(private readonly play: Play) {
    const { sources } = play.layer.power;
    this.towers = new Shortlist(sources, (it) =>
      it.tower ? distance(it, it.tower.top) + BY_TOWER_M.across : 0,
    );
    this.inSight = new Shortlist(sources, seenWithinM);
  }

  step(): void {
    const { walker, progress, clock } = this.play.player;
    if (clock % LOOK_UP_EVERY_STEPS !== 0) return;
    for (const { id, tower } of this.towers.around(walker)) {
      if (!tower || endOf(tower, walker) !== 'top' || progress.towersClimbed.includes(id)) continue;
      progress.towersClimbed.push(id);
      this.play.happen({ type: 'tower-climbed', source: id });
    }
  }

  nearby(): SeenSource[] {
    const { player } = this.play;
    return this.inSight.around(player.walker).flatMap((source): SeenSource[] => {
      const { id, kind, name, x, y, z, tower } = source;
      if (distance(source, player.walker) > seenWithinM(source)) return [];
      const broken = this.brokenAt(source);
      const seen = {
        id,
        kind,
        name,
        x,
        y,
        z,
        tower,
        share: Math.max(0, 1 - broken.length / source.brokenCount),
      };
      if (source.pieces.every((piece) => distance(piece, player.walker) > SEEN_M.pieces)) return [seen];
      return [
        { ...seen, pieces: source.pieces.map((piece, i) => ({ ...piece, isBroken: broken.includes(i) })) },
      ];
    });
  }

  /** Puts a source on the player's map. */
  hint(id: number): void {
    const { kind, name, x, y, z } = this.play.layer.power.sources[id];
    this.play.player.progress.sourcesKnown[id] = { id, kind, name, x, y, z };
    this.play.touch();
  }

  repair(id: number, piece: number, gaze: Gaze): RepairOutcome {
    const { play } = this;
    const { walker, progress } = play.player;
    const source = play.layer.power.sources.at(id);
    const broken = source ? this.brokenAt(source) : [];
    if (!source || !broken.includes(piece) || !canTouch(play.field, walker, gaze, source.pieces[piece]))
      return 'out-of-reach';
    if (!play.has('toolkit')) return 'no-toolkit';
    this.hint(id);
    const work = {
      broken: broken.filter((each) => each !== piece),
      burnOuts: progress.repairs[id]?.burnOuts ?? 0,
    };
    progress.repairs[id] = work;
    const burnt = this.burnOut(source, piece);
    play.happen({ type: 'piece-repaired', source: id, left: work.broken.length });
    if (burnt) play.happen({ type: 'panel-burnt-out', source: id, at: burnt });
    if (work.broken.length === 0) this.switchOn(source);
    return 'repaired';
  }

  /** Goes to the other end of a tower that has been climbed once. Returns whether it did. */
  takeShortCut(id: number): boolean {
    const { layer, player } = this.play;
    const tower = layer.power.sources.at(id)?.tower;
    const end = tower && player.progress.towersClimbed.includes(id) && endOf(tower, player.walker);
    if (!end) return false;
    this.play.moveTo(end === 'top' ? tower.foot : tower.top);
    return true;
  }

  private brokenAt({ id, brokenCount }: Source): number[] {
    const { sourcesRepaired, repairs } = this.play.player.progress;
    if (sourcesRepaired.includes(id)) return [];
    return repairs[id]?.broken ?? Array.from({ length: brokenCount }, (_, piece) => piece);
  }

  /** The nearest sound panel goes, so that the player sees the flash. The last repair never sets one off. */
  private burnOut({ id, pieces }: Source, mended: number) {
    const { random, field, player } = this.play;
    const { burnOutChance, mostBurnOuts } = field.tuning.power;
    const work = player.progress.repairs[id];
    if (work.burnOuts >= mostBurnOuts || work.broken.length === 0) return undefined;
    if (!random.chance(burnOutChance) && !(work.burnOuts === 0 && work.broken.length === 1)) return undefined;
    const victim = [...pieces.keys()]
      .filter((piece) => pieces[piece].panel && piece !== mended && !work.broken.includes(piece))
      .sort((a, b) => distance(pieces[a], pieces[mended]) - distance(pieces[b], pieces[mended]))
      .at(0);
    if (victim === undefined) return undefined;
    work.broken.push(victim);
    work.burnOuts++;
    return pieces[victim].panel;
  }

  /** With the telephones working, the district sends in its maps, and says who and what is where. */
  private switchOn(source: Source): void {
    const { play } = this;
    const { layer, field, player } = play;
    const { districtM, settlementMapM } = field.tuning.power;
    delete player.progress.repairs[source.id];
    player.progress.sourcesRepaired.push(source.id);
    for (const { x, y } of [source, ...settlementsFedBy(source, field.solids.ground.header, districtM)])
      player.fog.reveal(x, y, settlementMapM);
    for (const guide of layer.guides) if (distance(guide, source) <= districtM) play.guides.hint(guide.id);
    for (const truck of layer.transport.trucks)
      if (distance(truck, source) <= districtM) play.transport.hint(truck.id);
    const unknown = layer.power.sources.filter(({ id }) => !(id in player.progress.sourcesKnown));
    unknown.sort((a, b) => distance(a, source) - distance(b, source));
    for (const { id } of unknown.slice(0, SOURCES_HINTED)) this.hint(id);
    play.happen({ type: 'source-repaired', source: source.id });
  }
}
