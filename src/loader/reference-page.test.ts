import { join } from 'node:path';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { FISH, folderOf, POND, POND_FILES, TASKS } from './check/pond.fixture.ts';
import { fileSchemaOf } from './json-schema.ts';
import { referencePage } from './reference-page.ts';
import { readYaml } from './yaml-file.ts';

test("the reference gives each key's type, range and meaning, from its schema or else the shipped file's comment", () => {
  const fish = POND_FILES['pond/fish.yaml'].replace('fish:', '# Every sort\n# that bites.\nfish:');
  expect(referencePage([POND], folderOf({ 'pond/fish.yaml': fish })).split('\n')).toEqual(
    expect.arrayContaining([
      '| `depthM` | number, above 0 | At the deepest. |',
      '| `fish` | list of keys | Every sort that bites. |',
      '| `fish[].id` | new fish id, for `fish.*` |  |',
      '| `fish[].kg` | number, at most 99; `1` unless given |  |',
      '| `fish[].water` | `fresh`, `salt`; optional |  |',
      '#### tasks: condition',
      '| `all` | list of condition | Every one holds. |',
      '| `not` | condition | It does not hold. |',
      '| `caught` | fish id |  |',
    ]),
  );
});

test('the JSON Schemas take the sound files and refuse bad ones', () => {
  const folder = folderOf(POND_FILES);
  const takes = (kind, value) =>
    z.fromJSONSchema(JSON.parse(JSON.stringify(fileSchemaOf(kind)))).safeParse(value).success;
  expect(takes(FISH, readYaml(join(folder, 'pond/fish.yaml')).value)).toBe(true);
  expect(takes(TASKS, readYaml(join(folder, 'pond/tasks/b.yaml')).value)).toBe(true);
  expect(takes(TASKS, { variables: { gold: 1 } })).toBe(true);
  expect(takes(FISH, { fish: [] })).toBe(false);
  expect(takes(TASKS, { triggers: [{ id: 'a', when: { not: { caught: 5 } } }] })).toBe(false);
});
