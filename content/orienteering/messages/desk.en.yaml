orienteering:
  desk:
    to-front: All courses
    to-course: The course
    other-places: Choose another place
    fetching: Fetching…
    gone: This link leads nowhere. What it named has been deleted, or is on another map.
    delete: Delete
    delete-surely: Delete it for good
    leaderboard: Leaderboard
    result: Result
    study-run: Study this run
    metres: '{metres} m'
    km: '{km} km'
    climb: '{metres} m climb'
    controls: { one: '{count} control', other: '{count} controls' }
    points-in: { one: '{count} pt, {time}', other: '{count} pts, {time}' }
    formats: { title: Format, line: Point to point, score: Score }
    difficulties: { easy: Easy, medium: Medium, hard: Hard }
    verdicts: { mispunch: Mispunch, disqualified: Disqualified, retired: Retired }
    stops: { start: Start, control: 'Control {number}', crossing: Crossing point, finish: Finish }
    standing:
      today: Course of {date}
      practice: Practice for {date}
      first: Your first course
    drills:
      none: { title: Race, text: 'The whole map, and the clock.' }
      contours: { title: Contours only, text: Find your way by the shape of the ground. }
      memory: { title: Map memory, text: 'Learn each leg, then run it without the map.' }
      corridor: { title: Corridor, text: Stay inside a narrow strip of map. }
      locate: { title: 'Where am I?', text: You are dropped somewhere. Mark the place. }
    map:
      label: The map. Arrow keys move it, plus and minus zoom, and Enter clicks at its middle.
      north: Turn north up
      in: Zoom in
      out: Zoom out
      fit: Show it all
    drop:
      hint: Drop courses (IOF XML, Purple Pen) or a track (GPX)
      map: A map is imported on the home page, by an owner of this server. Its courses can be dropped there with it.
      track: Open the course that this track was run on, and drop it there.
    front:
      today: Today's course, the same for everyone
      setting: Setting today's course…
      run-today: Run today's course
      more: Details
      train: Learn and train
      first:
        title: New to orienteering? Start here
        text: A short, easy course that teaches the map, the compass and punching.
      make: Make a course
      generate: { title: Generate, text: For a length and a difficulty }
      set: { title: Set by hand, text: Click on the map }
      import: { title: Import, text: IOF XML or Purple Pen }
      unplaced: '{name} is waiting to be put on the map. Open it.'
      club: Club courses
      mine: Your courses
      runs: Your runs
      all: Show all {count}
    generate:
      title: Generate a course
      length: Length
      difficulty: Difficulty
      about:
        easy: Controls by paths, walls and streams, with legs that follow them.
        medium: Controls a little way off the paths, and legs with a choice of routes.
        hard: Small features far from any path, with very long and very short legs by turns.
        line: Take every control, in order.
        score: Take as many as you can, in any order, before time runs out.
      anywhere: Click on the map to say where it should start, or leave that to chance.
      near: It will start near the pin.
      forget: Start anywhere
      start: Start here
      action: Generate
      busy: Choosing controls and weighing routes…
      name: { line: '{difficulty} {length}', score: '{difficulty} score course' }
    course:
      by: Set by {name}
      by-compass: This map has too few features for controls, so the flags stand on open ground. Find them by compass.
      drill: How to run it
      race: Race the leader's ghost ({name}, {result})
      run: Run
      friends: Start with friends
      study: Study routes and runs
      descriptions: Control descriptions
      edit: Edit a copy
    exports:
      title: Print and export
      scale: Scale
      ratio: '1:{scale}'
      words: Describe the controls in words
      pdf: PDF
      course: Course XML
      results: Results XML
      results-file: '{title} results'
      busy: Making the file…
      printed: It is 1:{scale} on {paper} paper. Print it at 100%, not “fit to page”.
    set:
      untitled: New course
      name: The course's name
      steps:
        start: Click on the map where the course starts.
        controls: Click on each control in turn. Your last click is the finish.
        more: A click adds a control after the chosen one, or into a leg. Drag to move. The last is the finish.
      best: best {time}
      snap: Snap to mapped features
      add-here: Add at the cross
      move-here: Move to the cross
      remove: Remove
      undo: Undo
      redo: Redo
      clear: Clear
      save: Save and share
      undescribed: No description yet
      unreachable: '{stop} cannot be reached: it is walled in, across water or out of bounds. Move it.'
      no-way: No way here
      code-taken: Another control has the code {code}.
      remarks: { dogLegs: dog-leg, unattackable: no attack point, choices: route choice }
      columns:
        feature: Feature
        which: Which
        appearance: Appearance
        combination: Meeting
        second: With
        flag: Flag at
        direction: Direction
        size: Size in m
        code: Code
        points: Points
    import:
      choose: Choose files
      skip: Leave this file
      placing: Looking for the course's grid…
      by-paper: Go by its millimetres on the map
      by-grid: Use {grid}
      repin: Place it by hand
      unpin: Take the pins out
      pin: Click on the map where {code} is.
      pin-start: To place it by hand, click on the map where its start, {code}, is.
      pin-second: If it needs turning or stretching, click where {code} is.
      pinned: The next pin is for
      pin-here: Pin it at the cross
      unreachable: 'A runner cannot get to: {stops}. Place the course again, or keep it and edit a copy.'
      unplaced: Not on the map yet
      describe: Describe the controls from the map, where the file does not
      keep-one: Keep {name}
      keep: { one: Keep this course, other: 'Keep {count} courses' }
    review:
      nobody: Nobody has run this yet. Here are its fastest routes, and a GPX track can join them.
      your-run: your run
      ideal: Fastest routes
      race: { one: Race this ghost, other: 'Race {count} ghosts' }
      again: Run again
      finish: F
      leg: Leg {leg}
      missed: missed
      missed-controls: { one: 'Control {list} was not punched.', other: 'Controls {list} were not punched.' }
      penalty: That includes {time} of penalties.
      late: { one: 'Being late cost {count} point.', other: 'Being late cost {count} points.' }
      unranked: The map showed where the runner was, so this run has no rank.
      per-cent: '+{share}%'
      figures:
        lost: { title: lost, about: 'The sum of the mistakes, against the runner’s own usual pace' }
        clean: { title: without mistakes, about: The time less what was lost }
        run: { title: run, about: The length of the track }
        extra: { title: over straight, about: How much longer the track is than the straight lines }
        miss: { title: mean miss, about: 'How far the marks were from the true places, on average' }
      columns:
        leg: { title: Leg, about: The control at which the leg ends }
        split: { title: Split, about: 'The leg’s time, and its place among all runs' }
        total: { title: Total, about: 'The time since the start, and its place' }
        fastest: { title: Fastest, about: The fastest possible route over the slopes and vegetation }
        lost: { title: Lost, about: Against the runner’s own usual pace }
      guesses: { round: Round, time: Time, miss: Off by, points: Points }
      legs-hint: Choose a leg to see its routes. ← and → step through them.
      routes: Show every leg's fastest route
      route: '{length} · {climb} m up · {share}% on paths'
      route-swum: '{length} · {climb} m up · with a swim'
      no-route: No way was found for this leg.
      no-other: No other way comes close.
      took: '{name} took {letter} · {length}'
      own-way: '{name}, own way · {length}'
      behind: Time behind the fastest routes, at each control
      play: Replay
      pause: Pause
      speed: 'Speed of the replay: {times} times'
      together: Together
      by-leg: Leg by leg
      time: Time in the replay
      pace: '{pace} /km'
      runners: Runners
      runners-hint: Tick runs to replay them and to race them as ghosts. Choose one to see its splits.
      show: Show {name}
      yours: yours
      aided: aided
      add-gpx: Add a GPX track
      export-gpx: Export GPX
      pin-track: Put its beginning on the start
      joined: '{name} has joined. It came by {found} of the {count} controls.'
