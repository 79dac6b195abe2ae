trucks:
  count: 40 # On a full island. A smaller land has fewer.
  fromGuidesM: 150 # No truck is nearer a Guide, unless the land has no other room.
  seenWithinM: 250 # A client is told of a broken truck only this near.
  hintRadiusM: 300 # Of the circle on the map. The tutorial's is half as wide.
  repairSeconds: 3 # How long the key is held.
horn:
  rangeM: 750 # How far a horn is heard.
  soundSpeed: 340.29 # In m/s.
  rechargeSeconds: 12
  blurDegrees: 8 # The direction that is heard is off by up to this much.
ride:
  speed: 20 # In m/s, on every class of road.
  boardWithinM: 20 # Of a repaired truck.
  pickUpWithinM: 20 # Of a road's edge.
  weighsByClass: true # False takes the shortest roads, whatever their class.
  classWeights: { main-road: 1, road: 1.1, track: 1.4, path: 3 } # What a metre of each counts as.
camera:
  aheadM: [15, 30] # It looks at the mean of the points this far ahead.
  ease: 0.05 # The share of the way to its targets that it goes in 1/30 s.
  heightM: 3.4 # Above the road.
