site:
  games:
    tower:
      title: Tower
      kind: A horror episode, for headphones
      pitch: >-
        Halcyon House comes down at dawn, once you have signed it off as empty. But its rooms will not stay where
        you left them, and somebody is going from door to door, knocking.
      picture: A stooped figure at the end of a corridor in Tower

tower:
  screen:
    waiting: Finding the keys.
    premise: Halcyon House comes down at dawn. You have only to sign it off as empty.
    warning: Wear headphones, and turn off the light. There are flashing lamps, sudden noises and talk of a fatal fire.
    begin: Go in
    begin-again: Begin again
    carry-on: Carry on
    chapters: Other chapters
    saved-at: '{chapter} · {time}'
    home: All games
    leave: Leave the building
    to-title: Back to the title
    saved: Progress saved
    script-stopped: '{cause} The game goes on without it.'
    unsaved: Your progress is not saved yet, and will be sent again. {cause}
    unreadable: Another version of the game made that save, and this one cannot read it. It has been kept.
    click: Click to look around
    objective: To do
    pulse: Pulse {pulse}
    stamina: Breath
    spent: Out of breath
    crouched: Creeping
    rounds: { one: One round, other: '{count} rounds' }
    stages: { wary: He is listening, searching: He is searching, hunting: He has found you }
    prompt: { timed: Press now, rapid: Press again and again, held: Hold }
    slips:
      took: 'Taken: {item}'
      took-many: 'Taken: {item} ×{count}'
      locked: It will not open.
      needs: 'Locked. You need: {item}'
      jammed: It is stuck in its frame.
      unlocked: 'Unlocked with: {item}'
    pockets: Pockets
    carried: In your pockets
    papers: Papers · {found} of {all}
    one: '{item}'
    several: '{item} ×{count}'
    close: Close
    put-down: Put it down
    step-back: Step back
    consult: Look through your papers
    amps: '{amps}A'
    main-switch: Main switch
    loose: Your fuses
    fit: Pick a fuse, then the way for it. Choose a full way to empty it.
    throw: Throw the main switch, or choose a way to empty it.
    no-fuses: You have no fuses.
    dial-up: Turn dial {place} up
    dial-down: Turn dial {place} down
    pull: Pull
    failed: { fuses: The switch drops out again., dials: It holds fast. }
    caught: Accounted for
    retry: Try again
    advice:
      doors: A shut door holds him up, and swallows most of a sound. A kicked one tells him where you are.
      torch: He sees a torch from far off. In the dark, crouched behind something, you are nearly nothing.
      sprint: You are faster than he is only while you sprint. Save your breath until he has seen you.
      calm: In a panic you gasp, and he hears it. Keep still, look away from him, and let your heart slow.
      listen: His keys and his breathing come through the doorways. Listen before you open one.
      pistol: A bullet only holds him up. A lamp that is shot out draws him to the glass, and leaves you the dark.
    record:
      one: '{time} in the building · caught once · {found} of {all} papers'
      other: '{time} in the building · caught {count} times · {found} of {all} papers'
    other-ending: There is more than one way for the night to end.

  settings:
    brightness: Brightness ({value}%)
    dampingMs: Smoothing of the view ({value} ms)
    limitsFlashing: Limit flashing
    holdsForRapid: Hold keys in place of rapid presses
    showsAlertness: Say how alert the caretaker is

  action:
    forward: Forward
    back: Back
    left: Step left
    right: Step right
    turnLeft: Turn left
    turnRight: Turn right
    use: Use, open, kick
    hurry: Jog, sprint
    crouch: Crouch or stand
    torch: Torch
    aim: Aim
    fire: Fire
    pockets: Pockets

  help:
    moving: Hold [hurry] to jog, and tap it quickly to sprint while your breath lasts. Space does the same. A sprinter is loud, turns badly and cannot aim.
    doors: Press [use] to ease a door open. Press again while it moves to kick it, which is quick and can be heard a long way off.
    creature: He hears as you do, through doorways, and a shut door swallows most of a sound. With his head hung he knows nothing. Upright and still, he is listening. Feeling along the walls, he is searching. When he screams, run.
    heart: Running and fear raise your pulse, which blurs what you see, dulls what you hear and shakes your aim. Keep still to calm it.

  lessons:
    walk:
      keys: Walk with [forward] [left] [back] [right], and look with the mouse.
      pad: Walk with the left stick, and look with the right.
      touch: Tower needs a keyboard or a gamepad.
    torch: '[torch] switches your torch on and off.'
    jog: Hold [hurry] to jog.
    kick: Press [use] twice to kick a door. It is loud.
    pockets: Your papers and your task are in your pockets, under [pockets].
    pistol:
      keys: Hold the right button to aim, and fire with the left. A bullet breaks a lamp, but only delays him.
      pad: Hold [aim] to aim, and fire with [fire]. A bullet breaks a lamp, but only delays him.
      touch: Hold [aim] to aim, and fire with [fire].
    creep: He sees light and hears feet. Put out the torch with [torch], and crouch with [crouch].
    calm: Your heart is drowning your senses. Keep still, and it will slow.
    sprint: Tap [hurry] again and again to sprint.
    sprint-held: Tap [hurry], then hold it, to sprint.

  sound:
    heartbeat: Your heart pounds
    tread: A heavy tread
    keys: Keys jangle
    knock: Three knocks
    sniff: Something sniffs the air
    moan: A long call
    scream: A scream
    wheeze: Slow, ragged breathing
    door: A door opens
    scrape: Something is dragged
    bang: A door bangs
    rattle: A handle rattles
    glass: Glass breaks
    spark: A lamp crackles
    fuseBlow: The fuse box spits
    powerUp: The power comes on
    powerDown: The power dies
    groan: The building groans
    pipes: Pipes knock
    crash: Something falls in
    valve: A valve squeals
    water: Rushing water
    liftBell: The lift's bell
    liftMotor: The lift runs
    alarm: A fire bell
    phone: A telephone rings
    musicBox: A music box plays
    party: A party
    firework: A firework
    fire: Fire roars
    siren: A siren
    squeak: A rat squeaks
    thud: A thud
    whisper: Whispering
    giggle: A child laughs
    sob: A child cries
    footstepsAbove: Footsteps overhead
    static: The radio crackles
    thunder: Thunder
    chain: A chain rattles
    rain: Rain
