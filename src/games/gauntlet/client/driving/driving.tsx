import type { DrivingProps } from './play.ts';

export function Driving({ children }: DrivingProps) {
  return <div class="shell">{children}</div>;
}
