/** A small game's content, with every sort of mark, on disk. */
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { z } from 'zod';
import { analyseTriggers } from '../../kit/triggers/index.ts';
import { assetPath, idOf, messageKey, referenceTo } from '../content-kind.ts';
import { triggerSchemas } from '../trigger-schema.ts';

const vocabulary = {
  conditions: { caught: { wakes: ['net'], test: () => false } },
  actions: { say: { run() {} } },
  events: ['cast'],
};

export const FISH = {
  name: 'fish',
  about: 'What swims.',
  files: 'fish.yaml',
  schema: z.strictObject({
    depthM: z.number().positive().describe('At the deepest.'),
    fish: z.array(
      z.strictObject({
        id: idOf('fish', { mustBeUsed: true, messages: ['fish.*'] }),
        kg: z.number().max(99).default(1),
        water: z.enum(['fresh', 'salt']).optional(),
        picture: assetPath().optional(),
      }),
    ),
  }),
  ownsMessages: ['fish'],
};

export const TASKS = {
  name: 'tasks',
  about: 'What to do.',
  files: 'tasks/*.yaml',
  schema: triggerSchemas({
    conditions: { caught: referenceTo('fish') },
    actions: { say: messageKey('line.*') },
  }).content,
  ownsMessages: ['line'],
  check: (content, checker) => checker.report(analyseTriggers(content, vocabulary)),
};

export const POND = { id: 'pond', title: 'Pond', kinds: [FISH, TASKS] };

export const POND_FILES = {
  'pond/fish.yaml': 'depthM: 3\nfish:\n  - id: pike\n    kg: 4\n    picture: pike.png\n  - id: eel\n',
  'pond/pike.png': '',
  'pond/tasks/a.yaml': 'triggers:\n  - id: cast\n    when: { event: cast }\n    do:\n      - say: hello\n',
  'pond/tasks/b.yaml':
    'triggers:\n  - id: end\n    needs: [cast]\n    goal: true\n    when:\n      any:\n        - caught: pike\n        - not: { caught: eel }\n',
  'pond/messages/pond.en.yaml':
    'fish:\n  pike: Pike\n  eel: Eel\nline:\n  hello: Héllo, {name}\nquit: Quit\n',
};

export function folderOf(files) {
  const folder = mkdtempSync(join(tmpdir(), 'trigpoint-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [file, text] of Object.entries(files)) {
    if (text === undefined) continue;
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), text);
  }
  return folder;
}
