import { z } from 'zod';
import type { ContentKind } from './content-kind.ts';

interface TableOptions<Row extends z.ZodObject> extends Omit<
  ContentKind<z.output<Row>[]>,
  'files' | 'schema'
> {
  /** Within the game's folder, and without `.csv` or `.xlsx`. */
  file: string;
  /** Its fields are the columns: texts, choices, numbers, booleans, or lists of one of those. */
  row: Row;
}

/** Content that is kept as a spreadsheet saves it. */
export function tableKind<Row extends z.ZodObject>(options: TableOptions<Row>): ContentKind<z.output<Row>[]> {
  const { file, row, ...rest } = options;
  return { ...rest, files: `${file}.csv`, format: 'table', schema: z.array(row) };
}
