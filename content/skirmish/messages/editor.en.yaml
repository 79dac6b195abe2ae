skirmish:
  editor:
    performers: A class's own clip comes before its stance's, such as blade or pike, and that before everyone's.
    moves:
      idle: At ease, with no enemy near.
      walk: One stride of each leg. It keeps pace with the ground.
      run: One stride of each leg. It keeps pace with the ground.
      charge: One stride of each leg, in a charge or an advance.
      guard: Ready, between blows.
      brace: Holding the line.
      strike: A blow, a shot or a spell. Its hit lands as the damage does.
      sweep: Every second blow. Without a clip of its own, it is the strike's.
      rally: The moment before a manoeuvre.
      kneel: Working at something, or stunned.
      flung: Thrown through the air.
      fall: Going down. It plays once, and its last pose is held.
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
