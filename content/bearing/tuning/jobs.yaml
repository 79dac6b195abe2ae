running:
  # The cap on running speed grows with the square root of the sum of each job's best score.
  firstCap: 1.2
  lastCap: 1.7
  scoreForLastCap: 60000
  # What the boots add, short of the last cap.
  boots: 0.1

markers:
  # A marker starts to show at the first distance, and is at full strength at the second.
  faintAtM: 55
  plainAtM: 12
  # Each unlock of a longer sight multiplies both by this.
  longerSight: 1.35

score:
  marker: 100
  # Taken off for each wrong number, and for each crossing of bearings with no marker at it.
  wrongNumber: 25
  falseFix: 10
  # Given in full for a track at most `fairDetour` times the straight round, and in proportion beyond that.
  route: 250
  fairDetour: 1.3
  # Given for a job with pylons or a Guard.
  hazard: 150
  # Given for keeping a limit. Missing it costs a share of the markers' points.
  inTime: 150
  lateShare: 0.3

# How much farther one must walk with each handset. It stretches the fair detour and the limit.
searching: { map: 1, meter: 1.5, finder: 1.6, lattice: 1.15 }

# A limit allows for the attempt's straight round at this speed, and for a stop at each marker.
limit: { metresPerSecond: 2.6, secondsPerMarker: 25 }

# The meter reads 50 at this distance from the nearest marker, and 100 on top of it.
meter: { halfAtM: 110 }

finder:
  # A bearing can be taken when the aerial points this near the marker.
  beamDegrees: 8
  # Two bearings make a fix if they cross at this angle or more, and this near the marker.
  leastCrossingDegrees: 25
  fixWithinM: 40

# One lane is this much difference between the distances to two stations: 50 ns at the speed of light.
lattice: { laneM: 15 }

# Shares of all the jobs on a land. `later` ones open once enough others are finished.
mix: { eachOtherHandset: 0.15, timed: 0.13, pylons: 0.2, guards: 0.1, later: 0.3 }
