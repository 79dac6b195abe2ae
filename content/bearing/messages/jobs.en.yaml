bearing:
  talk:
    prompt: Talk to {name}
    ask-for-work: Is there any work?
    ask-again: I would like another go at the job.
    last-score: Show me my last route again.
    accept: I'll do it.
    decline: Not just now.
    leave: Goodbye.
    terms:
      one: · {count} marker · about {km} km · no time limit
      other: · {count} markers · about {km} km · no time limit

  job:
    prompt: Enter this marker's number
    descriptions: Markers
    place: '{feature}, {side} side'
    taken: The markers are on your map. You are at the triangle.
    cleared:
      one: Marker {number} cleared. One to go.
      other: Marker {number} cleared. {count} to go.
    all-cleared: Marker {number} cleared, and that was the last. Report back to the triangle.
    wrong-number: This is not marker {number}. Work out on the map [map] which circle you are in.
    no-marker: The handset has lost the marker. Step closer and face it.
    abandoned: Job abandoned. You can ask for it again.
    scored: The job is done, for {points} points.

  handset:
    no-job: NO JOB
    no-signal: NO MARKER IN REACH
    enter-number: NUMBER FROM MAP?
    sending: CHECKING
    tally: '{cleared}/{all} CLEAR · {wrong} WRONG'
    backspace: DEL
    enter: OK
    abandon: Hold to abandon the job

  score:
    total:
      one: '{count} point'
      other: '{count} points'
    markers:
      one: '{count} marker'
      other: '{count} markers'
    wrong-numbers:
      one: '{count} wrong number'
      other: '{count} wrong numbers'
    route: 'Route: {walked} km, against {straight} km in straight lines'
    best: Your best
    beaten: Your best until now
    run-cap: Your top running speed is now
    track:
      one: The red line is where you really went, in about a minute on the move.
      other: The red line is where you really went, in {count} minutes on the move.

  side:
    { n: north, ne: north-east, e: east, se: south-east, s: south, sw: south-west, w: west, nw: north-west }

job:
  first:
    name: Local disturbances
    offer:
      one: >-
        There is a patch of air near camp that has started shimmering. The scientists call it a marker, since
        "we don't know" looked bad in the report. I have ringed it on your map. Walk up to it, type its number
        into the handset, and come back.
      other: >-
        There are {count} patches of air near camp that have started shimmering. The scientists call them markers,
        since "we don't know" looked bad in the report. I have ringed them on your map. Visit them in any order,
        type each one's number into the handset, and come back. They do not wear their numbers, so you will need
        to know where you are.
