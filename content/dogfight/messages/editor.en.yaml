dogfight:
  editor:
    new:
      title: New mission
      text: A new mission.
      story: Enemy aircraft have been seen over the island. Go up and meet them.
      callsign: Bandit
      destroy: Destroy the {force}
      protect: Keep the {force} alive
      reach: Fly to the marker
    words: { title: Title, text: One line for the list of missions, story: Story }
    layers:
      flights: Players' flights
      wings: Wings
      targets: Targets
      objectives: Objectives
    comes-near: Comes near, wherever they are by then
    objective-text: What players are told
    overlays: { area: Where players may fly, flak: Range of guns }
    tools:
      wing: { title: Wing, hint: 'Click where the aircraft come in, or drag to aim them as well.' }
      targets: { title: Targets, hint: 'Click where each ship, gun or building stands, then press Enter.' }
      route:
        title: Waypoints
        hint: Click each waypoint for the selected wing or ships, then press Enter.
        whose: Select a wing or some targets first, and then draw their waypoints.
      objective:
        title: Objective
        hint: Click an enemy to be destroyed, an ally to be kept alive, or a place to be flown over.
      event: { title: Event, hint: Click a place. What you give it to do happens when players fly over it. }
