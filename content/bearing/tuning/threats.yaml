# Speeds are in m/s. A gain or a drain is the share of a meter that it moves in a second.

graceSeconds: 3 # Meters stand still for this long after a rejoin, a ride or the pylons' first appearance.

pylons:
  earshotM: 500 # The player is told of every pylon that can come this near.
  heightM: 5 # From its bottom to its top.
  hoverM: 5.5 # From the ground to its middle.
  bob: { m: 0.4, seconds: 6 } # How far up and down it floats, and how long that takes.
  rays: { hiddenAt: 2, plainAt: 8 } # Of 9 rays: this few clear are visibility 0, and this many are 1.
  stance: { lowEyeM: 0.35, lowShare: 0.01, highEyeM: 1.6 } # Visibility is scaled from lowShare to 1 by eye height.
  spike: { rangeM: 60, arcDegrees: 360, gain: 0.06, drain: 0.025 }
  # One sweep catches someone who stands, and just fails to catch someone who crouches.
  thorn: { rangeM: 70, arcDegrees: 70, gain: 0.25, drain: 0.05, turnSeconds: 30 }
  # A line passes each place every 15 s, at a height that can be jumped and cannot be crawled under.
  maypole: { rangeM: 32, lines: 3, turnSeconds: 45, lineHeightM: 0.45, lineRadiusM: 0.1 }
  watchdog:
    rangeM: 40
    arcDegrees: 160
    gain: 0.14
    drain: 0.05
    patrolSpeed: 2.5
    chaseSpeed: 5.5 # A little slower than a runner.
    chaseAt: 0.15 # It gives chase when it sees the player with its meter this full.
    chaseSeconds: 6 # Then it goes back to its beat before it will chase again.

guard:
  arrivesAfterSeconds: 10 # From the start of the job.
  floatM: 2.5 # From the terrain to its middle.
  radiusM: 0.7 # How far its middle keeps from buildings, trunks and the area's edge.
  sightM: 70 # It sees all round, this far.
  hornM: 250 # It hears the horn handset this far off.
  sanctuaryM: 12 # It ignores a player who is this near the job's Guide, or where they would wake.
  speed: { wander: 3.5, chase: 4.5, search: 4 }
  # In a chase it goes this fast while far from where it is going, and slows to its chase speed between these distances.
  rush: { speed: 14, betweenM: [35, 90] }
  track: { gain: 0.75, drain: 0.35, lingerSeconds: 0.5 } # It keeps tracking for lingerSeconds out of sight.
  catch: { gain: 0.4, drain: 0.08, fullWithinM: 10, noneBeyondM: 40 }
  wander:
    moveM: [20, 200]
    idleSeconds: [2, 6]
    warpShare: 0.1 # Of its moves.
    warpSeconds: 1.5 # It gathers itself for this long first, which is the player's warning.
  search:
    afterSeconds: 5 # Unseen, once it has arrived.
    aroundM: [5, 15] # Outdoors, about the last known position.
    places: 3 # How many such places it tries.
    idleSeconds: [1, 2.5] # At each.
    lookSeconds: [3, 30] # Indoors: both each look and all of them together last this long.
    slideSeconds: 1 # Into a frame, or out.
    blindLooks: 2 # The random openings that it tries if none can see the position.
