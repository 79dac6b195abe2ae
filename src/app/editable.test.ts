import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { ContentFiles } from '../editor/documents/content-files.ts';
import { isKeyed } from '../editor/documents/values.ts';
import { formOf, partRule, ruleOf } from '../editor/forms/schema.ts';
import { contentPath } from '../loader/content-folder.ts';
import { LAYERS } from '../loader/layers.ts';
import { GAME_CONTENTS } from './game-contents.ts';

/** Every plain value, with the rule that its form would have. */
function* leavesOf(rule, value, path = []) {
  if (typeof value !== 'object' || !value) yield { path, value, rule: formOf(rule, value) };
  else
    for (const [key, part] of Object.entries(value)) {
      const step = isKeyed(value) ? key : Number(key);
      yield* leavesOf(partRule(rule, value, step), part, [...path, step]);
    }
}

it.each(GAME_CONTENTS)(
  'all of $title opens, has forms, saves unchanged, and keeps its comments',
  ({ id, kinds }) => {
    const texts = readdirSync(contentPath(id), { recursive: true })
      .filter((path) => /\.(yaml|csv|js)$/.test(path))
      .map((path) => ({
        path: path.replaceAll('\\', '/'),
        text: readFileSync(join(contentPath(id), path), 'utf8'),
      }));
    const files = new ContentFiles([...kinds, LAYERS], texts);
    for (const { path: file, text } of texts) {
      const version = files.version(file);
      expect(version.problem, file).toBeUndefined();
      expect(version.with(structuredClone(version.value)).sureText, file).toBe(text);

      const kind = files.kindOf(file);
      if (!kind || kind.format === 'script') continue;
      const leaves = [...leavesOf(ruleOf(kind.schema), version.value)];
      const hasControl = ({ path, value, rule }) =>
        path.at(-1) === 'layer' ||
        (rule.enum ?? [rule.const]).includes(value) ||
        [typeof value, undefined].includes(rule.type?.replace('integer', 'number')) ||
        value === null;
      expect(
        leaves.filter((leaf) => !hasControl(leaf)).map(({ path }) => path.join('.')),
        file,
      ).toEqual([]);

      const number = leaves.findLast(({ value }) => typeof value === 'number');
      if (!number) continue;
      files.step('change', () => files.set({ file, path: number.path }, 424242));
      const [before, after] = [text, files.version(file).text].map((each) => each.split('\n'));
      const changed = after.filter((line, i) => line !== before[i]);
      expect(changed.join(), file).toContain('424242');
      // A change under an anchor spells out its aliases.
      expect(changed.length, file).toBeLessThan(/ \*\w/.test(text) ? Infinity : 2);
      expect(after.join('\n').match(/# .*/g), file).toEqual(text.match(/# .*/g));
    }
  },
);
