/** Symbols' names, in the languages of the larger orienteering nations. */
import type { Role } from './standards.ts';

export const LAYOUT_NAME =
  /north[ -]?(line|arrow)|magnetic|nordlin|nordpil|di nord|du nord|meridian|logo|legend|layout|\bframe|rahmen|\bram(me)?\b|scale ?bar|teckenförk|tegnforkl|registration/i;
export const LAYOUT_PART = /logo|legend|layout|\bframe|rahmen|teckenförk|tegnforkl/i;
export const IMPASSABLE_NAME =
  /impassable|uncrossable|not to cross|forbidden to|high (stone )?(wall|fence)|unpassierbar|unüberwind|opasserbar|[ui]passerbar|ikke passer|infranchissable|invalicabile|impenetrabile|infranqueable|ylipääsemä|ylitsepääse|nepřekonat|neprůchod/i;

/**
 * The first pattern that matches, and whose role suits the symbol's look, has it. A name says less than a number,
 * so it has a family of roles: a number within the family is believed, and otherwise the first is taken.
 */
export const NAMES: [RegExp, ...Role[]][] = [
  [
    /outline|boundary|bounding|border|bank line|\bedge|begrenzung|kontur(?!\w*kurv)|gräns|grense|limite|perimetro|riva di|ufer|strandlin/i,
    'edge',
  ],
  [
    /slope (line|tag|mark)|fallstrich|lutnings|fallstrek|pendenza|de pente|viettoviiva|spádnice/i,
    'slope-line',
  ],
  [
    /index cont|zähl(kurve|linie)|stödkurva|tellekurve|maîtresse|direttrice|maestra|johtokäyrä|zdůrazněná/i,
    'index-contour',
  ],
  [
    /form ?line|hilfs(höhen|kurve)|hjälpkurva|hjelpekurve|courbe (de forme|interm)|ausiliaria|auxiliar|apukäyrä|pomocná vrst/i,
    'form-line',
  ],
  [
    /contour|höhen(linie|kurve)|höjdkurva|høydekurve|courbe de niveau|curva d[ie] [ln]ivel|korkeuskäyrä|vrstevnice/i,
    'contour',
    'index-contour',
    'form-line',
  ],
  [/earth ?bank|böschung|skärning|jordskrent|talus|scarpata/i, 'earth-bank'],
  [/earth ?wall|erdwall|jordvall|jordvoll|levée de terre|muro di terra/i, 'earth-wall', 'low-earth-wall'],
  [/gully|trench|rinne|ravin/i, 'gully', 'small-gully'],
  [/knoll|kuppe|punkthöjd|\bkolle|butte|cocuzzolo|kumpare|kupka/i, 'knoll', 'long-knoll'],
  [/depression|senke|mulde|cuvette|suppa|prohlub/i, 'depression'],
  [/water ?hole|wasserloch/i, 'waterhole'],
  [/\bpit\b|\bloch\b|\btrou\b|\bbuca\b|kuoppa|jáma/i, 'pit'],
  [/cliff|rock face|felswand|brant|\bstup|falaise|jyrkänne/i, 'cliff', 'high-cliff', 'crag'],
  [/boulder (field|cluster)|blockfeld|blockterräng/i, 'boulders', 'boulder-field'],
  [/stony|steinig|stenig|pierreux|sassoso/i, 'stony', 'stone'],
  [
    /large boulder|stor ste[ie]?n|gro(ß|ss)er (stein|fels)|gros (bloc|rocher)/i,
    'large-boulder',
    'giant-boulder',
  ],
  [
    /boulder|\bstei?n\b|felsblock|rocher|\bmasso|\bkivi\b|balvan/i,
    'boulder',
    'large-boulder',
    'giant-boulder',
    'crag',
  ],
  [/bare rock|berg i dagen|roche nue|roccia nuda|avokallio/i, 'bare-rock'],
  [/marsh|sumpf|sankmark|\bmyr\b|marais|palude|\bsuo\b|bažina/i, 'marsh', 'deep-marsh', 'narrow-marsh'],
  [
    /\blake|\bpond|body of water|\bsee\b|\bsjö|innsjø|\blac\b|\blago|järvi/i,
    'deep-water',
    'shallow-water',
    'waterhole',
  ],
  [/watercourse|stream|\bbach|vattendrag|\bbekk|ruisseau|\bpuro|potok/i, 'small-stream', 'stream', 'ditch'],
  [/ditch|channel|\bdike|grøft/i, 'ditch'],
  [/\bspring|quelle|källa|\bkilde|sorgente|lähde/i, 'spring'],
  [/\bwell\b|fountain|brunn|brønn|puits|kaivo/i, 'well'],
  [/hedge|hecke|häck|\bhekk|\bhaie|siepe/i, 'hedge', 'high-hedge', 'thicket', 'impassable-thicket'],
  [/orchard|obstgarten|verger|frutteto/i, 'orchard', 'tree'],
  [/vineyard|\breben|vigne/i, 'vineyard'],
  [/canopy|überdach|skärmtak|tettoia|auvent|katos/i, 'canopy', 'pillar'],
  [/\bruin(e|s)?\b/i, 'ruin'],
  [/building|house|gebäude|byggnad|bygning|bâtiment|edificio|rakennus|budova/i, 'building'],
  [/settlement|not be entered|forbidden access|tomtmark|siedlung/i, 'private'],
  [/fence|zaun|stängsel|staket|gjerde|clôture|recin[tz]|\baita\b|\bplot\b/i, 'fence', 'high-fence'],
  [/\bwall|mauer|\b(sten)?mur(o|et|etto)?\b|\bzeď/i, 'wall', 'low-wall', 'high-wall'],
  [/railway|eisenbahn|järnväg|jernbane|voie ferrée|ferrovia/i, 'railway'],
  [/power ?line|stromleitung|kraftledning|kraftlinje|lig?ne[a]? [eé]le[ct]tri/i, 'power-line'],
  [
    /path|pfad|fu(ß|ss)weg|\bstig?\b|sentier|polku|pěšina/i,
    'footpath',
    'small-path',
    'faint-path',
    'wide-road',
  ],
  [/vehicle track|fahrweg|körväg/i, 'track'],
  [/\broad|stra(ß|ss)e|\bväg\b|\bvei\b|strada/i, 'road', 'wide-road', 'main-road'],
  [/paved|asphalt|asfalt/i, 'paving', 'wide-road'],
];
