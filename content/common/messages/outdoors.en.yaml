outdoors:
  wind: Wind rising
  surf: Surf
  lake: Water lapping
  stream: A stream
  trickle: Water trickling
  cicadas: Cicadas
  birds: Birdsong
  gulls: Gulls
  underwater: Muffled bubbling
  splash: A splash
