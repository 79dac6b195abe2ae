/** The .prj file that travels beside a grid. */
import { datumShift, epsgDefinition } from './crs.ts';
import { FOOT_M, type Raster } from './raster.ts';

type Stated = Pick<Raster, 'crs' | 'unitM'>;

/** ESRI's text names a datum but gives no shift for it. These are the EPSG codes of the usual older ones. */
const DATUM_CODES = new Map(
  Object.entries({
    Amersfoort: 4289,
    Australian_1966: 4202,
    Australian_1984: 4203,
    Belge_1972: 4313,
    Datum_73: 4274,
    Deutsches_Hauptdreiecksnetz: 4314,
    European_1950: 4230,
    GGRS_1987: 4121,
    Hong_Kong_1980: 4611,
    Hungarian_1972: 4237,
    Israel: 4141,
    KKJ: 4123,
    Lisbon: 4207,
    Luxembourg_1930: 4181,
    Monte_Mario: 4265,
    New_Zealand_1949: 4272,
    NGO_1948: 4273,
    North_American_1927: 4267,
    North_American_Datum_1927: 4267,
    NTF: 4275,
    Pulkovo_1942: 4284,
    RT_1990: 4124,
    S_JTSK: 4156,
    South_American_1969: 4618,
    TM65: 4299,
    TM75: 4300,
    Tokyo: 4301,
  }),
);

/** Reads well-known text, or the keyword lines that ArcInfo wrote. */
export function crsOfPrj(prj: string | undefined): Stated {
  const text = prj?.trim();
  if (!text) return {};
  if (/^projection\s/i.test(text)) return crsOfKeywords(text);
  const [horizontal, vertical] = text.replace(/^COMPD_CS\["[^"]*",\s*/, '').split(/,\s*VERT_?CS\[/);
  const unitM = Number(/UNIT\["[^"]*",\s*([\d.]+)/.exec(vertical ?? '')?.[1]) || undefined;
  const code = Number(/(?:AUTHORITY|ID)\["EPSG",\s*"?(\d+)"?\]\s*\]$/.exec(horizontal)?.[1]);
  if (epsgDefinition(code)) return { crs: { epsg: code }, unitM };
  return { crs: { definition: asPolar(withShift(horizontal)) }, unitM };
}

function withShift(text: string): string {
  return text.replace(
    /DATUM\["(?:D_)?([^"]*)",\s*(SPHEROID\[[^\]]*\]+?)(?=\s*\],\s*PRIMEM)/,
    (whole, name: string, spheroid: string) => {
      const shift = DATUM_CODES.has(name) && datumShift(DATUM_CODES.get(name)!);
      return shift ? `DATUM["Shifted",${spheroid},TOWGS84[${shift}]` : whole;
    },
  );
}

/** proj4 takes ESRI's name for the Arctic projection without complaint, and then misplaces it. */
function asPolar(text: string): string {
  const polar = text.replace(/Stereographic_(North|South)_Pole/, 'Polar_Stereographic');
  return polar === text ? text : polar.replace(/Standard_Parallel_1/i, 'latitude_of_origin');
}

function crsOfKeywords(text: string): Stated {
  const field = (key: string) => new RegExp(`^${key}\\s+(\\S+)`, 'im').exec(text)?.[1].toUpperCase() ?? '';
  const base = epsgDefinition({ WGS84: 4326, NAD83: 4269, NAD27: 4267 }[field('datum')] ?? 0);
  const zone = Number(field('zone'));
  const utm = `+proj=utm +zone=${Math.abs(zone)}${zone < 0 || Number(field('yshift')) ? ' +south' : ''}`;
  const projection = { GEOGRAPHIC: '+proj=longlat', UTM: utm }[field('projection')];
  const unitM = { METERS: 1, FEET: FOOT_M }[field('zunits')];
  if (!base || !projection)
    return { crs: { unknown: `${field('projection')} ${field('datum')}`.trim() }, unitM };
  return { crs: { definition: base.replace('+proj=longlat', projection) }, unitM };
}
