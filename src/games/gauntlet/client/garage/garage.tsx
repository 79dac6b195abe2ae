import type { GarageProps } from './props.ts';

export function Garage({ children }: GarageProps) {
  return <div class="shell">{children}</div>;
}
