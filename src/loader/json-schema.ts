import { z } from 'zod';
import type { ContentKind, Marks } from './content-kind.ts';

export type JsonSchema = z.core.JSONSchema.JSONSchema & Marks;

/** The schema of a kind's whole value, as a maker writes it. */
export const jsonSchemaOf = ({ schema, name, about }: ContentKind): JsonSchema => ({
  ...z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }),
  title: name,
  description: about,
});

/** The schema of one of a kind's files, which need not hold every key if there can be others. */
export function fileSchemaOf(kind: ContentKind): JsonSchema {
  const { required, ...rest } = jsonSchemaOf(kind);
  return kind.files.includes('*') && !kind.areFilesApart ? rest : { ...rest, required };
}
