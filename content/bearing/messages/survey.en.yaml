bearing:
  survey:
    step-of: Survey · step {step} of {steps}
    step:
      aim-first:
        title: Aim at a structure
        lesson: Look around for a building or a tower that you could also find on your map. {pick} Binoculars [binoculars] help.
        reminder: '{pick}'
      mark-first:
        title: Mark it on the map
        lesson: '{mark} It has the same symbol there, and your compass says which way it lies from you.'
        reminder: '{mark} [map] aims again.'
      aim-second:
        title: Aim at a second structure
        lesson: Now choose another, in a different direction. A right angle between the two is best. Stay inside the tape, within {ringM} m of this spot.
        reminder: A right angle is best. Stay inside the tape.
      mark-second:
        title: Mark that one too
        lesson: '{mark} The closer your two marks are to the truth, the more map you get.'
        reminder: '{mark} [map] aims again.'
    lesson-picture: Aiming at a windmill and a chapel, and marking each on the map, opens a circle of new map.
    suggestion: Try this one, to the {side}.
    stopped: Survey stopped.
    confirm: Confirm
    checking: Checking…
    give-up: Stop
    nothing-aimed: Put the crosshair on a building, a tower or another structure.
    first-taken: First mark taken. Now a second structure.
    left-ring: You moved more than {ringM} m from your first mark, so the survey starts again.
    done: Survey done. {hectares} hectares are new on your map.
    aimed:
      ready: '[use] or click to mark it'
      standing-in-fog: You are off your map
      too-far: Too far away
      structure-in-fog: Not on your map yet
      out-of-sight: Out of sight
      too-close: Too close to the first
    refused:
      standing-in-fog: You are standing in the blank part of your map. Walk back to where it is drawn, and survey from there.
      too-far: That is too far away to survey. Choose something within {rangeM} m.
      structure-in-fog: That stands in the blank part of your map, so you cannot mark it. Choose something nearer.
      out-of-sight: You cannot see that structure from where you stand.
      too-close: That is too close to your first structure. They must be at least {leastSeparationM} m apart.
      missed: That is not where it stands. Check its direction and its surroundings, and mark it again.

  result:
    heading: Survey complete
    gained:
      one: '{count} hectare of new map'
      other: '{count} hectares of new map'
    nothing-new: Position fixed
    you: You are here
    accuracy: '{percent}% accurate'
    height: Standing {metres} m above them
    no-height: Standing no higher than them
    angle: Sight lines cross at {degrees}°
    times: × {bonus}
    radius: Radius revealed
    metres: '{metres} m'
    before: Before
    after: After
    advice:
      accuracy: Zoom in and mark the symbol itself. Trying again can only add to your map.
      edge: You had most of this already. Survey from nearer the edge of your map.
      angle: Two structures at a right angle would reveal more.
      height: From higher ground, the same survey would reach further.
      none: High ground, a square crossing and true marks. Textbook.
