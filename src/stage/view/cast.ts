import type { Object3D } from 'three';
import type { Landscape } from './landscape.ts';

export interface Prop {
  object: Object3D;
  dispose(): void;
}

/** Things in the landscape that come and go. Whatever a frame does not ask for is removed and released. */
export class Cast<Member extends Prop> {
  private readonly members = new Map<string | number, Member>();
  private readonly asked = new Set<string | number>();

  constructor(
    private readonly landscape: Landscape,
    lifetime: AbortSignal,
  ) {
    lifetime.addEventListener('abort', () => this.endFrame());
  }

  get(key: string | number, create: () => Member): Member {
    this.asked.add(key);
    if (!this.members.has(key)) {
      const member = create();
      this.members.set(key, member);
      this.landscape.add(member.object);
    }
    return this.members.get(key)!;
  }

  find(key: string | number): Member | undefined {
    return this.members.get(key);
  }

  endFrame(): void {
    for (const [key, member] of this.members) {
      if (this.asked.has(key)) continue;
      this.landscape.remove(member.object);
      member.dispose();
      this.members.delete(key);
    }
    this.asked.clear();
  }
}
