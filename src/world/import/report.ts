/** What an import used and what it left out. */
export interface ImportReport {
  name: string;
  widthM: number;
  heightM: number;
  /** The spacing of the land's heights. */
  cellM: number;
  /** West, south, east and north, in degrees. Null for a land with no coordinate system. */
  bbox: [number, number, number, number] | null;
  /** Counts, by what they count. */
  used: Record<string, number>;
  leftOut: Record<string, number>;
  /** Whole sentences about what was assumed, filled in or cut. */
  notes: string[];
  /** Where the heights were rebuilt from a map's contours. `isSure` is whether the map shows which way is up. */
  contours?: { intervalM: number; isSure: boolean; isFlipped: boolean };
}

export class Tally {
  readonly used: Record<string, number> = {};
  readonly leftOut: Record<string, number> = {};
  readonly notes: string[] = [];

  use(what: string, count = 1): void {
    if (count > 0) this.used[what] = (this.used[what] ?? 0) + count;
  }

  leaveOut(what: string, count = 1): void {
    if (count > 0) this.leftOut[what] = (this.leftOut[what] ?? 0) + count;
  }

  note(sentence: string): void {
    if (!this.notes.includes(sentence)) this.notes.push(sentence);
  }
}

export const kilometres = (metres: number) => (metres / 1000).toFixed(metres < 100_000 ? 1 : 0);

export function describeReport(report: ImportReport): string {
  const { name, widthM, heightM, cellM, used, leftOut, notes, contours } = report;
  const source = contours ? `, rebuilt from contours ${contours.intervalM} m apart` : '';
  const counts = (title: string, counted: Record<string, number>) => {
    const rows = Object.entries(counted).map(([what, count]) => `  ${what}: ${count}`);
    return rows.length > 0 ? [`${title}:`, ...rows] : [`${title}: nothing`];
  };
  return [
    `${name}: ${kilometres(widthM)} by ${kilometres(heightM)} km, with heights every ${cellM} m${source}`,
    ...counts('Used', used),
    ...counts('Left out', leftOut),
    ...notes,
  ].join('\n');
}
