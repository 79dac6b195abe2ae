import type { Desk } from '../desk.ts';
import type { Located } from '../documents/checks.ts';
import { ICONS } from '../icons.ts';
import { Icon } from './parts.tsx';

const MOST_LISTED = 200;

export const FindingLine = ({ desk, finding: { isFault, cause } }: { desk: Desk; finding: Located }) => (
  <span class={isFault ? 'finding fault' : 'finding warning'}>
    <Icon icon={ICONS.warning} />
    <span>
      <b>{desk.say(isFault ? 'editor.findings.fault' : 'editor.findings.warning')}</b> {cause}
    </span>
  </span>
);

/** How the content stands, as a button that opens the list. */
export function FindingsButton({ desk: { say, checks, showsFindings } }: { desk: Desk }) {
  const found = checks.found.value;
  const faults = found?.filter(({ isFault }) => isFault).length ?? 0;
  const warnings = (found?.length ?? 0) - faults;
  const parts = [
    faults > 0 ? say('editor.findings.faults', { count: faults }) : say('editor.findings.sound'),
    ...(warnings > 0 ? [say('editor.findings.warnings', { count: warnings })] : []),
  ];
  return (
    <button
      class={`plain verdict ${faults > 0 ? 'fault' : found ? 'sound' : ''}`}
      aria-expanded={showsFindings.value}
      aria-busy={checks.isStale.value}
      onClick={() => (showsFindings.value = !showsFindings.value)}
    >
      <Icon icon={faults + warnings > 0 ? ICONS.warning : ICONS.tick} />
      {found ? parts.join(', ') : say('editor.findings.checking')}
    </button>
  );
}

export function Findings({ desk }: { desk: Desk }) {
  const found = desk.checks.found.value ?? [];
  if (!desk.showsFindings.value || found.length === 0) return null;
  return (
    <ul class="findings drawer" aria-label={desk.say('editor.findings.title')}>
      {found.slice(0, MOST_LISTED).map((finding, index) => (
        <li key={index}>
          <button
            class="plain"
            disabled={!finding.source}
            onClick={() => desk.goTo(finding.source!, finding.line)}
          >
            <FindingLine {...{ desk, finding }} />
            <code>
              {finding.file}:{finding.line}
            </code>
          </button>
        </li>
      ))}
    </ul>
  );
}
