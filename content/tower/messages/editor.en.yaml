tower:
  editor:
    new: New floor
    floor: '{name}, at {z} m'
    variant-of: variant of {id}
    add-variant: Add a variant
    show-variant: Show this one in its place
    needs-sector: That goes in a room. Click within one.
    layers:
      sectors: Sectors
      portals: Portals
      doors: Doors
      lamps: Lamps
      things: Things
      decals: Decals
      props: Furniture
      sprites: Sprites
      marks: Marks
      rails: Rails
      regions: Regions
      cinematics: Cinematics
    overlays:
      paths: Paths, and their width
      portals: What each portal joins
      sight: Sight from the selection
    tools:
      sector: { title: Room, hint: Drag from corner to corner. Walls that come near others join them. }
      door: { title: Door, hint: Click by a wall. The door opens away from that side. }
      portal: { title: Opening, hint: 'Click by a wall to cut a doorway, a gap or a window.' }
      lamp: { title: Lamp, hint: Click in a room. }
      decal: { title: Decal, hint: 'Click by a wall, or in the open for the floor.' }
      prop: { title: Furniture, hint: Click in a room. Drag to turn it. }
      thing: { title: Thing, hint: 'Click to place something that can be used, shown or hidden.' }
      mark: { title: Mark, hint: Click to name a place for triggers. Drag to turn it. }
      region: { title: Region, hint: Drag a box that triggers can watch. }
      rail:
        {
          title: Rail,
          hint: 'Click each point that a cinematic carries the player through, then press Enter.',
        }
