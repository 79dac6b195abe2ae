import { existsSync } from 'node:fs';
import { chmod } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '../../kit/input-error.ts';
import { checkWritable } from '../../world/format/whole-file.ts';

export const DATABASE_FILE = 'trigpoint.db';

export interface DataFolder {
  database: string;
  worlds: string;
  island: string;
  terrains: string;
  clients: string;
  uploads: string;
  content: string;
  published: string;
  editions: string;
}

/** Makes the folder if need be, and checks that it can be written before any long work starts. */
export async function openDataFolder(folder: string): Promise<DataFolder> {
  const isNew = !existsSync(folder);
  const database = join(folder, DATABASE_FILE);
  const island = join(folder, 'worlds', 'island.world');
  try {
    await checkWritable(database);
    await checkWritable(island);
  } catch (error) {
    throw new InputError(`${(error as Error).message} Choose another data folder with --data.`);
  }
  // It will hold the key that signs tokens.
  if (isNew) await chmod(folder, 0o700);
  return {
    database,
    island,
    worlds: join(folder, 'worlds'),
    terrains: join(folder, 'terrains'),
    clients: join(folder, 'clients'),
    content: join(folder, 'content'),
    published: join(folder, 'published.content'),
    editions: join(folder, 'trigpoint-editions'),
    uploads: join(folder, 'trigpoint-uploads'),
  };
}
