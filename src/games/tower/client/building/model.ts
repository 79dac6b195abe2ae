/** One content's building, as much of it as is loaded. */
import { inscriptionsOf, MOST_INSCRIPTIONS, type Inscription } from '../../rules/building/inscriptions.ts';
import { firstState, layOut, type Layout, type Sector } from '../../rules/building/layout.ts';
import type { Looks } from '../../rules/looks.ts';
import type { Props } from '../../rules/props.ts';
import { Outdoors } from './air/outdoors.ts';
import type { Builder } from './builder.ts';
import { Contents } from './contents.ts';
import { Lighting } from './light/lighting.ts';
import { Links } from './links.ts';
import type { Materials } from './materials.ts';
import { jobFor } from './mesh/job.ts';
import { SectorView } from './sector-view.ts';
import { Streaming } from './streaming.ts';
import { Things } from './things.ts';

export interface BuildingContent {
  plan: Parameters<typeof layOut>[0];
  props: Props;
  looks: Looks;
}

export class Model {
  readonly layout: Layout;
  readonly links: Links;
  readonly lighting: Lighting;
  readonly streaming: Streaming<SectorView>;
  readonly contents: Contents;
  readonly outdoors: Outdoors;
  readonly inscriptions: Inscription[];
  /** Until its things are built. */
  readonly ready: Promise<void>;
  private readonly catalogue: string;

  constructor(
    { plan, props, looks }: BuildingContent,
    builder: Builder,
    materials: Materials,
    onLoad: (sector: Sector) => void,
    before?: Model,
  ) {
    const layout = (this.layout = layOut(plan));
    this.links = new Links(layout, props, firstState(layout));
    this.lighting = new Lighting(this.links, props);
    this.inscriptions = inscriptionsOf(layout).slice(0, MOST_INSCRIPTIONS);
    void builder.run('learn', { props, looks }, this.inscriptions);
    this.streaming = new Streaming(
      async (sector, detail) =>
        new SectorView(
          sector,
          detail,
          await builder.run('sector', jobFor(sector, layout), detail),
          materials,
          looks,
        ),
      onLoad,
    );
    this.catalogue = JSON.stringify([props, looks, this.inscriptions]);
    if (before?.catalogue === this.catalogue) this.adopt(before);
    this.contents = new Contents(this.links, this.streaming.loaded);
    const sectors = [...layout.sectors.values()];
    const most = (side: 'west' | 'south' | 'east' | 'north', pick: typeof Math.max) =>
      pick(...sectors.map((it) => it[side]));
    const extent = {
      west: most('west', Math.min),
      south: most('south', Math.min),
      east: most('east', Math.max),
      north: most('north', Math.max),
    };
    this.outdoors = new Outdoors(materials, extent, looks.groundZ);
    const moving = new Set([...layout.things.values()].map(({ prop }) => prop).filter((prop) => props[prop]));
    this.ready = builder.run('things', [...moving]).then((meshes) => {
      this.contents.things = new Things(layout, meshes, materials, props, looks);
    });
  }

  dispose(): void {
    this.streaming.dispose();
    this.contents.things?.dispose();
    this.outdoors.dispose();
  }

  /** Takes over the sectors that an edit has left as they were. */
  private adopt({ streaming, layout }: Model): void {
    for (const [id, view] of streaming.loaded) {
      const sector = this.layout.sectors.get(id);
      if (
        !sector ||
        JSON.stringify(jobFor(sector, this.layout)) !== JSON.stringify(jobFor(view.sector, layout))
      )
        continue;
      streaming.loaded.delete(id);
      this.streaming.loaded.set(id, Object.assign(view, { sector }));
    }
  }
}
