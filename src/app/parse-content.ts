/** The build's last step. A faulty file is left for whatever loads it to report. */
import { filesUnder } from '../loader/check/shelf.ts';
import { contentPath } from '../loader/content-folder.ts';
import { localeOf } from '../loader/message-files.ts';
import { buildIn } from '../loader/parsed.ts';
import { collecting, readYaml } from '../loader/yaml-file.ts';

buildIn(() => {
  for (const path of filesUnder(contentPath()).filter((each) => each.endsWith('.yaml')))
    collecting([], () => readYaml(contentPath(path), localeOf(path) ? 'failsafe' : 'core'));
});
