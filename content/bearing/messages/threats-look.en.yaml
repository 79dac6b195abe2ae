bearing:
  caught:
    returned: You have been measured, found to be in the wrong place, and put back.
    job-lost: You have been measured, found to be in the wrong place, and put back. The job is over, but you can take it again.
    spike:
      title: Caught by a Spike
      advice: It sees as far as its ripples run. Put something between you, or lie flat.
    thorn:
      title: Caught by a Thorn
      advice: It sees only between its two beams, but it is quick. Keep to its barbed side.
    maypole:
      title: Caught by a Maypole
      advice: One of its lines touched you. Walls do not stop them. Walk between them, or jump.
    watchdog:
      title: Caught by a Watchdog
      advice: It keeps to its trail of prints, and soon tires of a chase. Let it pass, or run.
    guard:
      title: Caught by the Guard
      advice: When its three lines meet, it knows where you are. Run, turn a corner, and do not stay there.
  sound:
    pylon: A pylon rumbles
    pylon-wind: A wind with no weather in it
    maypole-line: A line sings
    stare: A rising whine
    escaped: It loses interest
    watchdog: A Watchdog bays
    radio: Radio chatter
    claws: Claws tapping
    guard-arrives: A radio crackles into life
    guard-sighted: 'Seen: a shriek'
    guard-sighted-again: 'Seen again: three pips'
    guard-called: 'It is coming: a two-tone call'
    guard-slides: Scraping at a frame
    warp: The air draws in
