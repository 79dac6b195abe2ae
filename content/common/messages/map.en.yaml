map:
  legend: Legend
  scale: 'Scale 1:{scale}'
  contours: 'Contours every {interval} m'
  north-lines: 'North lines every {spacing}'
  north: N
  metres: '{length} m'
  kilometres: '{length} km'
  centre: 'Centre at {latitude}, {longitude}'
  degrees:
    north: '{degrees}° N'
    south: '{degrees}° S'
    east: '{degrees}° E'
    west: '{degrees}° W'
  made-with: Drawn by Trigpoint, after ISOM 2017-2.
  printed-with: Printed by Trigpoint. The top is magnetic north.
  summit: '{name} {height}'
  with-height: '{symbol}, {height} m'
  with-name: '{name} ({symbol})'
  symbol:
    contour: Contour
    index-contour: Index contour
    sea: Sea
    unnamed: Unnamed symbol
    bridge: Bridge
    tunnel: Tunnel or culvert
    north-line: North line
    cover:
      rough: Rough open land
      meadow: Open land
      field: Cultivated land
      orchard: Orchard
      vineyard: Vineyard
      parkland: Scattered trees
      scrub: 'Scrub: slow running'
      forest: 'Forest: easy running'
      pines: 'Pines: easy running'
      light-green: 'Forest: slow running'
      middle-green: 'Thicket: walk'
      dark-green: 'Thicket: fight'
      rock: Bare rock
      stony: Stony ground
      sand: Sand
      salt: Salt flat
      marsh: Marsh
      water: Lake or river
      paved: Paved area
      town: Yards and gardens
    line:
      main-road: Main road
      road: Road
      track: Track
      path: Path
      railway: Railway
      runway: Runway
      pier: Pier
      stream: Stream
      gully: Gully
      earth-bank: Earth bank
      earth-wall: Earth wall
      wall: Wall
      fence: Fence
      hedge: Hedge
      power-line: Power line
      cliff: Cliff
    spot:
      boulder: Boulder
      tree: Lone tree
      bush: Bush
      knoll: Knoll
      depression: Small depression
      spring: Spring
