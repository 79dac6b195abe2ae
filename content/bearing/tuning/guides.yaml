existM: 600 # A player is told of the Guides within this distance,
showM: 500 # and sees those within this.
hintRadiusM: 180 # The radius of a hint's circle. It is less where Guides stand close together.
firstHintRadiusM: 80 # The same for the tutorial's Guide.
chair:
  nearestM: 14 # A chair is hidden at least this far from its Guide, where there is room,
  farthestM: 48 # and at most this far.
  showM: 150 # A player is told of a hidden chair within this distance.
  carryM: 300 # Carried this far from its Guide, a chair goes back to its hiding place.
