running:
  # The cap on running speed grows evenly with the sum of each job's best score.
  firstCap: 1.2
  lastCap: 1.7
  scoreForLastCap: 3000

# A marker starts to show at the first distance, and is at full strength at the second.
markers: { faintAtM: 55, plainAtM: 12 }

score:
  marker: 100
  # Taken off for each wrong number.
  wrongNumber: 25
  # Given in full for a track at most `fairDetour` times the straight round, and in proportion beyond that.
  route: 250
  fairDetour: 1.3
