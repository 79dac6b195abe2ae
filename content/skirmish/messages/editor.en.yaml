skirmish:
  editor:
    new: New scenario
    first:
      text: Raiders have made camp in a clearing.
      objective: Drive off the raiders
      ending: The raiders are driven off.
    layers: { teams: Teams, spawners: Spawners, units: Named units, regions: Regions, props: Scenery }
    overlays:
      paths: Spawners’ paths, and their room
      walkable: Walkable cells
      sight: Line of fire from the selection
    tools:
      ground: { title: Paint cells, hint: Drag to paint the ground. Hold Shift to paint grass. }
      height:
        title: Shape the land
        hint: Drag to raise a slope or a cliff, or to level the land to where you began. Hold Shift to lower it.
      spawner: { title: Spawner, hint: Click where a group appears. Drag to turn it. }
      route:
        title: Route
        hint: Click each point that the selected spawner’s units march through, then press Enter.
        needs: Select a spawner first, and then draw its route.
      unit: { title: Named unit, hint: 'Click to place a single unit, such as a chief, a tower or a banner.' }
      region: { title: Region, hint: Click to place a region that triggers can watch. }
      prop: { title: Scenery, hint: Click to place scenery. Drag to turn it. }
