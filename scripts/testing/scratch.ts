import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Gives a run of the tests a temporary folder of its own, which goes when it ends. */
export default function setup(): () => void {
  const folder = mkdtempSync(join(tmpdir(), 'trigpoint-tests-'));
  // Under root, PostgreSQL runs as another user, who must be able to reach its own folder.
  chmodSync(folder, 0o711);
  for (const name of ['TMPDIR', 'TEMP']) process.env[name] = folder;
  return () => rmSync(folder, { recursive: true, force: true });
}
