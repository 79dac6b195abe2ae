/** Settles what each of a club's symbols stands for, by its number, checked against its name and its look. */
import type { ClubMap, ClubSymbol } from '../../../club-map/club-map.ts';
import { lookOf, type Look } from './look.ts';
import { IMPASSABLE_NAME, LAYOUT_NAME, NAMES } from './names.ts';
import { ENTRIES, type Entry, type Role } from './standards.ts';

export interface Meaning {
  role: Role;
  look: Look;
}

type Numbering = 'old' | 'new';

const IMPASSABLE: Partial<Record<Role, Role>> = {
  cliff: 'high-cliff',
  wall: 'high-wall',
  fence: 'high-fence',
  hedge: 'high-hedge',
  thicket: 'impassable-thicket',
  marsh: 'deep-marsh',
};
/** A canopy is a lighter grey than any building. */
const CANOPY_TINT = 0.38;

export const isSprint = ({ scale, symbolSet }: ClubMap): boolean =>
  scale <= 5000 || /ISS(pr)?OM/i.test(symbolSet ?? '');

/** One for each symbol. */
export function meaningsOf(map: ClubMap): Meaning[] {
  const looks = map.symbols.map((symbol) => lookOf(symbol, map.colours));
  const numbering = numberingOf(map, looks);
  return map.symbols.map((symbol, i) => {
    const role = roleOf(symbol, looks[i], numbering);
    return { role: refined(role, symbol, looks[i], isSprint(map)), look: looks[i] };
  });
}

const suits = ({ shape, inks }: Entry, { kind }: ClubSymbol, look: Look) =>
  shape === kind && inks.some((ink) => look.inks.has(ink));

function byNumber(symbol: ClubSymbol, look: Look, numbering: Numbering): Role | undefined {
  const number = parseInt(symbol.code);
  return ENTRIES.find((entry) => entry[numbering].includes(number) && suits(entry, symbol, look))?.role;
}

function byName(symbol: ClubSymbol, look: Look): Role[] | undefined {
  // What is in brackets, or comes after "with", is about the drawing: "Lake, with bank line".
  const name = symbol.name.replace(/\bwith(out)? .*/i, '');
  for (const [pattern, ...roles] of NAMES) {
    if (!pattern.test(name)) continue;
    const suited = roles.filter((role) =>
      ENTRIES.some((entry) => entry.role === role && suits(entry, symbol, look)),
    );
    if (suited.length > 0) return suited;
  }
  return undefined;
}

/** The numbering under which more symbols look like, and are named as, what their numbers say. */
function numberingOf({ symbols, symbolSet = '' }: ClubMap, looks: Look[]): Numbering {
  let lead = /2000|ISSOM/.test(symbolSet) ? 1.5 : /20(1[79]|2\d)|ISSprOM/i.test(symbolSet) ? -1.5 : 0;
  for (const [i, symbol] of symbols.entries()) {
    const named = byName(symbol, looks[i]);
    const fit = (role?: Role) => (!role ? 0 : !named ? 1 : named.includes(role) ? 2 : 0);
    lead += fit(byNumber(symbol, looks[i], 'old')) - fit(byNumber(symbol, looks[i], 'new'));
  }
  return lead > 0 ? 'old' : 'new';
}

function roleOf(symbol: ClubSymbol, look: Look, numbering: Numbering): Role {
  const hundreds = Math.floor(parseInt(symbol.code) / 100);
  if (symbol.kind === 'text' || LAYOUT_NAME.test(symbol.name) || symbol.code === '') return 'layout';
  const numbered = byNumber(symbol, look, numbering);
  if (hundreds === 7 && look.inks.has('purple')) return numbered ?? 'course';
  if (look.inks.has('purple') && /out.of.bounds/i.test(symbol.name) && symbol.kind === 'area')
    return 'out-of-bounds';
  const named = byName(symbol, look);
  if (named) return numbered && named.includes(numbered) ? numbered : named[0];
  if (numbered) return numbered;
  if (hundreds === 6) return 'layout';
  // Clubs bring symbols over from maps of the other numbering.
  return byNumber(symbol, look, numbering === 'old' ? 'new' : 'old') ?? byLook(symbol, look) ?? 'unknown';
}

/** Flat colours mean the same on every map. Black and brown are left alone, as arrows and logos use them. */
function byLook({ kind }: ClubSymbol, { fill, tint, isPatterned }: Look): Role | undefined {
  if (kind !== 'area' || isPatterned) return undefined;
  switch (fill) {
    case 'yellow':
      return tint > 0.55 ? 'open' : 'rough-open';
    case 'green':
      return tint > 0.72 ? 'thicket' : tint > 0.42 ? 'walk-forest' : 'slow-forest';
    case 'dark-green':
      return 'impassable-thicket';
    case 'olive':
      return 'private';
    case 'blue':
      return tint > 0.55 ? 'deep-water' : 'shallow-water';
    case 'buff':
      return 'paving';
    default:
      return undefined;
  }
}

/** Tells apart what shares a number. */
function refined(role: Role, symbol: ClubSymbol, look: Look, sprint: boolean): Role {
  const { kind, name } = symbol;
  if (role === 'building' && kind === 'point' && sprint && !/min/i.test(name)) return 'pillar';
  if (role === 'building' && look.fill === 'grey' && look.tint < CANOPY_TINT) return 'canopy';
  // Under the number of paving, a line with nothing between its edges is a kerb.
  if (role === 'wide-road' && look.pavedWidth === 0 && /^(501|529)/.test(symbol.code)) return 'edge';
  if (role === 'contour' && look.isDashed) return 'form-line';
  if (role === 'private' && look.fill !== 'olive' && !look.inks.has('olive')) return 'out-of-bounds';
  // The forest standard of 2000 calls its darkest green impassable, and still lets runners try.
  if (role === 'thicket' || role === 'hedge') {
    const isBarred = look.inks.has('dark-green') || (sprint && IMPASSABLE_NAME.test(name));
    return isBarred && sprint ? IMPASSABLE[role]! : role;
  }
  return (IMPASSABLE_NAME.test(name) && IMPASSABLE[role]) || role;
}
