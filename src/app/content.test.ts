import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { format } from 'oxfmt';
import { expect, test } from 'vitest';
import { checkContent } from '../loader/check/check-content.ts';
import { contentPath } from '../loader/content-folder.ts';
import { referencePage } from '../loader/reference-page.ts';
import { GAME_CONTENTS } from './game-contents.ts';

test('the shipped content has no fault', () => {
  const { faults, checked } = checkContent([contentPath()], GAME_CONTENTS);
  expect(faults).toEqual([]);
  expect(checked.map(({ slot }) => slot)).toContain('bearing/tuning/survey.yaml');
});

test('the reference page is true to the schemas', async () => {
  const options = JSON.parse(readFileSync('.oxfmtrc.json', 'utf8'));
  const { code } = await format('page.md', referencePage(GAME_CONTENTS), options);
  await expect(code).toMatchFileSnapshot(resolve('docs/content-reference.md'));
});
