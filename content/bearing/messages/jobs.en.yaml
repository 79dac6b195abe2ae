bearing:
  job:
    prompt: Enter this marker's number
    descriptions: Markers
    show: Show the job
    taken:
      map: The markers are on your map. You are at the triangle.
      meter: The job's area is on your map, and the meter is in your hand. You are at the triangle.
      finder: The job's area is on your map, and the finder is in your hand. You are at the triangle.
      lattice: The lattice is on your map, and the receiver is in your hand. You are at the triangle.
    cleared:
      one: Marker {number} cleared. One to go.
      other: Marker {number} cleared. {count} to go.
    all-cleared: Marker {number} cleared, and that was the last. Report back to the triangle.
    wrong-number:
      map: This is not marker {number}. Work out on the map [map] which circle you are in.
      meter: This is not marker {number}. Count the long pips, then the short ones.
      finder: This is not marker {number}. Its number appears on the map [map] once two bearings cross on it.
      lattice: This is not marker {number}. Find the line of the card that matches both dials.
    no-marker: The handset has lost the marker. Step closer and face it.
    abandoned: Job abandoned. You can ask for it again.
    scored: The job is done, for {points} points.
    scored-unseen: Your last job was scored at {points} points. The handset [handset] has the report.
    late: Time is up. You can still finish, for fewer points.
    last-minute: One minute left.
    new-work:
      one: A Guide you know has new work for you, and is flagged on your map [map].
      other: '{count} Guides you know have new work for you, and are flagged on your map [map].'
    new-work-flag: New work

    next:
      markers:
        title:
          one: Find the last marker
          other: Find {count} markers
        text: They are the purple circles on your map [map]. If you are lost, a survey [survey] shows where you stand.
      markers-in-fog:
        title:
          one: Find the last marker
          other: Find {count} markers
        text: A circle lies beyond the edge of your map [map]. Survey [survey] from near that edge, or rule a bearing to it and follow the compass.
      meter:
        title:
          one: Track down the last marker
          other: Track down {count} markers
        text: Search the outlined area on your map [map]. The meter hears the nearest marker, so walk whichever way makes it rise.
      first-bearing:
        title: Take a bearing on a marker
        text: Stand somewhere that you can find on the map, such as the triangle. Turn until a blip is on the finder's hairline, and take the bearing [use].
      second-bearing:
        title: Cross your bearing
        text: Go well to one side of your line, to a place that you can find on the map [map], and take another bearing [use]. If the map is blank there, survey [survey] first.
      fixed:
        title: Go to your fix
        text: Your bearings crossed at the numbered circle on your map [map]. The marker is within sight of it.
      lattice:
        title:
          one: Find the last marker
          other: Find {count} markers
        text: Each lies where its red and green lanes cross on your map [map]. The dials show the lanes that you stand in, even where the map is blank.
      report:
        title: Report back
        text: Your Guide is waiting at the purple triangle on your map [map].

  offers:
    title: Work on offer
    none: There is nothing on the books here. Do not tell Headquarters.
    terms:
      one: '{count} marker · about {km} km'
      other: '{count} markers · about {km} km'
    untimed: No time limit
    timed: About {minutes} min allowed
    best: Best {points}
    new: Not yet done
    begun:
      one: 1 marker left
      other: '{count} markers left'
    locked: Locked
    in-fog: Some of this area is not on your map yet. A survey from near its edge will draw it.
    take: I'll do it.
    again: Try it again
    resume: Carry on with it
    restart: Start afresh
    sets-aside: The job in hand is set aside, and its Guide will keep it for you.
    gives-up: The timed job in hand is given up.
    decline: Not just now.
    jobs-to-go:
      one: Finish one more job first, for any Guide.
      other: Finish {count} more jobs first, for any Guides.
    needs:
      meter: This needs the signal meter, which you have not been issued.
      finder: This needs the direction finder, which you have not been issued.
      lattice: This needs the hyperbolic receiver, which you have not been issued.
      pylons: You have not had the safety briefing for what is out there.
      guards: You are not yet cleared to know what is wrong with this one.
    hazard:
      spike: Spikes
      thorn: Thorns
      maypole: Maypoles
      watchdog: Watchdogs
      guard: A Guard

  handset:
    name:
      map: Map handset
      meter: Signal meter
      finder: Direction finder
      lattice: Hyperbolic receiver
    no-job: NO JOB
    no-signal: NO MARKER IN REACH
    enter-number:
      map: NUMBER FROM MAP?
      meter: 'NUMBER: LONG, SHORT?'
      finder: NUMBER FROM FIX?
      lattice: NUMBER FROM CARD?
    sending: CHECKING
    tally: '{cleared}/{all} CLEAR · {wrong} WRONG'
    backspace: DEL
    enter: OK
    abandon: Hold to abandon the job
    last-report: Last report
    time-left: TIME LEFT
    time-over: LATE BY
    all-clear: ALL CLEAR

  meter:
    scale: SIGNAL
    metres: metres
    lesson: Walk on. If the trace climbs, you are getting warmer.
    count: Count the pips. The long ones are the tens, and the short ones the units.

  finder:
    take: Take the bearing of {letter}
    unfixed:
      prompt: A marker with no number yet
      text: The finder prints a number only where two of your bearings cross. Walk well away, and take them from two places that you can find on the map.
    lesson: Turn until a blip is on the hairline, and take its bearing [use].
    all-fixed: ALL FIXED
    plot:
      title:
        unplaced: Where are you standing?
        no-signal: Nothing left to rule
        one-line: One line
        shallow: A poor crossing
        false-fix: Nothing there
        fixed: A fix
      text: The finder knows which way the marker lies, but not where you are. Mark your standpoint on the map, and the bearing is ruled from there.
      again: Marked the wrong place? Mark it again.
      done: Done
      reopen: Move my last standpoint
    outcome:
      fixed: Your lines cross on a marker. It is ringed on your map, with its number.
      false-fix: Your lines cross, but no marker is there. One of your standpoints is marked in the wrong place.
      shallow: These lines are too nearly parallel. Go farther to one side, and take another.
      one-line: One line is ruled. Cross it with a bearing from somewhere well to one side.
      no-signal: The finder has no bearing to rule. Put a blip on the hairline, and take one.

  lattice:
    lane:
      red: R {lane}
      green: G {lane}
    station:
      master: Master
      red: Red
      green: Green
    lesson: Your lanes are on the dials. Each marker's are on the card.
    example: The lanes of marker {number} are picked out in yellow. It lies where they cross.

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
    false-fixes:
      one: '{count} false fix'
      other: '{count} false fixes'
    route: 'Route: {walked} km, against {straight} km in straight lines'
    hazard: Danger money
    in-time: In time, {taken} of {limit}
    late: Late, {taken} against {limit}
    best: Your best
    beaten: Your best until now
    run-cap: Your top running speed is now
    track:
      one: The red line is where you really went, in about a minute on the move.
      other: The red line is where you really went, in {count} minutes on the move.
    verdict:
      flawless:
        0: “No wrong numbers and no sightseeing. I shall have to order a new form; ours has no box for that.”
        1: “Faultless. Please do not let it become expected of the rest of us.”
        2: “I had written most of a note excusing you. I shall keep it for myself.”
        3: “That is exactly how I would have done it, had I been someone else.”
      wandering:
        0: “All correct. I see that you also inspected a good deal of the countryside.”
        1: “Every marker found. If I turn your route sideways, it is rather like a horse.”
        2: “I shall put the long part down as reconnaissance.”
        3: “Thorough. You have ruled out a great many places.”
      careless:
        0: “All cleared, in the end. The handset keeps a list of guesses, you know. So do I.”
        1: “You got every number right, and several more besides.”
        2: “We call that the experimental method, when it is us.”
        3: “The handset would like a word, but it only has digits.”
      late:
        0: “Late. I had already reported you on time, so this is awkward for us both.”
        1: “I stopped the watch out of kindness, and then it ran down anyway.”
        2: “By expedition standards that was early. Sadly, I had written a number down.”
        3: “Never mind. The deadline was only there to give the day some shape.”

  sound:
    meter: The meter clicks
    call-sign: Pips, long then short
    finder: The finder whistles
    in-lane: The receiver chimes
    late: An alarm clock

  side:
    { n: north, ne: north-east, e: east, se: south-east, s: south, sw: south-west, w: west, nw: north-west }
