import { Random } from '../../kit/sim/random.ts';

const STARTS =
  `Al Ar Bel Bran Cal Cas Cor Dal El Fen Fer Gal Il Kal Kar Lam Lev Lin Mer Mar Mel Mir Mor Nar Nev
  Ol Or Pal Pel Ros Sal Sar Sel Sol Tal Tam Ter Tor Val Var Vel Ver Zaf Zar`.split(/\s+/);
const MIDDLES = 'ad an ar av ed el en er id im in is ol om on or ur'.split(' ');
const ENDS = 'a ia ina ena ella ora essa issa o ano ino ello os ios is ona ara ea anza etta'.split(' ');

/** The syllables can spell these, which are too well known to pass for invented. */
const REAL = 'Arena Corona Elena Marina Marino Salina Selena Valetta Verona'.split(' ');

/** Invents names, and never the same one twice. */
export class Names {
  private readonly random: Random;
  private readonly used = new Set(REAL);

  constructor(seed: number) {
    this.random = new Random(seed, 'names');
  }

  /** In a form such as `Porto *`, the star stands for the invented word. */
  next(forms: readonly string[] = ['*']): string {
    const { random, used } = this;
    for (;;) {
      const word = random.pick(STARTS) + (random.chance(0.6) ? random.pick(MIDDLES) : '') + random.pick(ENDS);
      const stutters = /(..)\1|l.l.*l|r.r/i.test(word);
      if (stutters || word.length < 5 || word.length > 9 || used.has(word)) continue;
      used.add(word);
      return random.pick(forms).replace('*', word);
    }
  }
}
