survey:
  # Radius revealed = baseRadiusM x mean accuracy x height bonus x angle bonus.
  baseRadiusM: 500
  # The farthest structure that can be surveyed.
  rangeM: 2000
  # A mark's accuracy falls from 1 to 0 over this distance outside the structure's bounding radius.
  falloffM: 60
  # The least distance between the two structures.
  leastSeparationM: 40
  # How far the player may move after the first mark.
  ringM: 10
  # The bonus is greatest when the player stands `atM` above the two structures' mean.
  heightBonus: { most: 2, atM: 100 }
  # The bonus is greatest when the sight lines meet at a right angle.
  angleBonus: { most: 1.5 }

running:
  # The cap on running speed grows evenly with the sum of each job's best score.
  firstCap: 1.2
  lastCap: 1.7
  scoreForLastCap: 3000

# Shares of a full breath.
breath: { warnAt: 0.5, warnEvery: 0.1, wakeAt: 0.1 }

# How near a Guide or a marker must be to the player's eyes.
reachM: 4

# A marker starts to show at the first distance, and is at full strength at the second.
markers: { faintAtM: 55, plainAtM: 12 }

score:
  marker: 100
  # Taken off for each wrong number.
  wrongNumber: 25
  # Given in full for a track at most `fairDetour` times the straight round, and in proportion beyond that.
  route: 250
  fairDetour: 1.3
