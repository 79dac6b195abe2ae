orienteering:
  action:
    forward: Run
    back: Back
    left: Step left
    right: Step right
    turnLeft: Turn left
    turnRight: Turn right
    walk: Walk
    jump: Jump
    punch: Punch
    map: Map
    glance: Glance at the map
    descriptions: Descriptions
    turning: Map turns by itself
    mapLeft: Turn the map left
    mapRight: Turn the map right
    zoomIn: Zoom in
    zoomOut: Zoom out
    thumbUp: Thumb up
    thumbDown: Thumb down
    thumbLeft: Thumb left
    thumbRight: Thumb right
    thumbBack: Thumb to the last control

  sound:
    pip: The start clock pips
    go: A long beep
    punch: The unit beeps
    warning: A warning buzzes

  match:
    teams: { runners: Runners }
    figures: { seconds: Time, points: Points }

  lessons:
    move:
      keys: Run with [forward], and steer with the mouse. Jump [jump] over fences and up steep ground.
      pad: Run with the left stick, and steer with the right. Jump [jump] over fences and up steep ground.
      touch: Run with the stick, and drag the view to steer.
    map:
      keys: Hold the right mouse button, or press [map], to read the map. It is turned so that up is the way you face.
      pad: Hold [glance], or press [map], to read the map. It is turned so that up is the way you face.
      touch: Tap the map to read it. It is turned so that up is the way you face.
    thumb:
      keys: The map does not show where you are. Keep the red tip on your place with the mouse, and zoom with the wheel.
      pad: The map does not show where you are. Keep the red tip on your place with the right stick.
      touch: The map does not show where you are. Drag it to keep the red tip on your place, and pinch to zoom.
    course: You start at the purple triangle. Each flag is in the very middle of its circle. Go to 1 first.
    colours: White is open forest, yellow is open land, and green is slow. Black is paths and rock, and blue is water.
    punch: Check that the flag's code is the one in your description. Then punch [punch].
    handrails: Paths, walls and streams are handrails. Follow one, and move your thumb on at each bend or junction.
    descriptions: The row of symbols says what the flag is on, and on which side. See all the descriptions [descriptions].
    contours: Brown lines join places of equal height. Close lines are steep, and a ring is a hilltop.
    attack: Run fast to something unmistakable near the control, your attack point. Go carefully from there.
    compass: To cut across, turn until your line on the map points straight up. Then hold the needle just where it is.
    turning:
      keys: Experts turn the map by hand [mapLeft] [mapRight], until its north lines lie along the needle. [turning] undoes it.
      pad: Experts turn the map by hand [mapLeft] [mapRight], until its north lines lie along the needle. [turning] undoes it.
      touch: Experts turn the map by hand, with two fingers, until its north lines lie along the needle. See the settings.
    route: Straight is not always fastest. A path is quicker than forest, and going round a hill can beat climbing it.
    lost: Lost? Stop. Go to something big, such as a path, and find it on the map. The menu [escape] can also show where you are.
    locate: Look for two or three things near the pole, such as a slope, a path or a clearing. Find where they meet in the circle.

  run:
    start: Start
    finish: Finish
    crossing: Crossing
    north: N
    compass: Thumb compass
    setting-out: Putting out the flags
    loading: Loading the land
    not-started: The run could not be started
    ready: Ready to start
    is-ready: ready
    not-ready: getting ready
    back: Back
    menu: Menu
    go: Go!
    ghosts:
      one: against the ghost of {name}
      other: against {count} ghosts
    aid: Show me where I am on the map
    aid-now: Show where I am
    aid-note: An aided run is saved, but is not ranked.
    aided: Aided
    retire: Retire
    retire-surely: Really retire?
    review: Review the run
    place: Place {place} of {count}
    unplaced: '{name}: {fault}'
    turns-itself: The map turns by itself
    face-down: The map is turned over at the start.
    from-memory: The map stays at the control. Run from memory, or pay for a look [map].

    formats:
      line:
        title: Point to point
        text: Find the controls in their order, punch each, and then punch the finish. A missed or wrong control is a mispunch.
      score:
        title: Score
        text: >-
          Punch as many controls as you can, in any order, and punch the finish within {minutes} minutes. Each minute
          begun after that costs {penalty} points.
    drills:
      none:
        together: Everyone starts together, on one course. Send the link to your friends.
      contours:
        title: Contours only
        text: The map shows the shape of the ground and nothing else. Steer by slopes, spurs and re-entrants.
        together: Everyone starts together, with a map of contours only. Send the link to your friends.
      memory:
        title: Map memory
        text: You see each leg only while you stand at the control before it. A look anywhere else costs {cost} seconds.
        together: Everyone starts together, and runs each leg from memory. Send the link to your friends.
      corridor:
        title: Corridor
        text: Only a narrow strip of the map is printed. Stay inside it, since each second outside counts twice.
        together: Everyone starts together, in a narrow corridor. Send the link to your friends.
      locate:
        title: Where am I?
        text: >-
          You are dropped {rounds} times beside a striped pole, somewhere in a circle on the map. Look about, run about,
          and mark where the pole stands. Near and quick marks score up to 100 each.
        together: Everyone is dropped at the same places, and must mark them. Send the link to your friends.

    watch:
      controls: '{done} of {count} punched'
      points: '{points} of {most} points'
      round: '{number} of {count} · {points} points'
      left: left
      over: over the limit
      penalty: +{time} penalty

    prompts:
      waiting: Waiting for the others
      punch: Punch [punch]
      punched: Punched ✓
      finish: Punch [punch] the finish
      forbidden: Forbidden ground. Turn back!
      astray: Outside the corridor
      confirm-finish: Controls are still out there. Punch [punch] again to finish without them.
      confirm-peek: A look costs {count} seconds. Ask for the map [map] again to take it.
      look: Where is the pole? Find it on the map [map].
      mark: Put the red tip on the pole's place, and mark it [punch].
      marked: '{errorM} m off. On to the next [punch].'
      marked-last: '{errorM} m off. See the result [punch].'

    news:
      punched: Control {number} in {time}
      last-control: Control {number} in {time}. Now the finish!
      scored:
        one: '{code}: 1 point'
        other: '{code}: {count} points'
      ahead: '{time} ahead of {name}'
      behind: '{time} behind {name}'
      again: You have {code} already.
      wrong: '{code} was not your next control, so this is a mispunch. You can run on for the practice.'
      not-yours: This is not your next control. Check the code.
      disqualified: Disqualified for crossing forbidden ground. You can run on for the practice.
      cliff: That cliff is mapped as impassable, and costs {count} seconds.
      last-call: Two minutes left. Think about the way home.
      time-up: Time is up. Each minute now costs points.
      turns-itself: The map turns by itself.
      turns-by-hand: Turn the map by hand with [mapLeft] and [mapRight].

    verdicts:
      ok: { title: Finished }
      mispunch: { title: Mispunch, text: 'A control was missed, or a wrong one was punched.' }
      disqualified: { title: Disqualified, text: The run went through forbidden ground. }
      retired: { title: Retired, text: The run was given up. }

    result:
      title: Result
      checking: Waiting for the server to confirm the result.
      not-stored: The server could not store this run.
      penalty: The time includes a penalty of {time}.
      lost:
        one: 1 point was lost for being late.
        other: '{count} points were lost for being late.'
      missing: missed
      extra: wrong
      round: '{number}. {errorM} m off, in {time}'

    help:
      forbidden: >-
        Olive green, purple hatching and water with a black edge are forbidden on a club's map. Each metre in them costs
        a second, and going on disqualifies.
      map: Reading the map
      colours:
        white: 'White: forest that is easy to run in'
        yellow: 'Yellow: open land'
        green: 'Green: thick growth, slower as it darkens'
        olive: 'Olive: private ground'
        brown: 'Brown: contours, knolls and pits'
        blue: 'Blue: water and marsh'
        black: 'Black: paths, buildings, walls and rock'
        purple: 'Purple: your course, and closed areas'
