gauntlet:
  editor:
    new-world: New world
    first-about: A road that nobody has driven yet.
    unsound: This world cannot be shown until the faults in its files are mended.
    metres: '{metres} m'
    up: '{metres} m up'
    reserve: in the reserve “{name}”
    side: '{floor} m of floor, {water} m of water, a wall of {wall} m'
    place: '{number} of {of}'
    holds: '{enemies} enemies, {crates} crates'
    budget: '{value}, for a budget of {budget}'
    land-busy: Being built…
    land-failed: It cannot be built as it is. See the findings.
    halve: Add a point after it
    swap: Swap left and right here
    remove-everywhere: Remove it from every place
    no-patrol: Drop its patrol
    group:
      all: Start a group
      either: Make it one of several
      of: Make it some of several
    open-piece: Select {name}
    next-seed: Next seed
    pack: Pack up
    join-run: Add it to the run
    no-piece: Select a set piece first.
    no-entry: Select a machine or a squad of a set piece first.
    off-road: Start the line at one of the road's points, and end it at another or in the open.
    layer:
      entries: Groups and machines
      pieces: Set pieces
      preview: The seed's level
      landmarks: Landmarks
      strokes: Brush strokes
      road: Road
      spawns: Spawns
      pads: Pads
    thing:
      point: Point {number}
      hill: Hill
      hollow: Hollow
      volcano: Volcano
      paint: Paint
      spawns: Spawn {number}
      pads: Pad {number}
      start: Start
      pad: Evac pad
      all: All of these
      either: One of these
      of: Some of these
    fact:
      left: Left
      right: Right
      place: Place
      value: Scrap value
      holds: It holds
      land: Land
      name: Name
      about: About it
    overlay:
      aims: What the enemies aim at
      forward: The road's forward direction
      floor: The edges of the open floor
      route: The way to the pad, and its width
      sight: What enemies see of the way
    tool:
      piece:
        title: Set piece
        hint: Click by the road. It starts with one gun on that side.
      place:
        title: Another place
        hint: Click by the road, where the selected set piece may also stand.
      squad:
        title: Squad
        hint: Click to add it to the selected set piece. A rank, such as gun or micro, suits any level.
      machine:
        title: Machine
        hint: Click to add an enemy or a crate of one design to the selected set piece.
      prop:
        title: Prop
        hint: Click to add it to the selected set piece. Drag before you let go to turn it.
      patrol:
        title: Patrol
        hint: Click the places that the selected squad drives through, then press Enter.
      landmark:
        title: Landmark
        hint: Click for a prop that stands there in every level.
      road:
        title: Lay road
        hint: Click from a point of the road to another to reroute it, or from one of its ends to lengthen it. Then press Enter.
      valley:
        title: Valley
        hint: Drag along one side of the road for more floor, wall or water there. With Shift, less.
      hill:
        title: Raise
        hint: Drag to raise the ground. With Shift, to lower it. The road stays as it is.
      paint:
        title: Paint
        hint: Drag to paint the ground. With Shift, to wipe it.
      volcano:
        title: Volcano
        hint: Click well away from the road.
    trial:
      again: Drive it again
      evacuated: You reached the pad
      wrecked: Wrecked
      late: Out of time
