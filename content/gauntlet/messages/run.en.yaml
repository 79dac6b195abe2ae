gauntlet:
  run:
    number: '{count}'
    loading: Warming the engine…
    pitch: The war is long over, but nobody told the guns. Build a vehicle, take them apart, and bring the scrap home.
    new: New run
    new-about: Five worlds, and one life
    continue: Carry on
    melee: Melee
    melee-about: Eight in an arena, people or AI
    records: Records
    best: Your best is {count}
    back: Back
    menu: Title
    nameless: Your own
    level: '{world}, {number} of {of}'
    level-of-lap: '{world}, {number} of {of} · lap {lap}'
    choose: Pick a vehicle, and go
    choose-about: You have {count} scrap. Whatever you pick can be rebuilt after each level.
    saved: One of your saved designs.
    gauge: { topSpeed: Speed, health: Armour, damagePerSecond: Guns, rangeM: Reach }
    build: Build my own
    sketch: '{km} km to the pad, past {count} machines'
    legend: { enemy: guns, cache: unguarded scrap }
    set-out: Set out
    leave-garage: Leave the garage
    to-garage: Back to the garage
    test-about: Nothing is lost here. The pad behind you leads back.
    corner-score: Score {count}
    corner: '✕ {kills}/{of} · {time}'
    no-scrap: There is no more scrap. Go as far as you can.
    hurry: The lifter leaves in {time}
    waiting: Waiting for the server, so that nothing is lost…
    held: Back on the road
    held-about: Everything is where you left it.
    lifted: Lifted out
    won: You ran the gauntlet
    won-about: >-
      All five worlds, in {time}. The road comes round again with better gunners and no scrap. Drive on for the
      score, or end the run here.
    next: 'Next: {level}'
    garage: Garage · {count} scrap
    go: Drive on
    repair-and-go: Repair ({count}) and go
    retire: End the run
    retire-ask: End this run?
    retire-about: You keep its score and its experience. The vehicle and its scrap are gone.
    stay: Keep going
    over: The end of the road
    over-won: The end of a great run
    again: New run
    end:
      by: 'Wrecked by: {enemy}.'
      shot: You were shot to pieces.
      blast: You were blown apart.
      crash: You crashed once too often.
      fall: The fall was too far.
      heat: Your vehicle cooked. Heat sinks need armour too.
      late: The lifter could wait no longer.
      driving: You turned back.
      evacuated: You stopped while you were ahead.
    tally:
      kills: Destroyed
      all: Every one
      scrap: Scrap banked
      in-hand: '{count} in hand'
      repairs: Free repairs
      unrepaired: '{count} more to pay'
      whole: As good as new
      unhurt: Not a scratch
      score: Score
      time-bonus: '{count} for your time'
      best: Your best yet
      levels: Levels
      time: Time
      lost: The {count} scrap in your hold is lost.
    xp: '{count} XP'
    xp-gained: '+{gained} XP, now {count}'
    next-part: '{part} at {count}'
    all-parts: Every part is yours
    unlocked: 'New: {part}.'
    tokens:
      one: You have a token to spend
      other: You have {count} tokens to spend
    token-part: A rare part, for this run
    token-paint: Or a paint, for good
    scoring: The score is the worth of the enemies that you destroy, and a bonus for finishing the last world quickly.
    yours: Your runs
    everyone: On this server
    no-runs: You have not finished a run yet.
    column: { run: Run, vehicle: Vehicle, levels: Levels, time: Time, score: Score }
