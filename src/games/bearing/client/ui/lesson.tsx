import type { StructureKind } from '../../../../world/format/features.ts';
import { STRUCTURE_ICONS } from '../../../../world/ground/structures/icons.ts';
import './lesson.css';

function Icon({
  kind,
  x,
  y,
  size,
  name = '',
}: {
  kind: StructureKind;
  x: number;
  y: number;
  size: number;
  name?: string;
}) {
  return (
    <path
      class={name}
      d={STRUCTURE_ICONS[kind]}
      transform={`translate(${x - size / 2} ${y - size / 2}) scale(${size / 24})`}
    />
  );
}

/** A whole survey as a short loop: the view on the left, and the map on the right. */
export function Lesson({ label }: { label: string }) {
  return (
    <svg class="lesson" viewBox="0 0 300 110" role="img" aria-label={label} fill-rule="evenodd">
      <clipPath id="lesson-fog">
        <circle cx="228" cy="46" r="36" />
        <circle class="opening" cx="226" cy="66" />
      </clipPath>
      <rect width="150" height="110" fill="#b9dcec" />
      <path d="M0 70q35-24 75-4t75-8v52H0z" fill="#a9ad6c" />
      <path d="M0 94q70-20 150-4v20H0z" fill="#c9b06e" />
      <g fill="#fffaf0">
        <Icon kind="windmill" x={36} y={45} size={34} name="sighted first" />
        <Icon kind="chapel" x={116} y={55} size={28} name="sighted second" />
      </g>
      <path class="sights" d="M-11 0h7M11 0h-7M0-11v7M0 11v-7" />

      <rect x="152" width="148" height="110" fill="#ebe1c6" />
      <g clip-path="url(#lesson-fog)">
        <rect x="152" width="148" height="110" fill="#ffdd9b" />
        <path d="M152 84q30-16 52 4t96-12v34H152z" fill="#fff" />
        <path d="M270 0q-12 40 30 62V0z" fill="#8fd4f2" />
        <path
          d="M152 56q40 8 62-8t10-48M152 70q56 10 78-16t12-54M170 110q30-40 130-18"
          fill="none"
          stroke="#c8702e"
        />
        <Icon kind="windmill" x={206} y={34} size={15} />
        <Icon kind="chapel" x={250} y={42} size={14} />
      </g>
      <path class="mark first" d="M200 28l12 12m0-12l-12 12" />
      <path class="mark second" d="M244 36l12 12m0-12l-12 12" />
      <path class="ruled" d="M206 34l26 41.6M250 42l-31 31" />
      <circle class="you" cx="226" cy="66" r="3.5" />
      <path class="pointer" d="M0 0v13l3.5-3l2.5 5l2-1l-2.5-5H10z" />
    </svg>
  );
}
